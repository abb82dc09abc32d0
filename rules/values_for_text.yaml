# Concepts for names, titles, messages and searches. See values.yaml.
values:
  # Names and titles.
  reminder text:
    names: [content, text, message, title]
    of: [reminder]
    role: text
    match: text
    en: [Call the dentist, Pay the rent, Take an umbrella, Send the weekly report]
    zh: [交房租, 给妈妈打电话, 提交周报, 取快递, 预约体检, 带伞]
  music title:
    names: [name, title]
    of: [playlist, album, track, song, episode, show, movie, video, book, film, clip, podcast]
    role: name
    match: text
    en: [Night Drive, Paper Lanterns, Slow Sunday, Northern Lines, Golden Hour, Salt and Static, After the Rain]
    zh: [夜间公路, 纸灯笼, 慵懒周日, 北方来信, 雨后]
  series title: {like: music title, of: [series], domains: [films]}
  band: {names: [artist, band, artist name], role: name, match: text, en: [The Harbor Lights, Velvet Atlas, June Meridian, Copper Foxes, Low Tide Choir]}
  pet name: {names: [name], of: [pet, dog, cat, animal], role: name, match: text, en: [Biscuit, Luna, Pepper, Milo, Hazel, Otis], zh: [豆豆, 旺财, 团子, 可乐]}
  described company: {names: [name], described: 'company|公司', role: name, match: text, en: [Northwind Traders, Harbor Foods, Bluebird Labs], zh: [北辰贸易, 海港食品]}
  role: {names: [role, role name, role slug], role: name, any: [auditor, deployer, moderator, billing-admin, release-manager, analyst]}
  policy: {names: [policy name], role: name, any: [ReadOnlyReports, DeployStaging, BillingAccess, BackupWriter, AuditLogs]}
  place name: {names: [name, title], of: [poi, place, restaurant, hotel, shop, store, venue], role: name, match: text,
    en: [Harbor Kitchen, The Old Mill, Juniper House, Corner Bakery], zh: [锦江小馆, 湖畔茶室, 老街面馆, 云栖酒店, 春风书店]}
  name:
    names: [name, label, display name, alias, codename]
    role: name
    match: text
    vague: true
    en: [Spring launch, Customer onboarding, Q2 planning, Europe rollout, Northwind pilot, Lisbon office, Weekly review, Partner program]
    zh: [春季发布, 客户入驻, 二季度规划, 华东试点, 杭州办公室, 每周复盘]
  voice name: {like: name, names: [name], of: [voice], en: [Warm narrator, Calm guide, News reader], zh: [温柔女声, 沉稳男声]}
  name of a resource: {like: name, domains: [cloud, clusters, networks], vague: true,
    en: [billing-api, checkout, search-indexer, storefront, auth-service]}
  name of a grouping: {like: name, of: [group, category, tag set, unit, area, division, inbox], vague: true,
    en: [Marketing, Operations, Customer Success, Research, Finance, Partnerships], zh: [市场推广, 日常运营, 客户成功, 用户调研, 财务, 渠道合作]}
  flag name: {like: name, of: [flag, feature], en: [New checkout, Dark mode, Beta search], zh: [新版结算, 深色模式]}
  tracked category: {like: name, of: [category], domains: [accounting], en: [Travel, Software, Office supplies], zh: [差旅, 办公用品]}
  nickname of a thing: {like: name, names: [nickname]}
  nickname of a person: {like: first name, names: [nickname], of: [user, member, person, contact, employee, customer, profile, player, patient]}
  machine name:
    names: [name, slug]
    of: [bucket, cluster, queue, service, pod, deployment, container, namespace, package, volume, instance, node, pipeline, job, webhook, hook,
      application, app, resource, server, stack, worker, network, consumer group, gateway, domain zone, datasource, chart release, dag, build, droplet, vm, machine, proxy, listener, endpoint, pool, runner, registry, function app, router, firewall, balancer, sandbox, database instance]
    role: name
    any: [billing-api, checkout, search-indexer, storefront, auth-service, analytics, payments-worker, web-frontend]
  job path: {like: machine name, names: [job full name, job path]}
  snapshot name: {like: machine name, of: [snapshot, backup, checkpoint, dump], any: [before-upgrade, nightly-march]}
  migration name: {like: machine name, of: [migration], any: [add_orders_table, add_email_index]}
  workload name: {like: machine name, names: [name, release name, project name], domains: [clusters], outside: [code]}
  installed release: {like: machine name, names: [release name], domains: [clusters]}
  slug: {names: [slug, chart, namespace, bucket, cluster, service, queue, container, pod, workspace, project, app, application, package, deployment, subdomain, instance, job, pipeline, site, stack],
    any: [billing, checkout, analytics, search, inventory, payments, storefront]}
  own slug: {like: slug, names: [slug], spells: [name, title, displayName, display_name]}
  named group: {like: slug, names: [resource group, log group, log group name, rule group, security group, node group]}
  product handle: {names: [handle, slug], domains: [shops], spells: [title, name], any: [desk-lamp, rain-jacket, yoga-mat]}
  channel: {names: [channel, channel name, room name], role: name, en: [general, releases, support, design-team, incidents], zh: [产品讨论, 客服支持, 上线通知]}
  library: {names: [library, library name, package name, dependency, crate], role: name, any: [requests, lodash, express, pandas]}
  title:
    names: [title, subject, headline]
    role: title
    match: text
    en: [Q2 planning notes, Onboarding checklist, Spring launch plan, Budget review, Vendor shortlist, Team offsite agenda, Release checklist]
    zh: [第二季度规划, 入职清单, 春季发布计划, 预算评审, 供应商名单, 团建安排, 上线检查表]
  document title: {like: title, of: [document, doc, page, custompage, wiki, note, notebook, presentation, spreadsheet, sheet, workbook, file, draft, entry, bookmark, attachment, link, memo]}
  document name: {like: document title, names: [name], role: name, of: [document, doc, page, wiki, note, notebook, presentation, spreadsheet]}
  attachment name: {like: name, of: [attachment], any: [q1-report.pdf, screenshot.png, contract.pdf]}
  asset name: {like: name, names: [name, title], of: [asset, image, photo, picture, media], outside: [cloud, clusters, coins, scenes], en: [Spring banner, Team photo, Product shot, Store front], zh: [春季海报, 团队合影]}
  heading: {names: [heading, header text, heading text, header title, section title, section heading, anchor text, subtitle, subheading], role: title, match: text,
    en: [Next steps, Background, Key results, Timeline, Open questions], zh: [下一步计划, 项目背景, 关键成果, 时间安排]}
  text of a heading: {like: heading, names: [text], of: [heading, header], role: text}
  slide title: {like: title, of: [slide], en: [Q1 results, Roadmap for 2026, Why customers choose us, Next steps], zh: [一季度业绩, 全年规划, 下一步计划]}
  chart title: {like: title, names: [title, name], outside: [clusters], of: [chart, plot, panel, report, widget], en: [Revenue by quarter, Monthly signups, Sales by region], zh: [季度营收, 每月新增用户, 各区域销售额]}
  x axis: {like: title, names: [x axis title, x axis label, x label, x title, x axis], role: '', en: [Quarter], zh: [季度]}
  y axis: {like: title, names: [y axis title, y axis label, y label, y title, y axis], role: '', en: [Revenue, Units sold], zh: [营收, 销量]}
  mail subject: {like: title, names: [subject, subject line], of: [email, mail, message, draft, campaign, reply], aligned: true, en: [Agenda for Thursday, Your March invoice, Following up on our call, Updated project timeline],
    zh: [周四会议议程, 三月账单, 项目进度更新]}
  post title: {like: title, of: [post, article, blog, video, episode], aligned: true, en: [Five lessons from our first year, How we cut load times in half, A beginner's guide to sourdough], zh: [周末杭州徒步路线, 新手咖啡入门指南, 创业第一年的五个教训]}
  paper title: {like: title, names: [title, name], of: [paper, publication, preprint], en: [Sparse attention for long documents, A survey of battery aging models], zh: [长文档的稀疏注意力方法]}
  discussion title: {like: title, of: [discussion, thread], en: [Should we drop the old API, Naming for the new settings page, Retry limits], zh: [旧接口是否下线, 设置页的命名]}
  issue title:
    names: [title, subject, summary, name]
    of: [issue, ticket, bug, finding, advisory, story, work item, defect]
    role: title
    match: text
    en: [Login fails on Safari, CSV export drops the last row, Checkout page is blank, Webhook signature mismatch, Upload times out on slow links,
      Password reset email never arrives, Search ignores accents, Invoice totals are off by a cent]
    zh: [登录页面无法加载, 导出的表格缺少最后一行, 结算页面白屏, 上传大文件超时, 收不到重置密码邮件, 发票金额不一致]
  request title: {like: issue title, of: [case, complaint, inquiry],
    en: [Charged twice this month, Can't sign in to my account, Need a copy of my last invoice, Wrong address on my account, No confirmation email, Question about my renewal],
    zh: [本月被重复扣款, 账号无法登录, 需要补开发票, 账号地址有误, 没收到确认邮件]}
  ticket of a customer: {like: request title, of: [ticket, issue], domains: [travel, shops, accounting, sales, mail], outside: [code, tracking]}
  incident title: {like: issue title, of: [incident, alert, alarm, alert rule, problem], en: [High error rate on checkout, API latency above 2s, Disk almost full on db-2, Payment queue backing up],
    zh: [结算接口错误率过高, 接口延迟超过两秒, 数据库磁盘空间不足]}
  change title:
    names: [title, summary]
    of: [pull, merge, commit, patch, pull request, merge request, pr]
    role: title
    match: text
    en: [Fix flaky login test, Add retry to webhook sender, Speed up CSV export, Drop unused settings, Upgrade the date library, Handle empty carts]
    zh: [修复登录测试偶发失败, 为回调增加重试, 加快表格导出, 删除无用配置, 处理空购物车]
  task title:
    names: [title, name, content, summary, subject, text]
    of: [task, todo, card, card item, subtask, checklist item, check item, action item]
    role: title
    match: text
    en: [Renew the office lease, Send the March invoices, Book the team dinner, Update the pricing page, Review the hiring plan, Draft the release notes]
    zh: [续签办公室租约, 寄出三月发票, 预订团队聚餐, 提交周报]
  task in a review: {like: task title, of: [task], domains: [code], en: [Add a test for the empty case, Update the changelog, Remove the debug logging], zh: [补充空值测试, 更新变更日志]}
  event title:
    names: [title, name, summary, subject, topic]
    of: [event, meeting, appointment, webinar, call, training, workshop, conference]
    role: name
    match: text
    aligned: true
    en: [Quarterly review, Team planning, Design workshop, Spring open day, Product demo, Customer kickoff]
    zh: [季度复盘会, 需求评审会, 设计工作坊, 春季开放日, 产品演示]
  project name: {like: name, names: [name, title], of: [project, board, epic, initiative, roadmap, plan, portfolio, space, base],
    en: [Website redesign, Mobile app launch, Billing migration, Customer onboarding, Q2 marketing, Data platform], zh: [官网改版, 移动端上线, 计费系统迁移, 客户入驻, 数据平台]}
  goal name: {like: name, names: [name, title], of: [goal, objective, key result], en: [Cut churn to 3%, Launch in two new markets, Halve support wait times], zh: [流失率降到3%, 开拓两个新市场]}
  sprint name: {like: name, names: [name, title], of: [sprint, cycle, iteration], en: [Sprint 14, Sprint 15, Sprint 16, Sprint 17], zh: [第14迭代, 第15迭代, 第16迭代]}
  milestone: {names: [milestone, milestone name, milestone title, sprint, iteration, release name, version name], outside: [clusters], role: name, match: text,
    en: [Public beta, Spring release, Version 2.0, Launch week, Code freeze], zh: [公测, 春季版本, 正式发布]}
  column name: {like: name, names: [name, title], outside: [code], of: [section, state, status, stage, lane, workflow state, swimlane], en: [In Review, Blocked, Ready for QA, On Hold, Backlog], zh: [待评审, 已阻塞, 待测试, 暂缓]}
  class name at a school: {like: name, names: [name, title], of: [section, class, course], domains: [schools], en: [Algebra 1, World History, Biology, English 10], zh: [高一数学, 世界历史]}
  list name: {like: name, names: [name, title], of: [list], outside: [key stores], en: [This week, Ideas, Follow-ups, Waiting on others], zh: [本周, 想法, 待跟进]}
  checklist name: {like: name, names: [name, title], of: [checklist, check list], en: [Launch checklist, QA steps, Acceptance criteria], zh: [上线检查, 验收标准]}
  view name: {like: name, names: [name, title, view], of: [view, filter, saved search, saved query], outside: [mail], en: [Open bugs, Due this week, High priority, Unassigned], zh: [未解决的缺陷, 本周到期, 高优先级]}
  view: {like: view name, names: [view]}
  dashboard name: {like: name, names: [name, title], of: [dashboard], en: [API health, Sales overview, Checkout latency, Weekly KPIs], zh: [接口健康度, 销售总览]}
  folder name: {like: name, names: [name, title], of: [folder, directory, dir, collection, category group], en: [Engineering, Contracts, Meeting notes, Handbook, Receipts], zh: [技术文档, 合同, 会议纪要, 员工手册]}
  template name: {like: name, names: [name, title], of: [template], en: [Bug report, Weekly update, Welcome email, Meeting notes], zh: [缺陷报告, 周报, 欢迎邮件]}
  campaign name: {like: name, names: [name, title], of: [campaign, ad, ad set, newsletter, broadcast], en: [Spring sale, April newsletter, Welcome offer, Back to school], zh: [春季大促, 四月会员日, 新人礼]}
  offer name: {like: name, names: [name, title], of: [promotion, coupon, discount, voucher], en: [Spring sale, Welcome offer, Back to school, Staff discount], zh: [春季大促, 新人礼]}
  tax name: {like: name, names: [name, label], of: [tax, tax rate], en: [Standard VAT, Reduced VAT, Sales tax], zh: [增值税]}
  audience name: {like: name, of: [audience, cohort, contact group, mailing list], en: [Newsletter subscribers, Trial users, Repeat buyers], zh: [订阅用户, 试用用户, 复购客户]}
  segment name: {like: audience name, of: [segment], outside: [maps, networks]}
  segment: {like: audience name, names: [cohort, audience]}
  customer segment: {like: audience name, names: [segment], domains: [analytics, sales, mail]}
  automation name: {like: name, names: [name, title], of: [workflow, monitor, automation, flow, rule, scenario, schedule, sequence], en: [Nightly backup, Lead follow-up, Weekly report, Invoice reminder], zh: [每晚备份, 线索跟进, 周报提醒]}
  build workflow: {like: name, of: [workflow, status, artifact, test, check], domains: [code], any: [build, release, integration-tests]}
  form name: {like: name, names: [name, title], of: [form, survey, poll, quiz], en: [Customer feedback, Event signup, Team lunch poll], zh: [客户满意度调查, 活动报名]}
  calendar name: {like: name, names: [name, summary, title], of: [calendar], en: [Team holidays, On-call, Marketing events], zh: [团队假期, 值班]}
  course name: {like: name, names: [name, title], of: [course, lesson, class, deck, offering], en: [Spanish basics, Intro to statistics, Biology 101], zh: [西班牙语入门, 统计学基础]}
  homework: {like: name, names: [name, title], of: [assignment], domains: [schools], en: [Essay on the water cycle, Problem set 3], zh: [第三章习题]}
  deal name: {like: name, names: [name, title], of: [deal, opportunity, quote, contract, proposal, estimate], en: [Harbor Foods renewal, Northwind pilot, Summit Freight expansion], zh: [海港食品续约, 北辰贸易试点]}
  invoice title: {like: title, of: [invoice, bill, receipt, expense, credit note], en: [Consulting for February, Annual support plan, Website hosting], zh: [二月咨询服务费, 年度维护费]}
  account name: {like: name, of: [account], domains: [accounting], en: [Business checking, Emergency savings, Petty cash, Travel card], zh: [基本户, 备用金]}
  budget name: {like: name, of: [budget], en: [Household, Marketing 2026, Office move], zh: [家庭预算, 市场预算]}
  device name: {like: name, names: [name], of: [device, sensor, light, speaker], en: [Kitchen speaker, Desk lamp, Hallway sensor], zh: [客厅音箱, 卧室台灯]}
  key title: {like: name, names: [title, label], of: [key], en: [Work laptop, CI deploy key], zh: [办公电脑]}
  scene name: {like: name, of: [scene, routine], outside: [fitness], en: [Movie night, Good morning, Away], zh: [观影模式, 起床, 离家]}
  layer name: {like: name, domains: [design], of: [frame, node, layer, component, rectangle, text, shape, group, ellipse], en: [Header, Hero banner, Primary button, Pricing card], zh: [页头, 主按钮, 价格卡片]}
  scene object: {like: name, names: [name, object name], domains: [scenes], any: [Cube, Table, MainCamera, Lamp]}
  new style: {like: name, names: [style name], of: [style], en: [Callout, Pull Quote, Body Small], zh: [提示框, 引文]}
  workbook object: {like: name, domains: [spreadsheets], of: [table, pivot table, pivot, slicer, range, target, image], any: [SalesData, Orders2026, RegionTotals]}
  dns name: {like: name, domains: [cloud, names on the web], of: [dns record, record], any: [www.example.com, api.example.com]}
  series name: {like: name, of: [series], outside: [films], role: '', en: [Revenue, Costs, Profit], zh: [营收, 成本]}
  option label: {names: [choice, answer, option name, option label, option value], match: text, en: [North, South, East, West], zh: [华东, 华南, 华北, 西南]}
  option of a field: {like: option label, names: [option], of: [field, property, category, select, poll, tracking, question]}
  label of an option: {like: option label, names: [label, value, name, text], of: [option, choice]}
  product option: {like: name, names: [name], of: [option, option definition, definition], domains: [shops], outside: [accounting], aligned: true, en: [Size, Color, Material], zh: [尺码, 颜色, 材质]}
  value of a product option: {names: [value], of: [option, option definition, definition], domains: [shops], outside: [accounting], match: text, aligned: true, en: [Large, Blue, Cotton], zh: [大号, 蓝色, 纯棉]}
  button label: {names: [label, text, title], of: [button, menu, chat bar, accessory], match: text, en: [Learn more, Book now, Contact us, View order], zh: [了解更多, 立即预约, 联系我们]}
  field label: {names: [label, display name], of: [field, property, attribute, column], match: text, aligned: true, en: [Renewal date, Lead source, Contract value], zh: [续约日期, 客户来源, 合同金额]}
  product: {names: [product, product name, product title], role: name, match: text,
    en: [Desk lamp, Water bottle, Wireless keyboard, Rain jacket, Espresso machine, Yoga mat], zh: [台灯, 保温杯, 无线键盘, 冲锋衣, 咖啡机]}
  item by its name: {like: product, names: [item], outside: [tracking, code, monitoring, secrets], described: '^(?!.*\b(metadata|menu|list|configuration|work)\b)'}
  ordered product: {like: product, names: [name, title], of: [line item, order item, cart item, invoice item, cart, variant, variation, listing]}
  item for sale: {like: product, names: [name, title], of: [item], domains: [shops, accounting, prices, logistics]}
  stored secret: {like: name, names: [name, title], of: [item, credential, vault], domains: [secrets], en: [Staging database, Office router, Payments API, Support mailbox], zh: [测试数据库, 办公室路由器]}
  company: {names: [company, company name, vendor, supplier, employer, brand, merchant, payee, developer, publisher, manufacturer, counterparty, legal name, integrator], bare: true, synthetic: true, match: text,
    en: [Northwind Traders, Harbor Foods, Bluebird Labs, Summit Freight], zh: [北辰贸易, 海港食品, 青鸟科技]}
  operating company: {like: company, names: [operator name, provider name, issuer, issuer name, agency, institution name, bank, bank name, insurer, sponsor]}
  company's name: {like: company, names: [name, full name], role: name, bare: false, of: [company, org, organization, vendor, supplier, merchant, payee, business, brand, account, tenant, client]}
  client application: {like: name, of: [oauth application, application client, oauth client, auth application, integration, bot, connector, plugin], en: [Release Bot, Support Sync, Reporting Hub], zh: [发布助手, 客服同步]}
  assistant name: {like: name, of: [agent, assistant], outside: [accounting], en: [Support assistant, Booking helper, Sales concierge, Front desk], zh: [客服助手, 预约助理]}
  price name: {like: name, of: [price, subscription, plan], domains: [prices], en: [Pro monthly, Starter annual, Team monthly], zh: [专业版月付, 基础版年付]}
  chore: {like: task title, names: [name, title], of: [chore, habit], en: [Water the plants, Take out the bins, Walk the dog], zh: [浇花, 倒垃圾]}
  name of a release note: {like: title, of: [changelog, release note, announcement], en: [Faster search, CSV export is here, March improvements], zh: [搜索提速, 三月更新]}
  name of a location: {like: name, of: [location, office, branch office, building], outside: [web, cloud, code, monitoring], en: [Head office, Harbor Road, North depot], zh: [总部, 滨江园区]}
  store: {names: [store, shop, store name], match: text, en: [Downtown, Harbor Road, Airport], zh: [西湖店, 滨江店]}
  team: {names: [team, team reviewer, group, team name, group name, team slug], role: name, en: [platform, support, design, data-science, security, growth]}
  department: {names: [department, department name, division, division name, business unit, cost center], role: name, match: text, en: [Engineering, Sales, Finance, Marketing], zh: [研发部, 销售部, 财务部, 市场部]}
  chat name: {like: name, names: [name, title], of: [chat, conversation, thread], en: [Launch planning, Weekend hike, Support handover], zh: [上线筹备群, 周末徒步, 客服交接]}
  field name: {names: [field, field name, column, column name, property, property name, attribute, attribute name, group by, dimension, facet], any: [priority, status, owner, category, region]}
  table column: {like: field name, domains: [sql], any: [customer_id, status, created_at, email, total]}
  sheet column: {like: field name, domains: [spreadsheets], any: [Region, Product, Month, Revenue]}
  defined column: {like: field name, names: [name], role: name, of: [column, field, property, attribute], outside: [sales]}
  contact property: {like: field name, domains: [sales], outside: [sql], any: [email, phone, industry, city]}
  new field: {like: field name, names: [name, field name, property name], described: 'internal|\bAPI name|machine', of: [field, property, attribute], role: name, aligned: true, any: [renewal_date, lead_source, contract_value]}

  # Free text.
  request summary: {names: [summary, message], of: [support, agent, human, customer], role: description, match: text,
    en: [I was charged twice for one order, My booking shows the wrong date, I need to change the name on my account], zh: [同一笔订单被扣了两次款, 预订日期显示有误]}
  described request: {like: request summary, names: [summary], described: '(user|customer).s (issue|problem|request)'}
  commit message: {names: [message], of: [commit, file, tag, merge, git, push, page], role: message, match: text,
    en: [Fix typo in setup guide, Update dependencies, Add retry to uploads, Remove unused config], zh: [修正安装文档错别字, 更新依赖, 上传增加重试]}
  described commit message: {names: [message], described: commit, role: message, match: text, en: [Fix typo in setup guide, Update dependencies, Add retry to uploads]}
  resolution: {names: [resolution, solution, outcome], described: '^(?!.*(\dx\d|pixel|dpi|video|image|interval))', match: text, en: [Fixed by clearing the cache, Replaced the faulty cable, Restored from backup], zh: [清除缓存后恢复, 已更换故障线缆]}
  fact: {names: [observation, fact, memory], match: text, en: [Prefers morning meetings, Speaks Portuguese, Joined in 2024, Works from Lisbon], zh: [喜欢上午开会, 会说葡萄牙语]}
  remembered text: {like: fact, names: [content, text, document], domains: [vectors], of: [memory, document, knowledge], role: text}
  described fact: {names: [content], of: [observation, fact, memory], match: text, en: [Prefers morning meetings, Speaks Portuguese, Joined in 2024]}
  relation: {names: [relation type, relation, relationship, predicate], match: text, en: [reports to, works with, mentors]}
  vector: {names: [vector, embedding], types: [number], any: [0.12, -0.48, 0.91, 0.33]}
  whole vector: {names: [vector, embedding], any: [[0.12, -0.48, 0.91], [0.33, 0.05, -0.27]]}
  shell command: {names: [command, cmd], any: [ls -la, df -h, npm test, git status]}
  build command: {names: [build command], any: [npm run build, make build]}
  start command: {names: [start command, run command], any: [npm start, python app.py]}
  install command: {names: [install command], any: [npm ci]}
  command in words: {names: [command, cmd, argv], any: [[ls, -la], [df, -h], [cat, /etc/hostname]]}
  arithmetic: {names: [expression, formula, equation], described: 'math|arithmetic|calculat|evaluate|^$', outside: [networks, sql, monitoring, web, code], bare: true, synthetic: true, any: [149.99 * 3, (82 + 47) / 2, 1200 - 349.5]}
  regular expression: {names: [regex, regexp, regular expression], formats: [regex], any: ['error|warning', '^Total', 'order-[0-9]+']}
  glob: {names: [glob, file pattern, path pattern, exclude pattern, include pattern, ignore pattern], any: ['*.log', '*.md', '*.tmp', '**/*.py']}
  excluded files: {like: glob, names: [exclude, include], described: 'glob|pattern|\bfiles?\b|path'}
  bare pattern: {like: glob, names: [pattern], vague: true}
  name pattern: {names: [name pattern], any: ['Order*', '*Report*']}
  policy document: {like: json text, names: [policy document, policy], described: json, any: ['{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}']}
  policy object: {names: [policy document], any: [{Version: '2012-10-17', Statement: [{Effect: Allow, Action: 's3:GetObject', Resource: '*'}]}]}
  trust policy: {like: policy document, described: '\btrust\b', any: ['{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"},"Action":"sts:AssumeRole"}]}']}
  trust policy object: {like: policy object, described: '\btrust\b', any: [{Version: '2012-10-17', Statement: [{Effect: Allow, Principal: {Service: ec2.amazonaws.com}, Action: 'sts:AssumeRole'}]}]}
  permission: {names: [permission, scope, privilege], any: ['reports:read', 'orders:write', 'billing:read']}
  permitted action: {like: permission, names: [action name], of: [policy, permission, role, access]}
  text:
    names: [text, body, content, message, msg, caption, tooltip, blurb]
    role: text
    match: text
    en: [The new schedule starts next week, The report is ready for review, The launch has moved to Thursday, Orders placed before noon ship the same day,
      The office is closed on Friday, The updated price list is now available]
    zh: [新的安排下周开始执行, 报告已经可以评审了, 上线时间改到周四, 周五办公室不开放, 新的价目表已经发布]
  error message: {like: text, names: [error, error message, exception, failure reason], en: [Connection timed out, Card was declined], zh: [连接超时]}
  note: {like: text, names: [note, remark, comment, reply, annotation, insight, information], en: [Confirmed by phone this morning, Please keep me posted, Check again next week, Agreed with Maya on Monday],
    zh: [今天上午已电话确认, 有进展请告诉我, 下周再确认一次]}
  body of a note: {like: note, names: [body, content, text], of: [note, annotation, engagement]}
  note from someone: {like: note, names: [guest, employee, manager, customer], of: [note, comment, remark], described: '^(the )?(note|comment)s?\b'}
  chat message: {like: text, names: [text, body, content, message, msg], of: [message, chat, channel, dm, sms, conversation],
    en: ['Can we go over this on Thursday?', 'I''ll follow up after lunch', Standup is moving to 10 tomorrow, The release is out, Running ten minutes late],
    zh: [周四再一起过一遍, 下午我再跟进, 明天站会改到十点, 新版本已经上线]}
  mail body: {like: text, names: [body, content, text, message], of: [email, mail, draft], aligned: true,
    en: [We will cover the budget and hiring on Thursday, Your invoice for March is ready, 'Thanks for your time today, I''ll send the contract on Friday', The launch has moved to 14 April],
    zh: [周四主要讨论预算和招聘, 您的三月账单已生成, 上线时间改到四月十四日]}
  social post: {like: text, names: [text, content, body], of: [tweet, post, toot], en: [Our spring collection is out today, We are hiring two engineers in Lisbon], zh: [春季新品今天上线了, 周末去了西湖，风景真好]}
  feedback: {like: text, names: [feedback, review, testimonial, suggestion], en: [The results were accurate but slow to load, Setup was quick and the docs were clear], zh: [结果准确，但加载有点慢]}
  progress report: {like: text, names: [body, content, text], of: [project update, initiative update, status update, progress, worklog, time entry], en: [On track for the April launch, Slipping a week because of the API changes, Design is done and build starts Monday],
    zh: [按计划四月上线, 因接口调整延后一周]}
  customer request: {like: text, names: [body, content], of: [need, feature, idea], en: [Wants single sign-on before renewing, Needs to export reports as CSV], zh: [希望支持单点登录]}
  comment text:
    names: [body, content, text, comment, note, message]
    of: [comment, review, reply, thread, discussion, issue, merge request, pull request, ticket]
    role: text
    match: text
    en: [Looks good to me, 'Can we get this done by Friday?', 'I''ll pick this up tomorrow', 'Could you add more detail here?', This is ready for another look]
    zh: [我这边没问题, 周五之前能完成吗, 我明天来跟进, 这里能再补充一些细节吗]
  code comment: {like: comment text, of: [comment, review, reply, thread, discussion, note], domains: [code], en: [Reproduced on staging, Fixed in 2.4.1, 'Could you add a test for this?', Looks good to me, This needs a changelog entry],
    zh: [已在预发环境复现, 已在 2.4.1 修复, 能补一个测试吗]}
  incident note: {like: note, names: [message, note, comment], of: [incident, alert], en: [Looking into it now, Rolled back the last deploy, Caused by a database failover], zh: [正在排查, 已回滚上一次发布]}
  schema comment: {like: note, names: [comment], domains: [sql], en: [One row per customer order, Filled by the nightly import], zh: [每个订单一行]}
  report text:
    names: [body, description, detail, content]
    of: [issue, ticket, bug, incident, story, alert, work item]
    role: description
    match: text
    en: [It started after Friday's deploy, Happens about one time in five, Three customers have reported it, Only seen on mobile so far]
    zh: [周五上线后开始出现, 大约五次出现一次, 已有三位客户反馈, 目前只在手机上出现]
  description of a test: {like: description, of: [test, case, run, regression, suite, plan], domains: [testing], en: [Covers the main checkout path, Run before every release], zh: [覆盖下单主流程, 每次发布前执行]}
  request text: {like: report text, of: [case, complaint, inquiry], outside: [testing], en: [The customer called about this today, Please look into it this week, This is the second time they have asked],
    zh: [客户今天来电反馈, 请本周内处理, 客户已是第二次询问]}
  text of a customer's ticket: {like: request text, of: [ticket, issue], domains: [travel, shops, accounting, sales, mail], outside: [code, tracking]}
  description:
    names: [description, desc, summary, detail, about, purpose, overview, metadata, additional metadata, info]
    role: description
    match: text
    en: [For the Lisbon office, Requested by Maya, To be reviewed in April, For internal use only, New for spring 2026]
    zh: [供杭州办公室使用, 应王小雨的要求添加, 四月再评估, 仅限内部使用]
  description of software: {like: description, domains: [code, cloud, clusters, monitoring, sql], en: [Used by the support team, Set up for the Q2 rollout, Maintained by the platform team, For internal use only],
    zh: [供客服团队使用, 为二季度上线准备, 由平台组维护]}
  project description: {like: description, names: [description, desc, summary, content], of: [project, board, epic, initiative, roadmap, milestone, sprint, cycle, iteration, version, goal, objective],
    en: [Everything we need to ship by the end of Q2, Focus on speed and reliability, Make signup simpler for new customers], zh: [二季度末前需要交付的工作, 重点提升速度和稳定性]}
  task description: {like: description, names: [description, desc, detail], of: [task, todo, card, subtask], en: [Get sign-off from finance first, Needs to be done before the April release, Use last quarter's version as a start],
    zh: [先找财务确认, 四月发布前完成]}
  event description: {like: description, names: [description, agenda, detail], of: [event, meeting, appointment, webinar, training, workshop, conference],
    en: [Everyone is welcome, Please bring a laptop, Coffee and snacks will be served, There will be time for questions at the end],
    zh: [欢迎所有人参加, 请带上电脑, 最后留有答疑时间]}
  label description: {like: description, of: [label, tag], en: [Needs attention this week, Reported by a customer, Waiting on another team], zh: [本周需要处理, 客户反馈]}
  product description: {like: description, of: [product, variant, listing, purchase], en: [Lightweight with a two-year warranty, Made from recycled materials], zh: [轻便耐用，两年质保]}
  description of an item for sale: {like: product description, of: [item], domains: [shops, accounting, prices, logistics]}
  leave description: {like: description, names: [description, note, reason, comment], of: [leave, time off, time off request, absence], en: [Family holiday, Doctor's appointment, Moving house], zh: [回家探亲, 去医院复诊]}
  charge description: {like: description, names: [description, memo, narration, particular], of: [line, line item, invoice, bill, transaction, payment, expense, charge, journal, split, transfer, quote, payment link, refund],
    en: [Consulting for February, Annual support plan, Office chairs, Website hosting], zh: [二月咨询服务费, 年度维护费, 办公用品]}
  memo: {like: charge description, names: [memo, narration]}
  bank statement: {names: [statement descriptor, shopper statement, descriptor], match: text, any: [HARBOR FOODS, NORTHWIND ORDER]}
  biography: {like: description, names: [bio, biography, headline text], en: [Product designer based in Lisbon, Runs the data team], zh: [产品设计师，常驻杭州]}
  alternative text: {names: [alt, alt text], match: text, en: [Spring sale banner, Team photo at the offsite], zh: [春季促销海报]}
  change description: {like: description, names: [body, description], of: [pull, merge, release, pull request, merge request],
    en: [Fixes the timeout on slow links, Adds retries and a test for them, No change in behaviour], zh: [修复弱网下的超时, 增加重试和对应测试]}
  release note: {like: text, names: [content, body, changelog], of: [release note, changelog], en: [Adds CSV export and fixes the login timeout, Search is now twice as fast], zh: [新增表格导出，修复登录超时]}
  file content: {names: [content, text, data], of: [file, gist, blob], role: content, match: text,
    en: [Run make setup before the first build, Deploys are frozen until Friday, Owned by the platform team], zh: [首次构建前请先安装依赖, 周五之前暂停上线]}
  prose: {like: file content, names: [content, text, body, markdown, paragraph], of: [document, page, wiki, paragraph, article, block, doc],
    en: [Revenue grew 12% in the first quarter, All expenses need a receipt, The next review is planned for June, New hires get a laptop on their first day],
    zh: [一季度营收增长12%, 所有报销都需要发票, 下次评审定在六月]}
  written text: {like: prose, names: [content, text, paragraph], domains: [documents, notes, slides], role: text}
  footnote: {like: text, names: [text], of: [footnote, endnote], en: ['Source: 2025 annual report', Figures exclude tax, See the appendix for details], zh: [数据来源：2025年年报]}
  list entry: {names: [bullet, bullet point, list item, talking point], match: text, en: [Revenue up 12%, Two new markets, Lower support costs, Faster onboarding], zh: [营收增长12%, 新增两个市场, 客服成本下降]}
  interface text: {like: text, names: [text, character, content], domains: [design], en: [Get started, Welcome back, Sign in to continue, View pricing], zh: [立即开始, 欢迎回来]}
  cell text: {like: text, names: [text, text content, value], of: [cell], en: [Total, Q1 revenue, Approved], zh: [合计, 已审批]}
  snippet: {names: [old text, contain text, old string, old str, find, find text, text to find, target text, quoted text], match: text, aligned: true,
    en: [first draft, Q1 2026, Harbor Foods, annual report], zh: [初稿, 第一季度]}
  replacement: {like: snippet, names: [new text, new string, new str, replacement, replace, replace text, replacement text, replace with],
    en: [final version, Q2 2026, Harbor Foods Ltd, yearly review], zh: [终稿, 第二季度]}
  code snippet: {like: snippet, of: [file, code], outside: [documents, notes, spreadsheets, slides], match: exact, any: [timeout = 30, retries = 3, debug = off]}
  code replacement: {like: replacement, of: [file, code], outside: [documents, notes, spreadsheets, slides], match: exact, any: [timeout = 60, retries = 5, debug = on]}
  typed text: {names: [text, value, text gone, prompt text], of: [browser, element, dialog, input, form, fill, type, action], match: text, en: [Order confirmed, Welcome back, Next day delivery]}
  entered text: {like: typed text, of: [type, fill, form, input, key], domains: [web, mobile], aligned: true, en: [rain jacket, Please gift wrap it]}
  form field: {like: name, names: [field name, field label], role: '', of: [fill, form], domains: [web], aligned: true, en: [Search, Comment]}
  value: {generic: true, names: [value, val, field value], vague: true, named_by: [field, property, attribute, column, key, name, type], match: text, en: [active, pending, approved, premium], zh: [已启用, 待处理, 已通过]}
  value of a tag: {like: value, of: [tag, label, metadata, meta, metafield, annotation], vague: true, any: [staging, payments, europe],
    beside: {^environment$: [staging, production], ^team$: [payments, support], ^region$: [europe, asia]}}
  value of a variable: {like: value, of: [variable, var, env, secret, envvar], vague: true, any: [debug, '30', '8'],
    beside: {^LOG_LEVEL$: [debug, warn], ^API_TIMEOUT$: ['30', '60'], ^DATABASE_URL$: ['postgres://db.example.net/shop'], ^MAX_WORKERS$: ['4', '8']}}
  stored value: {like: value, names: [value, member, element], domains: [key stores], any: [order-1042, user-7713, pending, job-318]}
  reason: {names: [reason, rationale, explanation, cause], role: reason, match: text,
    en: [Requested by the customer, No longer needed, Agreed in Monday's review, Duplicate of an earlier request], zh: [客户要求, 不再需要, 周一评审已确认]}
  instruction: {names: [instruction, guidance, goal, objective, intent, system prompt], match: text, en: [Keep it short and list the main points, Focus on what changed this month, Start with the most recent items], zh: [尽量简短并列出要点, 重点关注本月的变化]}
  prompt: {like: instruction, names: [prompt], role: text, en: [Summarize the main points in three bullets, Write a short welcome note for new customers], zh: [用三句话总结要点, 给新客户写一段欢迎语]}
  web prompt: {like: prompt, names: [prompt, instruction, goal, task], domains: [web], en: [Get the name and price of each plan, Find the contact email and opening hours, List the latest blog posts], zh: [提取每个套餐的名称和价格]}
  picture prompt: {like: prompt, names: [prompt], of: [image, video, picture, photo, model], en: [A lighthouse at sunset in watercolor, A cozy reading corner with plants], zh: [夕阳下的灯塔，水彩风格]}
  music prompt: {like: prompt, names: [prompt, description], of: [music, song, compose], en: [Upbeat acoustic guitar for a product video, Slow piano with soft strings], zh: [轻快的木吉他配乐, 舒缓的钢琴曲]}
  sound prompt: {like: prompt, names: [prompt, text], of: [sound effect, sfx], en: [Rain on a tin roof, A door creaking open], zh: [雨打屋檐的声音]}
  object prompt: {like: prompt, names: [prompt], domains: [scenes], en: [A wooden chair, A low-poly pine tree, A brass desk lamp], zh: [一把木椅]}
  voice description: {like: description, of: [voice], en: [A warm and calm narrator, A bright young voice with a British accent], zh: [温暖沉稳的旁白]}
  standing instruction: {like: prompt, names: [prompt, system prompt, instruction, system message, persona], of: [agent, assistant, llm, system, bot], outside: [web],
    en: [You are a polite support agent for Harbor Foods, Help callers book an appointment and keep answers short], zh: [你是海港食品的客服，请礼貌作答]}
  greeting: {like: text, names: [greeting, first message, begin message, welcome message, opening message, intro, introduction], en: ['Hello, how can I help you today?', 'Welcome, glad to have you here'], zh: [您好，请问有什么可以帮您]}
  voicemail: {like: text, names: [voicemail message, voicemail], en: [Please call us back when you can], zh: [方便时请回电]}
  lyrics: {like: text, names: [lyric], en: [Headlights on the harbor road and we are almost home], zh: [晚风吹过湖面，灯火慢慢亮起]}
  call to action: {like: button label, names: [call to action, cta]}
  single word: {names: [word, stop word, synonym], match: text, en: [invoice, refund, delivery], zh: [发票, 退款]}
  character: {names: [char, character], described: 'character', outside: [design], any: ['*', '#']}
  stated need: {like: text, names: [requirement, acceptance criteria, criterion], en: [Must work on mobile, Needs sign-off from finance], zh: [需支持手机端]}
  explained text: {like: note, names: [], described: '^(what|why) (?!to |type|kind|field|is )|free.?(form )?text|plain text', role: '', vague: true}
  negative prompt: {names: [negative prompt], match: text, en: [blurry, low contrast], zh: [模糊]}
  question: {names: [question], role: text, match: text, en: ['How do I set up single sign-on?', 'What are the limits on storage?', 'How do backups work?'], zh: [如何配置单点登录, 存储空间有什么限制]}
  research question: {like: question, names: [question, intent], domains: [research], en: ['What datasets were used?', 'How does it compare with earlier methods?'], zh: [使用了哪些数据集]}
  topic: {names: [topic, interest], role: topic, match: text, en: [accessibility, security, onboarding, analytics, sustainability], zh: [无障碍设计, 新能源, 机器学习]}
  channel topic: {like: text, names: [topic], of: [channel, room], role: topic, en: [Release planning for April, Questions about billing], zh: [四月发布计划]}
  card side: {names: [front, back], of: [card, flashcard, note, deck], match: text, en: [la biblioteca, the library], zh: [图书馆, library]}
  closing line: {like: text, names: [footer, signature text], en: [Thank you for your business], zh: [感谢惠顾]}
  mail signature: {like: text, names: [signature], described: '^[^.]*(html|e-?mail)', en: ['Best regards, Maya'], zh: [王小雨 敬上]}
  link text: {like: text, names: [link text, display text, text], of: [link, hyperlink], en: [Pricing page, Full report, Read more], zh: [查看详情]}
  help text: {like: text, names: [help text], en: [Choose the closest match, Leave blank if unsure], zh: [不确定可留空]}
  away message: {like: text, names: [body, text, message, subject], of: [vacation, decline, out of office, auto reply], en: [Out of office until Monday], zh: [休假中，周一回复]}
  query:
    names: [query, query text, q, keyword, search, term, search term, search text, search string, phrase, search by]
    role: query
    match: keywords
    en: [onboarding, billing, pricing, checkout, release notes, security]
    zh: [报销流程, 春季发布, 发票, 会议纪要]
  domain query: {like: query, domains: [names on the web], en: [harborfoods, bluebird labs]}
  mail query: {like: query, domains: [mail], en: [invoice, flight confirmation, contract renewal], zh: [发票, 会议邀请]}
  web query: {like: query, of: [web, news, internet, image, video, tweet], en: [electric car sales in Europe, best hiking trails in Norway, heat pump running costs], zh: [新能源汽车销量, 杭州周末去哪玩, 人工智能最新进展]}
  research query: {like: query, domains: [research], en: [protein folding, retrieval-augmented generation, battery degradation], zh: [蛋白质结构预测, 电池老化]}
  documentation query: {like: query, of: [doc, documentation, help], en: [rate limits, single sign-on setup, webhook retries], zh: [限流规则, 单点登录配置]}
  error query: {like: query, of: [log, error, exception, trace], en: [timeout, connection refused, out of memory], zh: [超时, 连接失败]}
  product query: {like: query, of: [product, shop, listing, good], en: [desk lamp, rain jacket, wireless keyboard], zh: [台灯, 冲锋衣, 无线键盘]}
  music query: {like: query, domains: [music], en: [acoustic covers, Night Drive, piano jazz], zh: [民谣, 钢琴曲]}
  company query: {like: query, of: [company, organization, account, vendor, payee], en: [northwind, harbor, bluebird], zh: [北辰, 海港]}
  market query: {like: query, domains: [markets], en: [semiconductors, renewable energy, banks], zh: [半导体, 新能源, 银行]}
  recipe query: {like: query, of: [recipe, dish, food], en: [lentil soup, chicken curry], zh: [红烧肉, 番茄炒蛋]}
  place query: {like: query, of: [poi, place, around, nearby, restaurant, local, venue], en: [coffee, pharmacy, ramen, bookshop], zh: [咖啡馆, 药店, 火锅, 书店, 停车场]}
  address query: {like: query, of: [geocode, geocoding, location, city, address], en: [Oslo Central Station, Lisbon, 220 Harbor Road], zh: [杭州东站, 西湖]}
  outing query: {like: query, domains: [outings], en: [jazz, comedy, basketball], zh: [演唱会, 话剧]}
  film query: {like: query, domains: [films], en: [Night Drive, Northern Lines, Golden Hour], zh: [夜间公路, 北方来信]}
  object query: {like: query, domains: [scenes], en: [wooden chair, brick wall, pine tree], zh: [木椅, 砖墙]}
  picture query: {like: query, of: [photo, picture, gif, icon, illustration, wallpaper], en: [mountain lake, coffee cup, city at night], zh: [雪山湖泊, 咖啡]}
  voice query: {like: query, of: [voice], en: [narrator, calm, British], zh: [旁白, 温柔]}
  medical query: {like: query, domains: [health], en: [asthma, migraine, chest pain], zh: [哮喘, 偏头痛]}
  puzzle query: {like: query, of: [problem, exercise, solution], outside: [monitoring, fitness], en: [binary search, linked list], zh: [二分查找, 链表]}
  coin query: {like: query, of: [coin, crypto, cryptocurrency], en: [bitcoin, stablecoin, ethereum], zh: [比特币, 以太坊]}
  light query: {like: query, of: [joke, quote, poem, book], outside: [accounting, markets, sales], en: [travel, friendship, science], zh: [旅行, 友情]}
  person query: {like: query, of: [user, member, person, contact, customer, employee, lead, candidate], en: [maya, okafor, priya], zh: [王小雨, 李明远]}
  filter: {generic: true, names: [filter], role: query, vague: true, en: [billing, release, checkout], zh: [发票, 上线]}
  sought text: {like: query, names: [description, comment, text, content, body, summary, message, note],
    described: '^[^.]*(contains$|to search for|substring)|^(search (for|in)|filter|only (return|include|show))\b', outside: [code], role: ''}
