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
  airline: {names: [airline], bare: true, any: [BA, LH, UA]}
  vehicle type: {names: [vehicle type, car type], vague: true, en: [sedan, van, SUV], zh: [轿车, 商务车]}
  number plate: {names: [license plate, plate, plate number], bare: true, synthetic: true, en: [7ABC123], zh: [浙A12345]}
  vehicle number: {names: [vin], role: id, any: ['1HG{upper:5}{digits:9}']}
  warehouse: {names: [warehouse, depot], match: text, en: [Main, Rotterdam, Reno], zh: [杭州仓, 华南仓]}
  delivery speed: {names: [service level, shipping speed], vague: true, en: [express, ground, overnight], zh: [特快, 标快]}
  parcel size: {names: [length, width, height, weight], of: [shipment, parcel, package, box, dimension, shipping, product, variant], outside: [design, slides, documents, web], role: number, any: [12, 20, 30]}
  weight of a thing: {names: [weight], described: '^$|weigh|unit', domains: [shops, addresses], role: number, any: [2, 5, 12]}

  # Markets.
  filing: {names: [form type, filing type, form], domains: [markets], vague: true, any: [10-K, 10-Q, 8-K]}
  filer: {names: [cik], role: id, any: ['000{digits:7}']}
  financial statement: {names: [statement, statement type, report type], domains: [markets], vague: true, any: [income, balance, cashflow]}
  reporting period: {names: [period], of: [filing, statement, earning, financial, income, balance], vague: true, any: [annual, quarterly]}
  quoted currency: {like: currency, names: [base, quote, from, to], of: [currency, exchange, rate, forex, fx]}
  month as text: {names: [month, billing period, billing month], described: '^(?!.*(ISO|date))', any: ['2026-01', '2026-02', '2025-12']}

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
