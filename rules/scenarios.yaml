# Fields that mean something in any result, best first. Case, `_` and `-` are ignored.
fields:
  labels: [title, name, subject, display_name, label, full_name, summary, tag_name, filename, headline,
    topic, text, content, body, message, username, login, nick, email, description]
  created: [created_at, created, create_date, creation_date, created_time, added_at, timestamp, date]
  states: [status, state]
  succeeded: [success, ok, succeeded, active, enabled, valid, available, status]
  failed: [error, errors, failure, error_message]
  # The state in which each verb leaves its record.
  outcomes: {close: closed, reopen: open, resolve: resolved, cancel: cancelled, archive: archived, complete: completed, approve: approved,
    reject: rejected, decline: declined, accept: accepted, merge: merged, publish: published, pause: paused, stop: stopped, suspend: suspended,
    activate: active, deactivate: inactive, enable: enabled, disable: disabled, dismiss: dismissed, refund: refunded, void: void, confirm: confirmed}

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
