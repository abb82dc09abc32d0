# How descriptions and names become phrases. docs/templates.md explains the keys.
# Patterns ignore case, and PREPOSITION in one stands for any of the language's `prepositions`.
grammar:
  en:
    verbs: [abort, accept, acknowledge, activate, add, adjust, adopt, allow, analyse, analyze, answer, append, apply, approve, archive, ask,
      assign, attach, authenticate, authorize, ban, block, book, browse, build, buy, calculate, call, cancel, capture, change, charge, check,
      checkout, choose, clear, click, clone, close, comment, commit, compare, complete, compress, compute, configure, confirm, connect,
      consume, contact, convert, copy, count, create, crosspost, deactivate, decline, decode, decrypt, delete, deploy, deposit, describe,
      detach, detect, disable, disconnect, dismiss, display, download, draft, drag, drop, duplicate, echo, edit, email, emulate, enable,
      encode, encrypt, end, enroll, escalate, estimate, evaluate, exchange, exclude, execute, expire, explain, export, extract, fetch,
      fill, filter, finalize, find, finish, flag, follow, force, fork, format, forward, fund, generate, geocode, get, give, go, grant,
      handle, hide, hover, ignore, import, include, increase, initialize, insert, inspect, install, invite, invoke, join, keep, kick, kill,
      launch, leave, link, list, load, lock, log, login, logout, look, lookup, make, manage, mark, measure, merge, migrate, modify, move,
      mute, navigate, notify, open, overwrite, parse, patch, pause, pay, perform, pin, ping, place, plan, play, post, press, prepend, preview,
      print, process, prune, publish, purchase, purge, push, put, query, rate, react, read, rebase, reboot, record, redeem, refresh,
      refund, register, reject, reload, remind, remove, rename, render, renew, reopen, reorder, replace, reply, report, reprioritize, request,
      require, enforce, rerun, reschedule, reserve, reset, resize, resolve, restart, restore, resume, retrieve, retry, return, revert, revoke, roll,
      rotate, run, save, scale, scan, schedule, scrape, scroll, search, select, sell, send, set, share, ship, show, sign, simulate, skip,
      sort, split, stage, star, start, stop, store, submit, subscribe, summarize, suspend, switch, sync, tag, take, terminate, test,
      think, toggle, track, transfer, translate, trigger, turn, type, unarchive, unassign, unban, unblock, unfollow, uninstall, unlink,
      unlock, unmark, unmute, unpin, unresolve, unstage, unstar, unsubscribe, unwatch, update, upgrade, upload, upsert, use, validate,
      verify, view, void, vote, wait, watch, withdraw, write]
    surest_verbs: [add, create, delete, edit, get, list, remove, search, set, update]
    adverbs: {bulk: in bulk, batch: in bulk, deprecated: via the deprecated route}
    prepositions: [about, across, against, as, at, between, through, without, by, for, from, in, inside, into, of, off, on, onto, out, over, to, under, up, via, with, within]
    topic_prepositions: [about, of]
    no_article_after: [as, by, of, to, on, in, up, out, with, between, at]
    determined: ['(?-i:[A-Z][a-z]+)$', 'self\b', '(an?|the|my|me|your|its|their|this|that|these|all|any|some|each|every|one|two|if|whether|back|it|them|multiple|more|and|or)\b', '\d', '.*\b(an?|the|my|all)\b']
    skipped: ['^.{0,400}?\b(?:tool|function) description:\s*', '<[^>]{1,40}>', '\*\*|__', '(?<=[a-z])/[a-z]+(?= (?:an?|the) )', '\s*\([^()]*\)', '^\W+']
    sentence_ends: ['(?<!e\.g)(?<!i\.e)[.!?](?:\s+|$)', '\n\s*\n', '\n(?=\s*(?:[-*#]|(?-i:[A-Z])))']
    # A first word that isn't listed is a verb too if `after_verbs` follows it, unless it is in `not_verbs`.
    not_verbs: [PREPOSITION, '\w+(?:ing|ed|ly)', given, when, whether, only, either, both, also, after, before, once, while, 'true', 'false', represents, indicates, provides, contains, specifies, demonstrates, describes, controls, determines, defines]
    after_verbs: ['(?:an?|the|all) ']
    noun_openings: ['(?:the|all|an? list of) ']
    openings: ['^(?:(?:use |call )?(?:this|the) (?:tool|function|endpoint|method|api|operation)|use this|it|used|tools?|allows? (?:you|users?|the \w+))(?: (?:is used|can be used|will|lets you|allows you))?(?: to)? ',
      '^(?:recursively|efficiently|quickly|simply|automatically) ', '^(?-i:(?:[A-Z]\w+ ?){1,3}): (?=\w+ )']
    # Applied in order, to a phrase that starts with its verb.
    rewrites:
      '^(?:retrieve|fetch|return|display|view|lookup)\b(?! (?:some|an? (?:delivered|purchased)))': get
      '^(?:get|show) (?:an?|the) (?:\w+ )?(?:list|listing|array|collection|set|catalog) of\b': list
      '^get list of\b': list
      '\ban? list of ': ''
      '^(?:modify|edit|patch|put)\b': update
      '^perform (?:an? )?(click|drag and drop|search|scroll)\b': '\1'
      '^perform\b': run
      '^(?:handle user |authenticate (?:an?|the) user\b.*|log user into .*)?(?:login)?$(?<=.)': log in
      '^(?:handle user logout|logout|log out)\b.*': log out
      '^(notify|alert) if': \1 me if
      '^checkout\b': check out
      '^echo back\b': echo
      '\b(?:the |an? )?(?:currently |current )?(?:authenticated|logged.in|signed.in|current|requesting|calling)(?: (?-i:[A-Z])\w+)? user(?:''s|s''|s(?= \w))': my
      '\b(?:an? users(?= \w)|the requester''s|the user''s|users?''s?(?= saved| top))': my
      '\bthe (?:currently )?(?:authenticated|logged.in|signed.in|current)(?: (?-i:[A-Z])\w+)? user (?:is|has)\b': I am
      '\bI am (?=access|starred|\w+ed\b)': 'I have '
      '\bthe user is\b': I am
      '\bthe (?:currently )?(?:authenticated|logged.in|signed.in|current)(?: (?-i:[A-Z])\w+)? user owns\b': I own
      '\b(?:the )?(?:currently )?(?:authenticated|logged.in|signed.in|current)(?: (?-i:[A-Z])\w+)? user\b': me
      '\b(details|information) (of|about|for) me\b': my \1
      '^get me$': get my profile
      '^get an? list (?!of)': 'list '
      '\byour\b': my
      '\b(?:an?|the) my\b': my
      '(?:\b(?:an?|the) |(?<=^list )|(?<=^get ))(?!an? |the )((?:[\w-]+ )?[\w-]+?)s?''s ((?:(?!PREPOSITION\b)[\w-]+ ?){1,3}?)(?=\s*$| PREPOSITION\b)': 'the \2 of a \1'
      '\b(?:detailed|full|complete|comprehensive|basic|(?:(?-i:[A-Z])\w+ )?catalog) (?=(?:\w+ )?(?:information|details|contents|metadata))': ''
      '(?<=current) or (?:provided|specified|given)\b| for me$': ''
      '\b(?:specific|specified|given|particular|single|existing|provided|certain) ': ''
      '\bone or (?:more|multiple)\b': some
      '\bmultiple\b': some
      '\bthe ([\w ]+) of me\b': my \1
      ' (?:for|of) the user$| tool$| simultaneously| from the file system| (?:from|with) an optional .*': ''
      '\bfile contents(?= to )': files
      ' between (?:two )?\w+s(?=$| in )': ''
      '^(switch|change) (branch|tab|page)e?s$': \1 to a \2
      '^search (?=\w+s$)': 'search for '
      ' (?:to|into) the (?:system|database|store)\b': ''
      '^make (?:[\w-]+ )?(?:edits|changes) to\b': edit
      ' (?:resource|object|record)$(?<!a resource)(?<!a record)(?<!an object)(?<!the resource)(?<!the record)': ''
    # Applied last, after values have taken their places.
    tidying:
      ' by (?:status|state|type)$| for$': ''
      '(?<=[\ue000-\uf8ff]) (?:of|on) an? \w+(?: request)?(?= PREPOSITION |$)': ''
      ' or (?=PREPOSITION )': ' '
      '\b(?:the|all) all\b': all
      '\bmy all\b': all my
      '\ba (?=[aeio]|un|up)': 'an '
      '\ba (?=(?-i:[AEFHILMNORSX][A-Z]))': 'an '
      '\ban (?=(?-i:[^aeiouhA-Z\W])|us)': 'a '
      '\b(?:an?|the|some) (?=PREPOSITION |$)': ''
    # Where a sentence stops saying what is done, and starts on how.
    cuts: ['[,;:]', ' [-–—] ', ' (?:using|based on|including|given (?:an?|the)|(?<!check )(?<!notify )(?<!alert )if|when|so|after|which|where|but|via|either|optionally|according to|along with|such as|matching|containing|carrying|whose|(?:associated|linked) (?:with|to)|that exist|owned by calling|that summarizes|identified) ',
      ' with (?:an?|the|optional|its|their|some|new|support|form|pagination|list|input|various|filtering|filters?|additional|advanced|all its)\b', ' and (?:return|get|its|their|queue|all|optionally)s?\b', ' to (?:the )?(?:\w+ )?client', '(?<!ed) by ', ' (?:combining|to (?:learn|see|find|help|ensure|allow|understand)|and (?:convert|store|save|show|list|then)) ']
    unspeakable: ['[_`{}<>=/|"\[\]]', '(?-i:[a-z][A-Z][a-z]+[A-Z]|\b[a-z]+[A-Z]\w+)', '^\S+ (?:or|and) ', ' or (?:update|create|remove|delete|ensure|get|resume|\w+ly)\b',
      '\b(?:endpoint|api|json|payload|schema|parameters?|operations?|array|dictionary|this tool|response|callers?|clients?|input)\b',
      '^(?:use|manage|handle|perform|report|process)\b', '^\w+ \w+ed$', ' or .* or ', ' or (?:ready|not|it''s|filtered) ',  '^\w+ up to ', ' PREPOSITION$(?<!log in)(?<!log out)(?<!sign in)(?<!sign out)', ' (?:an?|the|and|or|that|is|are)$', '^update .* (?:and|or) ', '^(?:start|stop|go) (?:here|within|after)\b']
    longest_phrase: 72
    # A noun phrase about NOUN. Of its qualifiers, the `vague` ones are dropped.
    mention: ['(?<= )(?:(?:an?|the|this|that|some|my) )?(?P<qualifiers>(?:(?!(?:PREPOSITION|the|me|my|all|and|is|if|this|that|has)\b)(?!(?<!or )an? )[\w-]+ ){0,4}?)(?P<noun>NOUN)(?![\w''-])']
    mention_ends: ['(?: or (?!PREPOSITION)(?:an? )?[\w-]+(?: [\w-]+)??)?(?=\s*$|[,:]| (?:PREPOSITION|is|has|and|or|that|are|blocks)\b| [\ue000-\uf8ff])']
    indefinite: ['an? ']
    new_object: ['\w+ an? (?:[\w-]+ ?){1,3}?(?= PREPOSITION |$)']
    definite: ['(?:the|my|this) ']
    open_mention: [' PREPOSITION [a-z]']
    possessed: [' (?:of|on|for) ']
    two_word_verbs: ['(?:search for|look up|pull up|check out|fill (?:in|out))']
    # Dropped unless the tool's name or a parameter speaks of its last word, or `stands_for` it.
    asides: [' (?:in|on|from|within|across|with|for|of(?= an? | the same ))(?! (?:my|all|PREPOSITION) ) (?P<words>(?:(?!(?:PREPOSITION|that|is|has)\b)[\w-]+ ?)+?)(?= PREPOSITION |$)']
    stands_for: {path: [file, directory, folder, repository, document], filename: [file, document], paths: [file], target: [element, page], selector: [element, page], owner: [organization, user],
      username: [user], email: [user, customer], symbol: [stock], location: [city], channel: [thread], issue: [request]}
    shows: ['(?:get|show|pull up|look up|find) ']
    sets: ['set ']
    sets_one_thing: ['(?:set|change) (?:the|my) ', 'rename ']
    # A choice that can stand before a noun.
    adjective: ['(?!(?:any|none|default|both|other)$)[a-z+][a-z0-9]*(?: [a-z]+)?']
    # The same for an optional filter, which "all issues" wouldn't ask for.
    optional_adjective: ['(?!(?:all|any|none|default|both|other)$)[a-z+][a-z0-9]*(?: [a-z]+)?']
    vague: [any, editable, previously, resolved, new, current, individual, target, selected, relevant, certain, given, specific, existing, single, 'an?', the, mathematical]
    # Other words for a concept's values, or for an entity.
    also_called:
      file: [file, directory, document]
      word document: [document, file]
      workbook: [workbook, file]
      image file: [file]
      moved file: []
      directory path: [directory, path]
      directory: [directory, folder, path]
      repository: [repository, repo]
      full repository: [repository, repo]
      repository path: [repository, repo]
      owner: [organization, org]
      repository owner: [organization, org]
      anything: [item]
      user: [member]
      username: [user]
      email: [user, customer, contact]
      ticker: [stock]
      money: [funds, money]
      selector: [element, web page, page]
      described coordinates: [location, coordinates]
      city: [city, location]
    synonyms:
      get: [get, show me, pull up, look up, get me]
      list: [list, show me, list, pull up]
      show: [show me]

  zh:
    joiner: ''
    longest_phrase: 26
    skipped: ['\s*[（(][^()（）]*[)）]']
    sentence_ends: ['[。！？\n]', '\.\s']
    openings: ['^(?:该|此|本|这个)(?:工具|接口|函数|方法)(?:可以|可|用于|用来)*']
    rewrites:
      '^(\S{2,8}?)(?:\s*API\s*|用于).*$': '做一下\1'
      '^做一下(.*)路径规划$': '规划\1路线'
      '^做一下(.*)(测量|查询|搜索|计算)$': '\2\1'
      '^(\w{2,4}搜)[，,].*': 找找有什么地点
      '^(\w+\s?\w*?)\s*根据.*[，,]\s*': ''
      '^(?:根据|通过|按照?|基于).*?(?=查询|获取|搜索|查找|创建|计算|删除|更新|列出|返回|生成)': ''
      '^(?:返回|获取)': 查看
      '(?:一个|详细的|相关的|用户(?:输入|传入)的?)': ''
      '[A-Za-z]*\s?ID(?=的)': 记录
      '^(查询|查看).{6,}(?:获取|得)到的': '\1'
    cuts: ['[，,；;：:]', '并且?返回', '支持']
    unspeakable: ['[_`{}<>=]', 'API|接口|参数']
    mention: ['(?:(?<=将).{1,4}?|指定的?|某个?|给定的?|特定的?|目标)?(?P<noun>NOUN)']
    mention_ends: ['(?=$|\s?的|当前|周边|附近|今天|未来|转换|详情|信息|状态|中|内|里|下)']
    indefinite: ['指定|某|给定|特定']
    open_mention: ['指定|某|给定|特定']
    synonyms: {查询: [查一下, 查查, 看看], 搜索: [搜一下, 找找], 查看: [看一下, 查一下]}
    tidying: {'(?<=[查看下找])的': '', '结构化(?=[\ue000-\uf8ff])': ''}
    also_called:
      id: [记录]
      ip address: [IP]
      city: [城市]
      coordinates: [经纬度坐标]
      described city: [城市]
      place category: [类型的地点, 类型]
      address: [结构化地址, 地址]
      described coordinates: [经纬度坐标]
