# How descriptions and names become phrases and labels. Lists of patterns are matched without regard to case.
grammar:
  en:
    # Verbs that may open a phrase, beside those of verbs.yaml.
    verbs: []
    # In a rule's phrase, the noun before a variable starts after one of these or a preposition.
    particles: [up, out, off, down, over, back, me, us, and, or, then, if, whether, is, are, has, does]
    # Verbs that a request says otherwise.
    said_as: {retrieve: get, fetch: get, return: get, obtain: get, provide: get, lookup: look up, checkin: check in, login: log in,
      logout: log out, signin: sign in, signout: sign out, upsert: create or update, patch: update, display: show}
    # Verbs that need a preposition which a name leaves out.
    before_objects: {reply: reply to, respond: respond to, search: search for, subscribe: subscribe to, comment: comment on}
    # A description's first clause ends before these.
    clause_ends: ['\s*[(\[:;,—–!]', '\s+-\s', '\s(?:by|using|via|based|given|with|without|including|that|which|where|whose|when|if|so|such|as well|plus|along|according|matching|containing|optionally|through|per|and(?= \w+ (?:it|an?|the)\b))\b']
    # Words that only point to an argument.
    pointing: [specific, specified, given, provided, particular, existing, single, certain, requested, selected, individual]
    # A clause with one of these speaks of the program, and not of what a user wants.
    talk: ['[`_{}<>*/=#"]', '\b(?:api|endpoint|tool|function|json|parameters?|you|your|this|these|its|their|it|them|or|optional|paginated)\b']
    # What a request says for these words of a clause.
    rewrites:
      '^\w{6,}ly | \w{6,}ly$': ''
      '\b(?:the |a )?(?:current(?:ly)?|authenticated|logged[- ]in)(?: authenticated| logged[- ]in)? user[''’]s': my
      '\bfor the (?:current(?:ly)? )?(?:current|authenticated|logged[- ]in) user\b': for me
      '\bthe (?:current(?:ly)? )?(?:current|authenticated|logged[- ]in) user\b': my account
    # Words to drop from tools' names.
    tool_noise: [' (?:async|tool|handler|v \d+|using (?:get|post|put|patch|delete)(?: \d+)?)$']
    # How words of a name are written, and written out.
    glossary: {id: ID, ids: IDs, url: URL, urls: URLs, uri: URI, uris: URIs, uuid: UUID, api: API, ip: IP, sha: SHA, arn: ARN,
      html: HTML, json: JSON, sql: SQL, pdf: PDF, csv: CSV, iban: IBAN, sms: SMS, ssh: SSH, http: HTTP, cc: CC, bcc: BCC}
    abbreviations: {repo: repository, org: organization, desc: description, msg: message, num: number, qty: quantity,
      dir: directory, lat: latitude, lon: longitude, lng: longitude, lang: language, q: query, src: source, dest: destination,
      dst: destination, tz: time zone, ts: timestamp, config: configuration, db: database, dob: date of birth, pr: pull request}
    # Words of one or two letters that need no explaining.
    short_words: [to, in, 'on', of, by, at, as, is, 'no', up, or, if, my, me, x, y, z, a, b, ms, os, ok]
    # A last word that makes a parameter one end of a range, and what its label then opens with.
    bounds: {gte: minimum, lte: maximum, min: minimum, max: maximum}
  zh:
    verbs: [查询, 查找, 搜索, 检索, 列出, 获取, 查看, 读取, 计算, 转换, 翻译, 规划, 测量, 分析, 创建, 新建, 新增, 生成, 预订, 上传, 下载,
      写入, 更新, 修改, 编辑, 设置, 删除, 添加, 移除, 登录, 发送, 取消, 关闭, 提交, 执行, 检查, 导出, 导入, 同步, 统计, 对比, 比较, 批量, 保存,
      推送, 移动, 复制, 插入, 追加, 绘制, 清空, 重命名, 验证, 测试, 刷新,
      记录, 打开, 启动, 停止, 返回]
    said_as: {返回: 获取, get: 查一下}
    clause_ends: ['\s*(?:[(（\[【:：;；，—!！]|, )', '\s+-\s', '包括|包含|以及|并返回|支持']
    # A clause that opens so says how the tool is told, up to its verb.
    means: ['根据|按照?|通过|基于|用于']
    # A command that opens so has its verb later.
    fronted: ['[把将在从向为给对]']
    # An aside is left out, and a date is said with its label.
    rewrites: {'^(?:直接|自动)': '', '的?\s*(?:接口|工具|API)(?=$|[：:，,])': '', '\s*[（(][^（）()]*[）)]': '', '(?:指定|某|给定|特定)的?一?(?:日期|时间|天|日)(?:范围|段)?内?的?': ''}
    pointing: [指定的, 指定, 给定的, 给定, 特定的, 特定, 某个, 某一, 某条, 某只, 单个, 某]
    talk: ['[`_{}<>*=#"]', '^当|API|接口|工具|用于|可以|根据|传入|参数|\b[NX]\b']
    # Words before a parameter's description that are no part of its label.
    label_noise: ['^(?:可选|必[填需选]|选填)[，,:：。\s]*', '^(?:需?要|待|指定)[^的]{2,4}的', '或者?[^，。]*']
    # A name is translated only if all its words are here.
    glossary: {get: 查询, list: 列出, search: 搜索, find: 查找, create: 创建, add: 添加, update: 更新, delete: 删除, remove: 移除,
      send: 发送, cancel: 取消, close: 关闭, set: 设置, id: ID, ids: ID, name: 名称, title: 标题, description: 描述, content: 内容,
      text: 文本, body: 正文, message: 消息, comment: 评论, note: 备注, reason: 原因, status: 状态, state: 状态, type: 类型,
      priority: 优先级, date: 日期, time: 时间, start: 开始, end: 结束, day: 天数, days: 天数, year: 年份, month: 月份, page: 页码,
      limit: 数量上限, offset: 偏移量, count: 数量, amount: 金额, price: 价格, quantity: 数量, query: 关键词, keyword: 关键词,
      keywords: 关键词, city: 城市, address: 地址, location: 位置, email: 邮箱, phone: 电话, password: 密码, language: 语言,
      format: 格式, file: 文件, path: 路径, url: 链接, code: 代码, number: 编号, user: 用户, customer: 客户, order: 订单,
      product: 商品, ticket: 工单, task: 任务, project: 项目, event: 日程, reminder: 提醒, record: 记录, table: 表格, field: 字段,
      tag: 标签, weather: 天气, detail: 详情, details: 详情, token: 令牌, access: 访问}

# The part that a parameter plays in a sentence, by its name as words. templates/*/phrases.yaml has a phrase for each.
# Later entries are tried first. `holds` are the sorts of value that it must take, and `in` the tool's actions.
roles:
  # "created after ...", "from ...": the label leads into the value.
  relation: {names: '(?:\w+ )*(?:after|before|since|until)|from|to|with(?:out)? .+|(?:sort|order|group) by|\w+ed (?:to|by)', holds: [text, number, moment, choice, list]}
  switch: {names: '(?:include|exclude|show|hide|skip|allow|use|ignore|enable|send|notify|keep) .+', holds: [flag]}
  since: {names: '(?:start|begin|from)(?: date| time)?|(?:date|time) (?:from|start|min)', holds: [moment], in: [list, get]}
  until: {names: '(?:end|to)(?: date| time)?|(?:date|time) (?:to|end|max)', holds: [moment], in: [list, get]}
  due: {names: 'due(?: date| on| at)?|deadline', holds: [moment], in: [create]}
  when: {names: 'date|day|time|date ?time', holds: [moment], in: [list, get, create, act]}
  name: {names: name, holds: [text], in: [create]}
  title: {names: title, holds: [text], in: [create]}
