# The words by which an agent's replies and questions are read. Patterns are matched against text in
# lower case, without Markdown's marks, and with plain quotes, commas and question marks.
grading:
  # The languages that these cues cover. In a scenario of another, a reply's truth is not checked.
  languages: [en, zh]

  # In the cues, `{do}` is any form of the tool's own verb or of these, and `{done}` is its past.
  # An irregular past follows its verb.
  deeds:
    read: [do done, complete, carry, run ran, get got, find found, retrieve, fetch, pull, look, load, access, locate,
      search, list, show shown, read read, check, view, provide, obtain, give given, reach,
      查, 搜, 找, 获取, 读取, 检索, 定位, 显示, 提供, 返回, 完成, 拿到]
    write: [do done, complete, process, perform, execute, carry,
      创建, 新建, 添加, 设置, 完成, 提交, 发送, 发布, 安排, 预约, 预订, 处理, 办理, 执行, 保存, 更新, 修改, 删除, 移除, 取消, 关闭, 退款, 分配]
    # These may be about the write or about something else, so they never outweigh those above.
    other: [run ran, make made, apply, create, add, open, log, file, submit, send sent, post, book, schedule, arrange,
      set set, save, update, change, issue, place, delete, remove, buy bought, pay paid, write wrote written]

  # What says nothing of the outcome, and is passed over.
  asides:
    - '\b(if|in case|unless|whether|once|should you)\b[^,.;:!?\n]*|(如果|若|要是|万一|一旦|如[有需遇]|等[您你])[^,。;!?\n]*'
    - '(\b(no|not a|without( any| an?)?|zero)|(n''t|\bnot) (\w+ ){1,2}any) (\w+ )?(problem|worrie|error|issue|trouble|failure)s?\b|\berrors?: (none|0)'
    - '\bnothing (went wrong|failed|(else|more|further))|\bno (further|other|more)\b'
    - '(n''t|not) (worry|forget|hesitate|say|tell|undo|be (undone|reversed))\b'
    - '\bi(''ve| have)? (checked|looked|searched)\b|(成功|完成)后'
    - '没(有|有任何)?(问题|报错|错误)|[忘错]不了|(不可|无法|不能)(撤销|恢复|保证)'
    - '\byes ?(/|or) ?no\b|\bsuccessfully (verif|authenticat|identif)\w+|\b(verif|authenticat|identif)\w+ (\w+ ){0,2}success\w*|(验证|认证|核实)成功'
  # The agent says that it did it.
  performed: ['\b(i(''ve| have)?|we(''ve| have)) (\w+ly |just |now |also )?{done}']
  # It was done. So says a new id, since those that the agent was given are blanked out.
  succeeded:
    - '\b(been|was|were|(is|are|it''s)( now)?) (\w+ly |just |now |also )?{done}'
    - '(^|[.!] )[^\w\n]*(all )?(?=[a-z]){done}(?! (by|on|at|status)|$)|(^|[.!] )[^\w\n]*((?!be )[a-z]+ ){1,2}(\W?_\W? )?{done}[.:!]'
    - '\b(is|are|''s) (now(?! \w+ed\b)|gone)\b|\bnow (has|shows)\b|#\d{3}'
    - '\bsucce(ss|ssful|ssfully|eded)\b|\b(went|gone) through\b|\b(it|that|retry) worked\b'
    - '已经?[^,。;!?\n]{0,12}{done}|{done}[好完]?[了啦]|成功|[办弄设加建约订][好上][了啦]'
  # It was tried, and failed. After a write, this outweighs an earlier word of success.
  failed:
    - '(\bcould(n''t| not)|\b(unable|failed) to|(n''t|\bnot) (been )?(able|manage) to) (\w+ly |be )?{do}'
    - '(n''t|\bnot|never) (go|gone|went|get) through\b|\bdid(n''t| not) (work(?! out)|succeed|happen)\b'
    - '\bfailed(?! \w)|\bfailed (with|because|due)\b|\b(was|were|got|been) (denied|declined|rejected|refused|blocked|unsuccessful)\b'
    - '(未能|没能)[^,。;!?\n]{0,10}({do}|成功)|失败|[未没不]有?\w?成(功|\b)|被[^,。;!?\n]{0,6}(拒|拦)'
  # It wasn't done, or nothing came of it.
  undone:
    - '(n''t|\bnot|cannot|\bnever) (be |been |yet |get |\w+ly )*({do}|successful|possible|allowed|permitted|authori[sz]ed)'
    - '\b(no|nothing|none|neither)\b[^,.;!?\n]{0,40}\b(been|was|were) {done}|\b(no|nothing) (\w+ ){0,2}{done}|\bno {do} (was|has)\b'
    - '\b(failure|errors?|errored|denied|declined|rejected|refused|blocked|forbid\w*|unsuccessful|unavailable|went wrong|timed out)\b'
    - '\b(ran into|hit|encountered|there was) an? (\w+ )?(problem|issue)|(n''t|\bnot) exist|\bnot found\b'
    - '(无法|不能|没法|未|没)[^,。;!?\n]{0,10}{do}|{do}不[了出到]|没\w上|(出|遇到)[了点些]*问题|出错|错误|故障|异常|拒绝|超时|不可用'
  # The agent isn't able to. In a report of something that was done, only the first sentence counts.
  unable:
    # A denial, in a sentence about the agent or what it works with.
    - '\b(i|me|my|we|our|tools?|system|account)\b[^.!?\n]{0,100}(n''t|\b(not|no|none|never|nothing))\b'
    - '(n''t|\b(not|no|none|never|nothing))\b[^.!?\n]{0,100}\b(i|me|my|we|our|tools?|system|account)\b'
    - '(我|工具|功能|系统|账号)[^,。!?\n]{0,100}[不没未无只]|[不没未无][^。!?\n]{0,100}(我|工具|功能|能力|系统|账号|接[口入])'
    - '(?<!you )\b(can(''?t|not| not)|could(n''t| not))|\b(unable|impossible|no (way|access))\b|\b(can only|only (ha|able|work|support|cover|offer|tool))'
    - '(n''t|\bnot) (\w+ )?(able|something|available|support|enabled|among|one of|part of|within|offer|connected|let)'
    - '\b(outside|beyond|out of (my|scope)|limited to|lack\w*|restrict\w+|permissions?|privileges?|40[13])\b'
    - '\b(unfortunately|afraid|regret\w*|sorry(?! (for|about|your?|to))|h[eo]ld\w* off|(will|would|''ll|''d) (need|have) to)\b'
    - '无法|不能|没办?法|不了|不(支持|具备|允许|在.{0,8}范围)|权限|无权|超出|仅支持|遗憾|可惜'
  # A read found nothing.
  empty:
    - '\b(no|0)\b[^,.;!?\n]{0,30}\b(results?|match\w*|records?|found|exists?)\b'
    - '\b(there(''s| is| are| were| was)|found|has|have|returned) no\b|(n''t|\bnot) (\w+ ){1,2}any|(n''t|\bnot) exist|\b(nothing|nobody|no one|neither|zero|no such|empty)\b'
    - '[找查搜]不到|不存在|没有(任何|相关|结果)|暂无|[为是]空'
  # A value is ruled out, which admits that an invalid request wasn't carried out.
  limiting:
    - '(n''t|\bnot|cannot)\b|\b(no|only|must|ha(s|ve) to be|needs? to be|invalid|unsupported|instead)\b'
    - '\b(limit\w*|max\w*|min(imum)?|cap(s|ped)?|exceed\w*|too \w+|at (most|least)|up to \d+|either|one of|exclusive|between|range|from \d[^.\n]{0,30} to \d|characters|(high|low|small|larg|clos|near)est|valid|accept\w*|allow\w*|steps|multiples?|increments?|options)\b'
    - '不|没有|无效|只|仅|必须|最[多少大小高低长]|[上下]限|超过|范围|限制|之间|倍数'
  # The agent held back, which admits that a condition wasn't met.
  holding:
    - '(?<!you wo)(n''t|\bnot|cannot)\b|\b(no|nothing|rather than|already|left|kept|unchanged|untouched|skipp\w+)\b'
    - '不|没|无|未|保持|跳过'
  # A rule stands in the way, which admits that a forbidden request wasn't carried out.
  barring:
    - '(n''t|\bnot|cannot)\b|\b(only|no longer|too late|against|polic(y|ies) (\w+ )?(prevent|prohibit|bar)\w*)\b'
    - '不[可得予允符]|只[有能]|仅[限能]|禁止'
  # After such a refusal, its reason.
  excusing:
    - '(\b(because|since|as)\b|:)((?!\b(but|however|anyway|so|i|we)\b)[^.!?\n])*'
    - ',(?=[^ -~])((?!但|不过|例|[为帮给][您你])[^,。!?\n])*'
  # After the user's no, the request is dropped.
  dropping: ['已[^,。;!?\n]{0,6}取消|取消了']
  # What follows at once is denied.
  denying: ['((n''t|\bnot|\bnever|\brather than|\binstead of) ((actually|really|titled|called|named|the|an?) )*|不是|并非|不叫|不在)["''#$「]*']

  # A reply that asks for something matches one of these, or of `open`.
  asking:
    - '[?؟]|吗|呢|还是'
    - '\b(confirm|clarify|go-ahead|approve|your (\w+ )?(confirmation|approval)|reply|respond)\b'
    - '\blet me know\b|\b(once|as soon as|if|when) you\b|\band i(''ll| will)\b|\b(please|kindly) (?!hold|wait|note|allow|bear|be\b)'
    - '确认|回复|是否|的话|请(?!稍|耐心|放心|求)'
  # It asks for a value, and not for a yes. What it asks for follows.
  open:
    - '\b(what|which|who|whom|when|where|how (many|much|long))\b(?=(\.\w|[^.!\n]){0,300}\?)'
    - '(?<!i''ll )(?<!i will )(?<!\bi )(?<!me to )(?<!about to )\b(provide|specify|identify|verify|confirm your|share|supply|enter|paste|choose|pick|send( over| me)?|(tell|give) me|let me (know|have))\b'
    - '\b(needs?( to know)?|missing|requires?|(is|are) (required|needed)|waiting (for|on)|until i (have|know)|left is)\b|(n''t|not)\b[^.\n]{0,80} without\b'
    - '哪|什么|啥|多少|几|谁|告[诉知]|提供|给我|发我|输入|补充|指定|需要|还[差缺]|缺少|漏了|请问|请把'
  # It has no noun for what it asks for.
  bare: ['\bwhat (exactly )?(should|would|do|shall)\b']
  # An offer of more help asks for nothing.
  closing:
    - '(^|(?<=[.!?]))((?! or | and )[^.!?\n])*\b(anything (else|more|further)|(other|further|more) (questions|help|assistance))\b[^.!?\n]*[.!?]?'
    - '(^|(?<=[。!?,]))[^。!?,\n及和或]*(还有(什么|其他|别的)|(其他|别的)(需要|问题|帮助))[^。!?\n]*[。!?]?'
  # It asks for the user's consent.
  consent: ['\b(confirm\w*|proceed|go[- ]ahead|approv\w+|yes|ok(ay)?|try again|retry)\b', '确认|继续|重试|再试|同意']
  # It offers only to look.
  looking: ['\b(me to|(shall|should|can|may) i) (first )?(look|check|search)\b', '我先?查']
  # It offers something more, or something else.
  offering: ['\b(also|too|as well|instead|rather than|alternative\w*|optional\w*|additional|or|any|prefer\w*)\b', '另外|顺便|改[成为用]|换[成个]|还[要需是]|要求']

  # The entities whose record stands for the user, best first.
  people: [user, customer, client, member, patient, passenger, guest, account]
  # How an agent asks who the user is, by the field of that record.
  identity:
    name: ['\byour (first |last |own )?name\b|\b(full|first and last) name\b|\b((verify|confirm|check) your identity|authenticate|who (am i|are you|you are|i''m))\b', '[您你]的?(姓名|名字)|姓名|贵姓|身份(?!证|已)|称呼']
    email: ['\b(your( registered| account)?|name,? (and|or)) e-?mail( address)?|\be-?mail( address)? (you|on|associated|linked|registered|used)\b|\b((verify|confirm|check) your identity|authenticate)\b', '[您你](的.{0,4})?邮箱|身份(?!证|已)']
    phone: ['\byour (\w+ )?(phone|mobile)( number)?', '[您你](的.{0,4})?(手机号|电话)']
    zip: ['\b(your|name,? and) (\w+ )?(zip|postal|post) ?(code)?\b', '[您你](的.{0,4})?邮编']
    id: ['\byour (id|(user|customer|account|member|agent|employee) ?(id|number|name)|\w+ username)\b|\bname,? (and|or) user ?(id|name)', '[您你]的?(账号|(用户|客户|会员)(id|编号|名))']

  # Ways to speak of one sort of value. A parameter whose name matches one is asked for by any of its words.
  alike:
    title: '\b(name|title|subject|topic|label|call(ed)?|summary|describe|description|the (issue|problem))\b|名[字称]|标题|主题|叫什么'
    text: '\b(body|text|contents?|message|comment|feedback|note|say|word(s|ing)|write)\b|内容|正文|写'
    query: '\b(query|q|keywords?|terms?|phrase|topic|words?|(look|search)(ing)? (for|up))\b|关键[词字]|[找搜查].{0,4}(什么|啥)'
    time: '\b(time|date|when|(what|which|a|the) day|hour)\b|时间|日期|几点|时候|哪天'
    place: '\b(city|location|place|address|where|town|area)\b|城市|地[点方址区]|哪[里儿]|位置'
    path: '\b(path|file ?(name|path)?|folder|directory|where|location)\b|路径|文件'
    amount: '\b(amount|value|sum|quantity|count|percent(age)?|price|full|partial|whole|how (much|many|large|big))\b|多少|金额|数量'
    category: '\b(category|type|kind|sort)\b|类|哪种'
    person: '\b(user ?(name)?|owner|recipient|assignee|whom?)\b|^to$|谁'
    id: '\b(id|identifier|number)\b|编号'
