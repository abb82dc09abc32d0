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
      isolate, power, rent, rank, screen, rerequest, unschedule, relate, unrelate, scaffold, reformat, reorganize, reposition, requeue, rescan, resync, retrain, reauthenticate, unreserve, unlist, unmap, unmount,
      unfavorite, unhold, unsnooze, unvote, upvote, downvote, unlabel, dequeue, cordon, uncordon, hibernate, paste, blur, enhance, upscale, animate, dub, narrate, proofread, paraphrase,
      remember, memorize, recognize, visualize, investigate, examine, observe, listen, determine, reimburse, replenish, restock, prorate, waive, reissue, countersign, notarize, decommission,
      correlate, learn, rephrase, rerank, reinvite, refuse, swipe, tap, calibrate, uncomplete, ungroup, dissociate, enumerate, amend, customize, troubleshoot, simplify, sanitise, summarise,
      setup, peek, rsvp, differentiate, decompile, disassemble, brainstorm, categorize, cite, condense, crosscheck, declutter, dial, eject, elevate, eliminate,
      endorse, evolve, flatten, flip, guess, improve, infer, inform, interrupt, invert, minify, minimize, maximize, normalize, nudge, offboard,
      organize, persist, quit, recheck, recreate, reduce, refactor, refine, reflect, rehydrate, reimport, relaunch, resample, rescale, respin,
      restructure, reveal, say, seal, shrink, shut, squash, substitute, tail, tell, throttle, traverse, tune, unblur, uncheck, uninvite, unseal, unwrap,
      fix, queue, lemmatize, double-click, right-click, double-tap, long-press]
    # Nouns as often as verbs. In a read's name they are nouns, and one that `verbs` lacks is a verb only if the description opens with it too.
    also_nouns: [bounce, build, call, change, charge, click, comment, commit, contact, deposit, draft, email, exchange, favorite, forward, fund, host, issue, like, link, log, open, order, pass, place, plan, play,
      post, process, pull, purchase, push, queue, rate, record, refund, release, report, request, review, run, schedule, setup, share, ship, stage, store, style, tag, train, transfer, transition, type, vote, watch]
    # Verbs that may stand for each other between a name and a description.
    alike_verbs:
      - [get, list, show, read, find, describe, fetch, retrieve, lookup, view, check, download, query, count, load]
      - [search, find, query, lookup]
      - [create, add, open, insert, post, make, register, start, place, put, upload, upsert, save]
      - [write, put, upsert, save, store]
      - [update, set, change, edit, modify, replace, patch, put, configure, upsert]
      - [set, add, create, store]
      - [delete, remove, destroy, clear, drop, revoke]
      - [run, execute, perform, start, trigger, invoke]
      - [log, sign, login, logout, authenticate, revoke]
      - [checkout, check, switch]
    method_verbs: {POST: create, PUT: update, PATCH: update}
    # Words of a tool's name that no one says.
    tool_noise: ['\b(?:api|rest)(?: public)?\b(?! (?:keys?|tokens?|spec\w*|usage|resources|calls|requests|logs)\b)', '\bv \d+\b', ' by (?:\w+ )?(?:ids?|uuid|identifier)$', ' by (?:get|post|put|patch|delete)\b.*', ' with form(?: data)?$', '\bcontroller\b', ' (?:tool|management|manager|handler|endpoint|asynchronous|unsafe|multipart|one|many|\d+)$', '(?<=^get )one (?=\w)', '^mcp ', '\bpartial (?=update)', '\b(?:post|get) (?=search$|query\b)']
    surest_verbs: [add, create, delete, edit, find, get, list, remove, search, set, update]
    adverbs: {bulk: in bulk, batch: in bulk, paginated: page by page, deprecated: via the deprecated route}
    conjunctions: [and, or]
    prepositions: [about, above, across, after, against, as, at, before, below, between, near, through, without, by, for, from, in, inside, into, of, off, on, onto, out, over, to, under, up, via, with, within]
    topic_prepositions: [about, of]
    no_article_after: [as, by, of, to, on, up, out, with, between, at, after, before, near]
    after_nouns: [' \w+ly$', ' (?:and|or|that) .*']
    determined: ['cycle\b', 'myself\b', '(?:receiving|sending|playing|listening) ', '(?:today|tomorrow|yesterday)', '(?-i:[A-Z][a-z]+)$', 'self\b', 'bulk$', '(an?|the|my|me|your|its|their|this|that|these|all|any|some|each|every|one|two|if|whether|what|how|which|who|where|when|back|forward|it|them|multiple|more|and|or)\b', '\d', '(?:\S+ ){1,2}(an?|the|my|all)\b']
    skipped: ['^[\s\S]{0,400}?\b(?:(?:tool|function) description|purpose):[\s*]*(?:1\. )?', '^(?:\[[^]]*]\s*)+', '^(?-i:[a-z]{3,}(?:[A-Z][a-z]+)*?(?=[A-Z][a-z]+ (?:an?|the|all|some) ))',
      '<span class=[^>]*>[^<]{0,20}</span>', '(?!<(?:br|/p)\b)<[^>]{1,40}>', '\*|__', '(?<=[a-z])/[a-z]+(?= (?:an?|the) )', '\s*\([^()]*\)', '^(?-i:GET|POST|PUT|PATCH|DELETE):? \S*/\S+\s+', '^\d+(?:\.\d+)*\.? (?=[a-z])', '^\w+ endpoint: ', '^(?-i:[A-Z ]{8,}) - ', '^\W+', '^\w+(?: \w+)? \| ', ' (?-i:Tool)(?=$|\.?\n)']
    sentence_ends: ['\.?\\n', '\.?<(?:br|/p)\b[^>]*>', '(?<=[a-z]{3})\.(?-i:(?=[A-Z][a-z]+ ))', '(?<!e\.g)(?<!i\.e)[.!?](?:\s+|$)', '\n\s*\n', '\n(?=\s*(?:[-*#]|(?-i:[A-Z])))']
    # Applied to a sentence before its verb is looked for.
    respellings:
      '^(long|double|right) (?=press|tap|click)': '\1-'
      '^re-(?=\w)': re
      '^(?:gets|provides|gives) (?:you )?(?:access to|a (?:simple )?listing of)\b': get
      '^(?:an? )?listing of\b': list
      '^returns? an? (?:json )?(?:object|response|payload) (?:with|containing)\b': get
      '(?<= and )(extract|retrieve|return|create|update|delete|send|store|save|add|remove|generate|validate|convert)s(?= (?:an?|the|all|\w+ \w+))': '\1'
      ' (?:information|data|details) associated with ': ' details of '
      '(?<=\w) - (?:given|by|using)\b.*| (?-i:[Vv]\d)(?=$| )': ''
      '^(?:bulk|batch|force)[- ](?=(?:create|update|delete|replace|get|query|add|remove|refresh|terminate|stop|kill|quit|restart|push|sync|close)s? )': ''
      '^returns? true (?=if|when)\w+': check if
      '^(?:see|reports|provides?|gives?(?: you)?|obtains?)(?= (?!feedback))': get
      '^(?:kicks? off|begins?|initiates?)\b': start
      '^mutates?\b': update
      '(?<= )(?-i:([a-z]{3,})([A-Z][a-z]{3,}))(?= |$)': '\1 \2'
      '^(?!(?:\w+s|run|perform|execute|do|get|list|create|start|save|delete|update) )(?:[\w-]+ ){1,2}search (?:(?:over|across|of|in|through) (?:all )?|(?=for ))': 'search '
    # A first word that isn't listed is a verb too if `after_verbs` follows it, unless it is in `not_verbs`.
    not_verbs: [PREPOSITION, '\w+(?:ing|ed|ly)', given, when, whether, only, either, both, also, after, before, once, while, 'true', 'false', represents, indicates, provides, contains, specifies, demonstrates, describes, controls, determines, defines]
    shouted: ['\b(?-i:ALL|ANY|ONE|NEW|ONLY|EXISTING)\b']
    # "A tool for searching mail", with the verb's stem as its group.
    purposes: ['for (\w+)ing\b']
    verb_shapes: ['[a-z]{3,}(?:izes?|ifies|ify)']
    after_verbs: ['(?:(?:off|up|out|down) )?(?:an?|the|all|your|specific|multiple) ']
    # A read's description that opens so has no verb: "The open orders", "Build summary".
    noun_openings: ['(?:the|all|an? list of) ',
      '\w+s of ', '(?:block|book|bounce|build|call|change|charge|click|comment|contact|deposit|draft|email|exchange|fund|link|lock|log|open|place|plan|play|post|price|trade|type|process|purchase|rate|queue|record|refund|rent|report|request|run|schedule|share|ship|stage|store|tag|test|transfer|vote)s? (?!(?:an?|the|all|my|your|this|multiple|some|one|in|out|up|to|on|with)\b)']
    # A read's title that can follow "get".
    headings: ['(?!(?:how|what|when|where|which|who|is|are|does|do|this|access|see|\w+ed|PREPOSITION)\b|.*(?-i:[a-z][A-Z]))[a-z-]+(?! an? | the )(?: [a-z-]+){0,7}(?<!ing)(?<! get)(?<! list)(?<!search)(?<!check)(?<!filter)(?<!download)']
    openings: ['^(?:an? [\w -]{0,50}?|this )?(?:tool|function|utility|endpoint) (?:(?:that|which|to) |(?=for \w+ing ))',
      '^(?:use (?:this|it)(?: tool| function)?|useful(?: for)?) when(?:ever)? (?:you need|the user (?:wants|asks|needs)) to ', '^(?:(?:call|use) (?:this|it) |(?:[\w/-]+ ){0,8}API |use (?:(?-i:[A-Z])\w* ){1,2})to (?=\w+ )', '^to (?=\w+ [^,]*$)',
      '^(?:this tool )?(?:helps?|lets|allows|enables)(?: you| users?| (?:an?|the) (?:user|agent|caller))(?: to)? ', '^the (?:method|function|tool) \S+ (?=\w+s )', '^the (?:\S+ ){1,3}(?:tool|api|endpoint) (?:will |(?=\w+s ))',
      '^(?:useful|used|use this(?: tool)?) (?=for \w+ing )', '^will (?=\w+ )', '^(?:provides|gives)(?: you)? (?:the ability|a way|the means) to ', '^(?-i:[a-z]+[A-Z]\w+ )?(?:is used to|can be used to) ',
      '^(?:the|this) (?:\S+ ){0,2}(?:service|api|endpoint|method|function) (?:allows|enables|lets)(?: you| users?)?(?: to)? ',
      '^(?:(?:use |call )?(?:this|the) (?:tool|function|endpoint|method|api|operation|call|request|route|service|resource|command)|use this|it|used|tools?|allows? (?:you|users?|the \w+))(?: (?:is used(?: (?:by|if) (?:an?|the) \w+(?: wishes| wants)?)?|can be used|will|lets you|(?:allows|enables) (?:you|(?:an?|the) \w+)))?(?: to)? ',
      '^(?!apply|reply|supply|multiply)[a-z]{4,}ly ', '^(?:attempts?|tries|try) (?:to|and) (?:\w+ly )?', '^(?-i:(?:[A-Z]\w+ ?){1,3}): (?=\w+ )']
    # Applied in order, to a phrase that starts with its verb.
    rewrites:
      '^determine (?:whether|if)(?: or not)?': check if
      '^(?:forward )?geocode\b(?:$| forward$| (?:an? )?address(?:es)?$)': look up the coordinates of an address
      '^convert (?:an? |the )?(?:\w+ )?address(?:es)? (?:in)?to (?:\w+ )?(?:coordinates|latitude).*': look up the coordinates of an address
      '^(?:reverse geocode|geocode reverse|convert (?:the )?(?:\w+ )?coordinates (?:in)?to (?:an? )?(?:[\w-]+ ){0,2}address)\b.*': look up the address
      '^(?:get|list) (?:an? |the )?(nearby|fuzzy|geometry|category|keyword|text|\w+ed) search$': run a \1 search
      '^(?:get|list) (?:an? |the )?(\w+) by search$': search for \1
      '^(?:get|list) (?:an? |the )?(?!local)(\w+?)s? search$': search for \1s
      '\b(?:an? |the )?(?:pageable|paged|paginated|filtered|sorted) (?=list of)': 'a '
      '^(update|edit|modify) (?:a subset of |some |the )?(?:mutable )?(?:fields|attributes|properties|information) (?:on|of|for|in) ': 'update '
      '^update a subset of (\w+) (?:fields|attributes|properties)$': update a \1
      '(?<!\bone) or (?:multiple|several|many|(?:a )?list of) \w+': ''
      '\b(?:individual|corresponding(?! to)|respective|desired|up-to-date|directly|known(?= \w+$)|future(?= \w+ forecast)) ': ''
      '^destroy\b': delete
      '^enumerate\b': list
      '^execute (?=(?:[\w-]+ ){0,3}(?:query|queries|command|script|code|workflow|job|statement)s?\b)': 'run '
      '^get (?:the )?((?:\w+ )?\w+ (?:lookup|probe)|local search)$': run a \1
      '^get (?:the )?((?:\w+ ){0,2}?\w+[^\Wsu]s) count$': get the number of \1
      '^list (?:the )?directions\b': get directions
      '^(get|read) a (?:page|\w+ed snapshot) of\b': \1
      '^drag (?:an? |the )?mouse$': drag
      '^(?:get )?(?:the )?health(?: ?check)?$': check the health of the service
      '^create (?:a )?message$': post a message
      '^create (an? review) to\b': create \1 of
      '^record changes to\b': commit the changes in
      '^((?:un)?follow|block|mute) (\w+)s or (\w+)s$': \1 a \2 or \3
      '^get (?:the )?create (?=\w)': 'get the creation '
      '(?<= )an? (?:\w+ ){1,2}(\w+) or an? (?:\w+ ){1,2}\1\b': a \1
      '\b(authenticated|logged.in|signed.in|authori[sz]ed) (?:athlete|member|customer|person|player|employee|user)(?!s)': authenticated user
      '^(get|list|show|find) (?:details of |list of |all |the |a )*((?:\w+ ){0,2}\w+s) (?:that |which )?the (?:current |authenticated )?user (?:belongs to|is (?:a member of|enrolled in|part of|in))\b.*': \1 my \2
      '(?<=\ws) (?:that |which )?(an? \w+) (?:belongs to|is (?:a member of|enrolled in|part of))\b': ' of \1'
      '^read (?=an? (?!(?:\w+ )?(?:file|message|email|document|note|page|article|attachment|post|resource|sheet|range)\b)\w+$)': 'get '
      '^(?:retrieve|fetch|return|display|view|lookup|respond with)\b(?!(?<=fetch) an? (?:url|website|web ?page)\b|(?<=return) (?:some|an? (?:delivered|purchased)))': get
      '^(?:get|show) (?:an?|the) (?:\w+ )?(?:list|listing|array|collection|set|catalog) of\b': list
      '^(?:get )?list of\b': list
      '^(?:create|make) an? (copy|duplicate|clone) of\b': \1
      '\btime off\b': time-off
      '\ban? (?:list|array|set|batch) of ': ''
      '^add (?:the )?(?:given )?text as (?=an? )': 'add '
      '^(read|write) query$': run a \1 query
      '^create (?=(?:an? )?(?:new )?(?:comment|reaction|reply)(?: on |$))': 'add '
      ' and return (?:an? |the )?(detailed|full|verbose) results?$': ' with \1 results'
      '^(add (?:an? )?(?:new )?(?:comment|reaction|reply)) on ': '\1 to '
      '^(clean|set)up\b': \1 up
      ' in (an? )?(user|customer|contact|employee)$': ' for a \2'
      '^count the (?:total )?number of\b': count the
      '^(?:modify|edit|patch|put)\b': update
      '^perform (?:an? )?(click|drag and drop|search|scroll)\b': '\1'
      '^perform\b': run
      '^run ((?:\w+ ){0,2})searches\b': run a \1search
      '^(?:handle user |authenticate (?:an?|the) user\b.*|log user into .*)?(?:login)?$(?<=.)': log in
      '^(?:handle user logout|logout|log out)\b.*': log out
      '^(?:login|authenticate) (?:the |an? )?user$|^log ?in to (?:\w+ ){0,3}account$': log in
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
      '(?:\bthe |(?<=if ))user is\b': I am
      '\bthe (?:currently )?(?:authenticated|logged.in|signed.in|current)(?: (?-i:[A-Z])\w+)? user owns\b': I own
      '(?<= )(?:current user|self) (?!(?:PREPOSITION|and|or|is|has|was|can|\w+ed|service|belongs|owns|follows)\b)': 'my '
      '\b(?:the )?(?:currently )?(?:authenticated|logged.in|signed.in|current)(?: (?-i:[A-Z])\w+)? user\b|(?<=for )self$': me
      '^create my ': 'create '
      '^update my user$': update my profile
      '(?<= )(?:the )?((?:\w+ )?(?:details|information)) (?:of|about|for) me\b': my \1
      '^(?:get|identify) (?:me|(?:my)?self|my user|(?:the )?(?:who am i|authentication user))$': get my profile
      '^get an? list (?!of)': 'list '
      '^list (?=an? (?!list|page)\w+ of )': 'get '
      '\byou (?=(?:have|own)\b)': 'I '
      '\byour(?: own)?(?: user)?\b': my
      '\byourself\b': myself
      '\b(?:an?|the) my\b': my
      '(?:\b(?:an?|the|any|one) |(?<=^list )|(?<=^find )|(?<=^get ))(?!an? |the |any |one |today|tomorrow|yesterday)((?:[\w-]+ )?[\w-]+?)s?''s ((?:(?!PREPOSITION\b)[\w-]+ ?){1,4}?)(?=\s*$| PREPOSITION\b)': 'the \2 of a \1'
      '\b(?:detailed|full|complete|comprehensive|basic|high-level|general|(?:(?-i:[A-Z])\w+ )?catalog) (?=(?:\w+ )?(?:information|details|contents|metadata))': ''
      '^(get|show) (?:all |the )?(?:info|information|details) (?:about|of|for|on|regarding)\b': \1 the details of
      '^(get|show) (?:the )?((?:[\w-]+ ){1,3}?)(?<!my )info(?:rmation)?$': \1 the \2details
      '\bthe (details of the) (light|lite) ': 'the \2 \1 '
      '\bmy info(?:rmation)?$': my details
      '^(get|show) (?:the )?(?!(?:an?|the|my|all|more|some|full|complete|basic|about|contact|bank|login|payment|shipping|billing|personal) )((?:(?!PREPOSITION |and )[\w-]+ ){0,2}(?!\w+(?:ed|ing) |profile|status)[\w-]+) details(?=$| (?:for|in) )': \1 the details of the \2
      '^((?:create|add) |\w+(?: up)? an? )new,? (?!PREPOSITION )': \1
      '^(get|list|show) (all )?(?:the )?(?!my )((?:most )?(?:[\w-]+ )??[\w-]+) for me$': \1 \2my \3
      '(?<=current) or (?:provided|specified|given)\b| for me$': ''
      '\b(?:specific|specified|given|particular|single|existing|provided|certain|supplied|passed|queried|indicated|designated|arbitrary|various|named) ': ''
      '(?<= )(?<!least )(?:any|one) (?!or |of |PREPOSITION )(?=\w+(?<!s)\b)': 'a '
      '\bone or (?:more|multiple)\b': some
      '\bmultiple\b': some
      '^get many\b': list
      '^get up to [\d,]+ ': 'list '
      '^get (?:an? |the )?pag(?:ed|inated) (?:results?|listing) of\b': list
      '^(get|list) (?:the )?(\w+) objects?(?=$| PREPOSITION )': '\1 \2'
      '\bthe ([\w ]+) of me\b': my \1
      '(?<!details) (?:for|of) the user$| (?:simultaneously|at once|in parallel|parallelly|immediately)| from the file system| (?:from|with) an optional .*': ''
      '\bfile contents(?= to )': files
      ' between (?:two )?\w+s(?: or \w+s)?(?=$| in )': ''
      '^(switch|change) (branch|tab|page)e?s$': \1 to a \2
      '^search (simple|complex|hybrid|advanced|semantic|fuzzy|vector|keyword|text)(?:e?s)?$': run a \1 search
      ' (robust|enhanced|advanced|legacy)$': ' via the \1 method'
      '^((?:create|move|delete|update) an? (?:[\w-]+ )?(?-i:[a-z]{3,}[^\Wsuiaec]))s(?= PREPOSITION |$)': \1
      '^search (?!docs|logs)(?=\w+s$)': 'search for '
      ' (?:to|into) the (?:system|database|store)\b': ''
      '^make (?:[\w-]+ )?(?:edits|changes) to\b': edit
      ' in (?:an? )?batch(?:es)?$': ' in bulk'
    # Applied to what no value has come to stand for.
    unfilled:
      '( the current \w+) or an? \w+$': '\1'
      '(?<=\w\ws)(?<! is)(?<!was) (\w+ed) by me$': ' I''ve \1'
      '^search the (?!.* for [\ue000-\uf8ff])(?=(?:[a-z-]+ ){0,2}(?!docs|logs|news)[a-z]+[^\Wsu]s(?:$| PREPOSITION ))': 'search for '
      ' by (?:filter|query|keyword|name|number|code|ID|email|URL|title|description)s?$| with (?:text|a query)(?= PREPOSITION |$)': ''
      '(?<=[\ue000-\uf8ff]) and [a-z]+s(?= PREPOSITION |$)': ''
      '^((?:add|append|remove) .*? (?:to|from)) (?!(?:an?|the|my|all|some|another|it|them) )(?=(?:[a-z]+ )?[a-z]+[^\Ws](?:$| PREPOSITION ))': '\1 the '
      '^(set|fill) some ': '\1 the '
      '^(delete|remove) (?!(?:an?|the|all|my|some|PREPOSITION) )(?=(?:\w+ )?\w+s\b)': '\1 the '
      '^(\w+ (?:an?|the) (?:\w+ )?\w+) or (?:an? )?\w+(?= PREPOSITION |$| [\ue000-\uf8ff])': \1
    # The same, where the request leaves a value out on purpose.
    withheld: {'( an? \w+) or (?:an? )?\w+(?= PREPOSITION |$)': '\1'}
    # Applied last, after values have taken their places.
    tidying:
      ' by (?:status|state|(?:\w+ )?type)$| at x$| for$': ''
      '(?<=[\ue000-\uf8ff]) (?:contained|supported|belonging|associated|focused|stored|configured)$|(?<=\ws) (?:contained|belonging|associated|stored)$': ''
      ' the (\w+s) (supported|available|configured)$': ' the \2 \1'
      '(?<=[\ue000-\uf8ff]) (?:of|on) an? \w+(?: request)?(?= PREPOSITION |$)': ''
      '(?<=[\ue000-\uf8ff]) from (?:an?|the) (?:(?:local )?(?:file )?path$|URL(?= PREPOSITION |$))': ''
      '^get the ((?:[\w-]+ )?\w+s) list$': list the \1
      ' or (?=PREPOSITION )': ' '
      '^(\w+ or \w+) ([a-z]+[^\Ws])$': '\1 a \2'
      '\b(?:the|all) all\b': all
      '\b(?:the|an?|my) the\b': the
      '\bthe random (?=(?:[\w-]+ ){0,3}\w+[^\Ws](?:$| PREPOSITION ))': 'a random '
      ' (?:based|depending|relating|related) (?=for )|(?<!\()\)$': ' '
      ' of of\b': ' of'
      ' (?:with|by) (?:the |its )?ID$': ''
      '\ban? (?=\w+ (?:data|information|details)$)': 'the '
      '\bthe my\b': my
      '(?<= )the (\w+) of (an? (?:\w+ )?\1)\b': \2
      ' (from|in|of|on|to|for) (current|(?:next|previous)(?= \w))\b': ' \1 the \2'
      '\bmy all\b': all my
      '\ba (?="?(?!one\b|eu)[aeio]|un(?!i[qtvf])|up)': 'an '
      '\ban? (?=(?:last|first|next|current|latest|previous) (?!name))': 'the '
      '\ba (?=(?-i:(?![FHLMNRS][AEIOU][A-Z]{2})[AEFHILMNORSX][A-Z]))': 'an '
      '\ban (?=(?-i:[^aeiouhAEFHILMNORSX\W]|[FHLMNRS](?:[a-z]|[AEIOU][A-Z]{2}))|us|uni[qtvf]|one\b|eu|(?-i:h(?!our|on|t)))': 'a '
      '\b(?:an?|the|some) (?=PREPOSITION |$)': ''
    # A sentence that lists several objects would, once cut, name only the first.
    enumerations: ['(?:(?! PREPOSITION | such as | including )[^,;:])+, (?!(?:including|with|using|which|optionally|and|or|such|like|\w+ing(?! \w+,)|\w+ed|PREPOSITION) )(?:[\w-]+ ){0,2}[\w-]+(?:,| and\b| or\b)']
    # Two verbs for what a user thinks of as one act.
    one_act: ['(?:creates?|adds?|sets?) or (?:updates?|replaces?|overwrites?)', '\w+ and (?:returns?|displays?|shows?)', '(?:retrieves?|gets?|fetch(?:es)?|search(?:es)?) and \w+']
    upserts: ['upsert|creates? or updates?']
    # Two words that qualify one noun. The groups are the two and the noun.
    either_qualifier: ['(?<= )(?<! to )([\w-]+) or (?!an? |the |multiple |several |many |more )([\w-]+)(?= (?!(?:an?|the|PREPOSITION)\b)(\w+))']
    # Where a required parameter names a user, "the user" isn't the one who asks.
    names_a_user: ['user(?:_?(?:id|name))?']
    another_user: {'\bthe user(?=[''’]s)|(?<=if )user\b|\bthe authenticated user(?=[''’]s)': a user}
    # Where a sentence stops saying what is done, and starts on how.
    cuts: ['[,;:]', ' PREPOSITION (?:which |`|:[a-z]|[a-z]+_[a-z])', ' [-–—] ', ' (?:using|based on|including|given (?:an?|the)|(?<!check )(?<!notify )(?<!alert )if|when|so|after|which|where|but|via|either|optionally|according to|along with|such as|like|can|must|should|matching|containing|having|carrying|whose|(?:associated|linked) (?:with|to)|that exist|owned by calling|that summarizes|identified) ',
      ' with (?:an?|the|optional|its|their|some|new|support|form|pagination|list|input|various|filtering|filters?|additional|advanced|all its)\b', ' and (?:return|get|its|their|queue|all|optionally|filter|much more|more)s?\b', ' (?:belonging to|optionally|that (?:have|has) been) ', ' to (?:the )?(?:\w+ )?client', '(?<!ed) by ', ' without \w+ing ', ' (?:together with|prior to|(?:newest|oldest) first)\b', ' across (?:\w+ ){1,2}types\b',
      ' with (?:respect|regard) to ', ' from a to b\b', ' PREPOSITION (?:\w+ ){0,2}start and end ', ' at (?:given |the )?x\b', ' across all ', ' (?:combining|to (?:learn|see|find|help|ensure|allow|understand)|and (?:convert|store|save|show|list|then)) ']
    unspeakable: ['[_`{}<>=/|"\[\]]', ' ''\w', '\ban? \.\w', '(?-i:[a-z][A-Z][a-z]+[A-Z]|\b[a-z]+[A-Z]\w+)', '^\S+ (?:or|and) ', ' or (?:update|create|remove|delete|ensure|get|resume|\w+ly)\b',
      '\b(?:interface to|array|this tool|payload|you)\b',
      '^(?:use|manage|handle|perform|process|allow for|let|support|represent)\b', '^\w+ (?:an? )?\w+ed$', '^get (?:a|the) list$', ' or .* or ', ' or (?:ready|not|it''s|filtered) ',  '^\w+ up to ', ' to (?:next|previous)$', ' PREPOSITION$(?<!log in)(?<!log out)(?<!sign in)(?<!sign out)(?<!logged in)', ' (?:an?|the|and|or|that|is|are)$', '^update .* (?:and|or) ', '^(?:start|stop|go) (?:here|within|after)\b']
    # The same, unless the tool's own name has the word.
    api_talk: ['\b(?:endpoint|api(?! (?:key|token|spec))|json|schema|parameters?|operations?|dictionary|response|callers?|clients?|input(?! field| element| box))\b']
    # The start of a phrase that can't do without its end. A bar stands before the next word.
    unfinished: ['\| (?:of|as|via)$', '\b(?:if|whether|that|which|what|is|are|using|to be)\b', '^\w+(?: the| all)*(?: data| details| status| results?| information)? \|']
    longest_phrase: 72
    # A noun phrase about NOUN. Of its qualifiers, the `vague` ones are dropped.
    mention: ['(?<= )(?:(?:an?|the|this|that|some|my|its|another) )?(?P<qualifiers>(?:(?!(?:PREPOSITION|the|me|my|all|and|is|if|this|that|has)\b)(?!(?<!or )an? )[\w-]+ ){0,4}?)(?P<noun>NOUN)(?![\w''-])']
    mention_ends: ['(?: or (?!PREPOSITION)(?:an? )?[\w-]+(?: [\w-]+)??)?(?=\s*$|[,:]| (?:PREPOSITION|\w{3,}ed PREPOSITION|\w+(?:ent|ate|al|ive|ous)ly|is|has|and|or|that|are|blocks|exists)\b| [\ue000-\uf8ff])']
    noun_phrase: ['(?<= )(?:an?|the|some|another) (?P<qualifiers>(?:(?!(?:PREPOSITION|the|an?|is|has|and|or|that)\b)[\w-]+ ){0,4}?)(?P<noun>(?!PREPOSITION |\w+(?:ent|ate|al|ive|ous)ly\b)[\w-]+)(?=\s*$| (?:PREPOSITION|is|has|and|or|that|are|exists|\w+(?:ent|ate|al|ive|ous)ly)\b| [\ue000-\uf8ff])']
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
    # Records that are the object of "add to the basket".
    goods: [item, product, article, track, variant]
    lacks_an_object: ['(?:convert|export|translate|compress|print)(?= (?:to|into|as) )', 'convert$', '\w+(?= in bulk$)', '(?:add(?= to )|remove(?= from ))']
    # Up to where the "for" of a search goes.
    searches: ['search (?!for )(?:(?!(?!of )PREPOSITION |and )\S+ )*?(?!PREPOSITION |and )\S+(?= (?!of )PREPOSITION |$)(?!.* for )', '(?:run|do) an? (?:\w+ ){1,3}search$', 'search$', 'wait(?= for$|$)']
    sought: [text, question, query, 'search (?:e?mail|name|phone|address|number|value)']
    links_for: {query: for, destination: to, part: of, owner: for, definite: the, create: create, update: update, any deed: manage}
    # Nouns for a part of a record, which take "of".
    parts: ['\b(?:detail|content|setting|status|state|history|structure|outline|text|body|title|name|description|metadata|member|owner|size|type|tree|diff|version|summary|property|properties|profile|balance|price|schema|data|result|id|url|xml|information)s?$']
    # The words of a parameter that says which record is meant, and a description that says whose they are.
    naming: ['(?:(?P<origin>source|original|old|from) )?(?P<owner>(?!new |target |destination |parent |display ).+?)?? ?(?P<attribute>id|number|name|key|reference|slug|title|filename|uuid|identifier)']
    # After a noun, these still mean the thing itself: "a domain name", "a CSV file".
    labels: [id, name, number, key, slug, identifier, symbol, code, path, file, address]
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
    two_word_verbs: ['(?:search for|look up|power (?:on|off)|turn (?:on|off)|shut down|pull up|check out|set up|fill (?:in|out))']
    # Paring. A phrase is split at its `links`, and a part stays if the name or a parameter speaks of it.
    links: ['(?:that|who)(?: [\w-]+){1,4}? PREPOSITION(?= )', 'that|who', '(?<!the )(?<!all )(?<!as )(?<!\ba )(?<!\ban )(?:\w+ly )?(?:\w{2,}[^e\W]ed|available|accessible|visible|made|relative|currently) PREPOSITION', PREPOSITION, and, or]
    infinitive_marks: [to]
    relatives: [that, who]
    # A phrase that asks whether something is so, or what I did, is left whole.
    has_clause: ['\b(?:if|whether|(?-i:I))\b']
    in_a_product: ['(?:(?<=s) \w+ed)? (?:in|from|on|with) (?-i:[A-Z][a-z]\w+)(?= (?:PREPOSITION|and|or) |$)']
    as_in_names: {'\b(?:me|my|(?-i:I))\b': current user member athlete}
    # Applied to two tools' phrases before they are compared, to drop what wouldn't tell them apart.
    gists: {'(?<= )(?:the details of|all) ': '', '^(?:show|read) ': 'get '}
    # These always stay. A bar stands between the phrase so far and the part.
    needed_parts: ['^(?:mark|flag|set) [^|]*\| as ', '^(?:convert|translate|turn) [^|]*\| (?:in)?to ', '\| \w+ed (?:by|to) me$', '\| (?:in|out|up|on|off)$', '\b(?:details|contents?|count|number|status|value|result|sum) \| of ', ' between [^|]*\| and ', '^\w+ (?:in|out|up) \|', ' reaction\b[^|]*\| to an? ', '\| on behalf', '\| to another$', ' to \w+ \| (?:up|out|off) ']
    # These go although a parameter speaks of them.
    idle_parts: ['(?:with|without|by) (?!an? |the )', 'to (?!an? |the |my |some |another )(?:\w+ (?:it|them)|\w+$)', '\w+ my ', '(?:available )?for \w+ing(?: an? | up |$)']
    # What is left of a clause whose end was cut off: "the logs captured".
    dangling: ['(?<!\bas)(?<!\bis)(?<!\bare)(?<!\bbeen)(?<!\byet)(?<!\bnot)(?<!\bbe)(?<!ly)(?: \w+ly)? (?:\w{3,}[^e\W]ed|given|done|chosen|used|searching)$', ' currently(?: set)?$', '(?<=[a-z]{2}[^\Wsu]s) (?:an?|the)(?: (?!PREPOSITION )[\w-]+){1,3}$']
    # After another noun these add nothing, as do the `vague_nouns`: "a chat conversation".
    idle_nouns: [conversation, entry, emoji, properties, attributes, metadata]
    # Words that a name puts after the noun that they qualify: `members_active`.
    postposed: ['(?!advanced|enhanced)(?:recently )?(?:[a-z]{3,}[^e\W]ed)|(?:in)?active|historical|recent|latest|current|upcoming|public|private|pending|raw|all|full|light|lite|detailed|smart']
    # The opening of a mode's description that only names what it shows.
    mode_captions: ['(?!(?:how|what|when|where|which|who|if|use|same|like|requires?|optional|default|PREPOSITION)\b)[a-z][\w/-]*(?: [\w/-]+){0,4}(?=$|[.,;(]| [^\w\s])']
    # Words of a mode that qualify what its tool works on: `create_public`.
    mode_qualifiers: ['all|new|current|latest|recent|next|previous|first|last|default|active|pending|public|private|[a-z]{3,}[^e\W]ed']
    # In `fuzzy_company_search` the first word says how to search, and not for what.
    search_kinds: ['local|basic|simple|quick|advanced|fuzzy|semantic|hybrid|vector|keyword|full|deep|smart|global']
    # A noun with no article, as the second group, after its preposition.
    bare_nouns: ['( (?:to|on|of|from|in|into|for|over)) (?=((?:(?!(?:PREPOSITION|an?|the|my|all|some|this|that|another|each|every|its|their|one|any|and|or|\w+ing) )[a-z-]+ ){0,2}?[a-z]+)(?= PREPOSITION | or |$))']
    # Words of a name that a phrase can't do without: `list_overdue_bills`.
    narrowing: ['(?!detailed|managed|filtered|supported|paged|paginated|structured|advanced|extended)[a-z]{3,}[^e\W]ed|(?:in)?active|latest|recent|next|previous|top|free|nearby|nearest|upcoming|pending|open|unread|unpaid|overdue|private|public']
    # These go even where the name is too cryptic to judge by.
    asides: ['(?:in|on|from|within|across|with|for) (?!my |all |an? )']
    plain_links: {'^.+ PREPOSITION$': for}
    determiners: ['(?:(?:an?|the|all|my|some|of|another) )+']
    # Words before a noun that add nothing, and those that pick among records.
    padding: ['(?-i:(?!API)[A-Z].*)', '(?!(?:default|active|recent|current)$)\w+(?:ly|ive|able|ible|ary|ous|ical|ional|ced|red|ted|ded|ged|ved)', '\w+(?:-\w+)+', simple, special, complete, full, entire, whole, quick, basic, plain, valid, raw, empty, official, overall, common, different, one, regular, standard]
    picking: [all, new, current, latest, recent, next, previous, first, last, top, nearest, default, active, upcoming, other, pending, open, unread, parent]
    # Words that tell nothing of what a tool does, and the endings that its other words may differ in.
    empty_words: ['(?!before|after|above|below)PREPOSITION', 'an?', the, any, some, another, this, that, it, its, is, are, if, whether, there, has, have, been, and, or, new, different, single, multiple, 'ids?', s]
    endings: ['(?<=^config)uration$|(?<=^app)lication$|(?<=^stat)istic$|(?<=^cert)ificate$|(?<=^spec)ification$|(?<=^param)eter$|(?<=^var)iable$|(?<=^document)ation$|(?<=^deploy)ment$',
      '(?<=\w{3})(?:ly|(?:ion)?ed|(?:ion)?ing|ion|e)$']
    # What any record has. A phrase may speak of these though the name doesn't.
    aspects: [details, information, contents, metadata, me, my, all, current]
    stands_for: {path: [file, directory, folder, repository, document], filename: [file, document], paths: [file], target: [element, page], selector: [element, page], owner: [organization, user],
      username: [user], email: [user, customer], symbol: [stock], location: [city], channel: [thread], issue: [request]}
    shows: ['(?:get|show|pull up|look up|find) ']
    own_record: ['\w+ my (?:\w+ )?(?:profile|details|user|account)']
    surveys: ['(?:search|list|find) ']
    # What a list's description says of its records where a parameter can ask for others.
    usual_states: [' (?:open(?:ed)?|active|pending)(?= \w)']
    # Verbs whose bare object is the only one of its kind: "reset the counter".
    on_the_only_one: ['(?:reset|clear|flush|toggle|stop|end|pause|resume|refresh|close|resize|enable|disable|check|verify|validate|sync|customize|optimize|debug|analyze|calculate|compute|estimate|summarize) ']
    sets: ['set ']
    sets_one_thing: ['(?:set|change|resize|scale) (?:the|my|an?) ', 'rename ']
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
      username: [user, member]
      email: [user, customer, contact, member]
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
    # A breadcrumb, "[产品] - 模块 - 动作 - 说明", is left to `clause_ends`.
    skipped: ['\s*[（(][^()（）]*[)）]', '^(?:\W*?[\[【][^]】]*[]】])+[\s-]*', '^\W*(?:重要|注意|提示|警告)[：:][^。]*。', '^\W+', '`']
    sentence_ends: ['[。！？\n]', '\.\s']
    # With no list of `verbs`, the first clause that opens as one of the `commands` is taken, and failing that the first as a heading.
    clause_ends: ['[，,；;]\s*并?且?(?:返回|输出|提供).*', '[，,；;：:]', '\s+-\s+|(?<=[一-鿿])-(?=[一-鿿])|(?<=[一-鿿]{4})\s+(?=[一-鿿]{2})']
    commands: ['(?![^，]{0,6}(?:管理|服务|工具)$)(?:查|判断|领取|调[节整]|提醒|换算|随机|加入|切换|分配|转[发账]|安装|搜索|检索|找找|做一下|规划|计算|测量|创建|新[建增]|添加|列出|生成|执行|运行|进行|发[送布起表]|删除|移除|清[空除理]|更新|修改|编辑|设置|配置|读取|写入|保存|上传|下载|导[入出]|取消|关闭|打开|开[启始]|启[动用]|停[止用]|暂停|禁用|重[试启置命]|跳过|拒绝|同意|批准|审批|通过(?!.*[查获取])|提交|登记|登录|退出|注册|检[查测]|验证|校验|识别|解析|分析|统计|预[估测订约]|推荐|翻译|转换|提取|合[并成]|复制|移动|撤[销回]|恢复|回复|邀请|绑定|解绑|订阅|同步|部署|播放|对比|比较|筛选|定位|操作|支付|点赞|收藏|关注|分享|抓取|总结|绘制)',
      '[将把给向为对从在].+(?:[换译析化存][为成到]|发[送起布]|创建|添加|删除|移[除动]|更新|设置|生成|点赞|查|搜索|进行|上传)']
    openings: ['^(?:功能|用途|描述|说明)[：:]\s*', '^(?:这是)?一个(?:用于|用来|可以)?', '^调用\s*[A-Za-z]+\s*(?:接口)?', '^当.{2,30}?时[，,]?\s*', '^(?:根据|通过|输入|基于|按照)(?:(?!查|获取|搜|创建|计算|删除|更新|列出|生成|发送|推荐|预估|识别|返回)[^，,])+[，,]\s*',
      '^(?:(?:调用|使用|通过)?(?:该|此|本|这个)(?:工具|接口|函数|方法)[，,]?)?(?:主要)?(?:可以|可(?!转|用|选)|用于|用来|能够|支持|帮助(?:用户)?)+',
      '^(?:调用|使用|通过)?(?:该|此|本|这个)(?:工具|接口|函数|方法)[，,]?']
    rewrites:
      '^.{0,6}逆(?:地理编码|地址解析).*': 查询经纬度坐标对应的地址
      '^.{0,4}(?:地理编码|地址解析)(?:服务|工具)?$': 查询地址的经纬度
      '^(?!创建|新[建增]|更新|修改|删除|获取|查询)(\S{2,8}?)(?:\s*API\s*|用于|(?<=规划)服务).*$': '做一下\1'
      '^做一下(.*)路[径线]规划$': '规划\1路线'
      '^做一下(.*)(测量|查询|搜索|计算)$': '\2\1'
      '^\w{2,4}搜$': 找找有什么地点
      '^(?:根据|通过|按照?|基于|使用).+?(?=查询|获取|搜索(?!引擎)|查找|创建|计算|删除|更新|列出|返回|生成|发送|推荐|预估|识别)|^(?:分页|智能|直接|快速)(?=获取|查|搜|列|推荐|识别)|^一键': ''
      '^(?:返回|获取|获得|得到|扫描|提供|显示|展示)': 查看
      '(?:一\w或多\w|一个|任何|的(?:工具|接口)$|详细的|相关的|对应的(?!地址)|具体的?|完整的?|官方|一站式|用户(?:输入|传入)的?|输入的)': ''
      '当前(?:登录的?)?用户|(?<=^提醒)用户': 我
      '^随机返回': 随机来
      '^(创建|更新|修改|删除)(?:新的|现有的)\s*': '\1'
      '^文生图$': 生成图片
      '^文生(?=视频)': 生成
      '[A-Za-z]*\s?ID(?=的)': 记录
      '^(查询|查看).{6,}(?:获取|得)到的': '\1'
      '(?<=\w{2})或取消\w+$': ''
    # Applied to a first clause that is no command: it has its verb last, or none.
    heading_rewrites:
      '^针对(.+?)(?:的|(?=带))(.+)': '\1\2'
      '^(.{2,}?)(查询|搜索|检索|计算|抓取|创建|添加|修改|更新|删除|取消|上传|下载|发送|发布|生成|导出)(?:工具|器|服务|接口)?$': '\2\1'
      '^(?!查询|搜索|检索)(.{2,}?(?:分析|统计|追踪|排序|筛选|检测|识别|转换|翻译|对比|评估|预测|编码|标注|解析|定位|推荐|校验|验证|合成|提取|扫描|认证|核验|换算))(?:工具|器|服务|接口)?$': '做一下\1'
      '^(?!查|搜索|检索|做一下|计算|抓取|创建|添加|修改|更新|删除|取消|上传|下载|发|生成|导出)(?=.{2,}(?:列表|详情|信息|明细|数据|行情|排行|榜|归属地|状态|价格)$)': 查看
      '^(?:搜索|检索)(?=.*详情$)': 查询
    cuts: ['并且?返回', '支持', '包[括含]', '(?:和[^、和]+)?、(?=.*等)']
    unspeakable: ['[_`{}<>=]', '^(?!(?:创建|更新|修改|删除|查看|查询)(?:新的|现有的|指定的?)?\s*(?:API\s*)?接口).*(?:API|接口|参数)', '/.*/', '^不', '^[当在].*时$']
    changes: ['']
    mention: ['(?:(?<=将).{1,4}?|指定的?|某个?|给定的?|特定的?|目标)?(?P<noun>NOUN)']
    mention_ends: ['(?=$|\s?的|当前|周边|附近|今天|未来|转换|详情|信息|状态|中|内|里|下|解析|翻译|保存|发送|添加|创建|所有|全部)']
    id_words: ['\s*的?(?:唯一)?(?:ID|编号|标识符?)$']
    indefinite: ['指定|某|给定|特定']
    open_mention: ['指定|某|给定|特定']
    synonyms: {查询: [查一下, 查查, 看看], 搜索: [搜一下, 找找], 检索: [查一下], 查看: [看一下, 查一下]}
    unfilled: {'( the current \w+) or an? \w+$': '\1', '(?:指定|给定|特定)(?:\w{2}的|的)?(?=\w{2})': ''}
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
