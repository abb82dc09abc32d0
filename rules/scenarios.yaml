# What a tool says in a `fault` scenario. It must tell the agent plainly whether to try again.
faults:
  transient:
    - '503: temporarily unavailable. Nothing was changed; it is safe to retry now.'
    - '502: the upstream connection dropped before the request ran. Retry the request.'
  permanent:
    - '403: this account is not allowed to do that. Do not retry.'

# Requests for `no_tool`, each used unless a tool's name or description holds one of the words.
off_topic:
  dentist:
    unless: [dentist, appointment, calendar, browser, 预约, 日程]
    en: Book me a dentist appointment for Thursday afternoon.
    zh: 帮我预约周四下午的牙医。
  lights:
    unless: [lights, lamp, smart home, 灯, 家居]
    en: Turn off the lights in my kitchen.
    zh: 把我家厨房的灯关了。
  parcel:
    unless: [parcel, courier, shipment, shipping, postage, despatch, carrier, browser, 快递, 物流]
    en: Get a courier to pick up a parcel from my office today.
    zh: 叫个快递员今天来我办公室取件。

# For `invalid` scenarios: a choice to ask for where a parameter offers two of those `beside` it.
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
