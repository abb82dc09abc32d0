# What `learn` and `probe` go by. docs/reference/learning.md says what is kept of a recording.
learning:
  errors:
    # How the first line of an error opens, where nothing else marks it as one.
    opening: ['^((\w+ ){0,2}\w*(error|exception)( (executing|calling|in) tool [\w.-]+)?[:：] *)+', '^(错误|出错|异常)[:：] *']
    # Why a call was refused. The first that matches counts, and with none it is the arguments.
    arguments: ['validation error|syntax error|\binvalid (?!(api )?(key|token|credential))|\bunsupported\b|参数(错误|无效|不合法)']
    transient: ['\b(429|50[234])\b|\btimed? ?out\b|\btemporar|\brate limit|\btry again (later|in)\b|\bservice unavailable\b', '超时|稍后|繁忙|限流']
    permanent: ['\b40[13]\b|\bforbidden\b|\bunauthori[sz]ed\b|\b(permission|access) denied\b|\binvalid (api )?(key|token|credential)', '无权|权限不足|未授权']
    missing: ["\\b404\\b|\\bnot (be )?found\\b|(n't|\\bnot) (exist|resolve)\\b|\\bno such\\b|\\bno \\w+ (\\S+ ){0,3}(found|named|with)\\b",
      '\b(has|contains|there (is|are)) no (?!attribute|parameter|argument)', '不存在|未找到|找不到']
    state: ['\balready\b|\b409\b|\bconflict|\bnothing to\b', '已存在|已经']

  # A field whose name ends in one of these may hold a vocabulary, and so may one whose values the spec has.
  vocabularies: [status, state, type, kind, category, role, level, priority, severity, mode, format, method, unit, currency, color,
    colour, size, permission, visibility, stage, tier, plan, brand, material, style, direction, sort, language, locale, encoding,
    状态, 类型, 类别]
  # A field with one of these in its name never does, but for known words in a `..._type`, `..._status` or `..._role`.
  personal: [name, user, username, login, owner, author, sender, recipient, assignee, by, who, person, contact, customer, member,
    email, phone, address, street, city, zip, postcode, location, gender, sex, birth, age, account, card, iban, ssn, passport,
    diagnosis, religion, 姓名, 地址, 电话]
  # What the endings of fields' names mean, so that a value of the same sort can be made up.
  translations: {姓名: contact_name, 地址: address, 电话: phone, 手机号: phone, 邮箱: email, 城市: city, 标题: title, 备注: note}
  # The endings of files' names that may be copied. Another may be the second half of someone's login.
  endings: [txt, md, csv, tsv, json, yaml, yml, xml, html, pdf, doc, docx, xls, xlsx, ppt, pptx, png, jpg, jpeg, gif, svg, mp3, mp4,
    wav, zip, gz, log, py, js, ts, java, go, rs, c, sql, sh]
  # The words that stay in an address.
  places: [street, road, avenue, drive, lane, boulevard, suite, apt, floor, room]
  # The words that may be copied from a message or a key, beside those of the spec.
  words: [a, about, above, accepted, access, active, add, added, after, again, all, allowed, already, also, amount, an, and,
    another, any, applied, are, argument, as, at, attachment, attempt, author, available, back, bad, balance, be, because, been,
    before, being, below, between, blank, body, both, branch, busy, but, by, call, can, cancel, cancelled, cannot, change, changed,
    character, check, choose, clean, closed, code, column, commit, complete, completed, conflict, connection, contact, contain,
    content, could, count, create, created, current, data, database, date, default, delete, deleted, denied, description, detail,
    did, different, directory, disabled, do, does, done, down, due, duplicate, during, each, either, else, empty, enabled, end,
    enough, entry, error, exceed, exceeded, exception, exist, expected, expired, fail, failed, failure, 'false', few, field, file,
    find, finished, first, for, forbidden, format, found, four, from, full, gateway, get, given, got, greater, had, has, have,
    history, id, if, in, index, input, instead, insufficient, integer, internal, into, invalid, is, it, item, its, key, large, last,
    later, least, length, less, limit, line, link, list, locked, long, longer, look, low, made, many, match, maximum, message,
    method, minimum, missing, modified, more, most, moved, much, must, name, need, new, next, 'no', none, not, note, nothing, now,
    'null', number, object, of, 'off', ok, old, 'on', once, one, only, open, operation, option, or, order, other, out, outside,
    over, page, parameter, pass, path, payment, pending, per, permission, please, possible, previous, price, process, provide,
    provided, query, range, rate, reached, read, ready, reason, received, record, refused, rejected, remove, removed, renamed,
    request, required, resource, response, result, retry, channel, outcome, action, returned, row, same, saved, search, see, sent, server, service, set,
    should, size, small, so, some, something, source, staged, start, state, status, still, stopped, string, such, success,
    successful, successfully, summary, supported, table, temporarily, text, than, that, the, their, there, these, this, time, timed,
    timeout, timestamp, title, to, too, total, transaction, transfer, 'true', try, two, type, unable, unauthorized, unavailable,
    unexpected, unknown, unsupported, until, up, update, updated, url, use, used, user, valid, validation, value, version, wait,
    warning, was, were, when, where, which, while, will, with, within, without, would, write, written, wrong, yet, you, your, zero,
    成功, 失败, 错误, 不存在, 未找到, 找不到, 已存在, 无效, 参数, 请求, 超时, 服务, 暂时, 不可用, 请, 稍后, 重试, 再试, 权限, 不足, 没有, 无权, 访问, 必须, 不能, 为空, 超过, 限制, 已, 未, 的, 了,
    该, 创建, 更新, 删除, 添加, 保存, 完成, 取消, 发送, 记录, 用户, 数据, 状态, 类型, 时间, 名称, 编号, 结果]
