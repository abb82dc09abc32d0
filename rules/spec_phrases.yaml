# What specs say, in any language: regular expressions, matched without regard to case.
spec_phrases:
  # What comes before the words of a description that say what this tool does.
  preamble: ['^[\s\S]{0,400}?\btool description:\s*', '^(?:\s*[\[【][^\]】\n]*[\]】])+\s*', '^[^\w\s]+\s*',
    '^(?:use )?(?:this|the) (?:tool|function|endpoint|method|api)(?: (?:will|can be used to|is used to|allows (?:you|a user) to|lets you|to))?\s+']
  asks_to_confirm: ['^confirm(?:ed|ation)?$', '\b(?:user|explicit|ask\w*|requires?|needs?)\b[^.]{0,40}\bconfirm', '\b(?:double[- ]check|confirm|verify) with the user\b', '(?:需|请|用户).{0,6}确认']
  # Examples follow.
  examples: ['\b(?:e\.g\b\.?|eg\b\.?|for (?:example|instance)|such as|examples?(?: values?)?(?=\s*:)|like(?= [''"`])|(?:values|options) (?:include|are)(?=:))', '例如|比如|示例|(?<![比例])如(?![果需何下未有无不])']
  # A value has some form. If nothing says which, it is a guess.
  form: ['\b(?:format(?:ted)?|syntax|json|ya?ml|xml|base64|regex|regular expression|expression|encoded|sql|dsl|iso ?-?\d*|rfc ?\d*)\b',
    '\b(?:one of|valid (?:values?|options?)|possible|allowed|supported|available (?:values|options)|options? (?:are|include)|enum|(?:can be|either)(?= \w+(?:,| or) ))\b',
    '\b(?:separated|delimited|prefix(?:ed)?|pattern|unix|epoch|bit ?(?:set|mask|field|wise)|must (?:be(?! (?:an? )?(?:unique|positive|non|provided|specified|string|valid|within))|match(?! exactly)|start|end|contain|include)|starts? with|without|e\.g|examples?|such as|etc)\b',
    '(?<!\w)[''"`][^''"`\s][^''"`]*[''"`]', '[:(] ?[\w.-]+(?: ?[,/|] ?[\w.-]+)+(?:,? or [\w.-]+)? ?(?:[).]|$)', '\w ?= ?\w', 'yy|\bmmdd|\bhh', '\b(?:\d+|six|eight|ten)[- ](?:digit|char|letter)|\d ?位', '[{<]\w',
    '格式|可选值|取值|枚举|支持|逗号|分隔|时间戳|例如|比如|示例|之一|如[：: "“\w]|[：:（(][^，。]*[/、|]']
  # A parameter depends on something. If no constraint was read from the words, a call that gives it is a guess.
  condition: ['\b(?:only (?:if|when|for|used|appl\w+|valid|available|works?|supported|relevant|with)|required (?:if|when|for|unless|with)|ignored|mutually|together with|in (?:conjunction|combination)|cannot be (?:used|combined)|requires|needed (?:if|when|for))\b',
    '仅当|仅在|仅对|只有|仅用于|时必填|时有效|时生效|时需要|二选一|互斥|不能同时|配合|优先于']
  # An optional parameter that a call can't do without.
  needed: ['(?<!not )(?<!n''t )(?<!if )(?<!no longer )\b(?:required|mandatory)\b(?! (?:if|when|for|unless|with|to|by|\w+s\b))', '(?<![非时不])必[填需须传]']
  # One that is needed only sometimes.
  sometimes_needed: ['\b(?:required|needed|mandatory|must be (?:provided|set|given|specified)) (?:if|when|for|unless|with)\b', '\bat least one\b.*\b(?:required|must|needed)\b', '^either\b', '时必[填需须传]|二选一|至少(?:提供|填|传)']
  deprecated: ['(?:^|[(\[*.] ?|\b(?:is|now) )deprecated\b', '已废弃|已弃用']
  # In a sentence of a tool's description: something is to be done before the call.
  beforehand: ['\b(?:first|before (?:calling|using|running|this))\b', '先']
  # In a read's first sentence: its dates lie ahead.
  ahead: ['\b(?:upcoming|future|forecasts?|availability)\b|预报|未来']
  # In a read's description: the fields of its result follow.
  gives: ['\b(?:including|includes?|containing|contains?|returns?|with (?:its|their))\b:?', '包括|包含|返回|含']
  # They may follow, if one of them is a known sort of field.
  may_give: ['\b(?:like|such as)\b|(?: [-—–]|:) (?=[^.]*, )', '(?:[（(：:，]|获取|查询|的)(?=[^）)，。的]*、)']
  # The words for a field of a result say that it holds many things, or a moment.
  holds_many: ['^\W*(?:an? |the )?(?:list|array|dict\w*|mapping)\b|列表']
  holds_a_moment: ['\b(?:timestamp|date|time|when)\b|时间|日期']
  # A read gives how something went over time.
  over_time: ['\b(?:history|historical|trends?|timeline|series|logbook|statistics)\b|历史|趋势|走势']
  # A list whose order counts.
  ordered: ['\b(?:ordered|in order|sequence|route|waypoints?|steps|same position|coordinates?|args|arguments)\b', '顺序|途经']
  # The rest are matched against a name, as words. A required choice that says which options apply:
  governing: ['(?:^| )(?:type|kind|method|mode|action|operation)$']
  tells_the_time: ['^(?:get )?(?:the )?(?:current |local )?(?:time|date|day|datetime|date time|now)$']
  # A tool that can do whatever the service can.
  does_anything: ['\b(?:execute|exec|run|eval|evaluate|call|raw) (?:\w+ )?(?:sql|query|graphql|command|code|script|api|service)\b', '^(?:\w+ )?(?:sql|graphql|shell|bash|evaluate|request|search|fetch|query)$']

# The words that make two parameters the ends of a range.
spans: {start: [end], begin: [end], from: [to], since: [until, before], after: [before], min: [max], minimum: [maximum], gte: [lte],
  gt: [lt], low: [high], in: [out], departure: [return, arrival], outbound: [return]}
