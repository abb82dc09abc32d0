# Concepts for dates, amounts and measures. See values.yaml.
values:
  # Dates and times. `days` counts from the clock; `days_in_lists` is for filters and results.
  travel day: {names: [date, start date, end date, check in, check out, checkin, checkout], of: [travel, flight, hotel, trip, departure, return, event, booking, hour, forecast, check], role: day, days: [5, 45]}
  day of a journey: {names: [date], domains: [travel], role: day, days: [3, 14]}
  coming moment: {names: [time, datetime, start, end, at], of: [forecast, weather, availability, slot, free, busy, trip, route, departure, event], role: moment, days: [1, 6]}
  epoch: {names: [timestamp, time, start time, end time, start date, end date, due date, created at, updated at, at, before, after, since, until, date], described: 'unix|epoch|timestamp|时间戳', types: [integer], role: moment, days: [1, 12], days_in_lists: [-20, -9]}
  named epoch: {like: epoch, names: [unix, epoch, timestamp], days: [1, 12], days_in_lists: [-20, -9]}
  epoch in milliseconds: {like: epoch, described: '(unix|epoch|timestamp|时间戳).*(milli|\bms\b|毫秒)|(milli|\bms\b|毫秒).*(unix|epoch|timestamp|1970|时间戳)', role: milliseconds, days: [1, 12], days_in_lists: [-20, -9]}
  end of a window: {like: epoch, names: [start, end, until], domains: [monitoring], described: '^$|timestamp', days: [1, 12], days_in_lists: [-20, -9]}
  epoch as text: {like: epoch, types: [string], described: '^(?!.*(ISO|RFC)).*\b(unix|epoch)', days: [1, 12], days_in_lists: [-20, -9]}
  milliseconds as text: {like: epoch in milliseconds, types: [string], described: '^(?!.*(ISO|RFC))(?=.*\b(unix|epoch)).*(milli|\bms\b)', days: [1, 12], days_in_lists: [-20, -9]}
  span end: {names: [before, after, until, from, to], described: '\bdate|time|ISO|RFC', role: moment, days: [2, 20], days_in_lists: [-40, -10]}
  # Any lower bound of a filter comes before any upper one, so that two ranges leave room for a record.
  upper bound: {like: span end, names: [before, until, to], described: '\bdate|time|ISO|RFC', days: [2, 20], days_in_lists: [-9, -2]}
  far bound: {like: bound, names: [until], of: [created, updated, modified, valid, snooze, pause, mute], days: [1, 12], days_in_lists: [-9, -2]}
  birthday: {names: [birthday, date of birth, birth date, birthdate, dob], role: day, days: [-16000, -8000]}
  expiry year: {names: [exp year, expiry year, expiration year], types: [integer, string], any: [2028, 2029]}
  iso period: {formats: [duration], any: [PT30M, PT2H, P7D]}
  point in time: {names: [at, when, start, begin, end, 'on'], described: '\bdate|time|\bISO|^when(?! (clause|condition))|时间', role: moment, days: [1, 12], days_in_lists: [-40, -10]}
  bound: {names: [start, end, begin, at, effective from, effective to, valid from, valid to], role: moment, vague: true, days: [1, 12], days_in_lists: [-40, -10]}
  as of: {names: [as of, as at], role: day, days: [-12, -1]}
  day by its name: {names: [start on, end on, date sent], role: day, days: [2, 10], days_in_lists: [-40, -10]}
  bound of a report: {names: [from, to], domains: [monitoring, markets, accounting, analytics], described: '^$', role: moment, days: [1, 12], days_in_lists: [-12, -3]}
  stay: {names: [check in, check out, checkin, checkout], role: day, days: [10, 45]}
  time of day: {names: [hour start, hour end, opening time, closing time, time of day], bare: true, any: ['09:00', '17:00']}
  moment: {names: [time, datetime, timestamp, start at, end at, send at, remind at, scheduled at, publish at], formats: [date-time, time, dateTime, datetime, date_time], role: moment, days: [1, 12], days_in_lists: [-40, -10]}
  day: {names: [date, day], formats: [date], role: day, days: [2, 14], days_in_lists: [-40, -10]}
  recorded day: {names: [date, day], of: [transaction, payment, expense, invoice, journal, bill, receipt, timesheet, entry, worklog, approval, hire, purchase, trade, measurement, weight, meal, food, sleep, attendance, log], role: day, days: [-12, -1], days_in_lists: [-40, -10]}
  day of a delivery: {like: day, names: [date, day], described: '^(?:the )?(?:delivery|pick.?up|arrival) ', days: [2, 14], days_in_lists: [2, 14]}
  day of a request: {like: recorded day, names: [request date, issue date, hire date, created date, creation date], days: [-12, -1], days_in_lists: [-40, -10]}
  end day: {names: [end date, finish date, delivery date], role: day, days: [12, 30], days_in_lists: [-9, -2]}
  start day: {names: [start date, begin date], role: day, days: [2, 10], days_in_lists: [-40, -10]}
  timed start or end: {like: moment, names: [start date, end date], described: '^(?![^.]*\b(date|day)\b)[^.]*\btime\b', days: [1, 12], days_in_lists: [-40, -10]}
  start or end of a meeting: {like: timed start or end, of: [meeting, event, appointment, webinar, session, call, shift], days: [1, 12], days_in_lists: [-40, -10]}
  bound of a stretch: {names: [start, end, start at, end at], of: [cycle, sprint, iteration, leave, time off, campaign, subscription, project], role: day, days: [2, 10], days_in_lists: [-40, -10]}
  closing moment: {names: [end time, arrival time, end at], role: moment, days: [13, 14], days_in_lists: [-9, -2]}
  finished moment: {names: [ended at, closed at, completed at, finished at, resolved at, paid at, archived at, deleted at, canceled at, hidden at, deceased on], role: moment, days: [-9, -2]}
  past moment: {names: [since, started, created, updated, modified, published, created at, updated at, created on, updated on, started at, occurred at, last read at, modified after, created after, updated after],
    role: moment, days: [-40, -10]}
  recent moment: {like: past moment, names: [created before, updated before, modified before], days: [-9, -2]}
  logged moment: {like: moment, names: [start time, end time, start, end], of: [workout, worklog, effort, time entry, sleep], days: [-6, -1], days_in_lists: [-40, -10]}
  deadline: {names: [due, deadline date, due date, deadline, due on, due at, target date, close date, valid until, valid till], role: day, days: [15, 45]}
  expiry: {names: [expiration date, expiry, expiry date, expire at, expiration, expire on, expire], role: day, days: [14, 90]}
  card expiry: {like: expiry, of: [card, passport, license], days: [200, 900]}
  year: {names: [year, season], types: [integer, string], role: year, any: [2023, 2024, 2025]}
  month: {names: [month], any: [3, 6, 9, 11]}
  expiry month: {names: [exp month, expiry month, expiration month], any: ['03', '09', '11']}
  month as a number: {like: month, types: [string], described: '\b1 ?(-|to) ?12\b'}
  month in two digits: {names: [month, mm], types: [string], described: '(?<![-/\w])(?-i:MM)(?![-/\w])', any: ['03', '06', '09', '11']}
  month as a date: {names: [month], described: '^(?!.* (?-i:MM) ).*(ISO|date)', role: month, days: [0, 45], days_in_lists: [-70, -10]}
  quarter: {names: [quarter], any: [1, 2, 3]}
  day of the month: {names: [day of month, billing day], types: [integer, string], any: [5, 15, 25]}
  day in two digits: {names: [day, dd], types: [string], described: '(?<![-/\w])(?-i:DD)(?![-/\w])', any: ['05', '12', '25']}
  terse year: {like: year, names: [yyyy]}
  terse month: {like: month in two digits, names: [mm]}
  terse day: {like: day in two digits, names: [dd]}
  described day of the month: {like: day of the month, names: [day], described: 'day of (the )?month'}
  period: {names: [interval, date range, time filter, time range, freshness, period, duration, ttl, window, timeframe, lookback, timeout, retention], vague: true, any: [1h, 24h, 30m]}
  query step: {like: period, names: [step], domains: [monitoring], vague: true, any: [1m, 5m]}
  time worked: {names: [time spent, original estimate, remaining estimate, time estimate], any: [2h, 30m, 4h]}
  billing interval: {names: [interval], domains: [accounting], vague: true, any: [month, year]}
  relative time: {like: period, names: [since, start, from, after], described: '^[^.]*\b(relative|duration)\b(?!.*(ISO|RFC|date))', vague: true}
  market period: {names: [period, interval, timeframe, range], domains: [markets, coins], vague: true, any: [1d, 1h]}

  # Numbers.
  page: {names: [page, page number, page num, page no], types: [integer, string], role: page, any: [2, 3, 4]}
  first page: {like: page, names: [], any: [1]}
  offset: {names: [offset, skip, start index], types: [integer, string], role: offset, any: [10, 20, 40]}
  first offset: {like: offset, names: [], any: [0]}
  first result: {like: offset, names: [start at], types: [integer], described: '^(?!.*(unix|epoch|time))'}
  skipped results: {like: offset, names: [from, start], described: 'skip|offset'}
  font size: {names: [font size], role: number, any: [11, 12, 14, 18]}
  font: {names: [font, font name, font family], any: [Calibri, Georgia, Arial]}
  degrees: {names: [temperature, temp], of: [weather, forecast, thermostat, room, climate, setpoint, zone, target, heating], role: number, any: [18, 21, 23]}
  color temperature: {names: [color temp, color temperature, kelvin], role: number, any: [2700, 4000]}
  stock level: {names: [stock, inventory, inventory quantity], role: number, any: [25, 40, 120]}
  price level: {names: [price level], role: number, any: [1, 2, 3]}
  currency: {names: [currency, currency code], bare: true, any: [USD, EUR, GBP, JPY, CAD]}
  quantity: {names: [count, num, nb, quantity, qty, amount, total, step, depth, size, use, guest, people, adult, seat, night, hour, retry, replica, attempt, number of, num of, unit, period, concurrency, installment, shard, partition, set, bag, baggage, worker, thread, child, infant, pet, room, bedroom, passenger, serving, n, copy, participant], role: number, any: [2, 3, 4, 5, 6]}
  quantity as text: {like: quantity, names: [quantity, qty, count, number of, num of], types: [string]}
  days: {names: [day, time period], role: number, any: [7, 14, 30, 3]}
  days as text: {like: days, names: [day], types: [string], described: '天数|number of days'}
  limit: {names: [limit, max result, max item, max count, top, top k, top n, num result, max record, first, result count, k, number of result, max row, max message, take, max entry, n result], types: [integer, string], role: limit, any: [5, 10, 15, 20, 25]}
  counted results: {like: limit, names: [count, size, num, n, last, max, maximum, row], described: '(number of|how many|max).* to (return|retrieve|fetch|list|show|get)\b|of results|返回'}
  page size: {names: [per page, page size, pagesize, perpage, pagelen, page length], types: [integer, string], role: page size, any: [10, 20, 25, 50]}
  described page size: {like: page size, names: [size, count], described: '\bpag(e|inat)'}
  capacity: {names: [batch size, max page, connection limit, rate limit, max iteration, max cell, max connection, chunk size, sample size, min call], role: number, any: [20, 50, 100, 200]}
  length of text: {names: [length, char, max character, max token, snippet size], role: number, any: [200, 500, 1000]}
  position: {names: [position, pos, index, idx, rank, order, priority, importance, level, rating, star, score], role: number, vague: true, any: [2, 3, 4]}
  first position: {names: [start, start pos, start number, start position, start offset, from], role: number, vague: true, any: [1, 2, 5]}
  last position: {names: [end, stop, end pos, end position, end offset, to], role: number, vague: true, any: [10, 15, 20]}
  line: {names: [line, line number, row, head, tail], role: number, any: [12, 20, 35, 48, 60]}
  context lines: {names: [context line], role: number, any: [2, 3, 5]}
  table size: {names: [col, column], role: number, any: [2, 3, 4]}
  table rows: {names: [row], domains: [documents, slides], role: number, any: [3, 4, 5]}
  first cell: {names: [start row, start col, start column], domains: [documents, slides], role: number, any: [1, 2]}
  last cell: {names: [end row, end col, end column], domains: [documents, slides], role: number, any: [3, 4]}
  ordinal: {names: [row index, col index, column index, table index, paragraph index, slide index, page index, tab index, shape index, layout index, master index, run index, sheet index,
    section index, item index, placeholder idx, placeholder index, slide number, track index, clip index, layer index, step index], role: number, any: [1, 2, 3, 4]}
  other ordinal: {like: ordinal, names: [index, idx], outside: [code]}
  process id: {names: [pid], types: [integer], role: id, any: ['{digits:4}']}
  estimate: {names: [estimate, point, story point, effort], role: number, any: [2, 3, 5, 8]}
  approvals: {names: [approval, reviewer count], role: number, any: [1, 2]}
  color as a number: {names: [color], described: '^(?!.*(rgb|component))', outside: [slides, design, documents, scenes], role: number, any: [3447003, 15158332, 3066993]}
  issue weight: {like: estimate, names: [weight], of: [issue, task, story]}
  duration: {names: [duration, timeout, second, sec, minute, delay, interval, time, age, wait, reminder], described: '.|^$', role: number, any: [10, 15, 30, 60]}
  hours: {names: [hour, duration, timeout, delay, interval, time, age, period], described: '\bhours\b(?!.*(minute|second))', role: number, any: [2, 4, 8, 24]}
  described days: {like: days, names: [duration, interval, age, period, retention, expire, expiration, expiry, ttl], described: '\b(in|of) days\b'}
  sitting in seconds: {names: [duration, length, second, time], of: [meeting, event, entry, worklog, session, appointment, workout, activity], described: '\bseconds\b', role: number, any: [1800, 3600, 5400]}
  sitting in minutes: {names: [duration, length, minute], of: [meeting, event, entry, worklog, session, appointment, task], described: '^(?!.*(second|hour|day))', role: number, any: [30, 45, 60, 90]}
  grams: {names: [gram, in gram], role: number, any: [250, 500, 1200]}
  decimal places: {names: [decimal place, decimal, precision], role: number, any: [2, 3, 4]}
  age: {names: [age], of: [person, user, customer, patient, passenger, child, employee, min, pet, profile], described: '^(?!.*(second|cache|day))', any: [24, 31, 45, 58]}
  lifetime: {names: [ttl, expire, expiration, expiry, expire second, expire in, max age, lifetime, validity], role: number, any: [300, 600, 3600]}
  milliseconds: {names: [ms, msec, milli, millisecond, wait for], role: number, any: [2000, 5000, 10000]}
  long milliseconds: {like: milliseconds, names: [max duration ms, call duration ms, length ms, session ms, retention ms, ttl ms], any: [60000, 120000, 600000]}
  counted in milliseconds: {like: milliseconds, names: [], described: '^[^.]*\bin (milliseconds|ms)\b'}
  counted in seconds: {like: duration, names: [], described: '^[^.]*\b(in|number of) (seconds|minutes)\b'}
  counted in percent: {like: percentage, names: [], described: '^[^.]*(\bpercent(age)?\b|%)'}
  counted in metres: {like: metres, names: [], described: '^[^.]*(\bin |\()met(er|re)s?\b'}
  size in metres: {like: metres, names: [size, length, width, height, depth], described: '^[^.]*(\bin |\()met(er|re)s?\b', any: [1, 2, 3]}
  duration in milliseconds: {like: milliseconds, names: [duration, timeout, delay, interval, wait, time, age, ttl, latency], described: '^(?!.*(unix|epoch|timestamp)).*(millisec|\bms\b|毫秒)'}
  animation time: {names: [duration], of: [transition, animation], role: number, any: [1, 2]}
  bytes: {names: [byte], role: number, any: [100000, 500000, 1000000]}
  size in bytes: {like: bytes, names: [size, length], described: bytes}
  font weight: {names: [font weight], role: number, any: [400, 600, 700]}
  pixels: {names: [width, height], role: number, any: [768, 1024, 1280, 900]}
  drawn size: {names: [width, height], domains: [design], role: number, any: [120, 240, 320, 400]}
  screen position: {names: [x, y, left], role: number, any: [40, 100, 160, 240]}
  size on a page: {names: [width, height], domains: [slides, documents], described: '^(?!.*(pixel|point|emu))', role: number, any: [3, 4, 5, 4.5]}
  place on a page: {names: [left, top, x, y], domains: [slides], described: '^(?!.*(pixel|point|emu))', role: number, any: [1, 1.5, 2, 3]}
  centimetres: {names: [cm], role: number, any: [6, 8, 12]}
  column width: {names: [width], of: [column], described: '^(?!.*(inch|char))', outside: [spreadsheets], role: number, any: [60, 80, 100]}
  spacing: {names: [padding, margin, spacing, gap, indent, corner radius, blur radius, border radius, padding top, margin top, padding left, padding right, padding bottom], role: number, any: [4, 8, 12, 16]}
  side: {like: spacing, names: [top, bottom, left, right, radius], of: [padding, margin, corner, border, crop]}
  thickness: {names: [line width, stroke width, stroke weight, border width, thickness], role: number, any: [1, 2, 3]}
  stroke weight: {like: thickness, names: [weight, width], of: [stroke, border]}
  angle: {names: [angle, rotation, degree, bearing], role: number, any: [15, 45, 90]}
  compass heading: {like: angle, names: [heading], described: degree}
  factor: {names: [scale, factor, multiplier, speed, contrast, saturation, sharpness], role: number, any: [1.5, 2, 1.2]}
  image brightness: {like: factor, names: [brightness], of: [image, photo, picture]}
  image quality: {names: [quality], role: number, any: [70, 80, 90]}
  dimensions: {names: [dim, dimension, vector size], role: number, any: [384, 768, 1536]}
  seed: {names: [seed], role: number, any: [42, 7, 1234]}
  percentage: {names: [percent, percent off, percentage, pct, volume, brightness, discount, humidity, coverage, progress], role: number, any: [15, 25, 40, 60]}
  small percentage: {names: [change pct, change percent, tax rate, tax percentage, vat percentage, vat rate, interest rate, growth, yield, roe], role: number, any: [2, 3, 5, 8]}
  described percentage: {like: small percentage, names: [rate], described: 'percent|%'}
  fraction: {names: [threshold, stability, ratio, probability, confidence, temperature, rate, opacity, alpha, transparency, similarity, top p, min score, sensitivity, responsiveness, strength, intensity, boost, tolerance, sample rate], role: number, any: [0.5, 0.7, 0.8]}
  unit price: {like: whole money, names: [rate], of: [item, line, hourly, daily, pay, billing, billable, room, night, invoice, quotation, order, unit]}
  exchange rate: {names: [exchange rate, conversion rate, currency rate, fx rate], types: [number, integer, string], role: number, any: [1.08, 1.27, 0.92]}
  relative weight: {names: [weight], outside: [shops, addresses, logistics, health], role: number, vague: true, any: [1, 2, 5, 10]}
  body weight: {names: [weight], domains: [health], role: number, any: [62, 74, 81]}
  sampling rate: {names: [sample rate, sampling rate], domains: [speech, music], role: number, any: [16000, 44100]}
  bit rate: {names: [bitrate, bit rate], role: number, any: [128000, 256000]}
  frame rate: {names: [fps, frame rate], role: number, any: [24, 30, 60]}
  request allowance: {like: capacity, names: [rate, allowance, quota, max request], of: [key, api, limit, throttle, plan, policy, bucket]}
  credits: {names: [credit, share], types: [integer, string], role: number, any: [50, 100, 250]}
  memory in gigabytes: {names: [memory, ram, vcpu, core, cpu, gpu], role: number, any: [2, 4, 8]}
  decibels: {names: [db, gain], role: number, any: [2, 3, 6]}
  short length: {names: [length], of: [code, pin, otp, prefix], role: number, any: [6, 8]}
  password length: {names: [length], described: passw, role: number, any: [16, 20, 24]}
  storage: {names: [gigabyte, gb, megabyte, mb, capacity, quota], role: number, any: [20, 50, 100]}
  headcount: {names: [employee, headcount, employee count, number of employee], role: number, any: [25, 120, 450]}
  company size: {like: headcount, names: [size], of: [company, customer, organization]}
  money: {names: [price, cost, amount, balance, budget, fee, total, budget limit, subtotal, unit amount], role: money, any: [45, 120, 249.99, 80, 500, 19.99], types: [number, string]}
  value in money: {like: money, names: [value], of: [amount, price, payment, order, currency, deal, exchange, money]}
  whole money: {names: [price, amount off, strike, cost, balance, budget, fee, unit amount, subtotal, charge, cost charged, deposit, tip, spend, allowance, wage, premium], role: number, any: [45, 120, 250, 80, 500]}
  paid amount: {like: whole money, names: [amount], role: money, domains: [accounting, prices]}
  minor units: {names: [amount, unit amount, amount off, value, price, balance, total, fee, cost, cent], types: [integer, string], described: 'minor units|\bcents\b|smallest (currency )?unit|单位[为：:]?分(?!钟)', role: number, any: [2500, 4900, 12000, 7500]}
  cents: {like: minor units, names: [cent], types: [integer]}
  thousandths: {names: [amount, balance, budgeted], described: milliunit, role: number, any: [25000, 120000, 450000]}
  large sum: {names: [revenue, salary, income, annual revenue, principal, loan amount, net buy], role: number, any: [60000, 85000, 250000]}
  plain number: {generic: true, names: [value, min, max, target], role: number, vague: true, any: [10, 25, 50, 100]}
  market value: {names: [market cap], role: number, any: [100, 200, 500]}
  earnings multiple: {names: [pe, pe ratio], role: number, any: [15, 20, 30]}
  ticker: {names: [symbol, ticker, stock, stock name, stock code, stock symbol, ts code], outside: [code], bare: true, en: [AAPL, MSFT, NVDA, AMZN, TSLA, GOOG], zh: ['600519', '000001', '300750', '601318']}
  listed code: {like: ticker, names: [code], domains: [markets]}
  listed name: {names: [stock name], described: '[\u4e00-\u9fff]', bare: true, zh: [贵州茅台, 宁德时代, 招商银行]}
  fund code: {names: [fund code], bare: true, any: ['110022', '161725', '510300']}
  coin: {names: [symbol, coin, asset, token symbol], domains: [coins], bare: true, any: [BTC, ETH, SOL]}
  trading pair: {names: [pair, trading pair, instrument], domains: [coins, markets], bare: true, any: [BTC-USD, ETH-USD]}
  blockchain: {names: [chain, network, blockchain], domains: [coins], vague: true, any: [ethereum, polygon]}
  exchange: {names: [exchange], outside: [messaging], vague: true, en: [NASDAQ, NYSE], zh: [SSE, SZSE]}
