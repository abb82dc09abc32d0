# Constraints that descriptions state in words. docs/reference/specs.md says what is read.
# Patterns ignore case, and are tried on one sentence at a time. `{term}` stands for a term.
# A wrong constraint is worse than a missed one, so keep patterns narrow.
prose:
  terms:
    number: '(?<![\w.])-?\d+(?:,\d{3})*(?:\.\d+)?(?![\d^]|[.,]\d)'
    # After a bound, a unit could be another than the value's own: "up to 32 days" of hours.
    end: '(?= *(?:inclusive)? *(?:[.,;)\]，。；）]|$|and\b|default))'
    gloss: '(?: \([^()]*\))?'
    q: '[''"`]?'
    name: '[''"`]?[a-z_]\w*(?:: ?true)?[''"`]?'
    names: '{name}(?:(?:, (?:or |and )?| or | and | and/or | ?[、和或与/] ?){name})*'
    group: '(?:\({name}(?: ?(?:\+|and) ?{name})+\)|{name}(?: ?\+ ?{name})*)'
    groups: '{group}(?:(?:, (?:or )?| or | ?[、和或与] ?){group})+'
    the: '(?:(?:the|an?) )?'
    noun: '(?: (?:parameter|field|argument)s?)?'
    given: '(?:provided|specified|given|set|present|supplied|passed|used)'
    value: '(?P<value>[''"`][^''"`]+[''"`]|[\w-]+)'
    is: '(?:is(?: set to)?|equals|==?)'

  # What parts of a list of choices or names are separated by.
  separator: '(?:,? (?:and/or|or|and) |\s*[,，、|/]\s*|\s*(?:或者|或|和|与)\s*)'
  # A list that holds one of these, or follows one, is not the whole list.
  open_ended: '\b(?:e\.g|eg|etc|such as|for example|examples?|including|includes?|like|others?|any|more(?! than)|common|custom|typically|usually|recommended|suggested)\b|\.\.\.|…|等|建议|则|不支持|通常|例如|比如|如'
  # Without quotes or a lead-in, "(a/b)" lists choices only for a parameter whose name ends so.
  choice_nouns: [type, state, status, mode, kind, side, direction, order, level, unit, units, priority,
    severity, visibility, role, gender, method, action, format, class, frequency, period, size, tier, sort]
  # Unquoted, such an item shows that a list gives the parts or forms of a value: "(name or ID)".
  not_choices: '^(?:id|uuid|name|number|arn|slug|key|url|path|width|application|image|\w|[a-z]{2}(?<!on|no|up|in))$'
  # Such a meaning shows that a code is a special value of a range: "0 = unlimited".
  not_codes: '\b(?:unlimited|no limit|infinite|forever|default|lowest|highest|min|max|minimum|maximum)\b|不限|无限|最[低高]'
  # A list or a date in the description of a name that ends so is about a part of the value.
  free_text: [query, q, jql, sql, filter, expression, path, file, filename, url, text, content, body, prompt]

  # Of dozens of choices, those that are tried first. In lower case.
  commonplace: [usd, eur, gbp, cad, us, gb, de, fr, usa, gbr, deu, fra, en, es, en-us, en-gb, en_us, en_gb, es-es, fr-fr, de-de,
    utc, america/new_york, europe/london, europe/berlin, asia/tokyo]
  # A parameter whose name ends so takes a date format, and no date.
  pattern_nouns: [format, pattern, fmt]
  # Date and time formats, the first that fits. A strftime string becomes `x-date-format`.
  formats:
    'yyyy-mm-dd''?T''?hh:mm:ss(?:\.s+)?(?:Z|[+±])': date-time
    'yyyy-mm-dd''?T''?hh:mm:ss': '%Y-%m-%dT%H:%M:%S'
    'yyyy-mm-dd''?T''?hh:mm': '%Y-%m-%dT%H:%M'
    'yyyy-mm-dd hh:mm:ss': '%Y-%m-%d %H:%M:%S'
    'yyyy-mm-dd hh:mm': '%Y-%m-%d %H:%M'
    'yyyy-mm-dd': date
    'yyyymmdd': '%Y%m%d'
    'dd/mm/yyyy': '%d/%m/%Y'
    'mm/yyyy': '%m/%Y'
    'iso[ -]?8601 date(?![ -]?(?:and )?time)|date in iso[ -]?(?:8601|format)|日期[^时]{0,6}iso': date
    'iso[ -]?8601|rfc[ -]?3339|iso[ -]?(?:format|timestamp|date-?time|格式|时间)': date-time
  # A description that says one of these has no single date format.
  no_format: '^(?:the |a )?(?:time|date) range\b|\b(?:durations?|intervals?|relative dates?|for (?:text|numbers))\b|时长'

  # Parameters that a request doesn't give together, by their whole names as words.
  opposites: [[head, tail], [before id, after id], [starting after, ending before], [limit, per page], [all, page], [all, limit]]

  # Where one of these has the choice `gradient`, a parameter called `gradient_…` goes with that choice.
  selectors: [state, status, type, kind, mode, strategy, method, operation, action, command, subcommand, op,
    view, engine, provider, platform, source, scope, tool, language, runtime, protocol]
  selection:
    # Where the phrase that names an option's choices ends, and the other words that it may hold.
    end: '[.;:)(]|, e\.g'
    fillers: [a, an, the, and, or, is, set, equal, only, creating, using, type, field, property, mode, operation, action, subcommand]
    # The name of a flag that turns a feature on. The groups hold the feature.
    enabling: '^(?:(?:enable|use) (.+)|(.+) enabled|(?:is )?enabled)$'
    # The same for any other flag. The options whose names go on from the group are its details.
    having: '^(?:(?:is|has|allow|include|show) )?(.+)$'

  modes:
    # A parameter with such a name, whose choices are things to do, switches the tool's mode.
    switches: [method, action, operation, op, command, subcommand, cmd, mode]
    not_modes: '^(?:GET|POST|PUT|PATCH|HEAD|OPTIONS)$'
    verbs:
      create: [create, add, new, insert, post, reply, write, append, upload, 创建, 新建, 添加, 新增]
      update: [update, edit, modify, set, rename, replace, patch, change, submit, 更新, 修改, 编辑]
      delete: [delete, remove, drop, clear, close, cancel, 删除, 移除, 取消]
      get: [get, read, view, show, fetch, describe, download, select, 获取, 查看, 读取]
      list: [list, search, find, query, 列出, 搜索, 查询]
      other: [run, rerun, start, stop, restart, pause, resume, enable, disable, watch, ignore, mark,
        unmark, resolve, unresolve, move, copy, merge, approve, reject, assign, open, reopen, send,
        lock, unlock, archive, restore, subscribe, unsubscribe, undo, click, scroll, 启动, 停止, 暂停, 打开, 关闭]
    identifiers: [id, ids, number, index, key, uuid]
    labels: [title, name, key, command]
    paging: [page, per page, page size, limit, offset, cursor, page token]

  languages:
    en:
      range:
        - '\b(?:between|from|range(?: is| of)?:?|integer:?|must be) (?P<min>{number}){gloss} ?(?:and|to|through|-|–|~) ?(?P<max>{number})(?:{end}|(?= *[(-]| (?:where|with|indicating|representing|for)\b))'
        - '[(,:] ?(?!(?:19|20)\d\d\b)(?P<min>{number}) ?(?:to|-|–|~|\.\.) ?(?P<max>{number}){end}'
        - '\b(?:max(?:imum)?(?: value| allowed)?(?: is| of)?[:=]?|at most|no more than|(?:cannot|must not) exceed) ?[$€£]?(?P<max>{number}){end}'
        - '\bmust be (?:greater than|>) ?(?P<above>{number}){end}'
      length:
        - '\b(?:between )?(?P<min>{number}) ?(?:and|to|-|–) ?(?P<max>{number}) char(?:acter)?s\b'
        - '\b(?:max(?:imum)?(?: length)?(?: is| of)?:?|at most|up to|no (?:more|longer) than) (?P<max>{number}) char(?:acter)?s\b'
        - '\b(?:min(?:imum)?(?: length)?(?: is| of)?:?|at least) (?P<min>{number}) char(?:acter)?s\b'
      count:
        - '\b(?:max(?:imum)?(?: of)?:?|at most|up to|limit:|no more than) (?P<max>{number})(?:{end}| (?:items|ids|entries|elements|objects|values)\b)'
        - '\b(?:min(?:imum)?(?: of)?:?|at least) (?P<min>{number})(?:{end}| (?:items|ids|entries|elements|objects|values)\b)'
      default:
        - '\bdefault(?:s to| is| value is| value:|:|=| (?=\d)) ?(?P<value>[''"`][^''"`]*[''"`]|[\w.-]*\w)(?= *(?:[.,;)]|$|if\b|when\b))'
      # What follows is the whole list of choices, in the sentence or as bullets.
      choices:
        - '\[enum\]:?'
        - '\b(?:(?:valid|possible|allowed|supported|accepted|available|permitted|recogni[sz]ed) (?:values|options|choices|types|methods|actions|operations|commands|modes)|options|choices|enum)(?: are:?|:)'
        - '(?:^|[(,:.] ?| - |\b(?:must|can|should) be )one of(?: the following)?(?: values)?:?'
      # The same, if the choices are quoted or the parameter's name is one of `choice_nouns`.
      likely_choices:
        - '\((?=[^()]+\)\.?$)'
        - ':(?= [^:]+ or )'
      coded:
        - '(?:^|[,;:(] ?)(?P<value>-?\d+) ?(?:=|: |for |means ) ?(?P<title>[a-z][a-z -]*[a-z])'
      # The same, for choices that the schema lists.
      titled:
        - '(?<![\w.-])[''"`]?(?P<value>-?\d+)[''"`]? ?(?:[=:(–—-]|is ) ?[''"`]?(?P<title>[a-z]+(?:[ -](?!or\b|and\b)[a-z]+){0,3})'
        - '(?:^|[,;:(\n] ?| or | and )(?:or |and )?(?P<title>[a-z]+(?:[ -][a-z]+){0,2}) ?(?:= ?|\()(?P<value>-?\d+)\b'
      separated: ['^(?!.*json array).{0,40}\bcomma[- ](?:separated|delimited)\b']
      always_required: ['[(\[]required[)\]]', '^this{noun} is required(?:\.?$|, and\b)']
      confirmation: ['^must be (?:set to )?{q}true{q}(?: to (?:confirm|proceed|acknowledge)\b|\.?$)']

      # Between the parameter described and `others`.
      excludes:
        - '\b(?:mutually exclusive with|cannot work with|(?:cannot|can''t|must not) be (?:combined|used|specified|provided)(?: together)? with|cannot be true when) {the}(?P<others>{names}){noun}(?:{end}| is {given}| [—-] )'
      requires:
        - '(?:^|\()requires {the}(?P<others>{names}){noun}(?: to be {given})?{end}'
      required_unless:
        - '(?:^|\()required unless {the}(?P<others>{names}){noun} is {given}{end}'
      required_when:
        - '(?:^|\()required(?: for {name})? (?:when|if) {the}(?P<others>{name}){noun} {is} {value}(?= *(?:[.,;)]|$))'
      not_below:
        - '\bmust be (?:>=?|greater than(?: or equal to)?|(?:on or )?after|later than) {the}(?P<others>{name})'
      # The tool accepts a call that goes against the rest of these, but no one would ask for it.
      useful_when:
        - '\b(?:only (?:used|applies|applicable|relevant)|use[d]?(?: only)?|required(?: for {name})?) (?:when|if) {the}(?P<others>{name}){noun} {is} {value}(?![\w''"`]| and )'
      # Before the choices of a selector that the option is for, unless the sentence has said otherwise.
      for_choices: ['\b(?:for|when|if|in the) ']
      not_for_choices: ['\b(?:not|no|never|omit\w*|unless|except|ignored|defaults?|empty|otherwise|e\.g|use)\b|[\d''"`] $']
      goes_with:
        - '(?<!ignored if )(?<!not be )(?<!n''t be )(?<!not )(?<!n''t )\b(?:used?|only(?: used| valid| applies)?)(?: together| in (?:conjunction|combination))? with {the}(?P<others>{names})'

      # Among the parameters named, in any description.
      exactly_one:
        - '\b(?:provide|specify|pass|give|supply) either (?P<groups>{groups}),? (?:but )?not both'
      at_least_one:
        - '\bat least one of:? (?P<groups>{groups})'
      # A request gives one of them, though the tool may take more or none.
      either:
        - '\beither (?P<groups>{groups})'
      # In the description of the tool, the parameters that a call can't do without.
      demands: ['^(?:requires|required(?: param\w+| fields)?:) (?P<others>{names})(?= *(?:[.;]|$))']

      # A sentence that says something is needed, and one that says either of its parameters will do.
      needed: ['(?<!not )(?<!if )\brequired\b(?! fields?\b)|\bmust (?:also )?be {given}']
      needed_instead: ['\b(?:either|unless|one of|without|omitted|blank|no|not(?! (?:empty|null|blank)))\b']
      # What a sentence says about the modes that it names.
      mode_except: ['\brequired (?:for|in|by) all (?:\w+ )?except\b']
      mode_barred: ['\b(?:do not (?:provide|pass|set)|not (?:used|needed|allowed)|ignored) .*\b(?:for|by|with|in)\b']
      mode_required: ['\brequired (?:for|when|by|in|if|with)\b(?!.* when \w+ is)']
      mode_needed: ['^provide an? (?!.*\bomit)']
      mode_only: ['\bonly (?:used|valid|applies|for)\b|\bused only\b|\b(?:method|action|operation|command|mode)s? only\b']
      # In a mode's own description, before the parameters that it needs and those that it may take.
      mode_takes: ['\b(?:(?P<needs>requires?|required|needs?)|optional(?:ly)?|accepts?|takes?|param(?:eter)?s?)\b']
      # Words after which a bare word is a mode, or the verb of one.
      mode_lead: ['\b(?:for|when|on|with|by|to|is)\b']

    zh:
      range:
        - '(?:范围|取值|区间|介于)[为是在：: ]*[\[(（]?(?P<min>-?\d+(?:\.\d+)?) ?(?:-|~|～|到|至|,|，) ?(?P<max>-?\d+(?:\.\d+)?)(?:之间)?{end}'
      length:
        - '(?:最多|最长|不超过|不能超过) ?(?P<max>\d+) ?个?(?:字符|字(?!节))'
      count:
        - '(?:最多|不超过|不能超过)(?:支持)? ?(?P<max>\d+) ?[个项条](?!字)'
      default:
        - '默认值?[为是：: ]*(?P<value>[''"`“][^''"`”]*[''"`”]|[\w.-]*\w){end}'
      choices: ['(?:可选值|可选项|枚举值|取值范围|可取值|取值)(?:[为是有][：:]?|[：:])']
      likely_choices: ['[(（](?=[^()（）]+[)）]。?$)']
      titled: ['(?P<value>[\w-]+) ?(?:[(（:：=-]|表示|代表|为)? ?(?P<title>[一-龥]{2,8})(?=[)）,，、;；。(（]|$)']
      coded:
        - '(?:^|[,，;；:：(（、] ?)(?P<value>-?\d+) ?(?:代表|表示|为|[-=:：])? ?(?P<title>(?![到至个条年月日天小分秒米元次])[一-龥]{2,}|(?<=[=:：])[一-龥])'
      separated: ['(?:多个[^。]*|英文)逗号(?:分隔|隔开|分割)']
      confirmation: ['必须(?:为|是|设为|设置为) ?true']
      excludes: ['[与和] ?(?P<others>{names}) ?(?:互斥|二选一)']
      requires: ['(?:需要?|必须)同时(?:提供|传入|指定) ?(?P<others>{names})']
      required_unless: ['[与和] ?(?P<others>{names}) ?(?:二选一|至少)']
      required_when: ['(?P<others>{name}) ?(?:为|是|=) ?{value} ?时[，,]?必[填传]']
      useful_when: ['(?P<others>{name}) ?(?:为|是|=) ?{value} ?时[，,]?(?:才)?(?:有效|生效|必[填传])']
      not_below: ['(?:必须|需|应)(?:晚于|大于) ?(?P<others>{name})']
      not_above: ['(?:必须|需|应)(?:早于|小于) ?(?P<others>{name})']
      exactly_one: ['(?P<groups>{groups}) ?(?:必须)?二选一']
      at_least_one: ['(?P<groups>{groups}) ?至少(?:提供|填写?|传入?)?(?:其中)?一[个项]']
      at_most_one: ['(?P<groups>{groups}) ?不能同时']
      mode_required: ['必[填传需]']
      mode_only: ['仅|只在']
      mode_lead: ['用于|当|为|在|^']
