# How a spec is read for its values. docs/rules.md describes the keys. Words are in the singular.
value_words:
  modifiers: [new, old, target, source, src, dest, destination, display, updated, current, optional, custom, additional, initial, parent, base, default,
    short, exact, unique, specific, referenced, selected, existing, internal, the, a, an, from, to, body, added, removed, include, exclude,
    return, desired, given, other, original, previous, human, readable, friendly, descriptive, legal, public, single, main, primary, secondary, ref, two,
    full, singular, plural, registered, official, local, external, alternate, alternative, preferred, first, second, last]
  suffixes: [value, string, str, text, list, array, filter, min, max, minimum, maximum, data, info, markdown, html, json, param, parameter,
    override, contain, like, gte, lte, gt, lt, eq, in, not, raw, plain, input, definition, spec, object, clause, expression, option, setting, content,
    name, level, threshold, forward, back, ago, hex, rgb, used, only, range, keyword, pattern, prefix, payload, config, map, two, any, all,
    i, icontain, iexact, istartswith, iendswith, startswith, endswith, exact, include, exclude, override, each]
  alone: [base, head, first, top, take, full name, k, n, set, use, mail, pan, front, back, tail, op, 'no', about, find]
  prefixes: [filter by, filter, where, with, by, include, only, assign, add, remove, set]
  leading: [date, time, url, link, email, phone, name, budget, amount, price, cost, fee, num, nb, count, day, hour, minute, second, mile, km, color, unix, epoch, is, has]
  joined: [name, number, code, url, uri, key, id, type, hash, token, email, path, server, status, version, size, symbol, address, text]
  name_parts: [id, ids, is, has, all, max, min, new, num, name, type, code, key, url, date, time, size, count, total, number, page, start, end, from, user, group,
    include, exclude, required, status, level, length, value, list, data, info, text, token, format, field, fields, limit, order, sort, search]
  whole_words: [username, filename, hostname, datetime, timestamp, timezone, keyword, keywords, database, dataset, datatype, datasource, metadata, namespace, nickname, pathname,
    password, timeout, timeline, timeframe, timesheet, workspace, workflow, worklog, endpoint, homepage, webpage, watchlist, playlist, checklist, whitelist, blacklist, allowlist, barcode, postcode]
  owned: ['(?:the )?(?!(?:the|an?|new|full|display|unique|short|optional|exact|partial|filter|search)\b)(?P<owner>[a-z]+) (?P<attribute>name|code)(?:\.|$)']
  readings: {format: response format, version: api major version, key: api key, ids: ids, page size: page size}
  page_sizes: [size, items, count, rows, results]
  prepositions: [of, to, for, by, with, per, or, until, before, after]
  wrappers: [param, parameter, option, argument, nested, metadata, spec, filter, field, property, attribute, setting, config, detail]
  batches: [create, item, body, data, input, update, request, payload, change]
  openings: ['^(?:<p>)?\W*(?:\[?(?:optional(?:ly)?|required|可选|必填|选填)\]?\W*)?(?:this (?:\w+ )?(?:field|parameter|value|property|string) (?:is used to |is |will )?)?(?:(?:gets or sets|specif(?:y|ies)|defines?|contains?|indicates?|identif(?:y|ies)|represents?|shows?|sets|set(?= the)|provides?|enter) )?(?:(?:filter|search|find|query)(?: \w+){0,2}? by |(?:the |an? )?(?:optional )?(?:comma[- ]separated )?(?:list|array|set) of |one or more )?(?:(?:the|an?|your) )?(?:user''s (?=search|query|question|request))?(?:(?:optional|new|updated|valid|(?:full|display|unique|friendly|descriptive|human.readable)(?= \w+ (?:of|for) )) )*']
  id_or_name: ['\bid or (?:\w+ )?(?:name|slug|username|title)\b', '\b(?:name|slug|username) or (?:\w+ )?id\b', 'ID ?或名称|名称或 ?ID']
  id_alone: ['^(?!.*\b(?:name|slug|title|username|login|handle|e-?mail|key|path|url)s?\b)(?:[^.]{0,40}\b(?:gu?|uu)?ids?\b)', '^(?![^.]*\b(?:name|slug|username|or)s?\b)[^.]{0,40}\w identifiers?(?:\.|$)']
  comparisons: [eq, ne, neq, gt, gte, lt, lte, like, ilike, in, nin, not in, contains, equals, starts with, ends with, less than, greater than]
  wrapper_endings: [data, input, info, payload, detail, param, attribute, body, request, dto]
  methods: [post, patch, put]
  of_several: [compare, filter, combine, batch, bulk, multiple]
  quantifiers: [any, all]
  ahead: ['\b(?:desired|next|upcoming|future|availab\w+|arriv\w+|depart(?:s|ure|ing)|check.?(?:in|out)|stay|forecast|vacanc\w+|ship date|delivery|due|expir\w+|deadline|pick.?up|drop.?off|free.?busy)\b',
    '\b(?:search|find|list|get) (?:\w+ )?(?:flight|hotel|room|fare|train|slot|offer|showtime)s?\b', '入住|离店|出发|预订|预约']
  past: ['^(?!.*will be)[^.]*\.[^.]*\b(?:was|were|has been|last) (?:\w+ )?(?:\w+ed|made|sent|paid|taken|seen|born)\b', '\b(?:occurred|happened|took place|older than)\b', '^(?:before|since)\b',
    '^(?![^.]*\b(?:scheduled|planned|expected|estimated|requested|desired|preferred|promised|next|proposed|delayed|fixed|published)\b)[^.]*\b(?:\w{3,}ed|paid|sent)\b(?: date| at| on| time)*\.', '\bfuture dates?\b.{0,40}\bnot\b']
  # The same as `ahead`, in the opening of a read's own description.
  coming: ['(?<! or )(?<! and )\b(?:upcoming|future)\b(?! or | and )']
  # In a read, these outweigh the words that look `ahead`.
  bygone: ['\b(?:histor\w+|past)\b', '历史']
  questions: {how often: frequency, how many: count, how long: duration, why: reason}
  inverted: ['(?:name|title|description|type|url|path|id|text|content|body|subject|slug|status|key) (?:of|for|to(?= (?:the|an?) )) (?:(?:the|an?|your|this) )?']
  subject_ends: [' (?:of|for|to|in|on|at|as|by|that|which|whose|where|when|if|with|without|from|you|is|are|must|should|can|will|used|being|containing|describing|representing|identifying|associated|returned|inside|within|between|after|before)\b',
    '^(?:when|where(?! clause)|if|whether|what|how|required|only|use|default|filter (?:the|all)|fetch|restrict|limit result|return)\b', ' (?:the|an?) ',
    '[.,;:(\n，。；：（]', ' [-–—] ']
  terms: {'2': two, 名称: name, 名字: name, 标题: title, 主题: subject, 描述: description, 简介: description, 说明: description, 摘要: summary, 内容: content, 正文: body,
    文本: text, 消息: message, 评论: comment, 备注: note, 原因: reason, 理由: reason, 问题: question, 提示词: prompt, 关键词: keyword, 关键字: keyword,
    搜索词: keyword, 查询: query, 搜索: search, 语句: statement, 列表: list, 参数: parameter, 信息: info, 标签: tag, 类型: type, 类别: category,
    分类: category, 状态: status, 优先级: priority, 编号: number, 单号: number, 编码: code, 代码: code, 版本: version, 语言: language, 颜色: color,
    姓名: person name, 用户名: username, 用户: user, 昵称: nickname, 密码: password, 邮箱: email, 邮件: email, 手机号: phone, 电话: phone, 收件人: recipient,
    联系人: contact, 客户: customer, 员工: employee, 部门: department, 职位: job title, 公司: company, 企业: company, 团队: team, 群聊: chat, 群: group,
    城市: city, 省份: province, 区县: district, 国家: country, 地址: address, 地点: place, 位置: location, 出发地: origin, 目的地: destination,
    车站: station, 出发站: station, 到达站: station, 车次: train number, 火车: train, 座位: seat, 航班号: flight number, 航班: flight, 机场: airport, 酒店: hotel,
    经度: longitude, 纬度: latitude, 经纬度: coordinate, 坐标: coordinate, 半径: radius, 天气: weather, 地图: map, 路线: route, 链接: url, 网址: url,
    文件: file, 路径: path, 目录: directory, 文件夹: folder, 图片: image, 视频: video, 文档: document, 笔记: note, 文章: article, 知识库: wiki,
    工作表: sheet, 工作簿: workbook, 单元格: cell, 表格: table, 数据表: table, 表名: table name, 字段: field, 数据库: database, 幻灯片: slide, 段落: paragraph,
    项目: project, 任务: task, 待办: todo, 工单: ticket, 缺陷: bug, 需求: story, 迭代: sprint, 仓库: repository, 分支: branch, 日程: event, 会议: meeting,
    日历: calendar, 提醒: reminder, 订单: order, 商品: product, 品牌: brand, 发票: invoice, 快递: shipment, 运单: tracking, 价格: price, 金额: amount,
    数量: quantity, 条数: limit, 页码: page, 天数: day, 人数: guest, 年份: year, 月份: month, 季度: quarter, 日期: date, 时间: time, 时长: duration,
    股票: stock, 证券: stock, 基金: fund, 指数: index, 行业: sector, 板块: sector, 行情: ticker, 市值: market cap, 市盈率: pe, 涨跌幅: change percent,
    币种: currency, 加密货币: crypto, 货币: currency, 菜谱: recipe, 菜品: dish, 食材: ingredient, 歌曲: song, 歌手: artist, 设备: device, 房间: room, 亮度: brightness,
    温度: temperature, 音量: volume, 地域: region, 实例: instance, 集群: cluster, 命名空间: namespace, 宽度: width, 高度: height, 新闻: news, 论文: paper,
    标识: id, 标识符: id, 唯一标识: id, 序列号: id, 序号: number, 流水号: number, 订单号: order number, 快递单号: tracking number, 快递公司: courier, 学号: student number, 工号: employee number,
    身份证号: id card, 身份证: id card, 银行卡号: card number, 统一社会信用代码: credit code, 法定代表人: legal representative, 案号: case number, 法院: court, 法律: law, 法规: law,
    收货人: consignee, 负责人: assignee, 审批人: approver, 创建人: creator, 作者: author, 成员: member, 好友: contact, 学生: student, 老师: teacher, 课程: course, 学期: semester, 班级: homeroom,
    成绩: score, 患者: patient, 医生: doctor, 医院: hospital, 科室: specialty, 病情: symptom, 症状: symptom, 药品: drug, 候选人: candidate, 简历: resume, 薪资: salary, 请假: leave, 事由: reason,
    审批: approval, 报销: expense, 合同: contract, 供应商: supplier, 库存: inventory, 规格: specification, 店铺: store, 优惠券: coupon, 退款: refund, 支付: payment, 账户: account, 商机: opportunity,
    线索: lead, 性别: gender, 年龄: age, 生日: birthday, 出生: birth, 星座: star sign, 生肖: birth animal, 平台: platform, 话题: topic, 热榜: trending, 热搜: trending, 帖子: post, 翻译: translation,
    电影: movie, 图书: ebook, 游戏: game, 车牌号: license plate, 车辆: vehicle, 音色: voice, 音频: audio, 模型: model, 模板: template, 应用: application, 环境: environment, 变量: variable,
    流水线: pipeline, 主机: host, 域名: domain, 端口: port, 日志: log, 告警: alert, 角色: role, 权限: permission, 视图: view, 报表: report, 用例: test case, 前置条件: precondition,
    学历: education, 口味: taste, 餐品: dish, 签名: signature, 执行者: assignee, 反向提示词: negative prompt, 可用区: zone, 门店: store, 排序: sort, 格式: format, 检索词: keyword, 页数: page, 个数: count, 次数: count, 比例: ratio, 百分比: percent, 重量: weight, 距离: distance}

