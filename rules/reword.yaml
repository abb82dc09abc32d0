# What a model is told when it rewords a message, and the words by which its rewrite is checked.
# docs/rewording.md describes each key. A word that no list holds must survive as it is.
reword:
  en:
    prompt: >-
      Paraphrase each request as a colleague would type it, and reply with the paraphrase alone, on
      one line. Never answer the request or carry it out. It must still ask for exactly the same thing,
      in English. Change the tone, the order and the small words. Keep its verbs and nouns, and every
      name, number, date, quotation, negation and condition, even one that looks wrong. Add no
      detail, even where one seems to be missing.
    keep: "Copy these exactly:"
    # Small models answer a request that comes bare.
    lead: "Paraphrase this request:"
    examples:
      'Rename the album "Lakeside" to "Summer trip".': 'Could you rename the "Lakeside" album to "Summer trip"?'
      'Book a table. The party size is 14.': 'I need to book a table for a party size of 14.'
      'Show the invoices for Marlow Ltd.': 'Can you pull up the invoices for Marlow Ltd, please?'
    new_words: 2
    not_requests:
      - '^\W*(sure|certainly|of course|absolutely|done|yes|got it|understood|you(?! (need|should|can)))\b'
      - '\b(I|we)([''’](ve|ll)| (have(?! (a|to)\b)|will|can|could|cannot|did|just(?! (need|want))))\b'
      - '\b(I|we)([''’](m|re)| am| are) (going|about|happy|glad|unable|not able|not sure)\b'
      - '\b(be (happy|glad|pleased|delighted) to|for you|(show|give|send|tell|get) you)\b'
      - '\b(here([''’]s| is| are| you go)|ha(s|ve) been|will be|successfully|let me(?! (know|see))|as an AI)\b'
      - '\b(how (to|(do|can|would|should) (I|we|you))|(should|shall|did|do) (I|we)|(did|have|do) you|would you like|want me to)\b'
      - '\b(you (want|would like|asked)|you[''’](d like|ve|re)|your|the user (wants|asks|is))\b'
      - '\b(re(word|phras|writ)\w*|paraphras\w+|apologi\w+|sorry(?! to (bother|trouble)))\b'
      - '(^|[.!?] )(to \w+ .*, (you|use|go)|there (is|are))\b'
    filler: [a, an, the, this, that, these, those, which, some, and, also, then, so, too, plus,
      as well, just, now, i, me, we, us, you, "i'd", "i'm", "we'd", "that's", "let's", its, is, are, am, be,
      do, does, have, has, having, can, could, would, will, should, may, need, needs, want, like, love,
      please, pls, kindly, thanks, thank, cheers, hi, hello, hey, there, ok, okay, great, alright,
      well, oh, btw, help, hand, able, mind, possible, appreciate, appreciated, quick, quickly, really,
      favour, favor, question, request that, following, go ahead, make sure, be sure, try, use, using,
      for me, for us, right now, real quick, by the way, a lot, so much, very much, many thanks,
      in advance, quick one, quick request, one more thing, good morning, good afternoon,
      if you can, if you could, if possible, "if you don't mind", would it be possible,
      is it possible, it would be great if, "it'd be great if", "i'd appreciate it if",
      i would appreciate it if, i was wondering if, when you can, when you get a chance,
      when you get a moment, when you have a moment, when you have a minute, when you get a minute,
      when you have a chance, sorry to bother you]
    links: [to, in, into, on, onto, at, for, with, within, of, as, under, inside]
    synonyms:
      show: [get, give, list, fetch, retrieve, display, see, view, check, tell me, pull up, bring up,
        look up, look at, take a look at, let me know, let me see, find out, know, provide, what, "what's"]
      find: [search, search for, look for, looking for, locate, track down]
      create: [make, set up, create a new, make a new]
      update: [change, edit, modify]
      delete: [erase, get rid of]
      close: [close out]
      cancel: [call off]
      book: [reserve]
      buy: [purchase]
      start: [begin, kick off]
      run: [execute]
      enable: [turn on, switch on]
      disable: [turn off, switch off]
      calculate: [compute, work out]
      remind me: [give me a reminder]
      about: [regarding, concerning, related to]
      called: [named]
      titled: [entitled, title]
      details: [information, info]
      repository: [repo]
      repositories: [repos]
      it: [that one, this one]
      not: ["don't", "doesn't", "isn't", "aren't", "hasn't", "haven't", "wasn't", "won't", "can't",
        "shouldn't", cannot, "no", never, without]
      if: [in case, provided that, as long as]
      otherwise: [else]
      at most: [up to, no more than, a maximum of]
      at least: [no fewer than, no less than, a minimum of]
      all: [every, each]
    actions: [show, find, create, update, delete, close, cancel, book, buy, start, run, enable, disable,
      calculate, remind me, add, approve, archive, assign, attach, block, call, clear, comment, confirm,
      convert, copy, deploy, download, drop, email, explain, export, fix, forward, import, install,
      invite, lock, mark, merge, message, move, notify, open, order, pay, ping, post, print, publish,
      refund, reject, remind, remove, rename, reopen, replace, reply, reset, resolve, restart, restore,
      retry, review, save, schedule, send, share, stop, submit, summarise, summarize, tag, tell,
      transfer, translate, undo, upload, verify, write]
    conditions: [not, if, otherwise, unless, when, whether, until, except, excluding, exclude, skip,
      ignore, avoid, instead, regardless, neither, nor, none, nothing]
    qualifiers: [at most, at least, all, any, only, both, or, other, another, same, again, twice, exactly,
      around, roughly, approximately, nearly, almost, more, less, fewer, most, least, over, above, below,
      from, "off", out, before, after, since, between, first, second, third, last, next, previous,
      latest, newest, oldest, recent, earlier, later, ago, today, tonight, tomorrow, yesterday,
      morning, afternoon, evening, night, noon, midnight, pm, minute, minutes, hour, hours, day, days,
      week, weeks, weekend, month, months, year, years, daily, weekly, monthly, monday, tuesday,
      wednesday, thursday, friday, saturday, sunday, zero, one, two, three, four, five, six, seven,
      eight, nine, ten, eleven, twelve, twenty, thirty, forty, fifty, hundred, thousand, million,
      dozen, half, couple, few, several, percent, my, our, his, her, their, urgent, urgently,
      but, however, although, though, because, already, still, yet, maybe, perhaps,
      by me, to me, with me, from me, mine, by you, to you, by us, to us]
  zh:
    prompt: >-
      请把每条请求改写成同事随手打出的说法，只输出改写后的一行中文。不要回答或执行请求，要求的事情必须完全相同。可以调整语气、语序和虚词；保留动词和名词，以及所有名称、数字、日期、引号里的内容、否定和条件，即使看起来有误。即使信息看起来不全，也不要补充。
    keep: 以下内容必须原样保留：
    lead: 改写这条请求：
    examples:
      把相册“湖边”改名为“夏日旅行”。: 麻烦把“湖边”这个相册改名为“夏日旅行”，谢谢。
      预订餐位，人数为14。: 我想预订餐位，人数是14。
      查询远山公司的发票。: 能帮我查一下远山公司的发票吗？
    # Counted in characters, and two are enough for a name.
    new_words: 1
    not_requests:
      - '^\W*(好的|好[，,！!]|当然|没问题|收到|明白|是的|可以[，,。！!]|[你您](想|要|需要|可以))'
      - '已|成功|以下是|如下|抱歉|对不起|无法|正在|改写|用户(想|希望|要求)'
      - '(?<![帮给替为诉醒])我们?(会|将|来|可以|能|这就|马上)|[为帮给][你您]|提醒[你您]|[你您]的'
      - '(如何|怎样|怎么)(?![样？?。，])|了(吗|[。！!]|$)'
      # Without a word such as 能 or 可以, 吗 turns an order into "shall I?".
      - '(^|[。！？])[^。！？能可好行]*吗'
      - '(希望|想要?)帮我'
    filler: [请, 请问, 麻烦, 劳驾, 拜托, 帮, 帮忙, 帮我, 给我, 替我, 为我, 我, 你, 您, 你好, 您好, 嗨, 谢谢,
      多谢, 感谢, 辛苦, 辛苦了, 谢了, 想, 想要, 要, 需要, 希望, 能, 能否, 能不能, 可以, 可否, 可不可以, 好吗,
      好不好, 行吗, 方便的话, 如果方便, 有空的话, 顺便, 一下, 一个, 一条, 一份, 一些, 个, 这个, 那个, 的, 了,
      吗, 呢, 吧, 啊, 呀, 哈, 啦, 哦, 是, 把, 将, 就, 再, 也, 还, 和, 与, 及, 以及, 并, 并且, 然后, 接着, 同时,
      另外, 进行, 的话, 有]
    links: [在, 到, 至, 给, 为, 对, 向, 往, 去, 用, 按, 里, 中]
    synonyms:
      查询: [查, 查看, 查查, 查下, 查一查, 看, 看看, 看下, 看一看, 获取, 列出, 显示, 告诉我, 知道, 了解]
      搜索: [搜, 搜搜, 搜下, 找, 找找, 找下, 找一找, 找出, 查找, 寻找]
      创建: [新建, 建, 建立]
      设置: [设, 设定]
      修改: [更新, 更改, 改]
      删除: [删, 删掉]
      添加: [加, 加上]
      发送: [发]
      预订: [订, 预定]
      购买: [买]
      关闭: [关掉]
      打开: [开启]
      计算: [算, 算算]
      周边: [附近, 周围]
      现在: [当前, 目前]
      怎么样: [怎样]
      名称: [名字]
      不: [不要, 不用, 不必, 无需, 别, 没, 没有, 未, 勿]
      如果: [要是, 假如, 若, 若是]
      否则: [不然, 要不然]
      最多: [至多, 不超过]
      至少: [最少, 不少于]
      所有: [全部]
      或: [或者]
      只: [仅]
    actions: [查询, 搜索, 创建, 设置, 修改, 删除, 添加, 发送, 预订, 购买, 关闭, 打开, 计算, 提醒我, 提醒, 取消,
      通知, 保存, 分享, 支付, 退款, 上传, 下载, 导出, 移除, 移动, 复制, 提交, 确认, 回复, 评论, 翻译, 停止]
    conditions: [不, 如果, 否则, 除非, 除了, 是否, 无论, 直到, 非, 无]
    qualifiers: [最多, 至少, 所有, 或, 只, 每, 各, 都, 最, 约, 左右, 以上, 以下, 以内, 超过, 多, 少, 从, 前, 后, 上,
      下, 今, 明, 昨, 早, 晚, 午, 年, 月, 日, 周, 天, 点, 分, 秒, 半, 零, 一, 二, 两, 三, 四, 五, 六, 七, 八, 九, 十,
      百, 千, 万, 亿, 几, 第, 我的, 他, 她, 省, 市, 区, 县, 站, 但, 可是, 因为,
      由我, 我创建的, 分配给我, 发给我]
