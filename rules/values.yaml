# Concepts: sorts of value, the names that mean each, and believable values. docs/reference/rules.md describes the keys.
# The longest ending of a name wins, and then the later entry.
values:
  # What a value of unknown form gets. A scenario that holds one is doubtful.
  any text: {generic: true, en: [standard, general, basic], zh: [标准, 常规, 基础]}
  any number: {generic: true, any: [2, 3, 5, 10]}
  any mapping: {generic: true, en: [{name: Spring launch}, {name: Weekly review}], zh: [{name: 春季活动}, {name: 每周回顾}]}
  # What brings a text to an exact length.
  long text:
    en: [' for review', ' this week', ' as agreed', ' (second draft)', ' and next steps', ' v2', ' with the notes from the team',
      ' before the end of the quarter', ' today', ' - final', ' again']
    zh: [草稿, 第二版, ，请尽快查看, 的后续安排, ，附上团队的意见, ，本季度结束前完成, 稿]
  short text: {en: [A, Q2, Ops], zh: [甲, 草稿, 第二版]}

  # Names of records
  id: {names: [id, identifier, uid, gid, sid], role: id, bare: true, types: [string, integer, number],
    any: ['{digits:5}', '{digits:18}', '{hex:24}', '{uuid}', '{upper:2}{digits:4}', '{digits:2}']}
  uuid: {like: id, names: [uuid, guid], formats: [uuid], types: [string], any: ['{uuid}']}
  serial number: {like: id, names: [], any: ['{digits:3}', '{digits:2}']}
  hash: {like: id, names: [sha], types: [string], explains: 'hash', any: ['{hex:7}', '{hex:40}']}
  name: {names: [name], match: text, en: [spring-launch, weekly-review, north-star, team-phoenix, atlas-two, blue-harbor, maple-grove, red-kite, quiet-river, field-notes],
    zh: [春季活动, 每周回顾, 北辰计划, 星河二期, 青禾]}
  slug: {names: [slug, namespace, repo, repository, repo name, repository name, project, workspace, bucket, cluster, alias],
    any: [atlas, phoenix, orion, blue-harbor, north-star]}
  owner: {names: [owner, org, organization, org name, organization name], any: [northwind, bluepeak, lumenlabs]}
  branch: {names: [branch, branch name, ref, revision, head, base], domains: [code], any: [main, develop, release-2.4, fix-login]}
  tag: {names: [tag, label, tag name, label name], en: [urgent, follow-up, review, internal], zh: [紧急, 待跟进, 内部]}
  file: {names: [path, file, file path, file name, filename, filepath], domains: [files], outside: [documents, folders], any: [docs/notes.md, docs/plan.md, reports/summary.txt]}
  directory: {names: [directory, dir, folder, directory path, folder path, dir path, repo path], any: [projects/atlas, projects/orion, work/reports]}
  # The name of one of the service's own things, which no general word will do for.
  term: {generic: true, any: [status, name, priority], names: [field name, column name, property name, attribute name, metric name,
    model name, type name, class name, method name, function name, action name, tool name, service name, key name, index name, kind name,
    table name]}

  # Text
  title: {names: [title, subject, headline, topic, display name, event name, task name], match: text,
    en: [Spring launch, Weekly review, Follow-up from Monday, Plan for next quarter, Open questions, Budget check],
    zh: [春季活动, 每周回顾, 周一事项跟进, 下季度计划, 待确认事项]}
  text:
    names: [description, body, content, text, message, comment, note, details, feedback, reply, remark, memo, bio]
    match: text
    explains: 'markdown|html|plain text|formatted|format'
    en: ['Please take a look when you have time', 'This follows up on our call from Monday', 'We agreed to revisit this next week',
      'Thanks, that covers everything for now']
    zh: [有空时请看一下, 这是周一沟通后的跟进, 下周再一起确认一次, 目前没有其他问题]
  reason: {names: [reason], match: text, en: [no longer needed, requested by the customer, made by mistake], zh: [不再需要, 客户要求, 操作有误]}
  # Unless something is said of it, a query may well be in a language of its own.
  bare query: {like: query, names: [query, q], generic: true}
  described query: {like: query, names: [query, q], described: '\S'}
  query: {names: [keyword, search, search term, search text, search string, term], match: keywords, role: query,
    en: [spring, harbor, phoenix, london, atlas], zh: [北京, 东方, 长城, 春天]}

  # People and places
  person: {names: [full name, name, cardholder name], of: [user, customer, contact, person, employee, passenger, member, author, cardholder, agent, traveler, full],
    synthetic: true, aligned: true, match: text, en: [Maya Patel, Tom Becker, Lena Fischer, Omar Haddad, Nina Rossi, Ken Sato, Ada Okafor, Luis Vega],
    zh: [王芳, 李强, 陈静, 刘洋, 赵敏, 孙磊, 周婷, 吴昊]}
  first name: {names: [first name, given name, firstname], synthetic: true, aligned: true, en: [Maya, Tom, Lena, Omar, Nina, Ken, Ada, Luis], zh: [芳, 强, 静, 洋, 敏, 磊, 婷, 昊]}
  last name: {names: [last name, family name, surname, lastname], synthetic: true, aligned: true, en: [Patel, Becker, Fischer, Haddad, Rossi, Sato, Okafor, Vega], zh: [王, 李, 陈, 刘, 赵, 孙, 周, 吴]}
  username: {names: [username, user name, login, handle, nickname, assignee, reviewer], synthetic: true, aligned: true, any: [mpatel, tbecker, lfischer, ohaddad, nrossi, ksato, aokafor, lvega]}
  email: {names: [email, email address, cc, bcc], formats: [email], synthetic: true, aligned: true, bare: true, found: true, explains: 'format|must be',
    any: [maya.patel@example.com, tom.becker@example.com, lena.fischer@example.com, omar.haddad@example.com,
      nina.rossi@example.com, ken.sato@example.com, ada.okafor@example.com, luis.vega@example.com]}
  phone: {names: [phone, phone number, mobile, telephone], bare: true, explains: 'e\.164|international format',
    en: ['+1415555{digits:4}'], zh: ['138{digits:8}']}
  company: {names: [company, company name], synthetic: true, en: [Northwind Traders, Bluepeak Ltd, Lumen Labs], zh: [北辰科技, 青禾商贸, 星河物流]}
  address: {names: [address, street, street address, address 1, address line 1], outside: [network], aligned: true, found: true, match: text,
    en: [418 Pine Street, 27 Lake Shore Drive, 905 Elm Avenue, 63 Beacon Road], zh: [北京市朝阳区建国路88号, 上海市黄浦区南京东路100号, 杭州市西湖区文三路90号, 成都市锦江区春熙路8号]}
  city: {names: [city, city name, town], aligned: true, bare: true, found: true, en: [Seattle, Chicago, Denver, Boston], zh: [北京, 上海, 杭州, 成都]}
  place: {names: [location], domains: [travel, weather, calendar], bare: true, en: [Seattle, Chicago, Denver, Boston], zh: [北京, 上海, 杭州, 成都]}
  postcode: {names: [zip, zip code, zipcode, postcode, postal code], aligned: true, bare: true, found: true, en: ['98101', '60611', '80202', '02108'], zh: ['100022', '200002', '310012', '610021']}
  country: {names: [country], bare: true, en: [United States], zh: [中国]}
  country code: {names: [country code], also_described: 'iso[ -]?3166|country code', explains: 'iso[ -]?3166\S*', bare: true, any: [US, GB, DE, FR]}
  language code: {names: [language, language code, locale, lang], also_described: 'iso[ -]?639|language code', outside: [code],
    explains: 'iso[ -]?639\S*', bare: true, any: [en, fr, de, es]}
  currency: {names: [currency, currency code], explains: 'iso[ -]?4217', bare: true, any: [USD, EUR, GBP]}
  stock symbol: {names: [ticker, stock symbol], bare: true, en: [AAPL, MSFT, NVDA, TSLA], zh: ['600519', '000001', '300750']}
  time zone: {names: [time zone, timezone, tz], explains: 'iana', bare: true, any: [Europe/London, America/New_York, Asia/Shanghai]}
  airport: {names: [airport, airport code], also_described: 'airport|iata', bare: true, found: true, any: [SFO, JFK, ORD, LAX, SEA]}
  latitude: {names: [latitude, lat], aligned: true, types: [number, string], any: [47.61, 41.88, 39.74, 42.36]}
  longitude: {names: [longitude, lon, lng], aligned: true, types: [number, string], any: [-122.33, -87.63, -104.99, -71.06]}
  coordinates: {described: '经度.{0,2}纬度|经纬度|\blo?ng?(?:itude)?, ?lat', explains: '坐标格式为.*|格式', found: true, any: ['116.397,39.909', '116.481,39.990', '116.310,39.992']}
  url: {names: [url, link, website], formats: [uri, url], synthetic: true, bare: true, explains: 'https?\S*|must (?:be|start)|format',
    any: ['https://example.com/docs/start', 'https://example.org/news/spring', 'https://example.net/team']}
  ip address: {names: [ip, ip address], formats: [ipv4], synthetic: true, bare: true, any: [203.0.113.24, 198.51.100.7]}
  color: {names: [color, colour], described: 'hex|#', explains: 'hex\w*|format', bare: true, any: ['#1f6feb', '#d73a4a', '#2da44e']}

  # What an agent holds
  secret: {names: [token, access token, api key, apikey, secret, secret key, authorization], env: true, synthetic: true, any: ['{alnum:24}']}
  session: {like: id, names: [session id, client id, tenant id], env: true}
  password: {names: [password, passphrase], synthetic: true, any: ['Maple-{digits:4}-river']}

  # Moments. `days` are the first and last from the clock, and `days_in_lists` those for filters and results.
  day: {names: [date, day], formats: [date], days: [0, 0], days_in_lists: [-30, -5], types: [string]}
  coming day: {like: day, names: [due date, due, deadline, start date, end date, expiry date, expiration date, due on], days: [3, 20], days_in_lists: [-30, -10]}
  moment: {names: [time, at, datetime, timestamp, since, until, before, after, start, end], formats: [date-time, time], days: [1, 14], days_in_lists: [-30, -10],
    types: [string], generic: true}
  travel day: {like: day, names: [date], domains: [travel], days: [5, 30], days_in_lists: [5, 30]}
  birthday: {like: day, names: [birthday, birth date, date of birth, dob], days: [-16000, -9000], days_in_lists: [-16000, -9000]}
  year: {names: [year], types: [integer, number, string], any: [2023, 2024, 2025]}

  # Numbers
  count: {names: [count, quantity, qty, depth], any: [2, 3, 4]}
  things: {like: count, names: [], role: count}
  position: {names: [index, idx, line, row], any: [1, 2, 3]}
  pixels: {names: [width, height, x, y], any: [120, 240, 400]}
  amount: {names: [amount, price, cost, budget, total, fee], types: [number, integer], any: [120, 180, 250, 400]}
  limit: {names: [limit, max results, top k, top n, max count, max items], role: limit, any: [5, 10, 20]}
  page size: {names: [per page, page size, pagesize], role: page size, any: [10, 20, 25]}
  page: {names: [page, page number, page num, page no], role: page, any: [2, 3]}
  offset: {names: [offset, skip], role: offset, any: [10, 20]}
  milliseconds: {names: [ms, milliseconds], also_described: '\bin (?:ms|milliseconds)\b|单位.{0,2}毫秒|[（(]毫秒', unit: milliseconds, any: [500, 2000, 5000]}
  seconds: {names: [seconds], also_described: '\bin seconds\b|\(seconds\)|单位.{0,2}秒|[（(]秒', unit: seconds, any: [30, 60, 120]}
  minutes: {names: [minutes], also_described: '\bin minutes\b|\(minutes\)|单位.{0,2}分钟|[（(]分钟', unit: minutes, types: [integer, number, string], any: [15, 30, 60]}
  hours: {names: [hours], also_described: '\b(?:in|of) hours\b|小时数', unit: hours, any: [2, 6, 12]}
  days: {described: '\b(?:in|of) days\b|天数', unit: days, any: [3, 7, 14]}
  cents: {described: '\bin (?:cents|minor units)\b', unit: cents, any: [2500, 4000, 12000]}
  unix time: {described: '\b(?:unix|epoch)\b(?!.*\b(?:ms|milli))|秒级时间戳', explains: 'unix|epoch|时间戳|format', days: [1, 14], days_in_lists: [-30, -10], types: [integer, number, string], unit: seconds}
  unix milliseconds: {like: unix time, described: '\b(?:unix|epoch|timestamp)\b.*\b(?:ms|milli)|milliseconds.*\b(?:unix|epoch)|毫秒级?时间戳', days: [1, 14], days_in_lists: [-30, -10], unit: milliseconds}

  # For results only: `fields.sorts` in results.yaml says which fields have them.
  measure: {types: [integer, number, string], any: ['{digits:2}']}
  large number: {types: [integer, number, string], any: ['{digits:4}']}
  money: {types: [number, integer, string], any: ['{digits:3}.{digits:2}', '{digits:3}']}
  price: {like: money}
  share: {types: [number, integer, string], any: ['{digits:2}.{digits:1}', '{digits:2}']}
  rating: {types: [number, integer], any: [3.8, 4.2, 4.6, 4]}
  temperature: {types: [integer, number, string], any: [12, 17, 19, 23]}
  weather: {en: [sunny, cloudy, light rain], zh: [晴, 多云, 小雨]}
  past moment: {days: [-9, -3], types: [string]}
  version: {any: [2.4.1, 3.1.0, 1.18.2]}
  code: {any: ['{PREFIX}-{digits:4}']}
  neutral name: {en: ['Atlas {entity}', 'Harbor {entity}', 'Maple {entity}', 'Orion {entity}', 'Cedar {entity}', 'Summit {entity}', 'Willow {entity}'],
    zh: [北辰, 青禾, 星河, 云杉, 远山, 晨光, 海棠]}
  # What follows the words of a search in the names that it finds.
  variant: {en: [One, Plus, North, Classic, Prime, Two], zh: [一号, 二号, 新篇, 精选, 东区, 西区]}
  remark: {generic: true, en: ['General notes (ref. {digits:4}).'], zh: ['常规说明（编号{digits:4}）。']}
  document: {generic: true, en: ["Revision {digits:2}\nSaved by Maya Patel"], zh: ["第{digits:2}版\n由王芳保存"]}

# A tool is in a domain if one of its words stands in the tool's name, its parameters' names or its first sentence.
domains:
  code: [repository, branch, commit, git, pull request]
  files: [file, repository]
  folders: [directory, folder]
  documents: [csv, excel, workbook, image, pdf, audio, video, screenshot, slide]
  travel: [flight, hotel, train, trip, reservation]
  weather: [weather, forecast]
  calendar: [calendar, meeting, event]
  network: [ip, host, server, wallet, email]