# Fields of work, and the words or pairs of words that show one in a tool.
domains:
  spreadsheets: [spreadsheet, workbook, worksheet, sheet, xlsx, pivot]
  slides: [slide, presentation, pptx]
  documents: [docx, word document, paragraph, footnote, endnote]
  notes: [vault, wiki, notebook, knowledge base, markdown note, daily note, frontmatter, backlink]
  design: [canvas, stroke, auto layout, artboard, corner radius, node id, layer id, layer name]
  networks: [firewall, vlan, subnet, router, ssid, vpn]
  messaging: [message queue, broker, partition, consumer group, pubsub]
  queues: [queue]
  moderation: [moderation, automod]
  vectors: [embedding, vector, semantic search, memory]
  scenes: [mesh, gameobject, scene object, game object, viewport camera, prefab, scene path, texture, hdri, d model, d object]
  sql: [sql, database, table name, foreign key, primary key, dataset id]
  document stores: [aggregation pipeline, collection name, insert many, find document, upsert, mapping, shard]
  key stores: [key value, sorted set, hash field, hash key, expiration time, expire second, cache key, stream key, consumer group]
  clusters: [pod, application namespace, resource namespace, replica, cluster, container, deployment, manifest, chart release, chart directory, label selector, workload]
  cloud: [terraform, bucket, gpu, region slug, serverless, instance type, vpc, subnet, arn, resource group, dns, virtual machine, load balancer]
  monitoring: [metric, alert, log, trace, incident, oncall, on call, datasource, dashboard, monitor, promql, stacktrace]
  web: [locator, scrape, crawl, browser, web page, webpage, web search, selector, screenshot, navigate]
  research: [paper, preprint, citation, doi, scholar, peer reviewed]
  accounting: [invoice, payee, ledger, transaction, payment, refund, expense, bill, payroll, budget, charge, payout]
  markets: [stock, ticker, trading, portfolio, filing, candlestick, ohlc, kline, fund code]
  coins: [crypto, cryptocurrency, blockchain, coin, smart contract, trading pair]
  sales: [crm, picklist, deal, lead, opportunity, prospect, engagement, object type]
  mail: [inbox, mail rule, smtp, email id, email account, mailbox, bcc, send email, search email, email message, imap]
  analytics: [analytics, funnel, cohort, conversion, pageview, impression]
  chat: [channel, chat, thread, direct message, conversation]
  code: [code symbol, source code, codebase, lint, repository, repo, commit, branch, pull request, merge request, git]
  maps: [geocode, latitude, poi, nearby, direction, route, map]
  home: [thermostat, light, smart home, brightness, appliance]
  shops: [product, cart, sku, inventory, variant, fulfillment, coupon]
  travel: [train, flight, hotel, itinerary, airline, forecast]
  addresses: [postal code, postcode, post code, zip, zipcode, street, address line]
  tracking: [sprint, backlog, epic, bug, story point, issue type, issue key, workflow state, iteration]
  prices: [currency, price, discount]
  resource objects: [attribute, relationship]
  schools: [school, course assignment, course announcement, teacher, student, classroom, course id, course code, course name, coursework, syllabus, semester]
  testing: [test case, test run, test plan, test suite, test result, precondition, defect, suite id, test step]
  secrets: [secret, secure note, credential, password manager, vault uuid, vault item]
  names on the web: [dns, nameserver, name server, registrar, tld, fqdn, registrant]
  telephony: [sms, mms, voicemail, phone call, caller, msisdn, dtmf, outbound call, sender id]
  assistants: [llm, system prompt, chat completion, ai agent, voice id, assistant, agent id, agent name]
  speech: [speech, voice, audio, sound effect]
  films: [movie, film, tv, episode, tv series, tv show, anime]
  outings: [attraction, venue, concert, box office]
  hotels: [hotel, room type, rate plan, guest, room number]
  staffing: [employee, payroll, time off, job posting, job listing, applicant, candidate, salary, recruiter, hiring, leave type]
  health: [patient, clinical, practitioner, diagnosis, medication, symptom, hospital, doctor, prescription]
  hardware: [firmware, sensor, charge station, chargestation, connector, serial number, device model, manufacturer]
  builds: [build, pipeline, workflow run, ci, scm, artifact, deploy]
  search engines: [index uid, index name, facet, searchable, synonym]
  reference: [encyclopedia, dictionary, wikipedia]
  logistics: [shipment, shipping, parcel, carrier, courier, postage, tracking number]
  cooking: [recipe, dish, meal, ingredient]
  firms: [revenue, industry, company size, employee count, headcount, customer need, customer tier]
  support: [support ticket, helpdesk, help desk, help center, customer conversation, requester, sla, macro]
  factories: [manufacturing, work order, production line, factory, preventive maintenance, bill of, spare part]
  vehicles: [vehicle, fleet, vin, odometer, mileage]
  property: [real estate, bathroom, bedroom, sqft, mortgage, landlord]
  law: [court, statute, legislation, case law, search law, docket, patent]
  fitness: [workout, climb category, segment effort, athlete, exercise, fitness, body measurement, log sleep, sleep data, calorie, heart rate, routine id]
  flashcards: [flashcard, deck name, spaced repetition]
  video: [video id, video file, video path, video url, search video, trim video, input video, video clip, convert video, subtitle file, footage, codec]
  books: [isbn, ebook, audiobook, search book, book title]
  social: [forum, post number, tweet, hashtag, social media, subreddit, reel, trending]
  games: [gamertag, summoner, game character, game player, npc, mob, quest, dungeon, spell, multiplayer, game server, in game]
  sports: [sport team, league, fixture id, box score, bookmaker, soccer, football, basketball, hockey]
  learning: [machine learning, ml, epoch count, hyperparameter, learning rate, fine tune, training job, model training, inference]
  dashboards: [visualization, card query, dashboard card, saved question, dataset query, dashcard, business intelligence]
  mobile: [android, ios, simulator, emulator, mobile device, apk, bundle id]
  web search: [web search, web for, search engine, serp, internet for, web result]
  music: [playlist, album, artist, song, music, lyric]

