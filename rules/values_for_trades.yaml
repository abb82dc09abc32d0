# Concepts of particular lines of work. See values.yaml.
values:
  # Publishing and marketing.
  article text: {like: text, names: [content, body], of: [blog, article], role: content, aligned: true,
    en: [Here is what we learned from our first hundred customers, We spent March making every page faster, 'All you need is flour, water and time'], zh: [从九溪出发，全程约三小时, 先从挑选咖啡豆说起, 第一条是尽早和客户聊]}
  teaser: {names: [excerpt, preview text, preheader, meta description, tagline, teaser], match: text, en: [What's new this spring, A quick look at our latest update], zh: [春季更新抢先看]}
  publishing status: {like: status, names: [status], of: [post, article, page, campaign, product], vague: true, en: [draft, published], zh: [草稿, 已发布]}
  campaign tag: {names: [utm campaign, utm content, utm term], any: [spring_sale, april_newsletter]}
  campaign objective: {names: [objective], of: [campaign, ad], vague: true, any: [traffic, conversions]}
  sender's name: {like: person, names: [from name], role: ''}
  organizer: {like: email, names: [organizer, invitee, notify, subscriber, alternative host]}
  invitation response: {names: [response, response status, rsvp], of: [event, meeting, invite, invitation, attendee], vague: true, any: [accepted, declined, tentative]}
  sharing role: {names: [role, permission], of: [share, permission, collaborator, invite], vague: true, any: [reader, writer]}
  block type: {names: [block type], vague: true, any: [paragraph, quote, code]}
  parent record: {names: [parent], any: [{page_id: '482913'}]}
  texted number: {like: phone, names: [to, from, recipient], of: [sms, call, mms, fax, dial], role: to, bare: true}
  dialling code: {names: [area code], types: [string, integer], any: ['415', '202', '312']}
  calling code: {names: [country code, calling code, dial code], described: 'calling|dial|phone', any: ['1']}

  # Sales and service.
  sales pipeline: {names: [pipeline], domains: [sales], match: text, en: [New business, Renewals], zh: [新签, 续约]}
  next step: {names: [next step], match: text, en: [Send the proposal, Book a demo], zh: [发送方案, 安排演示]}
  call outcome: {names: [outcome, disposition], of: [call], vague: true, match: text, en: [connected, left voicemail], zh: [已接通, 未接听]}
  contact activity: {names: [activity type, engagement type], vague: true, any: [call, meeting, email]}
  lead rating: {names: [rating], domains: [sales], vague: true, any: [Hot, Warm, Cold]}
  seniority: {names: [seniority], vague: true, any: [senior, manager, director]}
  chance of winning: {names: [probability], domains: [sales], role: number, any: [20, 50, 80]}
  record owner: {like: email, names: [owner], domains: [sales]}
  public profile: {like: url, names: [profile link, social url], any: ['https://social.example.com/in/maya-lindqvist']}
  escalation policy: {names: [escalation policy, on call schedule, rotation], role: name, match: text, en: [Primary on-call, Database team], zh: [一线值班]}
  root cause: {names: [root cause], match: text, en: [An expired certificate, A full disk on the primary database], zh: [证书过期]}
  deduplication key: {names: [dedup key, incident key, alert key, aggregation key], any: [checkout-5xx, db2-disk-full]}
  bank account name: {like: account name, names: [account], domains: [accounting]}
  account of a company: {like: company, names: [account], outside: [accounting], vague: true}

  # Travel and shipping.
  special request: {names: [special request, dietary requirement], match: text, en: [A quiet table by the window, One vegetarian meal], zh: [靠窗的位置]}
  delivery instruction: {names: [instruction], of: [delivery, shipment, shipping, address, order, pickup, courier], match: text, en: [Leave it at the front desk, Call on arrival], zh: [请放在前台]}
  room type: {names: [room type], vague: true, match: text, en: [double, twin, suite], zh: [大床房, 双床房]}
  seat: {names: [seat, seat number], bare: true, any: [14C, 22A, 7F]}
  airline: {names: [airline, airline code], bare: true, any: [BA, LH, UA]}
  vehicle type: {names: [vehicle type, car type], vague: true, en: [sedan, van, SUV], zh: [轿车, 商务车]}
  number plate: {names: [license plate, plate, plate number], bare: true, synthetic: true, en: [7ABC123], zh: [浙A12345]}
  vehicle number: {names: [vin], role: id, any: ['1HG{upper:5}{digits:9}']}
  warehouse: {names: [warehouse, depot], match: text, en: [Main, Rotterdam, Reno], zh: [杭州仓, 华南仓]}
  delivery speed: {names: [service level, shipping speed], vague: true, en: [express, ground, overnight], zh: [特快, 标快]}
  parcel size: {names: [length, width, height, weight], of: [shipment, parcel, package, box, dimension, shipping, product, variant], outside: [design, slides, documents, web], role: number, any: [12, 20, 30]}
  weight of a thing: {names: [weight], described: '^$|weigh|unit', domains: [shops, addresses, logistics], role: number, any: [2, 5, 12]}

  # Markets.
  filing: {names: [form type, filing type, form], domains: [markets], vague: true, any: [10-K, 10-Q, 8-K]}
  filer: {names: [cik], role: id, any: ['000{digits:7}']}
  financial statement: {names: [statement, statement type, report type], domains: [markets], vague: true, any: [income, balance, cashflow]}
  reporting period: {names: [period], of: [filing, statement, earning, financial, income, balance], vague: true, any: [annual, quarterly]}
  quoted currency: {like: currency, names: [base, quote, from, to], of: [currency, exchange, rate, forex, fx]}
  month as text: {names: [month, billing period, billing month], described: '^(?!.*(ISO|date|12\b| (?-i:MM) ))', any: ['2026-01', '2026-02', '2025-12']}

  # Sport, health and science.
  sport: {names: [sport], vague: true, en: [running, cycling, football], zh: [跑步, 骑行, 足球]}
  workout: {like: sport, names: [type, activity type], of: [workout, athlete, fitness], vague: true, en: [run, ride, swim]}
  league: {names: [league, competition], bare: true, en: [NBA, NFL, EPL], zh: [中超, NBA]}
  player: {like: person, names: [player, athlete, caller, instructor, teacher, doctor]}
  exercise: {names: [exercise], match: text, en: [squat, bench press, deadlift], zh: [深蹲, 卧推]}
  repetitions: {names: [rep], role: number, any: [8, 10, 12]}
  calories: {names: [calorie, kcal], role: number, any: [350, 500, 650]}
  pulse: {names: [heart rate, bpm, tempo], role: number, any: [96, 120, 128]}
  kilograms: {names: [kg], role: number, any: [20, 60, 72]}
  meal: {names: [meal type], vague: true, en: [breakfast, lunch, dinner], zh: [早餐, 午餐, 晚餐]}
  disease: {names: [disease, diagnosis, symptom], match: text, en: [type 2 diabetes, asthma, migraine], zh: [2型糖尿病, 哮喘]}
  medical condition: {like: disease, names: [condition], of: [trial, patient, clinical, medical, study]}
  drug: {names: [drug, medication, intervention, compound, drug name], match: text, en: [metformin, ibuprofen, aspirin], zh: [二甲双胍, 布洛芬]}
  gene: {names: [gene, gene symbol, protein], bare: true, any: [BRCA1, TP53, EGFR]}
  species: {names: [species, organism], match: text, en: [Homo sapiens, Mus musculus]}
  journal: {names: [journal, venue], domains: [research], match: text, en: [Nature, The Lancet]}
  article number: {like: id, names: [pmid], any: ['3{digits:7}']}
  institution: {names: [institution, university, school, affiliation], match: text, en: [University of Oslo, Harbor College], zh: [浙江大学]}
  mood: {names: [mood], vague: true, en: [relaxed, upbeat], zh: [轻松, 欢快]}
  musical instrument: {names: [instrument], outside: [markets, coins], en: [piano, bass], zh: [钢琴, 贝斯]}

  # Scenes.
  primitive: {names: [type, primitive, primitive type], of: [object, primitive, mesh], domains: [scenes], vague: true, any: [cube, sphere, cylinder]}
  material: {names: [material, texture], match: text, en: [Oak, Brushed steel, Glass], zh: [橡木, 玻璃]}
  scene coordinate: {names: [x, y, z], domains: [scenes], role: number, any: [1, 2, 0.5, 3]}

  # Testing.
  test title: {like: title, names: [title, name], of: [case, test, test case, scenario], domains: [testing], aligned: true,
    en: [Sign in with a valid password, Checkout with an expired card, Export a report as CSV], zh: [使用正确密码登录, 使用过期银行卡下单, 导出报表]}
  test run: {like: title, names: [title, name], of: [run, plan, regression, cycle, execution, report], domains: [testing], en: [Release 2.4 regression, Nightly smoke tests, Checkout sanity check], zh: [2.4 版本回归, 每日冒烟测试]}
  test suite: {like: title, names: [title, name], of: [suite], en: [Checkout, Sign-in, Reports], zh: [结算, 登录]}
  precondition: {like: text, names: [precondition, prerequisite], role: '', aligned: true, en: [The user has an account, The cart holds one item, A report exists], zh: [用户已注册, 购物车里有一件商品, 已有一份报表]}
  postcondition: {like: precondition, names: [postcondition], en: [The user is signed in, No order is created, The report is unchanged], zh: [用户已登录, 未生成订单, 报表不变]}
  test step: {like: precondition, names: [action, step, step to reproduce, repro step], of: [step, case, test, bug, defect], outside: [web, builds], en: [Enter the email and password, Pay with the saved card, Click Export], zh: [输入邮箱和密码, 用已保存的卡付款, 点击导出]}
  expected result: {like: precondition, names: [expected result, expected, expected behavior, expected outcome], en: [The dashboard opens, The payment is declined, A file is downloaded], zh: [进入首页, 付款被拒绝, 文件开始下载]}
  actual result: {like: precondition, names: [actual result, actual, actual behavior, observed behavior], en: [The page stays blank, An error 500 is shown, Nothing happens], zh: [页面空白, 提示 500 错误, 没有反应]}
  test type: {names: [type], domains: [testing], of: [case, test], vague: true, any: [functional, smoke, regression]}
  test behaviour: {names: [behavior], domains: [testing], vague: true, any: [positive, negative]}
  test layer: {names: [layer], domains: [testing], vague: true, any: [e2e, api, unit]}
  test outcome: {like: status, names: [status, result, outcome], of: [result, test], domains: [testing], vague: true, en: [passed, failed], zh: [通过, 失败]}

  # States that go with a kind of record.
  state of a job: {like: status, of: [job, run, execution, build, batch, import, export, deployment, pipeline, operation, scan, backup], vague: true, en: [running, failed, completed], zh: [运行中, 失败, 已完成]}
  state of an order: {like: status, of: [order, shipment, delivery, fulfillment, parcel], outside: [markets, coins], vague: true, en: [pending, shipped, delivered], zh: [待发货, 已发货, 已签收]}
  state of a bill: {like: status, of: [invoice, bill, payment, payout, transaction], vague: true, en: [paid, pending], zh: [已支付, 待支付]}
  state of a booking: {like: status, of: [booking, reservation, appointment], vague: true, en: [confirmed, cancelled], zh: [已确认, 已取消]}
  state of an account: {like: status, of: [user, member, account, employee, customer, subscription, device, key, project, contact, patient], vague: true, en: [active, inactive], zh: [启用, 停用]}
  state of a switch: {like: status, of: [rule, webhook, app, application, integration, policy, monitor, schedule], outside: [clusters], vague: true, en: [enabled, disabled], zh: [启用, 停用]}
  state of a request: {like: status, of: [approval, leave, claim, expense, timesheet, review], outside: [code], vague: true, en: [pending, approved, rejected], zh: [待审批, 已通过]}

  # Hotels, staff and equipment.
  hotel code: {names: [rate plan, rate plan code, rate code], domains: [hotels], vague: true, any: [BAR, FLEX, NONREF]}
  room category: {names: [room type, room type code], described: '\bcodes?\b', vague: true, any: [DBL, TWN, STE]}
  booking channel: {names: [channel, channel code, market code], domains: [hotels], vague: true, any: [DIRECT, WEB, CORP]}
  amenity: {names: [amenity, facility, addon, add on], outside: [clusters, cloud, code], vague: true, en: [wifi, parking, breakfast], zh: [停车场, 早餐]}
  shift: {names: [shift], vague: true, match: text, en: [morning, night], zh: [早班, 夜班]}
  pay code: {names: [earning code, pay code, rate code, deduction code], domains: [staffing], vague: true, any: [REG, OT, BONUS]}
  price list: {names: [price list, price book], role: name, match: text, en: [Standard, Wholesale], zh: [标准价, 批发价]}
  kind of transaction: {names: [transaction type], vague: true, en: [payment, refund, transfer], zh: [付款, 退款]}
  vehicle: {names: [vehicle, vehicle profile], domains: [maps], vague: true, any: [car, bike]}
  aircraft: {names: [aircraft, aircraft code, aircraft type], bare: true, any: ['320', '738', '359']}
  city by its code: {names: [city code], described: IATA, role: place, bare: true, any: [LON, NYC, PAR, TYO]}
  plug: {names: [type], of: [connector, plug], domains: [hardware], outside: [slides, design], vague: true, any: [Type2, CCS]}
  firmware: {like: version, names: [firmware]}
