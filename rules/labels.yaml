# How parameters and their values are spoken of. The `grammar` keys here join those of grammar.yaml.
grammar:
  en:
    # Words of a name that only say how a record is identified.
    attributes: [id, ids, iid, number, 'no', name, index, key, slug, identifier, uuid, uid, node, username, login, symbol, code, sha, uri, arn, path]
    # Words that make a record another one than the call is about.
    relations: [after, base, before, child, default, duplicate, from, head, new, old, parent, related, replied, source, sub, target, to]
    abbreviations: {addr: address, amt: amount, arg: argument, args: arguments, auth: authentication, cfg: config, cnt: count, ctx: context,
      desc: description, dest: destination, dir: directory, dirpath: directory path, pos: position, dst: destination, env: environment, filepath: file path, idx: index, img: image,
      lang: language, lat: latitude, lng: longitude, lon: longitude, max: maximum, min: minimum, ms: milliseconds, msg: message, num: number,
      org: organization, orgs: organizations, params: parameters, pr: pull request, q: query, qty: quantity, repo: repository,
      repos: repositories, src: source, ts: timestamp, tz: time zone, info: information}
    # Endings of a name that no one says.
    name_noise: ['(?<= )public (?=ids?$)', '(?<=id) or (?:name|key|slug|path)$', '(?<=name) or id$']
    # How words are written.
    glossary: {id: ID, ids: IDs, url: URL, urls: URLs, uri: URI, uris: URIs, api: API, arn: ARN, arns: ARNs, sha: SHA, ip: IP, sql: SQL,
      html: HTML, json: JSON, pdf: PDF, png: PNG, gpg: GPG, ssh: SSH, dm: DM, sku: SKU, skus: SKUs, nsfw: NSFW, tts: text-to-speech,
      oauth: OAuth, afk: AFK, cve: CVE, iban: IBAN, cwes: CWEs, sdk: SDK, rtc: RTC, lfs: LFS, mfa: MFA, ui: UI, uuid: UUID, poi: place}
    choices: {asc: ascending, desc: descending}
    # Parameters that are said as one value, by their names' words. The first must be there.
    composites:
      name: {parts: ['(\w+ )?(first|given) name', '(\w+ )?(last|family) name'], joiner: ' '}
      address: {parts: ['street( address)?|(address )?line 1|address 1', '(address )?line 2|address 2', city, 'state|province', 'zip( code)?|post(al )?code', country], joiner: ', '}
    names_a_name: ['name|title|label|call']
    label_ends: ['[.,;:(]', ' (?:to|of|for) ']
    label_openings: ['^(?:the|an?) ']
    # Booleans by name. Each key is a `flag ...` phrase in phrases.yaml.
    flags:
      confirm: '(?P<words>confirm|confirmed|confirmation)'
      sort: '(?:is )?(?P<words>draft|template|prerelease|suggestion|mirror|admin|fork|favorite|gift)'
      quality: '(?:is |(?=(?:\w{3,}ed(?: by .+)?|private|public|confidential|active|hidden|visible|collaborative|complete|temporary|unique|mentionable|optional|urgent|read only|internal|withdrawn|recurring)$))(?P<words>.+)'
      force: '(?P<words>force)'
      include: '(?:include|includes|with|show|return) (?P<words>.+)'
      exclude: '(?:exclude|without|hide|omit|no) (?P<words>.+)'
      only: '(?:only (?=.)|(?=.+ only$))(?P<words>\w+(?: \w+)??)(?: only)?'
      all: '(?P<words>all)'
      must: 'must (?P<words>.+)'
      has: 'has (?P<words>.+)'
      enable: '(?:enable (?=.)|(?=.+ enabled$))(?P<words>.+?)(?: enabled)?'
    flag_openings: ['^(?:\[?optional\]?[.:]? )?(?:(?:whether|if set,?|(?:if|when) (?:set to )?true,?|set (?:this )?(?:to )?true)(?: or not)? )(?:to |it |will )?']
    unfit_for_flags: ['\b(?:only|true|false|not|no|must|instead|default)\b', '^(?:set|get|list|take|force|filter|flag|mark .* or)\b']
    flag_verbs: [allow, apply, compute, detect, enforce, generate, prune, run, save, submit, update, wait, block, check, create, dismiss, require, delete, force, ignore, keep, merge, notify, overwrite, remove, replace, send, skip, use, validate, verify]

  zh:
    label_ends: ['[，,。；;：:（(]', '或者?']
    label_openings: ['^.{2,}(?=(?:起点|终点|目标|出发|到达).{2}$)', '^(?:要|待|需要|指定).{1,4}的']
    choices: {asc: 升序, desc: 降序}
    flags:
      include: '(?:include|with|show) (?P<words>.+)'
      exclude: '(?:exclude|without|hide) (?P<words>.+)'
    # For names, and for specs that aren't written in Chinese. Unknown words stay as they are.
    glossary: {get: 查看, list: 列出, search: 搜索, find: 查找, query: 查询, read: 读取, create: 创建, add: 添加, update: 更新, edit: 修改, modify: 修改,
      set: 设置, delete: 删除, remove: 移除, close: 关闭, open: 打开, cancel: 取消, send: 发送, book: 预订, assign: 分配, merge: 合并, move: 移动,
      upload: 上传, download: 下载, start: 开始, stop: 停止, run: 运行, check: 检查, write: 写入, login: 登录, logout: 退出登录, refund: 退款,
      schedule: 安排, export: 导出, the: '', a: '', an: '', by: 按, of: '', all: 所有, my: 我的, new: 新, end: 结束, maximum: 最大, minimum: 最小,
      id: ID, url: 链接, name: 名称, title: 标题, description: 描述, content: 内容, body: 正文, text: 文本, message: 消息, comment: 评论, status: 状态,
      state: 状态, type: 类型, category: 类别, priority: 优先级, tag: 标签, label: 标签, user: 用户, username: 用户名, password: 密码, email: 邮箱,
      phone: 电话, address: 地址, city: 城市, country: 国家, location: 位置, place: 地点, poi: 地点, coordinate: 坐标, coordinates: 坐标, weather: 天气,
      date: 日期, time: 时间, reminder: 提醒, event: 日程, task: 任务, ticket: 工单, issue: 问题, order: 订单, product: 商品, item: 条目, price: 价格,
      amount: 金额, quantity: 数量, count: 数量, number: 编号, customer: 客户, account: 账户, file: 文件, directory: 目录, path: 路径, project: 项目,
      repository: 仓库, branch: 分支, team: 团队, group: 群组, member: 成员, role: 角色, channel: 频道, page: 页面, note: 备注, reason: 原因,
      detail: 详情, information: 信息, history: 历史, token: 令牌, access: 访问, flight: 航班, hotel: 酒店, invoice: 发票, payment: 付款, card: 卡,
      record: 记录, document: 文档, image: 图片, owner: 所有者, assignee: 负责人, keyword: 关键词, radius: 半径, distance: 距离, origin: 起点,
      destination: 终点, condition: 天气, result: 结果}

