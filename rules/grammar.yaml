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
      verify, view, void, vote, wait, watch, withdraw, write,
      abandon, aggregate, alter, allocate, annotate, associate, audit, backfill, bind, broadcast, claim, classify, clean, collapse, combine, compile, compose, crawl,
      crop, debug, decrease, decrement, define, demote, deny, deprecate, deregister, destroy, diagnose, disassociate, discard, discover, dispatch, downgrade,
      draw, dump, erase, expand, explore, flush, focus, freeze, highlight, increment, initiate, interact, invalidate, lint, locate, map, monitor, populate,
      predict, promote, protect, provision, reactivate, reassign, rebuild, recommend, recover, redeploy, redo, regenerate, reindex, reinstate, repair, reroute,
      resend, reverse, rewrite, rollback, seek, snooze, suggest, swap, trace, transcribe, transform, transition, trash, trim, truncate, unapprove, undelete,
      appeal, attest, autocomplete, bookmark, certify, contest, convene, dedupe, delegate, deliver, disburse, dispute, distribute, enqueue, enrich, expunge, extend,
      fulfil, fulfill, identify, impersonate, ingest, inquire, integrate, localize, moderate, negotiate, nominate, onboard, optimize, prepare, prioritize, propose, qualify, reauthorize,
      recalculate, receive, reconcile, redact, relocate, remit, reprocess, respond, resubmit, retire, retweet, settle, subtract, supersede, synchronize, synthesize, tokenize, triage, unbind,
      acquire, admit, anonymize, arrange, assess, burn, collect, consolidate, declare, decompress, deduct, deduplicate, deprovision, derive, disapprove, divide, embed, emit,
      enter, equip, evict, exit, forget, hold, inject, introspect, lower, mint, multiply, obtain, pair, provide, pull, raise, rearrange, rebalance, recall, reconnect, reinstall, relay, replay,
      replicate, restrict, retract, revise, sanitize, serve, shorten, shuffle, shutdown, solve, speak, spawn, unfreeze, unlike, unload, unmerge, unpack, unpair, unpause, unzip, wake, wipe,
      undo, untrash, unenroll, unflag, unhide, unprotect, unpublish, unregister, unset, unshare, unsuspend, untag,
      isolate, power, rent, unschedule, relate, unrelate, scaffold, reformat, reorganize, reposition, requeue, rescan, resync, retrain, reauthenticate, unreserve, unlist, unmap, unmount,
      unfavorite, unhold, unsnooze, unvote, upvote, downvote, unlabel, dequeue, cordon, uncordon, hibernate, paste, blur, enhance, upscale, animate, dub, narrate, proofread, paraphrase,
      remember, memorize, recognize, visualize, investigate, examine, observe, listen, determine, reimburse, replenish, restock, prorate, waive, reissue, countersign, notarize, decommission]
    # Verbs that may stand for each other between a name and a description.
    alike_verbs:
      - [get, list, show, read, find, describe, fetch, retrieve, lookup, view, check, download, query, count, load]
      - [search, find, query, lookup]
      - [create, add, open, insert, post, make, register, start, place, put, write, upload, upsert, save]
      - [update, set, change, edit, modify, replace, patch, put, configure, upsert]
      - [set, add, create, store]
      - [delete, remove, destroy, clear, drop, revoke]
      - [run, execute, perform, start, trigger, invoke]
      - [log, sign, login, logout, authenticate, revoke]
      - [checkout, check, switch]
    method_verbs: {POST: create, PUT: update, PATCH: update}
    # Words of a tool's name that no one says.
    tool_noise: ['\b(?:api|rest)(?: public)?\b', '\bv \d+\b', ' by (?:\w+ )?(?:ids?|uuid|identifier)$', ' by (?:get|post|put|patch|delete)\b.*', '\bcontroller\b', ' (?:tool|handler|endpoint|async|unsafe|one|many|\d+)$', '^mcp ', '\bpartial (?=update)', '\b(?:post|get) (?=search$|query\b)']
    surest_verbs: [add, create, delete, edit, get, list, remove, search, set, update]
    adverbs: {bulk: in bulk, batch: in bulk, deprecated: via the deprecated route}
    conjunctions: [and, or]
    prepositions: [about, above, across, after, against, as, at, before, below, between, near, through, without, by, for, from, in, inside, into, of, off, on, onto, out, over, to, under, up, via, with, within]
    topic_prepositions: [about, of]
    no_article_after: [as, by, of, to, on, up, out, with, between, at, after, before, near]
    after_nouns: [' \w+ly$', ' (?:and|or|that) .*']
    determined: ['cycle\b', '(?-i:[A-Z][a-z]+)$', 'self\b', 'bulk$', '(an?|the|my|me|your|its|their|this|that|these|all|any|some|each|every|one|two|if|whether|back|it|them|multiple|more|and|or)\b', '\d', '.*\b(an?|the|my|all)\b']
    skipped: ['^.{0,400}?\b(?:tool|function) description:\s*', '<[^>]{1,40}>', '\*|__', '(?<=[a-z])/[a-z]+(?= (?:an?|the) )', '\s*\([^()]*\)', '^\W+', '^\w+(?: \w+)? \| ']
    sentence_ends: ['(?<!e\.g)(?<!i\.e)[.!?](?:\s+|$)', '\n\s*\n', '\n(?=\s*(?:[-*#]|(?-i:[A-Z])))']
    # A first word that isn't listed is a verb too if `after_verbs` follows it, unless it is in `not_verbs`.
    not_verbs: [PREPOSITION, '\w+(?:ing|ed|ly)', given, when, whether, only, either, both, also, after, before, once, while, 'true', 'false', represents, indicates, provides, contains, specifies, demonstrates, describes, controls, determines, defines]
    shouted: ['\b(?-i:ALL|ANY|ONE|NEW|ONLY|EXISTING)\b']
    # "A tool for searching mail", with the verb's stem as its group.
    purposes: ['for (\w+)ing\b']
    verb_shapes: ['[a-z]{3,}(?:izes?|ifies|ify)']
    after_verbs: ['(?:(?:off|up|out|down) )?(?:an?|the|all) ']
    # A read's description that opens so has no verb: "The open orders", "Build summary".
    noun_openings: ['(?:the|all|an? list of) ',
      '(?:bounce|build|call|change|charge|click|comment|contact|deposit|draft|email|log|open|plan|post|process|purchase|rate|record|refund|report|request|run|schedule|share|ship|stage|store|tag|test|transfer|vote)s? (?!(?:an?|the|all|my|your|this|in|out|up|to|on|with)\b)']
    # A read's title that can follow "get".
    headings: ['(?!(?:how|what|when|where|which|who|is|are|does|do|this|access|see|\w+ed|PREPOSITION)\b|.*(?-i:[a-z][A-Z]))[a-z]+(?! an? | the )(?: [a-z-]+){0,4}(?<!ing)(?<! get)(?<! list)(?<!search)(?<!check)(?<!filter)(?<!download)']
    openings: ['^(?:an? [\w -]{0,50}?|this )?(?:tool|function|utility|endpoint) (?:(?:that|which|to) |(?=for \w+ing ))',
      '^(?:use (?:this|it)(?: tool| function)?|useful(?: for)?) when(?:ever)? (?:you need|the user (?:wants|asks|needs)) to ', '^(?:useful|used|use this(?: tool)?) (?=for \w+ing )',
      '^(?:(?:use |call )?(?:this|the) (?:tool|function|endpoint|method|api|operation|call|request|route|service|resource|command)|use this|it|used|tools?|allows? (?:you|users?|the \w+))(?: (?:is used(?: (?:by|if) (?:an?|the) \w+(?: wishes| wants)?)?|can be used|will|lets you|(?:allows|enables) (?:you|(?:an?|the) \w+)))?(?: to)? ',
      '^(?!apply|reply|supply|multiply)[a-z]{4,}ly ', '^(?:attempts?|tries|try) to (?:\w+ly )?', '^(?-i:(?:[A-Z]\w+ ?){1,3}): (?=\w+ )']
    # Applied in order, to a phrase that starts with its verb.
    rewrites:
      '^determine (?:whether|if)(?: or not)?': check if
      '^(?:forward )?geocode\b(?:$| (?:an? )?address(?:es)?$)': look up the coordinates of an address
      '^reverse geocode\b.*': look up the address
      '^(?:get|list) (?:an? |the )?(\w+?)s? search$': search for \1s
      '\b(?:an? |the )?(?:pageable|paged|paginated|filtered|sorted) (?=list of)': 'a '
      '^(update|edit|modify) (?:a subset of |some |the )?(?:mutable )?(?:fields|attributes|properties) (?:on|of|for|in) ': 'update '
      '^update a subset of (\w+) (?:fields|attributes|properties)$': update a \1
      '(?<!\bone) or (?:multiple|several|many|(?:a )?list of) \w+': ''
      '\b(?:individual|corresponding(?! to)|respective|desired) ': ''
      '^destroy\b': delete
      '^read (?=an? (?!(?:\w+ )?(?:file|message|email|document|note|page|article|attachment|post|resource|sheet|range)\b)\w+$)': 'get '
      '^(?:retrieve|fetch|return|display|view|lookup|respond with)\b(?! (?:some|an? (?:delivered|purchased)))': get
      '^(?:get|show) (?:an?|the) (?:\w+ )?(?:list|listing|array|collection|set|catalog) of\b': list
      '^(?:get )?list of\b': list
      '^(?:create|make) an? (copy|duplicate|clone) of\b': \1
      '\btime off\b': time-off
      '\ban? (?:list|array|set|batch) of ': ''
      '^add (?:the )?(?:given )?text as (?=an? )': 'add '
      '^(read|write) query$': run a \1 query
      '^create (?=(?:an? )?(?:new )?(?:comment|reaction|reply)(?: on |$))': 'add '
      '^clean ?up\b': clean up
      ' in (an? )?(user|customer|contact|employee)$': ' for a \2'
      '^count the number of\b': count the
      '^(?:modify|edit|patch|put)\b': update
      '^perform (?:an? )?(click|drag and drop|search|scroll)\b': '\1'
      '^perform\b': run
      '^(?:handle user |authenticate (?:an?|the) user\b.*|log user into .*)?(?:login)?$(?<=.)': log in
      '^(?:handle user logout|logout|log out)\b.*': log out
      '^(?:login|authenticate) (?:the |an? )?user$': log in
      '^(notify|alert) if': \1 me if
      '\bnew or existing ': ''
      ' from (?:one|an?) ([\w ]+?) to another\b.*': ' to a \1'
      '^replace (?:all )?(?:the )?((?:\w+ )?\w+s) (of|on) ': 'set the \1 \2 '
      '(?<=s) that (an? \w+) has$': ' of \1'
      '(?<=\ws) (?:accessible|available|visible)$': ''
      ' near text$': ''
      '^checkout\b': check out
      '^echo back\b': echo
      ' (?:that |which )?(?:the (?:\w+ )?user|you|this \w+) (?:has|have|can|is allowed to) access.*': ''
      '\b(?:the )?(?:current(?:ly)? )?(?:authenticated|logged.in|signed.in|current) user (?=details|info|profile)': 'my '
      '\b(?:the |an? )?(?:currently |current )?(?:authenticated|logged.in|signed.in|current|requesting|calling)(?: (?-i:[A-Z])\w+)? user(?:''s|s''|s(?= \w))': my
      '\b(?:an? users(?= \w)|the requester''s|the user''s|users?''s?(?= saved| top))': my
      '\bthe (?:currently )?(?:authenticated|logged.in|signed.in|current)(?: (?-i:[A-Z])\w+)? user (?:is|has)\b': I am
      '\bI am (?=access|starred|\w+ed\b)': 'I have '
      '\bthe user is\b': I am
      '\bthe (?:currently )?(?:authenticated|logged.in|signed.in|current)(?: (?-i:[A-Z])\w+)? user owns\b': I own
      '\b(?:the )?(?:currently )?(?:authenticated|logged.in|signed.in|current)(?: (?-i:[A-Z])\w+)? user\b': me
      '\b(details|information) (of|about|for) me\b': my \1
      '^(?:get|identify) (?:me|(?:my)?self|my user|(?:the )?who am i)$': get my profile
      '^get an? list (?!of)': 'list '
      '\byour(?: own)?(?: user)?\b': my
      '\b(?:an?|the) my\b': my
      '(?:\b(?:an?|the|any|one) |(?<=^list )|(?<=^find )|(?<=^get ))(?!an? |the |any |one )((?:[\w-]+ )?[\w-]+?)s?''s ((?:(?!PREPOSITION\b)[\w-]+ ?){1,4}?)(?=\s*$| PREPOSITION\b)': 'the \2 of a \1'
      '\b(?:detailed|full|complete|comprehensive|basic|high-level|general|(?:(?-i:[A-Z])\w+ )?catalog) (?=(?:\w+ )?(?:information|details|contents|metadata))': ''
      '^(get|show) (?:all |the )?(?:info|information|details) (?:about|of|for|on|regarding)\b': \1 the details of
      '^(get|show) (?:the )?((?:[\w-]+ ){1,3}?)(?<!my )info(?:rmation)?$': \1 the \2details
      '\bmy info(?:rmation)?$': my details
      '^((?:create|add) |\w+(?: up)? an? )new,? (?!PREPOSITION )': \1
      '(?<=current) or (?:provided|specified|given)\b| for me$': ''
      '\b(?:specific|specified|given|particular|single|existing|provided|certain|indicated|designated|arbitrary|various|named) ': ''
      '(?<= )(?:any|one) (?!or |of |PREPOSITION )(?=\w+(?<!s)\b)': 'a '
      '\bone or (?:more|multiple)\b': some
      '\bmultiple\b': some
      '\bthe ([\w ]+) of me\b': my \1
      ' (?:for|of) the user$| tool$| (?:simultaneously|at once|in parallel|parallelly|immediately)| from the file system| (?:from|with) an optional .*': ''
      '\bfile contents(?= to )': files
      ' between (?:two )?\w+s(?=$| in )': ''
      '^(switch|change) (branch|tab|page)e?s$': \1 to a \2
      '^search (simple|complex|hybrid|advanced|semantic|fuzzy|vector|keyword|text)(?:e?s)?$': run a \1 search
      ' (robust|enhanced|advanced|legacy)$': ' via the \1 method'
      '^((?:create|move|delete|update) an? (?:[\w-]+ )?(?-i:[a-z]{3,}[^\Wsuiaec]))s(?= PREPOSITION |$)': \1
      '^search (?!docs|logs)(?=\w+s$)': 'search for '
      ' (?:to|into) the (?:system|database|store)\b': ''
      '^make (?:[\w-]+ )?(?:edits|changes) to\b': edit
      ' in batch$': ' in bulk'
    # Applied to what no value has come to stand for.
    unfilled: {' by (?:filter|query|keyword)s?$': '', ' with text(?= PREPOSITION |$)': '', '^(set|fill) some ': '\1 the ', '^(delete|remove) (?!(?:an?|the|all|my|some|PREPOSITION) )(?=(?:\w+ )?\w+s\b)': '\1 the '}
    # Applied last, after values have taken their places.
    tidying:
      ' by (?:status|state|type)$| for$': ''
      '(?<=[\ue000-\uf8ff]) (?:contained|supported|belonging|associated|focused|stored|configured)$|(?<=\ws) (?:contained|belonging|associated|stored)$': ''
      ' the (\w+s) (supported|available|configured)$': ' the \2 \1'
      '(?<=[\ue000-\uf8ff]) (?:of|on) an? \w+(?: request)?(?= PREPOSITION |$)': ''
      '^get the ((?:[\w-]+ )?\w+s) list$': list the \1
      ' or (?=PREPOSITION )': ' '
      '^(\w+ or \w+) ([a-z]+[^\Ws])$': '\1 a \2'
      '\b(?:the|all) all\b': all
      '\ban? (?=\w+ (?:data|information|details)$)': 'the '
      '\bthe my\b': my
      '\bmy all\b': all my
      '\ba (?=[aeio]|un|up)': 'an '
      '\ban? (?=(?:last|first|next|current|latest|previous) (?!name))': 'the '
      '\ba (?=(?-i:(?![FHLMNRS][AEIOU][A-Z]{2})[AEFHILMNORSX][A-Z]))': 'an '
      '\ban (?=(?-i:[^aeiouhAEFHILMNORSX\W]|[FHLMNRS](?:[a-z]|[AEIOU][A-Z]{2}))|us)': 'a '
      '\b(?:an?|the|some) (?=PREPOSITION |$)': ''
    # A sentence that lists several objects would, once cut, name only the first.
    enumerations: ['(?:(?! PREPOSITION | such as | including )[^,;:])+, (?!(?:including|with|using|which|optionally|and|or|such|like|\w+ing|\w+ed|PREPOSITION) )(?:[\w-]+ ){0,2}[\w-]+(?:,| and\b| or\b)']
    # Two verbs for what a user thinks of as one act.
    one_act: ['(?:creates?|adds?|sets?) or (?:updates?|replaces?|overwrites?)', '\w+ and (?:returns?|displays?|shows?)', '(?:retrieves?|gets?|fetch(?:es)?|search(?:es)?) and \w+']
    upserts: ['upsert|creates? or updates?']
    # Two words that qualify one noun. The groups are the first and the noun.
    either_qualifier: ['(?<= )(\w+) or (?!an? |the )\w+(?= (?!(?:an?|the|PREPOSITION)\b)(\w+))']
    # Where a required parameter names a user, "the user" isn't the one who asks.
    names_a_user: ['user(?:_?(?:id|name))?']
    another_user: {'\bthe user(?=[''’]s)': a user}
    # Where a sentence stops saying what is done, and starts on how.
    cuts: ['[,;:]', ' PREPOSITION (?:which |`|[a-z]+_[a-z])', ' [-–—] ', ' (?:using|based on|including|given (?:an?|the)|(?<!check )(?<!notify )(?<!alert )if|when|so|after|which|where|but|via|either|optionally|according to|along with|such as|like|can|must|should|matching|containing|carrying|whose|(?:associated|linked) (?:with|to)|that exist|owned by calling|that summarizes|identified) ',
      ' with (?:an?|the|optional|its|their|some|new|support|form|pagination|list|input|various|filtering|filters?|additional|advanced|all its)\b', ' and (?:return|get|its|their|queue|all|optionally|filter|much more|more)s?\b', ' (?:belonging to|optionally|that (?:have|has) been) ', ' to (?:the )?(?:\w+ )?client', '(?<!ed) by ', ' without \w+ing ', ' across all ', ' (?:combining|to (?:learn|see|find|help|ensure|allow|understand)|and (?:convert|store|save|show|list|then)) ']
    unspeakable: ['[_`{}<>=/|"\[\]]', '\ban? \.\w', '(?-i:[a-z][A-Z][a-z]+[A-Z]|\b[a-z]+[A-Z]\w+)', '^\S+ (?:or|and) ', ' or (?:update|create|remove|delete|ensure|get|resume|\w+ly)\b',
      '\b(?:endpoint|interface to|api|json|payload|schema|parameters?|operations?|array|dictionary|this tool|response|callers?|clients?|input|you)\b',
      '^(?:use|manage|handle|perform|report|process)\b', '^\w+ \w+ed$', ' or .* or ', ' or (?:ready|not|it''s|filtered) ',  '^\w+ up to ', ' PREPOSITION$(?<!log in)(?<!log out)(?<!sign in)(?<!sign out)', ' (?:an?|the|and|or|that|is|are)$', '^update .* (?:and|or) ', '^(?:start|stop|go) (?:here|within|after)\b']
    longest_phrase: 72
    # A noun phrase about NOUN. Of its qualifiers, the `vague` ones are dropped.
    mention: ['(?<= )(?:(?:an?|the|this|that|some|my|another) )?(?P<qualifiers>(?:(?!(?:PREPOSITION|the|me|my|all|and|is|if|this|that|has)\b)(?!(?<!or )an? )[\w-]+ ){0,4}?)(?P<noun>NOUN)(?![\w''-])']
    mention_ends: ['(?: or (?!PREPOSITION)(?:an? )?[\w-]+(?: [\w-]+)??)?(?=\s*$|[,:]| (?:PREPOSITION|\w{3,}ed PREPOSITION|is|has|and|or|that|are|blocks|exists)\b| [\ue000-\uf8ff])']
    noun_phrase: ['(?<= )(?:an?|the|some|another) (?P<qualifiers>(?:(?!(?:PREPOSITION|the|an?|is|has|and|or|that)\b)[\w-]+ ){0,4}?)(?P<noun>(?!PREPOSITION )[\w-]+)(?=\s*$| (?:PREPOSITION|is|has|and|or|that|are|exists)\b| [\ue000-\uf8ff])']
    indefinite: ['an? ', 'another ']
    # Verbs whose object is there already, and of those the ones that make a second from it.
    on_existing: ['(?:get|show|find|look up|pull up|read|describe|inspect|download|export|update|change|edit|share|ship|void|expire|verify|activate|deactivate|suspend|trash|untrash|scale|uninstall|upgrade|reply to|rename|delete|remove|destroy|move|copy|clone|duplicate|fork|save|(?:un)?archive|restore|cancel|close|reopen|resolve|complete|approve|accept|decline|join|leave|reject|dismiss|acknowledge|merge|mark|revoke|stop|end|enable|disable|format|highlight|(?:un)?protect|(?:un)?lock|(?:un)?pin|(?:un)?publish|restart|pause|resume|retry|rerun|resize|refund|capture|rotate) ']
    copies: ['(?:copy|clone|duplicate|fork|save|move|rename) ']
    makes: ['(?:create|compose|add|insert|open|send|post|generate|install|apply|take|make|write|upload|register|book|place|schedule|request|submit|publish|push|broadcast|run|execute|search) ']
    changes: ['(?:update|set|change|edit|rename|replace|adjust|configure|reschedule) ']
    renames: ['rename ']
    removes: ['(?:remove|delete|cancel|revoke|withdraw|un\w+) ']
    # Words that a parameter makes specific: a verb by one of the `deeds`, and a noun by its "type".
    vague_verbs: ['(?:manage|handle|control) ']
    deeds: [action, operation, command]
    vague_nouns: [resource, object, entity, record, item, instance]
    # Verbs that take code as their object, and the parameters that hold it.
    runs: ['(?:run|execute|evaluate) (?:an? |the |some )?((?:(?!PREPOSITION )[\w-]+ )*?[\w-]*?(?:sql|query|queries|code|command|script|statement|expression|snippet)s?)(?= PREPOSITION |$| [\ue000-\uf8ff])']
    code: ['(?:\w+ )?(?:sql|query|code|command|script|statement|expression|function)']
    moves: ['(?:copy|clone|move|transfer|assign) ']
    # A phrase that "A with B" can finish, with its verb as the group.
    replaces: ['(?:(?:search|find)(?: \w+){0,2} and )?(replace)(?: (?:all |an? |the )?(?:occurrences|text|strings?|contents?))?(?= PREPOSITION |$)']
    lacks_an_object: ['(?:convert|export|translate|compress|print)(?= (?:to|into|as) )', '\w+(?= in bulk$)']
    # Up to where the "for" of a search goes.
    searches: ['search (?!for )(?:(?!(?!of )PREPOSITION |and )\S+ )*?(?!PREPOSITION |and )\S+(?= (?!of )PREPOSITION |$)(?!.* for )', '(?:run|do) an? (?:\w+ ){1,3}search$', 'search$']
    sought: [text, question]
    links_for: {query: for, destination: to, part: of, owner: for, definite: the, create: create, update: update}
    # Nouns for a part of a record, which take "of".
    parts: ['\b(?:detail|content|setting|status|state|history|structure|outline|text|body|title|name|description|metadata|member|owner|size|type|tree|diff|version|summary|property|properties|profile|balance|price|schema|data|result|id|url|xml)s?$']
    # The words of a parameter that says which record is meant, and a description that says whose they are.
    naming: ['(?:(?P<origin>source|original|old|from) )?(?P<owner>(?!new |target |destination |parent |display ).+?)?? ?(?P<attribute>id|name|key|reference|slug|title|filename|uuid|identifier)']
    # After a noun, these still mean the thing itself: "a domain name", "a CSV file".
    labels: [id, name, number, key, slug, identifier, symbol, code, path, file]
    new_names: ['new (?:\w+ )?(?:name|title|key)']
    described_owner: ['(?:the )?(?:(?:\w+ )?(?:name|id|key|title|code|slug) of (?:the |an? )?((?:(?!PREPOSITION )\w+ ?){1,3})|((?:\w+ ){1,3}?)(?:name|id|key|title|code|slug)\b)']
    # Names that don't say whose they are, and a record in a tool's description that one could name.
    bare_names: ['(?:id|ids|number|name|index|key|slug|identifier|uuid|uid|sid|username|symbol|code|sha|uri|arn|path|title)']
    open_owner: [' (?:of|from|in|within|for) an? (?:(?!PREPOSITION )\w+ ){0,2}?(\w+)(?=[.,]|$| PREPOSITION )']
    # A noun that no value stands for becomes definite, or is dropped, after these.
    open_determiners: ['(?:an?|some) ']
    places_of_work: [at, for, from, in, inside, of, 'on', within]
    needs_topic: ['\b(?:details|information|contents?|status|result|length|value|members|count) (?:of|about) $', '^\w+(?: me| up)? \w+ $']
    new_object: ['\w+ an? (?:[\w-]+ ?){1,3}?(?= PREPOSITION |$)']
    definite: ['(?:the|my|this) ']
    # Before a noun, this goes once values stand for the noun.
    every: ['(?<= )(?:all|every) (?:of )?$']
    open_mention: [' PREPOSITION [a-z]']
    possessed: [' (?:of|on|for) ']
    two_word_verbs: ['(?:search for|look up|power (?:on|off)|turn (?:on|off)|shut down|pull up|check out|fill (?:in|out))']
    # Paring. A phrase is split at its `links`, and a part stays if the name or a parameter speaks of it.
    links: ['(?:that|who)(?: [\w-]+){1,4}? PREPOSITION(?= )', 'that|who', '(?<!the )(?<!all )(?<!as )(?<!\ba )(?<!\ban )(?:\w+ly )?(?:\w{2,}[^e\W]ed|available|accessible|visible|made|relative|currently) PREPOSITION', PREPOSITION, and, or]
    infinitive_marks: [to]
    relatives: [that, who]
    # A phrase that asks whether something is so, or what I did, is left whole.
    has_clause: ['\b(?:if|whether|(?-i:I))\b']
    in_a_product: ['(?:(?<=s) \w+ed)? (?:in|from|on|with) (?-i:[A-Z][a-z]\w+)(?= (?:PREPOSITION|and|or) |$)']
    as_in_names: {'\b(?:me|my|(?-i:I))\b': current user}
    # These always stay. A bar stands between the phrase so far and the part.
    needed_parts: ['^(?:mark|flag|set) [^|]*\| as ', '^(?:convert|translate|turn) [^|]*\| (?:in)?to ', '\| \w+ed (?:by|to) me$', '\| (?:in|out|up|on|off)$', '\b(?:details|contents?|count|number|status|value|result|sum) \| of ', ' between [^|]*\| and ', '^\w+ (?:in|out|up) \|', '\| on behalf']
    # These go although a parameter speaks of them.
    idle_parts: ['(?:with|without|by) (?!an? |the )', 'to (?!an? |the |my |some |another )(?:\w+ (?:it|them)|\w+$)', '\w+ my ']
    # These go even where the name is too cryptic to judge by.
    asides: ['(?:in|on|from|within|across|with|for) (?!my |all |an? )']
    plain_links: {'^.+ PREPOSITION$': for}
    determiners: ['(?:(?:an?|the|all|my|some|of|another) )+']
    # Words before a noun that add nothing, and those that pick among records.
    padding: ['(?-i:[A-Z].*)', '(?!(?:default|active|recent|current)$)\w+(?:ly|ive|able|ible|ary|ous|ical|ional|ced|red|ted|ded|ged|ved)', '\w+-\w+', simple, special, complete, full, entire, whole, quick, basic, plain, valid, raw, empty, official, overall, common, different, one, regular, standard]
    picking: [all, new, current, latest, recent, next, previous, first, last, top, nearest, default, active, upcoming, other, pending, open, unread, parent]
    # Words that tell nothing of what a tool does, and the endings that its other words may differ in.
    empty_words: ['(?!before|after|above|below)PREPOSITION', 'an?', the, any, some, another, this, that, it, its, is, are, if, whether, there, has, have, been, and, or, new, different, single, multiple, 'ids?', s]
    endings: ['(?<=\w{3})(?:ly|(?:ion)?ed|(?:ion)?ing|ion|e)$']
    # What any record has. A phrase may speak of these though the name doesn't.
    aspects: [details, information, contents, metadata, me, my, all, current]
    stands_for: {path: [file, directory, folder, repository, document], filename: [file, document], paths: [file], target: [element, page], selector: [element, page], owner: [organization, user],
      username: [user], email: [user, customer], symbol: [stock], location: [city], channel: [thread], issue: [request]}
    shows: ['(?:get|show|pull up|look up|find) ']
    own_record: ['\w+ my (?:\w+ )?(?:profile|details|user|account)']
    surveys: ['(?:search|list|find) ']
    # Verbs whose bare object is the only one of its kind: "reset the counter".
    on_the_only_one: ['(?:reset|clear|flush|toggle|stop|end|pause|resume|refresh|close|resize|enable|disable|check|verify|validate|sync|customize|optimize|debug) ']
    sets: ['set ']
    sets_one_thing: ['(?:set|change) (?:the|my|an?) ', 'rename ']
    # A choice that can stand before a noun.
    adjective: ['(?!(?:any|none|default|both|other|\w+ PREPOSITION|\w+[^su]s)$)[a-z+][a-z0-9]*(?: [a-z]+)?']
    # The same for an optional filter, which "all issues" wouldn't ask for.
    optional_adjective: ['(?!(?:all|any|none|default|both|other|left|away|on|off|in|out|error|success|failure)$)[a-z+][a-z0-9]*(?: [a-z]+)?']
    # The same for the words of a flag.
    trait: ['(?!embed|detailed|forced|nested|expanded|paginated)[a-z]+(?:ed|ive|able|ible)|private|public|hidden|confidential|internal|external|recurring|temporary|overdue|unread|urgent|paid|open']
    vague: [running, another, different, other, any, editable, previously, resolved, new, current, individual, target, selected, relevant, certain, given, specific, existing, single, 'an?', the, mathematical]
    # Other words for a concept's values, or for an entity.
    also_called:
      file: [file, directory, document]
      word document: [document, file]
      workbook: [workbook, file]
      cell range: [range, cell, column, row]
      url: [website, web page, site]
      image file: [file, image, picture, photo]
      moved file: []
      directory path: [directory, path]
      directory: [directory, folder, path]
      repository: [repository, repo]
      full repository: [repository, repo]
      repository path: [repository, repo]
      owner: [organization, org]
      repository owner: [organization, org]
      sheet: [worksheet]
      slide deck: [file]
      note file: [file]
      searched: [text]
      message: [email, mail]
      runnable: [query, statement, script, command]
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
      get: [get, show me, pull up, look up]
      list: [list, show me, list, pull up]
      show: [show me]

  zh:
    joiner: ''
    longest_phrase: 26
    skipped: ['\s*[（(][^()（）]*[)）]']
    sentence_ends: ['[。！？\n]', '\.\s']
    openings: ['^(?:该|此|本|这个)?(?:工具|接口|函数|方法)?(?:可以|可|用于|用来|能够|支持)+', '^(?:该|此|本|这个)(?:工具|接口|函数|方法)', '^[^，：:]{2,10}[：:]\s*(?=将|根据|查询|获取|搜索|查找|创建|计算|删除|更新|列出|返回|生成|发送)']
    rewrites:
      '^(\S{2,8}?)(?:\s*API\s*|用于|(?<=规划)服务).*$': '做一下\1'
      '^做一下(.*)路[径线]规划$': '规划\1路线'
      '^做一下(.*)(测量|查询|搜索|计算)$': '\2\1'
      '^(\w{2,4}搜)[，,].*': 找找有什么地点
      '^(\w+\s?\w*?)\s*根据.*[，,]\s*': ''
      '^(?:根据|通过|按照?|基于|使用).*?(?=查询|获取|搜索|查找|创建|计算|删除|更新|列出|返回|生成|发送)': ''
      '^(?:返回|获取|扫描)': 查看
      '(?:一个|详细的|相关的|官方|一站式|智能(?=搜|查|识别|推荐)|用户(?:输入|传入)的?)': ''
      '当前(?:登录的?)?用户': 我
      '[A-Za-z]*\s?ID(?=的)': 记录
      '^(查询|查看).{6,}(?:获取|得)到的': '\1'
      # A heading has its verb last, or none.
      '^(?!查|搜|找|做|规划|计算|测量|创建|列出|生成|执行|进行|发|删|更新|修改|添加|设置|将|把)([^，,：:]{2,}?)(查询|搜索|检索)(?:工具|器|服务)?(?=$|[，,：:])': '\2\1'
      '^(?!查|搜|找|做|规划|计算|测量|创建|列出|生成|执行|进行|发|删|更新|修改|添加|设置|将|把)([^，,：:]{2,}?(?:分析|统计|追踪|排序|筛选|检测|识别|转换|翻译|对比|评估|预测|编码|标注|解析|定位|推荐|校验|验证|合成|提取))(?:工具|器|服务)?(?=$|[，,：:])': '做一下\1'
      '^(?!查|搜|找|做|规划|计算|测量|创建|列出|生成|执行|进行|发|删|更新|修改|添加|设置|将|把)([^，,：:]{2,}?(?:列表|详情|信息|明细|数据|行情|排行榜?))(?=$|[，,：:])': '查看\1'
    cuts: ['[，,；;：:]', '并且?返回', '支持', '包括', '(?:和[^、和]+)?、(?=.*等)']
    unspeakable: ['[_`{}<>=]', 'API|接口|参数', '/.*/']
    changes: ['']
    mention: ['(?:(?<=将).{1,4}?|指定的?|某个?|给定的?|特定的?|目标)?(?P<noun>NOUN)']
    mention_ends: ['(?=$|\s?的|当前|周边|附近|今天|未来|转换|详情|信息|状态|中|内|里|下|解析|翻译|保存|发送|添加|创建|所有|全部)']
    id_words: ['\s*的?(?:唯一)?(?:ID|编号|标识符?)$']
    indefinite: ['指定|某|给定|特定']
    open_mention: ['指定|某|给定|特定']
    synonyms: {查询: [查一下, 查查, 看看], 搜索: [搜一下, 找找], 检索: [查一下], 查看: [看一下, 查一下]}
    unfilled: {'(?:指定|给定|特定)(?:\w{2}的|的)?(?=\w{2})': ''}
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
