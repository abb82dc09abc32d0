# How names and descriptions speak of records. Words are in the singular and in lower case.
entities:
  # Words of other languages, as the English words that the other rules use.
  terms: {查询: query, 查找: find, 搜索: search, 检索: search, 列出: list, 列表: list, 获取: get, 查看: get,
    读取: read, 定位: locate, 推荐: recommend, 计算: calculate, 转换: convert, 翻译: translate, 规划: calculate,
    测量: calculate, 解析: parse, 分析: analyze, 校验: validate, 创建: create, 新建: create, 新增: create,
    生成: generate, 注册: register, 预订: reserve, 预约: reserve, 下单: create order, 上传: upload, 写入: write,
    更新: update, 修改: update, 编辑: update, 设置: set, 删除: delete, 添加: add, 加入: add, 移除: remove,
    登录: login, 退出登录: logout, 发送: send, 取消: cancel, 关闭: close, 提交: submit, 支付: pay, 执行: execute,
    发布: publish, 审批: approve, 申请: submit, 播放: play, 转账: transfer, 订单号: order id, 工单号: ticket id,
    编号: id, 名称: name, 详情: detail, 详细信息: detail, 订单: order, 用户: user, 商品: product, 产品: product,
    客户: customer, 工单: ticket, 任务: task, 提醒: reminder, 消息: message, 邮件: email, 日程: event,
    会议: meeting, 文件: file, 文档: document, 项目: project, 评论: comment, 地点: place, 城市: city, 天气: weather,
    航班: flight, 机场: airport, 车站: station, 列车: train, 火车: train, 酒店: hotel, 餐厅: restaurant,
    股票: stock, 账户: account, 部门: department, 员工: employee, 设备: device, 歌曲: song, 路径规划: calculate route}
  # Other ways to write a word. One that stands for itself keeps its words together.
  synonyms: {repo: repository, org: organization, organisation: organization, pr: pull request,
    pull: pull request, pull request: pull request, mr: merge request, merge request: merge request,
    msg: message, idfk: id, public id: id, doc: document, dir: directory, db: database, app: application, poi: place,
    username: user name, filename: file name, filepath: file path, pathname: file path,
    apikey: api key, dirpath: directory path, pullrequest: pull request, identifier: id, num: number, ticker symbol: symbol, ticker: symbol}
  # The attributes that name a record, best key first, and their other spellings.
  attributes:
    id: [id, uuid, guid, uid, gid, sid]
    number: [number, index, idx, iid]
    key: [key]
    arn: [arn]
    sha: [sha, hash]
    uri: [uri]
    code: [code]
    symbol: [symbol]
    slug: [slug]
    path: [path]
    token: [token]
    name: [name]
  # An id whose name is written as one word, with the noun in the first group: `messageid`.
  glued_id: '\b(job|app|bot|org|doc|tag|log|key|car|[a-z]{4,}(?<!pa)(?<!val)(?<![ou])(?<!br)(?<!gr)(?<!ma)(?<!am)(?<!forb)(?<!cand)(?<!open))id\b'
  # Attributes that always name a record. The others do only for an entity that tools are about.
  opaque: [id, arn, sha, slug]
  # Whole names of fields that stand for an entity's attribute.
  fields: {sha: commit sha, revision: commit sha, symbol: stock symbol, login: user name,
    sku: product code, by id: user id}
  # The attribute that people name an entity by, where nothing else says.
  keys: {branch: name, tag: name, label: name, commit: sha, file: path, directory: path,
    stock: symbol, airport: code, table: name, collection: name, bucket: name, pod: name,
    container: name, topic: name, queue: name}
  # Entities that say where work happens. People know their names, so only their ids get links.
  scopes: [owner, repository, organization, workspace, namespace, tenant, cluster, database]
  # Nouns for a user in some role.
  people: [assignee, reviewer, author, creator, owner, collaborator, follower, member, recipient,
    sender, subscriber, watcher, reporter, attendee, participant]
  # Words before a noun that don't change what kind of record it is.
  qualifiers: [a, an, the, all, my, me, s, current, new, old, existing, specific, single, multiple,
    several, many, given, latest, recent, recently, currently, nearest, nearby, available, active, open, pending, top,
    related, parent, child, sub, source, target, origin, destination, head, from, to, seed, other,
    default, primary, unique, valid, public, private, simple, partial, full, minimal, batch, bulk,
    one, this, your, their, its, each, next, previous, last, first, upcoming, raw, entire, after,
    before, body]
  # Of those, the ones that make a bare `id` another record of the tool's own entity.
  neighbours: [parent, child, after, before, body]
  # Those that make it a record inside another of its sort.
  inner: [sub, child]
  # Those that are records where they stand alone.
  nominal: [batch, source, destination, target]
  # A past participle before a noun is a qualifier too: "starred repositories".
  participle: '[a-z]{2,}[^eb]ed|done'
  # A noun phrase ends at one of these.
  prepositions: [by, to, from, for, in, of, with, 'on', at, into, as, and, or, via, using, that,
    which, about, between, within, across, inside]
  # Words after a noun for the record as a whole, and for many of them.
  wholes: [detail, info, information, data, metadata, profile, object, response, dto, model, schema,
    resource, summary, result, output]
  collections: [list, history, array, child]
  # Of those, the ones that are records where an id picks one: `task_list_id`, `/resources/{id}`.
  gathering: [list, profile, model, schema, resource]
  # Plurals that are one thing and no list of records: a file's contents.
  masses: [content, setting, preference, stat, statistic, log, hour, metric, count]
  # Fields that only wrap a result's records.
  wrappers: [item, data, result, value, record, entry, element, row, hit, match, node, edge,
    content, response, payload, body, object, list]
  # Words of the fields that only say how a call went.
  outcomes: [ok, success, status, message, error, code, total, count, meta, metadata, pagination, annotation, is]
  # Fields whose text says what sort of thing a result is: `object: list`.
  sorts: [object, resource, entity, kind, model]
  # Words for sorts of which a record is only one. No task joins tools whose names differ by them.
  contrasts: [[stock, crypto, option, forex], [sent, received], [inbound, outbound], [incoming, outgoing]]
  # Nouns too vague to be an entity without the word before them.
  vague: [type, field, status, state, setting, value, option, update, view, category, item, rule,
    version, template, config, entry, list, content, log, count]
  # Parameters that hold text or a choice, even where a tool is about records of that name.
  plain: [message, comment, note, text, content, body, description, title, query, summary, reason,
    status, state, type, format, code, email, address, reaction, time, date, price, filter, field,
    value, data, log, url, answer, question, prompt, search, reminder, task, page, version, event,
    permission, action, language, mode, amount, result, observation, reply, review, location, order,
    offset, limit, count, position, size, file, image, range, cell, secret, start, link]
  # Nouns whose ids and keys the caller holds or makes up: no tool's records.
  foreign: [client, correlation, trace, idempotency, external, custom, tax, api, national, refresh,
    time zone, timezone, locale, redirect, callback, min, max, since, external user]
  # Last words of a parameter that holds a place in a sequence, unless it stands in a URL path.
  positions: [index, idx]
  # Parameters that say how many records a page holds.
  paging: [page size, per page, page limit, limit, max result]
  # Records that are files, so that a `filename` is what to call a new one.
  files: [file, document, attachment, image, asset, screenshot]
  # Segments of a URL path that name nothing.
  path_noise: '(api|rest|v\d[\w.]*|\d[\d.-]*|@?me|self|-)'
  # Last words of a tool's name that only tell how it was built.
  name_noise: '( (async|tool|handler|v \d+( \d+)?|using (get|post|put|patch|delete)( \d+)?))+$'
  # Records that are known by a title; others have a name, and these have text or nothing.
  labels: {issue: title, pull request: title, merge request: title, ticket: title, task: title,
    event: title, meeting: title, page: title, document: title, article: title, post: title,
    discussion: title, note: title, milestone: title, notification: title, alert: title,
    reminder: title, incident: title, gist: description, email: subject, comment: body,
    review: body, reply: body, message: text, commit: message, order: status, booking: status,
    reservation: status, payment: status, invoice: status, transaction: status, refund: status,
    key: status}
  # Records that have no name, unless a tool gives them one.
  nameless: [run, execution, check, build, deployment, session, flight, trip, call, log, audit, transition, transfer,
    trade, charge, payout, shipment, delivery, attempt, occurrence, revision, change, crash, trace, span, reading,
    measurement, response, submission, subscription, invitation, request, membership, assignment, worklog, entry, reaction,
    match, game, mention, history, operation, effort, lap, sale, purchase, receipt, visit, vote]
  # Records whose codes everyone knows, so that no task looks one up.
  commonplace: [language, locale, currency, country, time zone, timezone]
  # Otherwise, the first of these that a record is made with. Where no tool makes one, it has a name.
  names: [name, title, subject, summary, text, body, content, description]
  # The records that a record of an entity points to, in any system.
  holds: {order: [user, customer, product], invoice: [customer], payment: [customer],
    booking: [user, customer], reservation: [user, customer], subscription: [customer]}
  # What the two ends of a journey are, and the words for those ends.
  journeys: {flight: airport, train: station}
  ends: [from, to, origin, destination, departure, arrival]
  # Values that one tool finds and another takes, though they are no record's id. They count
  # only where some tool's name or description matches `found`, or a tool gets one of `held_by`.
  lookups:
    location:
      attribute: coordinates
      taken: '经纬度|经度.{0,2}纬度|\b(lat\w*\s*[,/]\s*lo?ng?\w*|lo?ng?\w*\s*[,/]\s*lat\w*)'
      found: '(转换|解析)[为成].{0,4}(经纬度|坐标)|(?<!reverse.)(?<!re)geocod|\b(to|into) (\w+ )?coordinates'
      held_by: [place]
    city:
      attribute: name
      taken: '^city\w?\b|^\w+_city\b'
      found: '[为成]行政区划|所在(位置|城市)|reverse.?geocod|\bip.?(geo)?location|current.(city|location)'
  # Regular expressions, matched without regard to case.
  patterns:
    # What comes before the words of a description that say what this tool does.
    preamble: '(?s)^.{0,400}?\btool description:\s*|^(use )?(this|the) (tool|function|endpoint|method)( (will|can be used to|is used to|allows you to|lets you|to))?\s+'
    # A parameter's name and description, for a token that logging in gives.
    token: '^(access|auth|session|bearer)_?token\b'
    # A parameter's name and description, for a pagination cursor.
    cursor: '^(\w*cursor|(next_?)?page_?token|next_?(token|page)|(continuation|pagination)_?token|marker|starting_after|ending_before)\b|^(after|before)\b.*(cursor|pagina|last \w+ id)|^offset\b.*(cursor|token|previous (page|response|request))'
    # Of those, the ones that go backwards.
    backwards: '^\w*(before|prev)'
    # A pointer to the result field that holds the next cursor.
    next_page: '/((next|end)_?cursor|next_?(page_?)?token|next_page|(continuation|pagination)_?token|(next_?)?marker|cursors?(/after)?|page_?token)$'
    # The name, as words, of a read that gives the signed-in user.
    self: '\b(my|me|myself|self|current|viewer|whoami|authenticated)\b'
    # A verb that takes back what was done to a record.
    undone: '^un(?!i|der|til)[a-z]{3,}$'
    # A tool's description that says it makes its record, whatever its verb.
    makes_new: '^\w+ an? new '
    # A description of a name that the caller chooses.
    chosen: '\b(name (of|for) (the |a )?new|new (\w+ )?name|to (create|save|be created|write))\b|新的?名称'
    # A parameter's description, before the records or tools that its value comes from.
    source: '\b(?:looked up|obtained|found|returned|retrieved|listed|available) (?:from|by|in|via) ([^.]*)'
    # A tool's description, before the records that its result holds.
    holding: '(?:\b(?:including|includes|along with|together with|with (?:its|their))\b|包括|包含)([^.。]*)'