# The phrase that a parameter gets, by its name (`names`, without the tool's own noun) and by
# the role of its value (`holds`). Of two that fit, the later wins.
roles:
  wrapper: {names: 'body|data|updates?|changes|options?|parameters|input|request|payload|arguments|fields|(\w+ )*filters?|settings|properties|attributes'}
  name: {names: 'name|display name'}
  description: {names: 'description|summary|details', holds: [description]}
  reason: {names: 'reason|rationale', holds: [reason]}
  query: {names: 'query|keywords?|search|terms?|search \w+', holds: [query]}
  place: {names: 'city|location|city name|country|place', holds: [place]}
  from: {names: '(travel )?from|origins?|source|departure|(base|source|from) (currency|language|unit|time zone)|start (target|selector)'}
  to: {names: '(travel )?to|to status|destination|recipients?|arrival|(target|quote|to) (currency|language|unit|time zone)|end (target|selector)'}
  replaced: {names: 'old (text|string|str)|find'}
  replacement: {names: 'new (text|string|str)|replacement|replace'}
  market: {names: 'market|region'}
  sum: {names: 'amount|value', holds: [money]}
  when: {names: '(\w+ )?(date|time|day)|when|at|datetime', holds: [moment]}
  happened: {names: '(last )?\w+ed( at| on| date)?', holds: [moment]}
  happened around: {names: '(last )?\w+ed (after|before|since)', holds: [moment]}
  due: {names: 'due( date| on| at)?|deadline', holds: [moment]}
  since: {names: 'since|after|start( date| time| timestamp| at)?|from( date| time)?|oldest|date from', holds: [moment]}
  until: {names: 'until|before|end( date| time| timestamp| at)?|to( date| time)?|latest|date to', holds: [moment]}
  other moment: {names: '(?!start|end|due|from|to|travel|event|reminder|remind)\w+ (date|time)', holds: [moment]}
  year: {names: year}
  assigned to: {names: 'assign(ed)? to'}
  line: {names: 'line( number)?'}
  start line: {names: 'start line|from line'}
  end line: {names: 'end line|to line'}
  first lines: {names: 'head', holds: [number]}
  last lines: {names: 'tail( lines)?', holds: [number]}
  containing: {names: contains}
  not containing: {names: not contains}
  selector: {names: 'target|selector', holds: [selector]}
  kind: {names: 'type|kind|content|category'}
  state: {names: 'state|status'}
  text: {names: 'text|body|content|message|comment', holds: [text]}
  title: {names: 'title|subject|summary|content', holds: [name, title]}
  limit: {names: 'limit|maximum (results|items|count|records)|top( [kn])?|first|k|number results|result count', holds: [limit]}
  page size: {holds: [page size]}
  page: {holds: [page]}
  offset: {holds: [offset]}
  sort: {names: 'sort|sort by|order by|sort field|sort key|ordering'}
  direction: {holds: [direction]}
  fields: {holds: [fields]}
  output: {holds: [output]}
  repository: {names: 'repository( name| path)?|path', holds: [repository]}