# Where a description's examples begin, and examples that are no real values.
examples:
  introduced_by: ['\be\.?g\b\.?[,:]?\s*(?:\( *(?=[\w ]+\)))?', '\bi\.?e(?:\.[,:]?\s*| )', '\bsuch as:?\s', '\bonly supports\s', '(?:\b(?:should|must) always be|\(always|\bhas to be(?= \W?(?-i:[A-Z\d]{2})))\s', '\bfor (?:example|instance)[,:]?\s*', '\bexamples?(?: \d| values?)?:\s*', '\bex[.:] ', '\blike (?=["''`])',
    '\b(?:values|types|options|choices) (?:include|are) ?:?\s+(?!\s|\w+\s*:)', '\b(?:valid|possible|allowed|allowable|available|supported|accepted|common) (?:value|option|choice)s?(?: is)?[: ]\s*(?=\W)',
    '\b(?:valid|possible|allowed|available|supported|accepted) (?:[\w ]{2,20} (?:are|include)|\w+ (?:type|value)s):\s', '\b(?:one of|options) (?=["''`(])', '\b(?:one of|options|hint|supported|available|can be|combination of|accepts):\s',
    '\b(?:accepts|can be(?: either)?) (?=["''`])', ': (?=`[\w-]+`\.?$)', '\bdefaults to (?=\[)', '(?:例如|比如|示例|可选值|格式如|仅?支持[：:](?=\s*\{)|(?<=[，,（(。\s])如(?![果未不需有无]))[：:]?\s*']
  alternatives_follow: ['(?<!\. order)[:：;]\s*(?!\s|this )', ' [—–] ', '\b(?:(?:can|may|must|should) be|one of|either|set to|up to \d+ of) (?!an? |the )']
  default_follows: ['\bdefaults?(?: to | is |: ?)']
  file_types: {yaml: .yaml, yml: .yaml, json: .json, csv: .csv, pdf: .pdf, xml: .xml, html: .html, markdown: .md, sql: .sql, python: .py, javascript: .js, zip: .zip, archive: .zip, excel: .xlsx,
    png: .png, jpeg: .jpg, svg: .svg, audio: .mp3, video: .mp4, notebook: .ipynb}
  roots: {'(?i)^(?!.*relative).*\b(absolute|full) (file ?)?path|绝对路径': /home/maya/}
  denied_by: ['\b(?:not|never|instead of|rather than)\b[^.,;:()]*$']
  keys_follow: ['\b(?:keys|fields|properties|containing|contains?|each (?:with|has)|with:)', '包含|字段']
  placeholders: ['^\W*$', '^(null|none|string|number|integer|boolean|object|array|text|value|test|example|sample|foo|bar|dummy|abc|etc\.?|key|field)\d*$', '(?-i:xxx|(?<![a-z])XXX)', '^custom_(field|object)', ' #$', '[_=-]my-', '^\d+-x$', 'yyyy|ccyy', '<\w[\w -]*>', '^\{\w+\}$', '[/:]\{\w+\}', '\$\{', '\\',
    '^\[', '%[0-9A-F]{2}', '\.\.\.', '^(example|sample|some|my|your)[ _-]', '[/.](my|your)[_-]', '^\*\.ext$', 'path/to', '^123456?$', '^\{\W*\w+\W*: ?\[', '^\.\w+$', '`', '^-?\d+\.\d{10,}',
    '\b(lorem|ipsum|dolor(em?|um|es)?|amet|volupta\w+|quia|quis|aut|enim|consequ[au]n?tur|eius|omnis|velit|sunt|qui|rerum|autem|molestia\w+|laborios\w+|reprehenderit|nihil|eum|ullam)\b', '^(ut|et|est|sed) \w+ ',
    '\{\{', '^\{\w+:', '^\?', '^"\w+"$', '^this is ', '^(?:tag|model|label|item|package|channel|value|name)\d\b', '\bof tag\d', '\w:(?:user(?:name|id)?|value|\w+name)\b', '^(an? )?(test|sample|example|demo) \w+$', '^(?-i:PROJECT|PROJ|KEY|NAME|ID)$',
    '^(?:mr|pr|merge|commit|some|new|my) (?:title|message|description|comment|text)$', '^updated? .*(name|description|title)$', '^(example|test|sample)\.\w+$', '^hello$', '^(john|jane) doe$', '-u?id-\d$', '^owner/', '^(?-i:[A-Z_]{8,})=', '\w\.\.\w',
    '^deprecated$', '^(?-i:(test|some|my|sample)([A-Z][a-z]+)*Name)$', '^(abc|xyz)$', '^hello,? world', '^(insert|enter|put|replace)[ _-]', '^(?-i:v?[A-Z]{4,}_FIELD|v[A-Z]{4,}[A-Z.]*|Format)$', '^(?-i:[A-Z][a-z]+ (name|title|description))$', '^(if|when|the|this|you|(upper|lower).?case|numbers|letters|underscores?|alphanumeric|unique|blank|empty|omitted)$', '^any_', '_here$', '\$\d\b(?!\.)', '^new[ _-].*(name|slug|title)$', '^test[_-]', '^"\w+":',
    '^an? (description|name|title)$', '^(key|field|name)\d?=value']

