# The small pieces of Chinese. The English file explains the groups.
arguments:
  any: {with: '{{ label }}是{{ value }}'}
  any in update: {set: '{{ label }}改成{{ value }}'}
  record: {before: '针对{{ value }}{{ "里" if contains and entity != "organization" }}'}
  any apart: {with: '{{ label }}是{{ value }}'}
  any in object: {with: '{{ label }}{{ "用" if is_taken else "是" }}{{ value }}'}
  any of item: {with: '{{ label }}是{{ value }}'}
  choice: {with: '{{ "按" ~ value if label[:2] in value or (label.endswith(("方式", "模式")) and not value.isascii()) else label ~ "选" ~ value }}'}
  linked: {with: '{{ label }}{{ "用" if is_taken else "是" }}{{ value }}'}
  object: &object {with: '{{ label }}是{% for item in items %}{{ item.text }}{% endfor %}'}
  mapping: {with: '{{ label }}里{{ pairs | map("join", "是") | join("，") }}'}
  object in object: *object
  by least in list: {with: '{{ label | replace("最小", "") | replace("最低", "") | replace("下限", "") }}不低于{{ value }}'}
  by most in list: {with: '{{ label | replace("最大", "") | replace("最高", "") | replace("上限", "") }}不超过{{ value }}'}
  compared not: {with: '{{ label }}不是{{ value }}'}
  compared any: {with: '{{ label }}是{{ value }}{{ "之一" if many }}'}
  compared all: {with: '{{ label }}同时有{{ value }}'}
  compared least: {with: '{{ label }}不低于{{ value }}'}
  compared most: {with: '{{ label }}不超过{{ value }}'}
  compared above: {with: '{{ label }}大于{{ value }}'}
  compared below: {with: '{{ label }}小于{{ value }}'}
  compared part: {with: '{{ label }}包含{{ value }}'}
  compared start: {with: '{{ label }}以{{ value }}开头'}
  compared end: {with: '{{ label }}以{{ value }}结尾'}
  attached record: {with: '{{ label }}是{{ value }}'}
  empty: {with: '{{ label }}设为空列表'}
  flag confirm: {note: '{{ "我确认，直接办就行" if on else "先不要确认" }}'}
  held: {aside: '用{{ value }}'}
  'null': {with: '{{ label }}留空'}
  null in update: {set: '{{ label }}清空'}
  name: {with: '名字叫{{ value }}'}
  query: {with: '关键词是{{ value }}'}
  place in list: {before: '在{{ value }}{{ "附近" if "," in value }}'}
  from: {after: '从{{ value }}'}
  to: {after: '到{{ value }}'}
  since: {after: '从{{ value }}开始'}
  until: {last: '到{{ value }}为止'}
  due: {with: '{{ value }}截止'}
  limit: {aside: '最多{{ value }}条'}
  fields: {note: '只要{{ value }}字段'}
  output: {note: '结果存到{{ value }}'}
  flag option: {with: '{{ "开启" if on else "关闭" }}{{ words | replace("是否", "") }}'}
  flag does: {note: '{{ "" if on else "不用" }}{{ words }}'}
  flag include: {note: '{{ "要" if on else "不要" }}包含{{ words }}'}
  flag exclude: {note: '{{ "排除" if on else "不用排除" }}{{ words }}'}

idioms:
  list place: '找找{{ query }}'
  create reminder: '{{ when }}提醒我{{ text }}'

words:
  list: '{{ items[:-1] | join("、") }}和{{ items[-1] }}'
  quoted: '“{{ text }}”'
  bracketed: '（{{ text }}）'
  by id: '{{ noun }} ID'
  described: '{{ what }}（{{ value }}）'
  both: '{{ labels | listed }}都'
  key: '“{{ key }}”'
  row: '（{{ items | join("、") }}）'
  a: '{{ noun }}'
  it: 它
  field of: '{{ record ~ "的" if record }}{{ label }}'
  odd label: '{{ label }}'
  measure: '{{ value }}{{ unit }}'
  measured: '{{ amount }}'
  up to: '最多{{ count }}个'
  page of: '第{{ count }}页的'
  order: '{{ "按" ~ sort if sort }}{{ direction ~ "排列" if direction else "排序" }}'
  amount: >-
    {{ [page and "看第" ~ page ~ "页", page_size and "每页" ~ page_size ~ "条", offset and "跳过前" ~ offset ~ "条",
      limit and "最多给我" ~ limit ~ "条"] | select | join("，") }}
  only: '只要{{ conditions | join("、") }}的'
  shared: '{{ opening }}{{ endings | listed }}'
  also: '另外{{ note }}'
  of object: '{{ holder }}{{ note }}'
  commands: '{{ commands | join("，") }}'
  truth: '{{ "开" if value else "关" }}'
  nothing: '{{ "空列表" if is_list else "空" }}'
  object: '（{{ fields | join("，") }}）'
  field: '{{ label }}{{ "用" if taken else "是" }}{{ value }}'
  item: '（{{ ([lead] + fields) | select | join("，") }}）'
  named: '{{ noun ~ (" " if noun[-1].isascii() else "") if is_record and not bare }}{{ value }}'
  as: '{{ value }}作为{{ noun }}'
  one: '{{ noun }}'
  in full: '{{ record }}'
  part: '{{ whole }}的{{ label }}'
  new value: '改成{{ value }}'
  same: '这个{{ noun }}'
  held: '{{ "附件" if upload else "调用时请带上" if always }}{{ label }}'
  my: '{{ "附件里的" if upload else "我的" }}{{ label }}'
  moment: >-
    {% if days in (-1, 0, 1, 2) %}{{ ("昨天", "今天", "明天", "后天")[days + 1] }}
    {%- else %}{{ "" if same_year else at.year ~ "年" }}{{ at.month }}月{{ at.day }}日{% endif %}
    {%- if has_time %}{{ "凌晨" if at.hour < 6 else "上午" if at.hour < 12 else "下午" if at.hour < 19 else "晚上" }}{{
      at.hour - 12 if at.hour > 12 else at.hour }}点{{ "半" if at.minute == 30 else at.minute ~ "分" if at.minute }}{% endif %}
  pick by label: '{{ "叫" if key.endswith("name") else field ~ "是" }}{{ value }}的{{ noun }}'
  pick by newest: '最新的那个{{ noun }}'
  pick by position: '结果里{{ "最后一" if value else "第一" }}个{{ noun }}'
  reference: >-
    {% if item %}{{ item }}{{ "的" ~ part if part }}
    {%- elif step %}第{{ step }}步得到的{{ part or noun }}
    {%- elif part %}它的{{ part }}
    {%- else %}{{ "刚建的" if is_new else "这个" }}{{ noun }}{% endif %}
  article: '{{ noun }}'
  default verb: '{{ {"list": "list", "create": "create", "update": "update", "delete": "delete"}.get(action, "get" if effect == "read" else "run") }}'
  condition: '{% if is_flag %}它是{{ label }}的{% else %}它的{{ label }}是{{ value }}{% endif %}'
  next page: '把下一页也列出来'
  from zero: '序号从0开始算'
  own zone: '时间按我这里的时区算'
  afresh: '可能有变动，请重新查一次'
  exact limit: '就按这个数量，一次查完'
  noted: '{{ text }}{{ "（" ~ notes | join("，") ~ "）" if notes }}'
  notes: '{{ notes | join("，") }}。'
