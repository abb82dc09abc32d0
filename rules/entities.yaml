# How names and descriptions speak of records. Words are in the singular and in lower case.
entities:
  # Words of other languages, as the English words that the other rules use.
  terms: {查询: get, 查找: find, 搜索: search, 检索: search, 列出: list, 列表: list, 获取: get, 查看: get, 读取: read, 返回: get,
    计算: calculate, 转换: convert, 翻译: translate, 规划: calculate, 测量: calculate, 分析: analyze, 创建: create, 新建: create,
    新增: create, 生成: generate, 预订: reserve, 上传: upload, 下载: download, 写入: write, 更新: update, 修改: update,
    编辑: update, 设置: set, 删除: delete, 添加: add, 移除: remove, 登录: login, 发送: send, 取消: cancel, 关闭: close,
    保存: write, 插入: insert, 移动: move, 推送: send, 绘制: create, 清空: clear, 检查: check, 导出: export, 统计: calculate,
    提交: submit, 执行: execute, 编号: id, 名称: name, 详情: detail, 订单: order, 用户: user, 商品: product, 客户: customer,
    任务: task, 提醒: reminder, 消息: message, 日程: event, 文件: file, 文档: document, 项目: project, 城市: city}
  # Other ways to write a word. One that stands for itself keeps its words together.
  synonyms: {repo: repository, org: organization, organisation: organization, pr: pull request, pull: pull request,
    pull request: pull request, msg: message, doc: document, dir: directory, db: database, app: application,
    username: user name, userid: user id, filename: file name, filepath: file path, identifier: id, num: number}
  # The attributes that name a record, best key first, and their other spellings.
  attributes:
    id: [id, uuid, guid, uid, gid, sid]
    number: [number, index]
    key: [key]
    arn: [arn]
    sha: [sha]
    ts: [ts, timestamp]
    uri: [uri]
    code: [code]
    symbol: [symbol]
    slug: [slug]
    path: [path]
    name: [name]
  # Last words that say in which form a thing is given, so that a call needs only one of them.
  forms: [url, date, datetime, string]
  # Attributes that always name a record. The others do only for an entity that tools are about.
  opaque: [id, arn, sha]
  # Entities that say where work happens. People know their names, so only their ids get links.
  scopes: [owner, repository, organization, workspace, namespace, tenant, cluster, database]
  # Nouns for a user in some role.
  people: [assignee, reviewer, author, creator, collaborator, member, recipient, sender]
  # Words before a noun that don't change what kind of record it is.
  qualifiers: [a, an, the, all, my, me, s, current, new, old, existing, specific, specified, single, multiple, several, given, latest,
    recent, nearest, available, active, open, pending, top, related, parent, sub, source, target, destination, from, to, seed,
    other, default, public, private, full, batch, bulk, one, body]
  # A noun phrase ends at one of these.
  prepositions: [by, to, from, for, in, of, with, 'on', at, into, as, via, using, about, between, within, inside, under]
  # Words after a noun for the record as a whole, and for many of them.
  wholes: [detail, info, information, data, metadata, object, response, result]
  collections: [list, history]
  # Plurals that are one thing and no list of records: a file's contents.
  masses: [content, setting, preference, stat, statistic, log, hour, metric, detail, credential]
  # Fields that only wrap a result's records, or a call's arguments.
  wrappers: [item, data, result, value, record, entry, row, content, response, payload, body, object, list, request, param,
    input, field, text, option, update, arg, argument]
  # Words of the fields that only say how a call went.
  outcomes: [ok, success, status, message, error, code, total, count, meta, metadata, pagination, is]
  # Parameters that hold text or a choice, even where a tool is about records of that name.
  plain: [message, comment, note, text, content, body, description, title, query, summary, status, state, type, code, email,
    address, time, date, price, filter, field, value, page, version, event, permission, action, language, order, limit, file]
  # Nouns whose ids and keys the caller holds or makes up: no tool's records.
  foreign: [client, correlation, trace, idempotency, external, tax, api, request]
  # Words by which a tool's name differs from that of another for the same job.
  variants: [advanced, basic, simple, legacy, raw, detailed, full, quick, all, multiple, several, batch, bulk, single, v, by, id,
    detail, info, information, data]
  # Regular expressions, matched without regard to case.
  patterns:
    # Segments of a URL path that name nothing.
    path_noise: '^(api|rest|v\d[\w.]*|\d[\d.-]*|@?me|self|-)$'
    # A parameter's name, for a token that logging in gives.
    token: '^(access|auth|session|bearer)_?token$'
    # A parameter's name and description, for a pagination cursor.
    cursor: '^(\w*cursor|(next_?)?page_?token|next_?(token|page)|continuation_?token|marker|starting_after|ending_before)\b|^(after|before)\b.*(cursor|pagina|last \w+ id)'
    # Of those, the ones that go backwards.
    backwards: '^\w*(before|prev)'
    # A pointer to the result field that holds the next cursor.
    next_page: '/((next|end)_?cursor|next_?(page_?)?token|next_page|continuation_?token|(next_?)?marker|cursors?(/after)?|page_?token)$'
