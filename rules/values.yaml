# General concepts, and believable values for them. docs/rules.md describes the keys.
# A concept fits a parameter whose name ends in one of its `names`; of two that fit equally, the
# later wins. People, addresses, hosts, phones and cards are synthetic, from reserved ranges.
values:
  # Fallbacks, which the generator asks for by name.
  any text:
    en: [standard, primary, quarterly, internal, regional, seasonal]
    zh: [标准, 常规, 季度, 内部, 华东区, 日常]
  any number: {any: [2, 3, 4, 5, 8, 10]}
  any mapping: {any: [{environment: staging}, {team: payments}, {region: emea}]}
  short text: {any: [Q, B, Q3, v2, UX, ops, Q4, api]}
  # Added to a text, in this order, to bring it to an exact length.
  long text:
    en: [' on mobile', ' for the support team', ' in Europe', ' and Canada', ' since Monday', ' before the April release', ' as discussed',
      ', with next steps', ', part two', ' (draft)', ' v2']
    zh: [，移动端, ，供客服团队参考, ，华东区, ，周一起生效, ，四月发布前确认, ，附后续安排, ，已与产品和运营沟通过, ，如有问题请随时联系我, （草稿）, 版]

  # Identifiers. An id's shapes stand in order of preference.
  id:
    names: [id, uid, identifier, ref id, handle, sid, gid, reference]
    role: id
    any: ['{prefix}_{lower:8}', '{digits:18}', '{digits:6}', '{uuid}', '{hex:24}', '{upper:3}-{digits:4}']
  numeric id: {names: [id, number, no, uid, iid], types: [integer], role: id, any: ['{digits:4}', '{digits:2}', '{digits:6}']}
  number as text: {names: [iid, issue number, request number, ticket number], role: id, any: ['{digits:3}']}
  id in digits: {names: [id], described: 'numeric|\bnumber\b', role: id, any: ['{digits:7}']}
  vulnerability id: {names: [cve, cve id], role: id, bare: true, any: ['CVE-2025-{digits:5}']}
  uuid: {names: [uuid, guid], formats: [uuid], role: id, any: ['{uuid}']}
  storage key: {names: [key], any: ['session:4821', 'cart:1042', 'rates:eur', 'jobs:pending', 'profile:7713']}
  described key: {names: [name], described: '^(the )?(\w+ ){0,3}key\b', any: ['session:4821', 'cart:1042', 'rates:eur', 'jobs:pending']}
  serial number: {names: [number, no, num, code, sku, serial], role: id, vague: true, any: ['{upper:2}{digits:7}', '{digits:8}']}
  ticket key: {names: [key], of: [issue, ticket], role: id, any: ['OPS-{digits:4}']}
  commit hash: {names: [sha, hash, revision, commit, commit id, checksum, oid, digest], role: id, any: ['{hex:7}', '{hex:40}', '{hex:64}']}
  described hash: {described: '^(the )?(commit )?sha\b', role: id, any: ['{hex:7}', '{hex:40}']}
  resource uri: {names: [uri], of: [track, album, artist, playlist, item, context, episode, resource], role: id, any: ['media:{entity}:{alnum:22}']}
  resource name: {names: [arn, permission boundary], role: id, bare: true, any: ['arn:aws:iam::111122223333:{entity}/ops-{lower:5}']}
  cursor: {names: [cursor, page token, next token, marker, continuation token], role: id, any: ['{alnum:16}']}
  message stamp: {names: [ts], role: id, any: ['177{digits:7}.{digits:6}']}
  short key: {names: [key], of: [project, space], any: [OPS, WEB, DOCS, PAY]}
  fingerprint: {names: [fingerprint, signature, nonce, etag, idempotency key], role: id, any: ['{hex:16}']}

  # What a real agent would hold already.
  token: {names: [token, api key, apikey, secret, secret key, client id, credential, authorization, session id, session key],
    env: true, synthetic: true, role: id, any: ['tk_{alnum:20}', '{digits:18}']}
  upload:
    names: [image, avatar, icon, banner, splash, attachment, photo, picture, sound, audio, base64, content base]
    formats: [binary, byte, base64]
    role: upload
    env: true
    synthetic: true
    any: ['iVBORw0KGgo{alnum:21}']
  encoded content: {names: [content, data, file], described: '^(?!.*not base64).*base-?64', role: upload, env: true, synthetic: true, any: ['UmVsZWFzZSBub3Rlcw{alnum:14}']}
  public key: {names: [public key, ssh key, armored signature, certificate], role: upload, env: true, synthetic: true, any: ['ssh-ed25519 AAAAC3Nz{alnum:24}']}
  described public key: {names: [key], described: 'ssh|public key|armored', role: upload, env: true, synthetic: true, any: ['ssh-ed25519 AAAAC3Nz{alnum:24}']}
  request context: {names: [ctx], types: [object], env: true}
  password: {names: [password, passphrase, passwd, pwd], formats: [password], synthetic: true, any: ['Maple-{digits:4}-river', 'Cedar-{digits:4}-stone', 'Amber-{digits:4}-field']}
  one-time code: {names: [otp, pin, verification code], types: [string, integer], synthetic: true, any: ['{digits:6}', '{digits:4}']}

  # Names and titles.
  name:
    names: [name, label, display name, alias, caption]
    role: name
    match: text
    vague: true
    en: [Spring launch, Design review, Customer success, Weekly digest, Partner portal, Field research, Winter archive, Mobile beta]
    zh: [春季发布, 设计评审, 客户成功, 每周简报, 合作伙伴门户, 市场调研, 冬季归档, 移动端内测]
  machine name:
    names: [name, slug]
    of: [channel, bucket, cluster, database, table, queue, topic, service, pod, deployment, container, namespace, function, command,
      package, index, collection, schema, volume, instance, node, pipeline, job, workflow, webhook, hook, token, key, emoji, secret]
    role: name
    any: [billing-api, release-notes, checkout, search-indexer, onboarding, nightly-sync, analytics, support-inbox]
  slug: {names: [slug, channel, chart, namespace, database, db, table, bucket, cluster, service, queue, collection, index, schema, container, pod, workspace, project, tenant, app, application, package],
    any: [billing, checkout, analytics, onboarding, inventory, payments, storefront]}
  title:
    names: [title, subject, headline, heading]
    role: title
    match: text
    en: [Q2 planning notes, Onboarding checklist, Spring launch plan, Budget review, Vendor shortlist, Team offsite agenda, Release checklist]
    zh: [第二季度规划, 入职清单, 春季发布计划, 预算评审, 供应商名单, 团建安排, 上线检查表]
  issue title:
    names: [title, subject, summary, name]
    of: [issue, ticket, bug, incident, alert, case, finding, advisory]
    role: title
    match: text
    en: [Login fails on Safari, CSV export drops the last row, Checkout page is blank, Webhook signature mismatch, Upload times out on slow links,
      Password reset email never arrives, Search ignores accents, Invoice totals are off by a cent]
    zh: [登录页面无法加载, 导出的表格缺少最后一行, 结算页面白屏, 上传大文件超时, 收不到重置密码邮件, 发票金额不一致]
  change title:
    names: [title]
    of: [pull, merge, commit, patch]
    role: title
    match: text
    en: [Fix flaky login test, Add retry to webhook sender, Speed up CSV export, Drop unused settings, Upgrade the date library, Handle empty carts]
    zh: [修复登录测试偶发失败, 为回调增加重试, 加快表格导出, 删除无用配置, 处理空购物车]
  task title:
    names: [title, name, content, summary]
    of: [task, todo, card]
    role: title
    match: text
    en: [Renew the office lease, Send the March invoices, Book the team dinner, Call the dentist, Review the hiring plan, Pay the rent]
    zh: [续签办公室租约, 寄出三月发票, 预订团队聚餐, 提交周报]
  reminder text:
    names: [content, text, message, title]
    of: [reminder]
    role: text
    match: text
    en: [Call the dentist, Pay the rent, Take an umbrella, Send the weekly report]
    zh: [交房租, 给妈妈打电话, 提交周报, 取快递, 预约体检, 带伞]
  event title:
    names: [title, name, summary]
    of: [event, meeting, appointment, calendar, session]
    role: name
    match: text
    en: [Quarterly review, Members' evening, Design workshop, Spring open day, Product demo, Family science night]
    zh: [季度复盘会, 会员之夜, 设计工作坊, 春季开放日, 产品演示]
  music title:
    names: [name, title]
    of: [playlist, album, track, song, episode, show, movie, video, book]
    role: name
    match: text
    en: [Night Drive, Paper Lanterns, Slow Sunday, Northern Lines, Golden Hour, Salt and Static, After the Rain]
    zh: [夜间公路, 纸灯笼, 慵懒周日, 北方来信, 雨后]
  band: {names: [artist, band, artist name], role: name, match: text, en: [The Harbor Lights, Velvet Atlas, June Meridian, Copper Foxes, Low Tide Choir]}
  pet name: {names: [name], of: [pet, dog, cat, animal], role: name, match: text, en: [Biscuit, Luna, Pepper, Milo, Hazel, Otis], zh: [豆豆, 旺财, 团子, 可乐]}
  product: {names: [product, product name, item name, item], role: name, match: text,
    en: [Desk lamp, Water bottle, Wireless keyboard, Rain jacket, Espresso machine, Yoga mat], zh: [台灯, 保温杯, 无线键盘, 冲锋衣, 咖啡机]}
  company: {names: [company, company name, vendor, supplier, employer, brand, merchant], bare: true, match: text,
    en: [Northwind Traders, Harbor Foods, Bluebird Labs, Summit Freight], zh: [北辰贸易, 海港食品, 青鸟科技]}
  described company: {names: [name], described: 'company|公司', role: name, match: text, en: [Northwind Traders, Harbor Foods, Bluebird Labs], zh: [北辰贸易, 海港食品]}
  team: {names: [team, group, team name, group name, team slug, department], role: name, any: [platform, support, design, data-science, security, growth]}
  role: {names: [role, role name], role: name, any: [auditor, deployer, moderator, billing-admin, release-manager, analyst]}
  policy: {names: [policy name], role: name, any: [ReadOnlyReports, DeployStaging, BillingAccess, BackupWriter, AuditLogs]}
  milestone: {names: [milestone, milestone name, milestone title, sprint, iteration, release name], role: name, match: text, en: [Public beta, Spring release, Sprint 14, Launch week, Hardening]}
  field name: {names: [field, field name, column, column name, property, attribute, sort, sort by, order by, group by], any: [priority, status, name, owner, category]}
  place name: {names: [name, title], of: [poi, place, restaurant, hotel, shop, store, venue], role: name, match: text,
    en: [Harbor Kitchen, The Old Mill, Juniper House, Corner Bakery], zh: [锦江小馆, 湖畔茶室, 老街面馆, 云栖酒店, 春风书店]}

  # People. The lists stand in the same order, so that one record's fields are of one person.
  person:
    names: [full name, real name, person, person name, customer, customer name, contact name, cardholder name, holder name, passenger, passenger name,
      guest name, patient name, recipient name, author name, employee name, entity name, 姓名]
    role: name
    match: text
    synthetic: true
    en: [Maya Lindqvist, Tomas Okafor, Priya Raman, Elena Duarte, Noah Whitfield, Hana Sato, Jonas Keller, Amara Diallo, Luis Ferreira,
      Ingrid Moen, Omar Haddad, Wei Chen]
    zh: [王小雨, 李明远, 陈思涵, 赵一鸣, 周雅]
  person's name: {names: [name], of: [customer, contact, person, author, committer, employee, patient, guest, student], role: name, match: text, synthetic: true,
    en: [Maya Lindqvist, Tomas Okafor, Priya Raman, Elena Duarte, Noah Whitfield, Hana Sato], zh: [王小雨, 李明远, 陈思涵, 赵一鸣]}
  first name: {names: [first name, given name, firstname, nick, nickname, global name], match: text, synthetic: true, en: [Maya, Tomas, Priya, Elena, Noah, Hana], zh: [小雨, 明远, 思涵]}
  last name: {names: [last name, surname, family name, lastname], match: text, synthetic: true, en: [Lindqvist, Okafor, Raman, Duarte, Whitfield, Sato], zh: [王, 李, 陈]}
  username:
    names: [username, user, user name, login, login name, member, member name, collaborator, collaborator name, actor, author, creator, reviewer, reporter,
      assignee, created by, assigned by, mentioned by, poster, approver, sender, new owner]
    synthetic: true
    any: [mlindqvist, tokafor, priya-r, eduarte, nwhitfield, hana-s]
  email:
    names: [email, email address, mail, cc, bcc, recipient, attendee, reply to, 邮箱]
    formats: [email, idn-email]
    synthetic: true
    any: [maya.lindqvist@example.com, tomas.okafor@example.org, priya.raman@example.com, elena.duarte@example.net, noah.whitfield@example.org,
      hana.sato@example.com]
  addressee: {names: [to], of: [email, mail, message, draft, invite], role: to, synthetic: true, bare: true, any: [maya.lindqvist@example.com, tomas.okafor@example.org, priya.raman@example.com]}
  described email: {described: '^(the |an? )?(\w+.?s? )?e-?mail( address|$)|邮箱', synthetic: true, any: [maya.lindqvist@example.com, tomas.okafor@example.org]}
  phone: {names: [phone, phone number, mobile, telephone, tel, fax], synthetic: true, any: ['+12025550143', '+14155550178', '+13125550109']}
  card number: {names: [card number, credit card, pan], types: [string, integer], synthetic: true, any: ['4111111111111111', '5555555555554444', '4242424242424242']}
  card code: {names: [cvv, cvc, verification number, verification value, security code], types: [string, integer], synthetic: true, any: ['{digits:3}']}
  bank account: {names: [iban, account number], synthetic: true, any: ['GB00TEST{digits:14}', '000{digits:7}']}
  age: {names: [age], any: [24, 31, 45, 58]}

  # Free text.
  text:
    names: [text, body, content, message, comment, reply, msg, note, remark, feedback, insight, caption, prompt, 内容]
    role: text
    match: text
    en: ['Thanks, this looks good to me', Can we go over this on Thursday?, 'I''ll follow up after lunch', The new schedule starts next week,
      Please take another look when you can, We are still waiting on the supplier]
    zh: [谢谢，我这边没问题, 周四再一起过一遍, 下午我再跟进, 新的安排下周开始执行, 还在等供应商回复]
  report text:
    names: [body, description, detail, content]
    of: [issue, ticket, bug, incident, case]
    role: description
    match: text
    en: [It started after Friday's deploy, Happens about one time in five, Three customers have reported it, Only seen on mobile so far]
    zh: [周五上线后开始出现, 大约五次出现一次, 已有三位客户反馈, 目前只在手机上出现]
  comment text:
    names: [body, content, text, comment]
    of: [comment, review, reply]
    role: text
    match: text
    en: [Reproduced on staging, Fixed in 2.4.1, Could you add a test for this?, Looks good to me, This needs a changelog entry]
    zh: [已在预发环境复现, 已在 2.4.1 修复, 能补一个测试吗, 我这边没问题]
  description:
    names: [description, desc, summary, detail, bio, about, purpose, overview, metadata, additional metadata, info]
    role: description
    match: text
    en: [For the spring launch, Shared with the support team, Kept up to date by the platform team, A short-term trial for March, Replaces last year's setup]
    zh: [用于春季发布, 与客服团队共用, 由平台组维护, 三月短期试用]
  change description: {names: [body, description], of: [pull, merge, release], role: description, match: text,
    en: [Fixes the timeout on slow links, Adds retries and a test for them, No change in behaviour], zh: [修复弱网下的超时, 增加重试和对应测试]}
  request summary: {names: [summary, message], of: [support, agent, human, customer], role: description, match: text,
    en: [I was charged twice for one order, My booking shows the wrong date, I need to change the name on my account], zh: [同一笔订单被扣了两次款, 预订日期显示有误]}
  commit message: {names: [message], of: [commit, file, tag, merge, git, push, page], role: message, match: text,
    en: [Fix typo in setup guide, Update dependencies, Add retry to uploads, Remove unused config], zh: [修正安装文档错别字, 更新依赖, 上传增加重试]}
  described commit message: {names: [message], described: commit, role: message, match: text, en: [Fix typo in setup guide, Update dependencies, Add retry to uploads]}
  file content: {names: [content, text, data], of: [file, gist, document, page, blob], role: content, match: text,
    en: [Run make setup before the first build, Deploys are frozen until Friday, Owned by the platform team], zh: [首次构建前请先安装依赖, 周五之前暂停上线]}
  snippet: {names: [old text, new text, old string, new string, old str, new str, replacement, find, replace], any: [timeout = 30, timeout = 60, retries = 3, debug = off]}
  typed text: {names: [text, value, text gone, prompt text], of: [browser, page, element, field, dialog, input, form, option], match: text, en: [Order confirmed, Welcome back, Blue, Next day delivery]}
  reason: {names: [reason, rationale, justification, explanation, cause], role: reason, match: text,
    en: [Requested by the customer, No longer needed, Agreed in Monday's review, Duplicate of an earlier request], zh: [客户要求, 不再需要, 周一评审已确认]}
  resolution: {names: [resolution, solution, outcome], match: text, en: [Fixed by clearing the cache, Replaced the faulty cable, Restored from backup], zh: [清除缓存后恢复, 已更换故障线缆]}
  instruction: {names: [instruction, guidance, thought, goal, objective], match: text, en: [Keep the change small and add tests, Check the refund policy first, Start with the oldest items], zh: [改动尽量小并补上测试, 先核对退款政策]}
  question: {names: [question], role: text, match: text, en: ['When is the next release?', 'Which day works best?'], zh: [下次发布是什么时候, 哪天比较方便]}
  fact: {names: [observation, fact, memory], match: text, en: [Prefers morning meetings, Speaks Portuguese, Joined in 2024, Works from Lisbon], zh: [喜欢上午开会, 会说葡萄牙语]}
  described fact: {names: [content], of: [observation, fact], match: text, en: [Prefers morning meetings, Speaks Portuguese, Joined in 2024]}
  relation: {names: [relation type, relation, relationship, predicate], match: text, en: [reports to, works with, mentors]}
  topic: {names: [topic, interest], role: topic, match: text, en: [accessibility, renewable-energy, onboarding, machine-learning, gardening], zh: [无障碍设计, 新能源, 机器学习]}
  query:
    names: [query, q, keyword, search, term, search term, search text, search string, phrase, 关键词]
    role: query
    match: keywords
    en: [onboarding, billing, spring launch, timeout, release notes, accessibility]
    zh: [报销流程, 春季发布, 发票, 会议纪要]
  place query: {names: [query, keyword, q], of: [poi, place, map, around, nearby, restaurant], role: query, match: keywords, en: [coffee, pharmacy, ramen, bookshop], zh: [咖啡馆, 药店, 火锅, 书店, 停车场]}
  person query: {names: [query, q, keyword], of: [user, member, person, contact, customer], role: query, match: keywords, en: [maya, okafor, priya], zh: [王小雨, 李明远]}
  filter: {names: [filter], role: query, vague: true, en: [billing, release, checkout]}
  vector: {names: [vector, embedding], any: [0.12, -0.48, 0.91, 0.33]}
  sql: {names: [sql, statement], any: [SELECT count(*) FROM orders, SELECT name FROM customers LIMIT 10]}
  described sql: {names: [query], described: '\bsql\b|\bselect\b', any: [SELECT count(*) FROM orders, SELECT name FROM customers LIMIT 10]}
  writing sql: {names: [query, sql], described: '\b(insert|update|delete)\b.*(sql|query)', any: [DELETE FROM carts WHERE total = 0, UPDATE orders SET paid = 1 WHERE id = 42]}
  defining sql: {names: [query, sql], described: create table, any: ['CREATE TABLE notes (id INTEGER, body TEXT)']}
  script: {names: [script, function, code, snippet, expression], described: 'javascript|=>|\bjs\b', any: ['() => document.title', '() => window.scrollY']}
  program: {names: [code, script, source code], described: 'python|execute|\brun\b|snippet', any: [print(2 ** 10), print(sum(range(100)))]}
  shell command: {names: [command, cmd], any: [ls -la, df -h, npm test, git status]}
  arithmetic: {names: [expression, formula, equation], described: 'math|arithmetic|calculat|evaluate|^$', bare: true, synthetic: true, any: [149.99 * 3, (82 + 47) / 2, 1200 - 349.5]}
  regular expression: {names: [regex, regexp, regular expression], formats: [regex], any: ['error|warning', '^Total', 'order-[0-9]+']}
  glob: {names: [pattern, glob, file pattern, exclude, include], any: ['*.log', '*.md', '*.tmp', '**/*.py']}
  policy document: {names: [policy document, policy], described: json, any: ['{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}']}
  policy object: {names: [policy document], any: [{Version: '2012-10-17'}]}
  container image: {names: [image], of: [pod, container, deployment, docker], any: ['nginx:1.27', 'redis:7.4']}
  permission: {names: [permission, scope, action name, privilege], any: ['reports:read', 'orders:write', 'billing:read']}

  # Kinds and states.
  tag: {names: [tag, label, label name, badge], role: tags, en: [urgent, backend, needs-review, design, regression, customer], zh: [紧急, 后端, 待评审, 设计]}
  version: {names: [version, release, version id], any: [v2.4.1, v1.9.0, v3.0.2, v2.5.0, v0.18.3]}
  version tag: {names: [tag, tag name], described: 'release|git|version|v\d|^(name of the )?tag( name)?$', role: name, any: [v2.4.1, v1.9.0, v3.0.2]}
  release tag: {names: [tag, tag name], of: [release, git, repository, repo, image], any: [v2.4.1, v1.9.0, v3.0.2]}
  category: {names: [category, type, kind, class, tier, plan, level, mode, style, variant], vague: true, match: text, en: [standard, premium, basic, business], zh: [标准, 高级, 基础]}
  place category: {names: [category, type], of: [place, poi, nearby], match: text, en: [restaurant, pharmacy, museum, hotel], zh: [餐厅, 医院, 加油站, 酒店]}
  entity type: {names: [entity type], match: text, en: [person, employee, customer]}
  issue type: {names: [type], of: [issue, ticket], match: text, en: [Bug, Feature, Task]}
  travel class: {names: [class, cabin], of: [travel, flight, seat, cabin], match: text, en: [economy, business, first], zh: [经济舱, 商务舱]}
  status: {names: [status, state], match: text, en: [open, pending], zh: [进行中, 待处理]}
  priority: {names: [priority, severity, urgency, importance], match: text, en: [high, medium, low], zh: [高, 中, 低]}
  truth as text: {described: '^if (set to )?true|true or false', any: ['true']}
  visibility: {names: [visibility, privacy], any: [private, public]}
  theme: {names: [theme], any: [dark, light]}
  genre: {names: [genre], match: text, en: [jazz, folk, ambient, soul], zh: [爵士, 民谣]}
  sector: {names: [sector, industry], match: text, en: [Technology, Healthcare, Energy], zh: [科技, 医疗, 能源]}
  cuisine: {names: [cuisine, dish, food, ingredient], match: text, en: [Thai, Italian, Lebanese], zh: [川菜, 粤菜, 日料]}
  weather: {names: [condition, weather, forecast], en: [light rain, sunny, overcast], zh: [小雨, 晴, 多云]}
  color: {names: [color, colour], any: ['#1d76db', '#e99695', '#0e8a16', '1d76db']}
  emoji: {names: [emoji, emoji name, reaction, unicode emoji], any: [👍, 🎉, 👀, 🚀]}
  reaction: {names: [content], of: [reaction], any: [heart, rocket, eyes, laugh]}
  event name: {names: [event, event type, trigger], vague: true, any: [push, release, create, delete]}
  language: {names: [language, lang, language code], any: [en, fr, de, ja, es]}
  locale: {names: [locale], any: [en-US, fr, de, ja]}
  unit: {names: [unit], any: [metric, imperial]}
  file format: {names: [format, extension, file type], any: [pdf, csv, json]}
  media type: {names: [mime type, content type, media type], any: [image/png, text/csv, application/pdf]}
  license: {names: [license, licence], any: [MIT, Apache-2.0]}
  environment: {names: [environment, env, stage], any: [staging, production]}
  sort field: {names: [sort, sort by, order by, sort field, sort key, ordering], role: sort, any: [name, created, updated]}
  sort direction: {names: [direction, order, sort order, sort direction], described: 'sort|order|asc|^$', role: direction, any: [asc, desc]}
  selected fields: {names: [field, column, select], described: 'return|include|subset', role: fields, any: [name, status, description]}
  keyboard key: {names: [key], described: 'press|keyboard', any: [Enter, Escape, Tab]}
  element: {names: [element], match: keywords, en: [Submit button, Search box, Country dropdown, Sign in link]}
  selector: {names: [selector, target, locator], described: 'selector|element', role: selector, bare: true, any: ['#submit', '#search', '.cart-total', '#country']}

  # Code and files.
  owning person: {names: [owner, owner name], synthetic: true, any: [mlindqvist, tokafor, priya-r]}
  repository owner: {names: [owner, owner name], described: 'repo|org|account|package|^$', role: owner, synthetic: true, any: [acme, northwind, bluebird-labs, harbor-io]}
  owner: {names: [org, organization, org name, organization name, organization login], role: owner, synthetic: true, any: [acme, northwind, bluebird-labs, harbor-io]}
  repository: {names: [repo, repository, repo name, repository name], role: repository, bare: true, any: [web, api, mobile-app, docs, billing, design-system]}
  full repository: {names: [repo, repository, repository name, full name], described: 'owner/(name|repo)', role: repository, bare: true, any: [acme/web, acme/api, northwind/docs]}
  repository path: {names: [repo path, repository path, working directory, cwd, project path], role: repository, bare: true, any: [/srv/code/web, /srv/code/api, /srv/code/billing]}
  branch: {names: [branch, branch name, head, ref, ref name, git ref, branch filter, commitish], role: name, any: [fix/login-timeout, feature/csv-export, release/2.4, chore/update-deps, feature/dark-mode]}
  base branch: {names: [base, base branch, from branch, default branch, target branch, base ref, old branch name], any: [main, develop, release/2.3]}
  diff target: {names: [target], of: [diff, git, commit, tag], any: [main, develop, release/2.3]}
  file:
    names: [path, file, filepath, file path, file name, filename, document, archive]
    role: file
    bare: true
    any: [docs/setup.md, src/checkout.py, config/settings.yaml, notes/march.txt, reports/q1-summary.md, docs/pricing.md]
  output file: {names: [filename, file name, output, output path], described: '\bsave|output|write', role: output, bare: true, any: [results.txt, march-run.txt, checkout-page.txt]}
  output name: {names: [name], described: output file, role: output, bare: true, any: [march-report, site-backup]}
  workbook: {names: [path, file, file path, filename, filepath], of: [workbook, spreadsheet, excel, sheet, worksheet], role: file, bare: true,
    any: [budget-2026.xlsx, sales/march.xlsx, reports/q1-forecast.xlsx]}
  table file: {names: [csv, csv path, csv file], bare: true, any: [exports/orders.csv, data/march.csv]}
  portable document: {names: [pdf, pdf path, pdf file], bare: true, any: [contracts/lease.pdf, invoices/march.pdf]}
  word document: {names: [path, file, file path, filename], of: [docx, word, paragraph, document, footnote], role: file, bare: true, any: [proposal.docx, letters/welcome.docx]}
  sheet: {names: [sheet, sheet name, worksheet, worksheet name], role: name, any: [Summary, Sales, Q1, Forecast]}
  cell: {names: [cell, cell name, cell address, start cell, end cell], any: [B2, D7, C14, F3]}
  described cell: {described: '\bcell\b', any: [B2, D7, C14]}
  cell range: {names: [range, range name, cell range], of: [cell, sheet, range, workbook, spreadsheet], any: ['A1:D20', 'B2:F9', 'A2:C50']}
  record fields: {names: [field, property, record, attribute, value], any: [{Status: Done}, {Priority: High}, {Owner: Maya Lindqvist}]}
  output image: {names: [filename, file name, output], of: [screenshot], described: '\bsave', role: output, any: [checkout-page, cart-before]}
  script file: {names: [filename, file, path], described: '\b(code|script) from', bare: true, any: [scripts/smoke-test.js, scripts/fill-cart.js]}
  image file: {names: [path, file path, filename, file name, file], of: [image, media, screenshot, photo], bare: true, any: [images/banner.png, images/receipt.png, images/floor-plan.png]}
  moved file: {names: [source, destination, src, dest, target], of: [file, directory, folder], bare: true, any: [notes/march.txt, archive/march.txt, drafts/plan.txt]}
  directory: {names: [directory, dir, dirpath, dir path, folder, dir name, directory name, folder name, directory path, folder path, path prefix, prefix, root], bare: true, any: [/projects/website/, /projects/reports/, /shared/design/, /shared/finance/]}
  directory path: {names: [path], of: [directory, folder, tree, user, role, group], bare: true, any: [/projects/website/, /projects/reports/, /shared/design/]}
  url:
    names: [url, uri, link, href, website, homepage, endpoint, callback, webhook, addr, 链接]
    formats: [uri, url, iri, uri-reference]
    bare: true
    synthetic: true
    any: ['https://example.com/pricing', 'https://example.org/docs/start', 'https://shop.example.com/cart', 'https://example.net/hooks/build']
  image url: {names: [url, uri], of: [photo, image, avatar, icon, thumbnail, picture], formats: [], bare: true, synthetic: true,
    any: ['https://example.com/photos/{digits:4}.jpg', 'https://example.org/images/{digits:4}.png']}
  repository url: {names: [clone addr, clone url, clone address, remote address, remote url, git url, repository url], bare: true, synthetic: true,
    any: ['https://git.example.com/acme/web.git', 'https://git.example.org/northwind/api.git']}
  host: {names: [host, hostname, domain, server, domain name], formats: [hostname], bare: true, synthetic: true, any: [api.example.com, db.example.net, shop.example.org]}
  ip address: {names: [ip, ip address, ipv], formats: [ipv4], bare: true, synthetic: true, any: [203.0.113.42, 198.51.100.17, 192.0.2.88]}
  ipv6 address: {formats: [ipv6], bare: true, synthetic: true, any: ['2001:db8::{hex:4}']}
  port: {names: [port], any: [8080, 5432, 8443]}
  schedule: {names: [cron, schedule, cron expression], any: ['0 9 * * 1', '30 2 * * *']}
  headers: {names: [header], any: [{Accept: application/json}]}
  translations: {names: [localization, translation], any: [{fr: Bienvenue}, {de: Willkommen}]}

  # Places.
  city:
    names: [city, town, city name, location, place, destination, origin, departure, arrival, 城市]
    role: place
    bare: true
    match: text
    en: [Oslo, Lima, Lisbon, Toronto, Nairobi, Osaka, Denver, Melbourne]
    zh: [杭州, 成都, 北京, 上海, 深圳, 西安, 南京]
  described city: {described: '^(the )?(name of the )?city|(?<![起终]点)城市', role: place, bare: true, match: text, en: [Oslo, Lima, Lisbon, Toronto], zh: [杭州, 成都, 北京, 上海, 南京]}
  end of a route: {names: [city, city name], described: '[起终]点城市', role: place, bare: true, match: text, zh: [杭州]}
  city on a route: {names: [city, city name], of: [transit, route, direction, geo, geocode], role: place, bare: true, match: text, en: [Oslo], zh: [杭州]}
  venue: {names: [location, venue, room, place], of: [event, meeting, appointment], role: place, match: text, en: [the main hall, Room 204, the east courtyard], zh: [三楼会议室, 一号报告厅]}
  airport: {names: [airport, airport code, iata], role: place, bare: true, any: [SFO, JFK, LHR, NRT, LAX, ORD, CDG]}
  journey end: {names: [from, to, origin, destination], of: [travel, flight], role: place, bare: true, any: [SFO, JFK, LHR, NRT, LAX, ORD]}
  address: {names: [address, street, street address, address line, line, 地址], role: street, bare: true, match: text,
    en: [14 Alder Lane, 220 Harbor Road, 87 Juniper Street, 5 Mill Court], zh: [杭州市西湖区文三路90号, 杭州市上城区延安路88号, 杭州市滨江区江南大道12号]}
  second address line: {names: [address, line], described: second line, role: extra, match: text, en: [Flat 4, Suite 210], zh: [3栋201]}
  country: {names: [country, nationality], role: place, bare: true, match: text, en: [Norway, Canada, Japan, Portugal, Kenya], zh: [中国, 日本, 法国]}
  country code: {names: [country code, market, country], described: 'ISO|code', any: [US, GB, SE, JP, BR]}
  province: {names: [state, province, county], of: [address, shipping, billing], any: [CA, OR, NY, TX]}
  region: {names: [region, zone], any: [eu-west-1, us-east-2, ap-south-1]}
  postcode: {names: [zip, zip code, postcode, postal code, zipcode], any: ['97205', '10027', '60614', '80203']}
  coordinates: {names: [coordinate, latlng, lnglat], role: place, bare: true, synthetic: true, en: ['59.9139,10.7522', '38.7223,-9.1393', '43.6532,-79.3832'],
    zh: ['120.1551,30.2741', '120.2108,30.2460', '120.1302,30.2595', '120.0893,30.3021', '120.1714,30.2503']}
  described coordinates: {names: [location, origin, destination, position, center, point], described: '经度|经纬度|longitude|coordinate', role: place, bare: true, synthetic: true,
    en: ['59.9139,10.7522', '59.9270,10.7005', '59.9075,10.7531'], zh: ['120.1551,30.2741', '120.2108,30.2460', '120.1302,30.2595', '120.0893,30.3021']}
  latitude: {names: [lat, latitude], any: [59.91, 38.72, 43.65]}
  longitude: {names: [lon, lng, long, longitude], any: [10.75, -9.14, -79.38]}
  time zone: {names: [timezone, time zone, tz], bare: true, any: [Europe/Oslo, America/Toronto, Asia/Tokyo]}
  radius: {names: [radius, distance], types: [integer, string], any: [500, 1000, 2000]}

  # Dates and times. `days` counts from the clock; `days_in_lists` is for filters and results.
  point in time: {names: [at, when, start, end, 'on'], described: 'date|time|ISO|when|时间', role: moment, days: [1, 12], days_in_lists: [-40, -10]}
  moment: {names: [time, datetime, timestamp, started at, start at, end at, ended at, send at, remind at, scheduled at, 时间], formats: [date-time, time], role: moment, days: [1, 12], days_in_lists: [-40, -10]}
  day: {names: [date, day, 日期], formats: [date], role: day, days: [2, 30], days_in_lists: [-40, -10]}
  travel day: {names: [date, check in, check out, checkin, checkout], of: [travel, flight, hotel, trip, departure, return, event, booking, hour, forecast, check], role: day, days: [5, 45]}
  coming moment: {names: [time, datetime, start, end, at], of: [forecast, weather, availability, slot, free, busy, trip, route, departure, event], role: moment, days: [1, 6]}
  closing moment: {names: [end time, arrival time, end at, ended at, closed at, completed at, finished at], role: moment, days: [13, 14], days_in_lists: [-9, -2]}
  epoch: {names: [timestamp, time, at, before, after, since, until, date], described: 'unix|epoch|timestamp|时间戳', types: [integer], role: moment, days: [1, 12], days_in_lists: [-20, -9]}
  epoch in milliseconds: {names: [timestamp, time, at, before, after, since, until, date], described: '(unix|epoch|timestamp|时间戳).*(milli|\bms\b|毫秒)',
    types: [integer], role: milliseconds, days: [1, 12], days_in_lists: [-20, -9]}
  past moment: {names: [since, created, updated, modified, published, created at, updated at, last read at, modified after, created after, created before, updated after, updated before],
    role: moment, days: [-40, -10]}
  span end: {names: [before, after, until, from, to], described: 'date|time|ISO|RFC', role: moment, days: [1, 12], days_in_lists: [-40, -10]}
  deadline: {names: [due, due date, deadline, due on, due at], role: day, days: [3, 30]}
  expiry: {names: [expiration date, expiry, expiry date, expire at, expiration], role: day, days: [200, 900]}
  birthday: {names: [birthday, date of birth, birth date, birthdate, dob], role: day, days: [-16000, -8000]}
  year: {names: [year], types: [integer, string], role: year, any: [2023, 2024, 2025]}
  month: {names: [month], any: [3, 6, 9, 11]}
  expiry year: {names: [exp year, expiry year, expiration year], any: [2028, 2029]}
  period: {names: [interval, period, duration, frequency, ttl, time spent], any: [8h, 24h, 30m]}
  iso period: {formats: [duration], any: [PT30M, PT2H, P7D]}

  # Numbers.
  quantity: {names: [count, quantity, qty, amount, total, step, depth, size, use, guest, people, adult, seat, night, day, hour, retry, replica, attempt], role: number, any: [2, 3, 4, 5, 6]}
  limit: {names: [limit, max result, max item, max count, top, top k, top n, num result, max record, first, result count, k], types: [integer, string], role: limit, any: [5, 10, 15, 20, 25]}
  page size: {names: [per page, page size, pagesize, perpage], role: page size, any: [10, 20, 25, 50]}
  page: {names: [page, page number, page num, page no], role: page, any: [2, 3, 4]}
  offset: {names: [offset, skip, start index, start at], role: offset, any: [10, 20, 40]}
  position: {names: [position, pos, index, rank, order, priority, level, rating, star, score], role: number, vague: true, any: [2, 3, 4]}
  line: {names: [line, line number, row, head, tail], role: number, any: [12, 20, 35, 48, 60]}
  duration: {names: [duration, timeout, second, minute, delay, interval, time, ttl, age, wait], described: '.|^$', role: number, any: [10, 15, 30, 60]}
  milliseconds: {names: [ms, millisecond], role: number, any: [5000, 15000, 30000]}
  ordinal: {names: [row index, col index, column index, table index, paragraph index, slide index, page index, tab index], role: number, any: [1, 2, 3, 4]}
  font size: {names: [font size], role: number, any: [11, 12, 14, 18]}
  font: {names: [font, font name, font family], any: [Calibri, Georgia, Arial]}
  pixels: {names: [width, height], role: number, any: [768, 1024, 1280, 900]}
  percentage: {names: [percent, percentage, volume, brightness, discount, humidity], role: number, any: [15, 25, 40, 60]}
  fraction: {names: [threshold, ratio, probability, confidence, temperature, rate], role: number, any: [0.5, 0.7, 0.8]}
  degrees: {names: [temperature, temp], of: [weather, forecast, thermostat, room, climate], role: number, any: [18, 21, 23]}
  storage: {names: [gigabyte, gb, megabyte, mb, capacity, quota, weight], role: number, any: [20, 50, 100]}
  money: {names: [price, cost, amount, balance, budget, fee, salary, value, total, budget limit, subtotal], role: money, any: [45, 120, 249.5, 80, 500, 19.99], types: [number]}
  whole money: {names: [price, cost, balance, budget, fee, salary], role: number, any: [45, 120, 250, 80, 500]}
  currency: {names: [currency, currency code], bare: true, any: [USD, EUR, GBP, JPY, CAD]}
  ticker: {names: [symbol, ticker, stock, stock name], bare: true, any: [AAPL, MSFT, NVDA, AMZN, TSLA, GOOG]}

# Where a description's examples begin, and examples that are no real values.
examples:
  introduced_by: ['\be\.g\.[,:]?\s*', '\bsuch as:?\s', '\bfor example[,:]?\s*', '\bexamples?:\s*', '\b(?:values|types|options) include:?\s', '(?:例如|比如|(?<=[，,（(])如(?!果))[：:]?']
  placeholders: ['^\W*$', '^(null|none|string|text|value|test|example|sample|foo|bar|dummy|abc)\d*$', 'xxx', '[{}<>=\\\[\]]', '%[0-9A-F]{2}', '\.\.\.', '^(example|sample|some|my)[ _-]', '^\*\.ext$']

# Two names that differ only in these words are the low and the high end of one range.
spans:
  start: [end, stop, finish, '']
  begin: [end]
  min: [max]
  minimum: [maximum]
  low: [high]
  from: [to, until]
  since: [until, before]
  after: [before]
  oldest: [latest, newest]
  in: [out]
  checkin: [checkout]
  departure: [return, arrival]

# For `invalid` scenarios: what a person might ask for beside choices like these. An offer must
# not be another word for a choice, or an agent that translated it would be failed unfairly.
unlisted:
  sorting: {beside: [created, updated, created at, updated at, name, size, star, comment, popularity, oldest, follower, author date], offer: [color, word count]}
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
  payment: {beside: [card, cash, credit card, bank transfer], offer: [barter]}
