# What records of each sort are called, and what is said of them. See values.yaml.
values:
  # Records that go by a code, or by their opening words.
  name of a bill: {like: name, of: [invoice, bill, credit note, receipt], any: ['INV-{digits:4}']}
  name of an order: {like: name, of: [order, purchase order, refund, return, shipment, fulfillment, booking, reservation], any: ['{PREFIX}-{digits:4}']}
  name of a flight: {like: flight number, names: [name], role: name, bare: false, of: [flight, itinerary]}
  name of a train: {like: train number, names: [name], role: name, bare: false, of: [train], domains: [travel]}
  name of a payment: {like: name, names: [name, title], of: [transaction, payment, expense, charge, transfer, payout, journal, standing order, debit, reimbursement, payable, receivable], outside: [monitoring, sql],
    en: [March rent, Office chairs, Website hosting, Client lunch, Train tickets], zh: [三月房租, 办公用品, 客户招待, 差旅费]}
  name of a commit: {like: commit message, names: [name], role: name, of: [commit, changeset, revision]}
  name of a remark: {like: name, of: [comment, reply, message, feedback, mention, notification, reminder], en: [Launch date, Budget question, Thursday's meeting, Missing invoice], zh: [上线时间, 预算问题, 周四的会议]}
  review title: {like: title, of: [review], domains: [shops, films, hotels], en: [Great value, Arrived late, Better than expected], zh: [物超所值, 发货太慢]}
  security finding: {like: issue title, of: [scanning alert, security alert, advisory, vulnerability, finding, hotspot, threat], en: [SQL injection in search, Hard-coded credentials, Outdated TLS version], zh: [搜索接口存在注入风险, 硬编码密钥]}
  planned change: {like: name, names: [name, title], of: [change, change request, change order, maintenance, downtime, maintenance window, rollout], outside: [staffing, accounting],
    en: [Database upgrade, Certificate renewal, Network switchover, Storage migration], zh: [数据库升级, 证书更换, 网络割接, 存储迁移]}

  # Things that others have named.
  name of a language: {like: name, of: [language, locale], outside: [code], en: [French, German, Japanese, Spanish], zh: [英语, 日语, 法语]}
  name of a currency: {like: name, of: [currency], en: [Euro, US Dollar, Japanese Yen], zh: [美元, 欧元, 日元]}
  name of a market: {like: country, names: [name], role: name, bare: false, of: [market, jurisdiction]}
  name of an airport: {like: name, of: [airport], en: [Heathrow, Narita, O'Hare], zh: [首都机场, 浦东机场, 萧山机场]}
  name of a color: {like: name, of: [color, colour], en: [Teal, Orange, Charcoal], zh: [青色, 橙色, 深灰]}
  name of a host: {like: machine name, of: [host, mirror, remote, agent pool], any: [web-01, db-primary, staging-02, backup-eu]}
  name of a user: {like: person, names: [name], of: [user, member, participant, reviewer, collaborator, follower, assignee, beneficiary, seller, applicant, player, athlete, instructor, agent user, invitee, resident, donor, volunteer]}
  name on a booking: {like: person, names: [name], of: [booking, reservation], described: '\b(for|on|under) the (booking|reservation)|guest'}
  business customer: {like: company's name, of: [customer, partner, lead], domains: [firms]}
  registered entity: {like: company's name, of: [legal entity, subsidiary, subaccount, manufacturer, carrier, publisher, competitor, agency]}
  trading name: {like: company, names: [doing business as, dba, trading name, trade name]}
  workspace name: {like: name, of: [workspace, portfolio, program, programme], en: [Marketing, Product team, Customer Success, Europe sales], zh: [市场部, 产品团队, 客户成功]}
  community name: {like: name, of: [guild, club, community, lobby, league, forum], en: [Weekend Riders, Harbor Book Club, Night Owls, Trail Runners], zh: [周末骑行, 读书会, 夜跑团]}

  # Things that people name.
  site name: {like: company's name, names: [name, title], of: [site, website]}
  glossary name: {like: name, of: [glossary, translation memory, dictionary], en: [Product terms, Legal terms, Marketing copy], zh: [产品术语, 法律术语]}
  screenshot name: {like: name, of: [screenshot], any: [checkout-page, home-mobile]}
  sheet title: {like: sheet, names: [title], role: title, of: [sheet, worksheet]}
  name of a range: {like: workbook object, names: [name, range name], of: [named range]}
  script name: {like: name, of: [script], outside: [scenes], any: [setup, cleanup, analytics]}
  job opening: {like: job title, names: [name], role: name, of: [job, opening, posting], domains: [staffing]}
  forum topic: {like: discussion title, names: [title, name], of: [topic], domains: [social]}
  video title: {like: post title, names: [name, title], of: [video], domains: [video]}
  shop collection: {like: name, names: [name, title], of: [collection], domains: [shops], en: [Spring arrivals, Best sellers, Gifts under 50], zh: [春季新品, 热销榜]}
  interview stage: {like: hiring stage, names: [name, title], role: name, of: [stage], domains: [staffing]}
  sales channel: {like: name, of: [sale channel], en: [Online store, Wholesale, Pop-up shop], zh: [线上商城, 批发]}
  content model: {like: name, of: [content type, document type], en: [Blog post, Product page, Invoice, Contract], zh: [文章, 合同]}
  assisted action: {like: name, of: [ai action, action, skill], outside: [cloud], en: [Summarize article, Translate to French, Suggest a title], zh: [总结文章, 生成标题]}
  base of tables: {like: project name, names: [base], of: [record, table]}
  dataset name: {like: name, names: [name, title], of: [dataset, data set, data bundle, corpus, data source, import, export, extract],
    en: [Customer orders 2025, Support tickets Q1, Product reviews, Store sales by week], zh: [2025年客户订单, 一季度工单, 商品评价, 门店周销量]}
  trained model: {like: name, of: [model, classifier, predictor, prediction, fine tune, evaluation, eval, evaluator], outside: [hardware, vehicles, scenes, schools],
    any: [churn-predictor, invoice-reader, ticket-classifier, demand-forecast]}
  model run: {like: name, of: [run, experiment, training, trial, sweep], domains: [learning], any: [baseline, larger-batch, lower-lr, more-data]}
  experiment name: {like: name, names: [name, title], of: [experiment, ab test, split test], en: [Shorter signup form, Green checkout button, Annual plan first], zh: [简化注册表单, 新版结算按钮]}
  prompt name: {like: name, of: [prompt, prompt template], any: [support-reply, summarize-ticket, product-blurb]}
  connection name: {like: name, of: [connection, credential, sync], en: [Production database, Sales warehouse, Reporting replica], zh: [生产库, 销售数仓]}
  configuration name: {like: name, of: [config, configuration, preset], en: [Production, Staging, Mobile, Europe], zh: [生产环境, 预发环境, 移动端]}
  setting name: {like: flag name, of: [setting, toggle, gate]}
  cookie name: {like: name, of: [cookie], match: exact, any: [session_id, cart_id, consent]}
  command name: {like: name, of: [command, shortcut], match: exact, any: [deploy, remind, weather]}
  key name: {like: name, of: [key, token, api key, access key, access token], outside: [key stores], any: [ci-deploy, reporting, backup-script, staging-app]}
  api route name: {like: machine name, of: [route, redirect, rule, consumer], domains: [cloud, clusters, networks, web]}
  route name: {like: name, names: [name, title], of: [route, trail, tour, trip], outside: [cloud, clusters, networks, web], en: [Harbor loop, Riverside trail, North shore, Old town circuit], zh: [环湖线, 滨江线, 城北线]}
  zone name: {like: name, of: [zone, territory, geofence], outside: [names on the web, cloud], en: [Europe, North America, West Coast, City center], zh: [华东, 华南, 主城区]}
  method name of a shop: {like: name, names: [name, title], of: [shipping method, zone method, shipping rate, delivery option, shipping option], en: [Flat rate, Express delivery, Local pickup], zh: [包邮, 次日达, 到店自提]}
  way to pay: {like: name, names: [name, title], of: [payment method, payment gateway, credit card, wallet], en: [Company card, Bank transfer, Travel card], zh: [公司卡, 银行转账]}
  tax class: {like: name, names: [name, class], of: [tax class], en: [Reduced rate, Zero rate, Standard rate], zh: [低税率, 免税]}
  class of a tax: {like: tax class, names: [tax class]}
  shop policy: {like: name, of: [policy], domains: [shops, logistics], en: [30-day returns, Free shipping, Final sale], zh: [七天无理由退货, 包邮]}
  leave policy: {like: name, names: [name, policy name, policy], of: [policy, leave type, time off type], domains: [staffing], en: [Annual leave, Sick leave, Parental leave], zh: [年假, 病假, 产假]}
  tier name: {like: plan, names: [name], role: name, of: [tier, subscription, entitlement, usage plan]}
  reward name: {like: name, names: [name, title], of: [reward, reward program, benefit, perk, offer, badge, achievement], en: [Early bird, Referral bonus, Loyalty points], zh: [早鸟奖励, 推荐有礼]}
  feature area: {like: component, names: [name], of: [module, feature area], outside: [code, cloud]}
  board area: {like: name, names: [name, title], of: [frame, tab, canvas, whiteboard, diagram, mind map, mindmap node], outside: [design], en: [User journey, Ideas, Retro notes, Next steps], zh: [用户旅程, 想法, 复盘]}
  saved question: {like: chart title, of: [card, question, query, insight, visualization, look], domains: [dashboards]}
  request for approval: {like: title, names: [title, name], of: [approval], en: [New laptop for Maya, Travel to the Lisbon office], zh: [采购办公电脑, 杭州出差申请]}
  questionnaire name: {like: form name, of: [questionnaire, assessment]}
  shared item: {like: document title, names: [name, title], role: name, of: [bookmark, share, link, submission, pdf, gist, snippet, envelope, agreement, signature request, recording, transcript]}
  booking type: {like: name, names: [name, title], of: [event type, meeting type, appointment type], en: [Intro call, Product demo, Weekly check-in], zh: [初次沟通, 产品演示]}
  canned reply: {like: name, names: [name, title], of: [macro, canned response, saved reply, trigger], domains: [support], en: [Refund approved, Ask for order number, Escalate to billing], zh: [退款已通过, 询问订单号]}
  help article: {like: title, names: [title, name], of: [article, faq], domains: [support], en: [How to reset your password, Changing your billing address, Setting up two-step sign-in], zh: [如何重置密码, 如何修改发票抬头]}
  sales activity: {like: title, names: [subject, title, name], of: [activity, engagement, call, interaction], domains: [sales], en: [Follow-up call, Pricing discussion, Contract review], zh: [电话回访, 报价沟通]}
  sound name: {like: name, of: [sound, sticker, emoji], any: [applause, party, drumroll]}
  campaign subject: {like: title, names: [subject, subject line], of: [campaign, broadcast, newsletter, sequence, template], en: [Our spring sale starts today, What's new in March, Welcome aboard], zh: [春季大促今日开启, 三月产品更新]}
  item of a list: {like: task title, of: [checklist item, check item, list item, todo item]}

  # Why something is done.
  reason for a sanction: {like: reason, of: [ban, kick, mute, timeout, block, suspend, report, flag, moderate, warn], outside: [monitoring], en: [Posting spam, Repeated abusive messages, Breaking the community rules], zh: [发布广告, 多次辱骂他人]}
  reason for a refund: {like: reason, of: [refund, return, dispute, chargeback, exchange], en: [The item arrived damaged, Charged twice, Wrong size], zh: [商品破损, 重复扣款, 尺码不合适]}
  reason for cancelling: {like: reason, of: [booking, appointment, meeting, event, reservation, reschedule], described: '^(?!.*visit)', en: [A scheduling conflict, Plans have changed], zh: [时间冲突, 行程有变]}
  reason for declining: {like: reason, of: [reject, decline, deny], en: [Key details are missing, Over budget, Superseded by a newer request], zh: [材料不全, 超出预算]}
  reason for losing: {like: reason, of: [lost, loss, churn, disqualify], en: [Chose a competitor, No budget this year], zh: [选择了竞品, 今年没有预算]}
  reason for an outage: {like: reason, of: [downtime, silence, maintenance, rollback, restart, snooze, deploy, build, freeze], en: [Planned database upgrade, Errors after the last release], zh: [数据库计划升级, 上线后出现报错]}
  closing comment: {like: comment text, of: [resolve, close, dismiss], en: [Fixed in the latest release, Confirmed with the reporter], zh: [已在最新版本修复, 已和反馈人确认]}
  outage note: {like: reason for an outage, names: [message, comment], role: text, of: [downtime, silence, mute, maintenance], domains: [monitoring]}
  status update: {like: text, names: [message, body], of: [incident update, status update, status page], domains: [monitoring], en: [We have found the cause and are rolling out a fix, Service is back to normal], zh: [已定位原因，正在修复, 服务已恢复]}

  # What is said of them.
  tool description: {like: description, of: [tool, function, command], en: [Looks up an order by its number, Books a meeting with the sales team], zh: [按订单号查询订单]}
  data description: {like: description, of: [dataset, table, dashboard, report, chart, view, model, metric], en: [Refreshed every night, Used for the quarterly review, Covers all regions since 2024], zh: [每晚更新, 用于季度复盘]}
  access description: {like: description, of: [role, group, policy, team, permission], en: [For the support team, For contractors on the Q2 rollout, Reviewed every quarter], zh: [供客服团队使用, 每季度复核]}
  offer description: {like: description, of: [coupon, discount, promotion, campaign, offer, reward], en: [For first-time customers, Runs through the end of April], zh: [仅限新客, 四月底截止]}
  payment purpose: {like: charge description, of: [payment intent, payout, credit]}
  field description: {like: description, of: [custom field, column, property, attribute], en: [Filled in by the sales team, Used in the monthly report], zh: [由销售团队填写, 用于月报]}
  research task: {like: question, names: [input, task, query, question, prompt, instruction, topic], of: [research, deep research], outside: [research], match: text,
    en: [How heat pumps compare with gas boilers on cost, The state of solid-state batteries], zh: [固态电池的产业化进展, 新能源汽车出口趋势]}
  text on a board: {like: text, names: [content, text], of: [sticky note, sticky, shape, mindmap, mind map], en: [Interview five customers, Pricing ideas, Launch in April, Needs a decision], zh: [访谈五位客户, 定价方案, 四月上线]}
  sentence: {like: text, names: [sentence], role: '', en: [Thank you for your order], zh: [感谢您的订购]}
  translated sentence: {like: sentence, names: [translation, translated sentence, translated text], en: [Merci pour votre commande], zh: [Thank you for your order]}
  speaker notes: {like: note, of: [speaker, slide], en: [Pause here for questions, Mention the April launch], zh: [此处留时间提问]}
  question for an assistant: {like: question, names: [message, prompt, query, input], of: [ask]}
  business idea: {like: description, of: [suggest, generate], en: [An online shop for handmade ceramics], zh: [一家手工陶瓷网店]}
  text to translate: {like: text, names: [text, content, q, query], of: [translate, translation], en: [Where is the nearest train station, Thank you for your order], zh: [最近的地铁站在哪里, 感谢您的订购]}

  # What is searched for.
  query on the web: {like: web query, domains: [web search]}
  query for a person: {like: person query, described: '^(\w+ ){0,2}names? or e-?mail'}
  branch query: {like: query, of: [branch], domains: [code], any: [release, feature, fix]}
  query in sales: {like: company query, of: [record, object, deal, opportunity], domains: [sales]}
  issue query: {like: query, of: [issue, bug, ticket, incident, work item, story], en: [login, export, timeout, password reset], zh: [登录, 导出, 超时]}
  code query: {like: query, of: [code, symbol, grep, codebase], outside: [shops, prices], en: [parseConfig, retry_upload, OrderService], zh: [parseConfig, OrderService]}
  repository query: {like: query, of: [repository, package, library, plugin, extension], outside: [testing], en: [markdown parser, http client, date picker], zh: [日志, 支付]}
  model query: {like: query, of: [model, dataset, space], domains: [learning], en: [sentiment analysis, speech recognition], zh: [情感分析, 语音识别]}
  social query: {like: query, domains: [social], en: [sourdough, trail running, home office setup], zh: [露营装备, 杭州美食, 减脂餐]}
