# Concepts of staffing, money, service, property and production. See values.yaml.
values:
  # Staff and hiring.
  supervisor: {like: person, names: [supervisor, recruiter, interviewer, mentor, technician, inspector, legal representative, receiver, consignee, emergency contact], outside: [monitoring]}
  job description: {like: description, of: [job, job posting, posting, opening, position, vacancy, requisition], domains: [staffing],
    en: [Join a team of six and own our key projects, A hybrid role with two days a week in the office], zh: [负责核心项目的推进, 每周两天到岗的混合办公岗位]}
  job requirement: {like: text, names: [requirement, qualification], domains: [staffing], role: '', en: [Three years in a similar role, Fluent English and Spanish], zh: [三年以上相关经验, 英语流利]}
  job query: {like: query, of: [job, posting, vacancy, position], domains: [staffing], en: [data analyst, product designer, nurse], zh: [数据分析师, 产品经理]}
  job level: {names: [level, grade, band], of: [job, experience, employee, career, position], domains: [staffing], vague: true, en: [junior, mid, senior], zh: [初级, 中级, 高级]}
  experience: {names: [experience level, seniority level], vague: true, en: [entry, mid, senior], zh: [应届, 三到五年]}
  workplace: {names: [remote, workplace type, work mode, work model], domains: [staffing], vague: true, en: [remote, hybrid, onsite], zh: [远程, 现场]}
  career summary: {like: text, names: [resume, cv, resume text], role: '', en: [Five years as a data analyst at Harbor Foods], zh: [五年数据分析经验]}
  cover letter: {like: text, names: [cover letter], role: '', en: [I would love to bring my analytics experience to your team], zh: [希望能加入贵团队]}
  appraisal: {like: text, names: [feedback, comment, note, summary], of: [candidate, interview, performance, scorecard, applicant], domains: [staffing], en: [Strong technical skills and a clear communicator, Needs more experience leading projects], zh: [技术扎实，表达清晰]}
  personal goal: {names: [goal, objective], domains: [staffing], match: text, en: [Lead one cross-team project, Mentor a new hire], zh: [牵头一个跨部门项目]}
  reason for rejection: {like: reason, of: [candidate, applicant, application], domains: [staffing], en: [Not enough relevant experience, The position has been filled], zh: [相关经验不足, 岗位已招满]}
  reason for leaving: {like: reason, of: [terminate, termination, offboard, resignation], domains: [staffing], en: [Resigned for another role, End of contract], zh: [个人原因离职, 合同到期]}
  benefit: {names: [benefit, perk], match: text, en: [dental, pension, health insurance], zh: [补充医疗, 餐补]}
  hourly pay: {names: [pay rate, hourly rate, hourly wage, rate per hour], role: number, any: [24, 32, 45]}
  share of full time: {names: [fte], role: number, any: [0.5, 0.8, 1]}
  working hours: {names: [hour per week, weekly hour], role: number, any: [20, 32, 40]}
  hours worked: {names: [time, effort], described: 工时, role: number, any: [2, 4, 6]}
  years: {names: [year experience, year of experience, experience year, term year, in year, of year, tenure], role: number, any: [3, 5, 10]}
  months: {names: [term month, in month, of month, duration month, period month], role: number, any: [6, 12, 24]}
  review period: {names: [period, cycle], of: [review, performance, goal, okr, fiscal], outside: [code], vague: true, any: [Q1 2026, H2 2025]}
  identity number: {names: [id card, idcard, id card number], synthetic: true, any: ['11010019900101{digits:4}']}
  passport: {names: [passport, passport number], role: id, any: ['{upper:1}{digits:8}']}

  # Money.
  own account: {like: account name, names: [from account, to account, source account, destination account], role: name}
  payee: {like: company, names: [recipient, receiver], of: [transfer, payment, payout, wire], outside: [coins, mail], described: '^(?!.*(mail|phone|address))'}
  deal size: {names: [amount, value, budget], of: [deal, opportunity, contract, grant, campaign], role: money, any: [5000, 12000, 48000]}
  insured sum: {like: large sum, names: [coverage amount, sum insured, credit limit, home value, property value, purchase price, valuation, net worth]}
  sizeable sum: {names: [down payment, deductible, rent, monthly payment, bonus, monthly income], role: money, any: [1000, 1500, 2500]}
  small sum: {names: [shipping cost, shipping fee, delivery fee, shipping amount, tax amount, tip, surcharge, discount amount, amount off, handling fee, late fee, bid, cpc], role: money, types: [number, string], any: [5, 8, 12, 15],
    described: '^(?!.*(cents|minor unit|smallest|micro))'}
  discount given: {like: small sum, names: [amount], of: [coupon, discount, voucher], described: '^(?!.*(cents|minor unit|smallest|micro|spend))'}
  reduced price: {names: [sale price, discounted price, special price, cost price, wholesale price], role: money, types: [number, string], any: [12, 15, 17.5]}
  reduced amount: {like: minor units, names: [sale amount], types: [integer], any: [1500, 1900]}
  former price: {names: [compare at price, original price, list price, msrp], role: money, types: [number, string], any: [550, 600]}
  declared value: {like: whole money, names: [declared value, insured value, customs value, order value, monthly value]}
  rate in percent: {like: small percentage, names: [vat, gst, apr, apy, interest, commission, inflation, markup, coupon rate, slippage]}
  rate of a tax: {names: [rate, percent, percentage], of: [tax, vat], role: number, types: [number, string], any: [5, 10, 20]}
  credit score: {names: [credit score], role: number, any: [680, 720, 760]}
  points scored: {names: [score, point possible, max score, max point, mark, total point], of: [lead, assignment, submission, quiz, exam, grade, student, health], role: number, any: [70, 85, 100]}
  loyalty points: {names: [point], of: [loyalty, reward, redeem, member], role: number, any: [200, 500, 1000]}
  redemptions: {names: [redemption, usage limit], role: number, any: [50, 100, 500]}
  shares traded: {names: [amount, quantity, qty], described: '\bshares\b', role: number, any: [10, 25, 50, 100]}
  loan purpose: {names: [purpose], of: [loan, credit, mortgage], match: text, en: [Home renovation, Buying a car], zh: [装修, 购车]}
  insurance type: {names: [type], of: [insurance, claim, coverage], vague: true, en: [comprehensive, medical], zh: [意外险, 医疗险]}
  claim description: {like: description, of: [claim, damage, accident], en: [A burst pipe flooded the kitchen, Rear bumper dented in a car park], zh: [厨房水管爆裂, 停车时后保险杠被撞]}
  evidence: {like: text, names: [evidence], role: '', en: [The customer signed for the parcel on 12 February], zh: [客户已于2月12日签收]}
  credit code: {names: [credit code, uscc], role: id, any: ['91330100MA{upper:2}{digits:6}']}

  # Sales and service.
  company type in a sale: {names: [type], of: [account, company], domains: [sales], vague: true, any: [Customer, Prospect, Partner]}
  lead status: {like: status, names: [status, lifecycle stage], of: [lead, contact, prospect], domains: [sales], vague: true, en: [New, Contacted, Qualified], zh: [新线索, 已联系]}
  call notes: {like: note, names: [note, body, summary], of: [call, meeting, activity], domains: [sales], en: [They want a quote for 50 seats, Asked us to call back in April], zh: [客户希望四月再联系]}
  call direction: {names: [direction], of: [call, message, sms, email], described: '^(?!.*(sort|asc))', vague: true, any: [inbound, outbound]}
  staff range: {names: [company size, employee range], vague: true, any: [11-50, 51-200]}
  technology: {names: [technology, tech stack], any: [Python, PostgreSQL, Kubernetes]}
  profile url: {like: public profile, names: [url], of: [linkedin, twitter, facebook, instagram, social]}
  state of a ticket: {like: status, of: [ticket, case], outside: [testing], vague: true, en: [open, resolved, closed], zh: [处理中, 已解决]}
  support channel: {names: [channel, via, origin], of: [ticket, case], vague: true, any: [email, chat, phone]}
  support queue: {names: [queue, category, assignment group, department], of: [ticket, case, incident, conversation], vague: true, match: text, en: [Billing, Technical support, Returns], zh: [账务, 技术支持, 售后]}
  service level: {names: [sla, sla policy], vague: true, match: text, en: [Standard, Premium], zh: [标准, 加急]}
  incident summary: {like: issue title, names: [short description], of: [incident, ticket, case, problem]}
  support reply: {like: text, names: [body, text, message, content, comment], of: [reply, respond, conversation], domains: [support],
    en: ['Thanks for getting in touch, we''re looking into it', Your refund has been issued, 'Could you send us your order number?'], zh: [您好，我们正在为您处理, 退款已原路退回]}
  help text of an article: {like: text, names: [body, content], of: [article, faq], domains: [support], role: content, en: [Open Settings and follow the steps under Account], zh: [打开设置，按“账户”下的步骤操作]}
  sought subject: {like: mail subject, of: [filter, rule], domains: [mail]}
  meeting service: {names: [conference type, location type, meeting type], vague: true, any: [video, phone]}
  shown as: {names: [transparency, show as, availability], of: [event, calendar], vague: true, any: [busy, free]}
  start of the working day: {like: time of day, names: [hour start, opening time, day start, open time], any: ['08:00', '09:00']}
  end of the working day: {like: time of day, names: [hour end, closing time, day end, close time], any: ['17:00', '18:00']}
  occasion: {names: [occasion], match: text, en: [birthday, anniversary], zh: [生日, 纪念日]}
  board basis: {names: [board type, meal plan], domains: [hotels], vague: true, en: [breakfast, half board], zh: [含早]}
  order note: {like: note, of: [order, delivery, shipment], outside: [markets, coins, factories], en: [Please gift wrap it, Deliver after 5pm], zh: [请尽快发货, 工作日送货]}
  variant: {names: [product spec, product specification, variant name], match: text, en: [Large, Blue], zh: [大号, 蓝色]}

  # Shipping and stock.
  shipping service: {like: delivery speed, names: [service, method, service type, service code], of: [shipment, shipping, label, delivery], domains: [logistics], vague: true}
  packaging: {names: [package type, packaging, packaging type, parcel type], domains: [logistics], vague: true, en: [box, envelope, pallet], zh: [纸箱, 托盘]}
  goods: {like: description, names: [content, good, commodity, cargo], domains: [logistics], role: '', en: [Cotton shirts, Printed books, Spare parts], zh: [服装, 图书, 零配件]}
  trade term: {names: [incoterm], any: [DAP, FOB, EXW]}
  tariff code: {names: [hs code, tariff code, hs tariff number, hts code], any: ['610910', '490199', '847130']}
  freight container: {names: [container number], role: id, any: ['{upper:3}U{digits:7}']}
  seaport: {names: [port of loading, port of discharge, origin port, destination port], domains: [logistics], bare: true, en: [Rotterdam, Singapore, Santos], zh: [宁波, 上海, 青岛]}
  shelf: {names: [bin, bin location, shelf, aisle, rack], outside: [accounting], any: [A-12, B-04, C-27]}
  lot: {names: [lot, lot code, batch code], role: id, any: ['LOT-{digits:4}']}
  stock threshold: {like: stock level, names: [reorder point, reorder level, safety stock, reorder quantity, on hand]}
  unit in stock: {like: unit of sale, names: [uom, measurement unit], vague: true}
  reason for a count: {like: reason, of: [inventory, stock], outside: [markets], en: [Damaged in storage, Found in the stock count], zh: [仓储破损, 盘点差异]}

  # Production and vehicles.
  work order title: {like: title, names: [title, name, subject, description], of: [work order, maintenance, repair, inspection], domains: [factories], aligned: true,
    en: [Replace the conveyor belt, Fix the coolant leak, Calibrate the scales], zh: [更换传送带, 处理冷却液泄漏, 校准电子秤]}
  work order description: {like: description, of: [work order, maintenance, repair, inspection], domains: [factories], en: [Found during the morning inspection, Do it between shifts], zh: [早班巡检时发现, 请在换班时处理]}
  machine: {like: name, names: [machine, equipment, machine name, equipment name, asset name, work center, workstation], domains: [factories], en: [Press 2, Lathe 4, Packing robot], zh: [二号冲压机, 四号车床]}
  production line: {like: name, names: [production line, assembly line, plant, factory, workshop], en: [Line 1, Line 3, Assembly B], zh: [一号线, 三号线]}
  machine operator: {like: person, names: [operator], domains: [factories]}
  defect: {names: [defect type, defect, failure mode], domains: [factories], vague: true, en: [scratch, crack, misalignment], zh: [划痕, 裂纹]}
  part name: {like: name, of: [part, spare], domains: [factories, vehicles, shops, hardware], en: [Drive belt, Ball bearing, Oil filter], zh: [传动带, 轴承, 滤芯]}
  vehicle make: {names: [make, brand, manufacturer], domains: [vehicles], aligned: true, en: [Toyota, Ford, Volvo], zh: [比亚迪, 丰田, 大众]}
  vehicle model: {names: [model, model name], domains: [vehicles], aligned: true, en: [Corolla, Transit, XC60], zh: [汉, 卡罗拉, 帕萨特]}
  vehicle name: {like: name, of: [vehicle, truck, van, car], en: [Van 12, Truck 7, Pool car 3], zh: [12号货车, 3号公务车]}
  paint: {like: named color, domains: [vehicles], described: '^(?!.*hex)', en: [black, white, blue], zh: [黑色, 白色, 蓝色]}
  fuel: {names: [fuel, fuel type], vague: true, en: [diesel, petrol, electric], zh: [汽油, 柴油, 纯电]}
  mileage: {names: [mileage, odometer], role: number, any: [24000, 48500, 91000]}

  # Property and law.
  property type: {names: [property type, home type, listing type], domains: [property], vague: true, en: [apartment, house, condo], zh: [公寓, 别墅]}
  property price: {names: [price], domains: [property], outside: [hotels], role: money, any: [250000, 400000, 650000]}
  floor area: {names: [sqft, square foot, square footage, floor area, lot size], role: number, any: [800, 1200, 1800]}
  rooms: {names: [bathroom, bath, bed, bedroom], role: number, any: [1, 2, 3]}
  court: {names: [court], match: text, en: [Supreme Court, Ninth Circuit], zh: [杭州市中级人民法院, 最高人民法院]}
  docket: {names: [docket, docket number, case number, case no], domains: [law], role: id, en: ['24-cv-{digits:5}'], zh: ['(2025)浙01民终{digits:4}号']}
  legal query: {like: query, domains: [law], en: [data privacy, wrongful dismissal, fair use], zh: [劳动合同解除, 个人信息保护]}

  # Objects whose keys are the caller's to choose.
  postal address: {names: [address, billing, shipping], en: [{address: 14 Alder Lane, city: Portland}, {address: 220 Harbor Road, city: Portland}], zh: [{city: 杭州, address: 文三路90号}]}
  order lines: {names: [line item, order item, cart item], any: [{name: Desk lamp, quantity: 2}, {name: Yoga mat, quantity: 1}]}
  order changes: {names: [order data, order update], any: [{status: completed}, {status: cancelled}]}
  fields by their ids: {names: [field, field value, value], described: '\b(keyed by|mapping|key is)\b[^.]{0,30}\bG?ID', any: [{'4821': High}, {'7305': Approved}]}
  ad audience: {names: [targeting], any: [{countries: [US]}, {age_min: 25}]}

  # Marketing and forms.
  bidding: {names: [bid strategy, bidding strategy], vague: true, any: [lowest_cost, cost_cap]}
  ad goal: {like: campaign objective, names: [optimization goal, goal], of: [campaign, ad], vague: true}
  ad copy: {like: social post, names: [primary text, ad copy, ad text]}
  youngest age: {names: [age min, min age, minimum age], described: '^(?!.*(second|cache|day))', outside: [mail, web], any: [18, 21, 25]}
  oldest age: {names: [age max], any: [45, 55, 65]}
  campaign medium: {names: [utm medium], any: [email, social, cpc]}
  search keyword: {like: web query, names: [keyword], of: [keyword, serp, rank, seo], en: [running shoes, project management software], zh: [跑步鞋, 项目管理软件]}
  sitemap: {like: url, of: [sitemap], any: ['https://www.example.com/sitemap.xml']}
  placeholder: {like: text, names: [placeholder, placeholder text], role: '', en: [Type your answer], zh: [请输入]}
  thanks: {like: text, names: [thank you message, success message, confirmation message, receipt message], en: [Thanks for taking part], zh: [感谢参与]}
  survey question: {like: question, of: [survey, form, questionnaire], en: ['How did you hear about us?', 'How likely are you to recommend us?'], zh: [您从哪里了解到我们]}
  poll question: {like: question, of: [poll], en: ['Which day works best?'], zh: [哪天方便]}
  poll option: {like: weekday, names: [option, choice, answer], of: [poll]}
  work done: {like: description, names: [description, comment, note], of: [timer, time entry, worklog, timesheet], en: [Code review, Client call and follow-up, Drafting the proposal], zh: [代码评审, 客户沟通]}
  project update title: {like: title, of: [project status, status update, project update], en: [Week 10 update, March status], zh: [第十周进展]}
  presence: {like: status, of: [presence], vague: true, en: [online, away], zh: [在线, 离开]}
  correspondent: {like: company's name, of: [correspondent, counterparty]}
  bank: {like: company, names: [bank, bank name, institution name], domains: [accounting], en: [First Harbor Bank, Northgate Credit Union], zh: [招商银行, 工商银行]}
  last digits: {names: [mask, last four], described: digit, any: ['{digits:4}']}
  education: {names: [education, education level, degree], domains: [staffing], vague: true, en: [bachelor, master], zh: [本科, 硕士]}

  # Coins and trading.
  swapped token: {like: coin, names: [from token, to token, input token, output token, sell token, buy token, token in, token out, base token, quote token], any: [ETH, USDC, DAI]}
  contract address: {like: wallet address, names: [contract address, wallet address, token address]}
  chain id: {names: [chain id], types: [integer, string], any: [1, 137, 8453]}
  block height: {names: [block number, block height], role: number, types: [integer, string], any: [21504330, 21873002]}
  gas: {names: [gas, gas limit], role: number, types: [integer, string], any: [21000, 100000]}
  wallet name: {names: [ens, ens name], bare: true, any: [maya.eth]}
  amount of coins: {names: [amount, quantity, size, balance], domains: [coins], role: number, types: [number, string], any: [0.5, 2, 10]}
  underlying: {like: ticker, names: [underlying]}
  notional: {like: sizeable sum, names: [notional]}
  economic indicator: {names: [indicator], outside: [markets, coins, monitoring], vague: true, any: [GDP, inflation, unemployment]}
  price adjustment: {names: [adjust], domains: [markets], vague: true, any: [qfq, hfq]}