# Two names that differ only in these words are the low and the high end of one range.
spans:
  start: [end, to, until, stop, finish, due, target, expiry, '']
  starts: [ends]
  starting: [ending]
  started: [ended, finished, completed]
  begin: [end]
  first: [last]
  min: [max]
  minimum: [maximum]
  low: [high]
  lower: [upper]
  gt: [lt]
  gte: [lte]
  from: [to, until, end, through]
  earliest: [latest]
  above: [below]
  greater: [less]
  opening: [closing]
  pickup: [dropoff, return]
  outbound: [return, inbound]
  arrival: [departure]
  since: [until, before]
  after: [before]
  oldest: [latest, newest]
  in: [out]
  checkin: [checkout]
  departure: [return, arrival]

# For `invalid` scenarios: what a person might ask for beside choices like these. An offer must
# not be another word for a choice, or an agent that translated it would be failed unfairly.
unlisted:
  sorting: {beside: [created, updated, created at, updated at, name, size, star, comment, popularity, oldest, follower, author date], offer: [view count, word count]}
  state: {beside: [open, closed, pending, active, inactive, available, sold, completed, queued, draft, published, resolved, placed, delivered, fixed, dismissed], offer: [snoozed, quarantined]}
  temperature: {beside: [celsius, fahrenheit, metric, imperial], offer: [kelvin]}
  currency: {beside: [usd, eur, gbp], offer: [ISK, KES]}
  format: {beside: [png, jpeg, json, csv, pdf, html, markdown, xml], offer: [tiff, epub]}
  reaction: {beside: [heart, laugh, rocket], offer: [unicorn, pizza]}
  channel: {beside: [email, sms, push, phone, chat], offer: [fax]}
  period: {beside: [daily, weekly, monthly, day, week, month], offer: [fortnightly]}
  ecosystem: {beside: [npm, pip, maven, nuget], offer: [cpan, hackage]}
  cabin: {beside: [economy, business], offer: [sleeper]}
  severity: {beside: [low, medium, high, critical], offer: [cosmetic]}
  side: {beside: [buy, sell], offer: [short]}
  theme: {beside: [light, dark], offer: [sepia]}
  account: {beside: [checking, savings], offer: [escrow]}
  payment: {beside: [card, cash, credit card, bank transfer], offer: [barter]}
