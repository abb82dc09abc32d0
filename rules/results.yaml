# How the fields of results and records are read. docs/reference/results.md says what follows from it.
fields:
  # Names, best first. Case, `_` and `-` are ignored.
  labels: [title, name, subject, display_name, label, full_name, summary, tag_name, filename, headline,
    topic, text, content, body, message, username, login, nick, email, description]
  texts: [content, text, body, contents]
  created: [created_at, created, create_date, creation_date, created_time, create_time, created_on, date_created, added_at]
  updated: [updated_at, updated, update_date, updated_time, update_time, updated_on, modified, modified_at, last_modified, last_updated]
  states: [status, state]
  succeeded: [success, ok, succeeded, active, enabled, valid, available, status]
  failed: [error, errors, failure, error_message]

  # States in which a record can still be ended, best first; and others that no verb below leads to.
  open_states: [pending, open, active, new, draft, scheduled, confirmed, running, placed]
  later_states: [delivered, shipped, paid, overdue, expired, failed, returned, deleted, done]
  # The state in which each verb leaves its record, and the one in which it must find it.
  outcomes: {close: closed, reopen: open, resolve: resolved, cancel: cancelled, archive: archived, complete: completed, approve: approved,
    reject: rejected, decline: declined, accept: accepted, merge: merged, publish: published, pause: paused, stop: stopped, suspend: suspended,
    activate: active, deactivate: inactive, enable: enabled, disable: disabled, dismiss: dismissed, refund: refunded, void: void, confirm: confirmed,
    resume: active, restore: active, unarchive: active}
  presumed: {reopen: closed, resume: paused, restore: archived, unarchive: archived, activate: inactive, enable: disabled,
    approve: pending, reject: pending, accept: pending, decline: pending, confirm: pending, publish: draft}
  # How words begin that name a tie of its own: a user who is banned from a group isn't thereby in it.
  ties: [ban, block, star, pin, follow, subscri, watch, like]
  # A filter with one of these values leaves nothing out.
  everything: [all, any, both, '*', '', 全部]

  # The rest are regular expressions, matched against a whole name as words in the singular. Later entries are tried first.
  # What a field beside the records says.
  roles:
    total: '(?:total |result |item )?count|total(?: \w+)?|(?:num|number of) (?:result|item|record)'
    pages: 'total page|page count|last page'
    more: 'ha?s? (?:more|next)(?: page)?|more|(?:is )?truncated'
    other page: '(?:next|previous|prev)(?: url| link| page| offset)?|(?:next )?(?:marker|cursor)'
    outcome: '(?:\w+ )*(?:message|msg)|result|detail'
  # What a parameter does to the records, where its concept doesn't say.
  duties:
    option: 'dry run|confirm(?:ed)?|force|verbose|format|output(?: \w+)?|(?:include|exclude|with|show|skip|use) .+|lang(?:uage)?|locale|time zone|timezone'
    limit: '(?:count|size|top|first|last|n|num|(?:max|num|number of|top) \w+)'
    offset: 'start(?: index| at)?'
    sort: '(?:sort|order)(?:ed)?(?: by| field| key| on)?|orderby|sortby|ordering'
    shown: '(?:return |output |select )?(?:field|column|property|attribute|metric)(?: name)?'
    min: '(?:min|minimum|from|start|begin|since|after|oldest)\b.*|.*\b(?:min|from|start|since|after|gte?)'
    max: '(?:max|maximum|to|end|until|before|latest)\b.*|.*\b(?:max|to|end|until|before|lte?)'
    old: '(?:old|find|original) (?:text|string|str|content)'
    new: '(?:new|replace|replacement) (?:text|string|str|content)|replacement|replace with'
  # The concept of a field in a result, where no parameter would be given such a value.
  sorts:
    measure: 'number of .*|.*\b(?:count|total|quantity|size|length|duration|distance|speed|level|score|index|weight|height|age|usage|pressure|value)|.*[数量值长度分重力距]'
    large number: '.*\b(?:step|volume|follower|population|calorie|byte|mileage|elevation)|.*(?:步数|成交量|卡路里|人数)'
    money: '.*\b(?:amount|cost|budget|fee|balance|revenue|profit|income|expense|salary|fare|tax|fund|cap)|.*(?:[额费]|市值|收入|利润|资金|资产|成本)'
    price: '.*\b(?:price|quote)|open|close|high|low|bid|ask|.*(?:价|价格|行情|开盘|收盘|最高|最低)'
    share: '.*\b(?:percent|percentage|percent change|rate|ratio|humidity|progress|probability)|.*(?:[率比幅]|湿度|进度)'
    rating: '.*\b(?:rating|vote average)|.*评分'
    temperature: '.*\b(?:temperature|temp)|.*(?:温度|气温)'
    weather: '.*\bweather(?: forecast| condition)?|.*天气'
    past moment: '(?:last|first) (?:\w+ed|seen)|.*ed (?:at|on|time|date)|when|.*(?:时间|日期)'
    version: '.*version|.*版本'
    remark: '.*\b(?:description|summary|overview|bio|detail|explanation)|.*(?:描述|简介|摘要|说明|详情)'
    document: '.*\b(?:file content|document|diff|patch|log|readme|documentation|transcript|report|snapshot|output)|.*(?:报告|日志|文档)'
  # What a record of some sort has, where the spec doesn't say. Any other is given a name and a status.
  # Only those `at_work` have titles such as "Budget check".
  typical:
    people: {of: [user, customer, client, contact, member, agent, employee, person, lead, author, attendee, patient, student, owner], has: [name, email]}
    dealings: {of: [order, invoice, payment, transaction, bill, refund, booking, reservation, expense, subscription, purchase, transfer], has: [status, amount]}
    work: {of: [issue, ticket, task, bug, request, alert, incident, job, todo, reminder, run], has: [title, status], at_work: true}
    works: {of: [article, page, document, post, news, movie, video, book, notification], has: [title, summary]}
    occasions: {of: [event, meeting, appointment], has: [title, start], at_work: true}
    remarks: {of: [comment, message, note, reply, review, conversation, feedback], has: [content]}
    mail: {of: [email, mail], has: [subject, sender_email, content], at_work: true}
    goods: {of: [product, flight, hotel, plan], has: [name, price]}
    files: {of: [file], has: [path, content]}
    weather: {of: [weather], has: [weather, temperature]}
  # A value for each format that no concept has.
  formats: {time: '09:30:00Z', duration: PT30M, hostname: host.example.com, idn-hostname: host.example.com, ipv6: '2001:db8::24',
    idn-email: maya.patel@example.com, iri: 'https://example.com/docs', uri-reference: /docs, iri-reference: /docs, uri-template: '/docs/{id}',
    json-pointer: /docs, relative-json-pointer: 0/docs, regex: '^a', byte: U2FtcGxl}
