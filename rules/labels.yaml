# How parameters and their values are spoken of. The `grammar` keys here join those of grammar.yaml.
grammar:
  en:
    # Words of a name that only say how a record is identified.
    attributes: [id, ids, iid, number, 'no', name, index, key, slug, identifier, uuid, uid, sid, gid, guid, node, username, login, symbol, code, sha, uri, arn, path]
    # Words that make a record another one than the call is about.
    relations: [after, base, before, child, default, duplicate, from, head, maximum, minimum, since, new, old, parent, related, replied, source, sub, target, to]
    children: [sub, child]
    # Before "id" these say what sort of id it is, and not whose.
    sorts_of_id: ['(?:.+ )?(?:external|internal|public|global|local|unique|custom|legacy|remote|foreign|national|tax|vat|correlation|tracking|reference|ref|trace|idempotency|caller|short)']
    # How a filter compares, by its name's words. The groups are the field. Each key is a `compared ...` phrase in phrases.yaml.
    operators:
      not: '(.+?) (?:not in|not|nin|ne|neq|not equals?)|not (?!contain)(.+)'
      any: '(.+?) (?:any|any of|(?<=s )(?<!expires )in|(?<=id )in)|any (.+)'
      all: '(.+?) (?:all|all of)'
      equal: '(.+?) (?:eq|equals?|is|exact|iexact)'
      least: '(.+?) (?:gte|ge|greater (?:than )?or equal(?: to)?)'
      most: '(.+?) (?:lte|le|less (?:than )?or equal(?: to)?)'
      above: '(.+?) (?:gt|greater(?: than)?)'
      below: '(.+?) (?:lt|less(?: than)?)'
      part: '(?!not |does )(.+?) (?:i?contains|i?like)'
      start: '(.+?) (?:i?starts ?with|begins with)'
      end: '(.+?) i?ends ?with'
    abbreviations: {ack: acknowledge, acct: account, addr: address, amt: amount, arg: argument, args: arguments, attr: attribute, attrs: attributes, async: asynchronous, cwd: working directory, opts: options,
      auth: authentication, avg: average, bg: background, cfg: config, chars: characters, cn: common name, cnt: count, col: column, cols: columns, ctx: context,
      db: database, del: delete, desc: description, dest: destination, dim: dimension, dir: directory, dirpath: directory path, dob: date of birth, doc: document, dst: destination,
      env: environment, ext: extension, fg: foreground, filename: file name, filepath: file path, filepaths: files, fk: foreign key, fmt: format, fn: function, func: function,
      idx: index, img: image, info: information, lang: language, lat: latitude, len: length, lng: longitude, lon: longitude, max: maximum,
      min: minimum, mins: minutes, mr: merge request, ms: milliseconds, msec: milliseconds, millis: milliseconds, msg: message, ns: namespace, num: number, org: organization,
      orgs: organizations, params: parameters, pct: percentage, pkg: package, pid: process id, pk: primary key, pos: position, pr: pull request, prev: previous, q: query,
      qty: quantity, repo: repository, repos: repositories, sec: seconds, secs: seconds, src: source, tel: phone, tif: time in force, ts: timestamp, txn: transaction,
      yyyy: year, dd: day, algo: algorithm, asynch: asynchronous, resp: response, req: request, tz: time zone, val: value, var: variable, param: parameter, prs: pull requests, vars: variables}
    # The start of a name, where it only says where in a request the parameter goes.
    name_holders: ['^body_', '^(?:filters?|query|search|where|data|params|model|request|input|options|criteria)[.\[](?=\w)']
    # A name, a colon and a description that show a place to be counted from 0.
    zero_based: ['(?:index|idx) :(?!.*(?:\b(?:1|one)[- ](?:based|indexed)|(?:from|at|with) 1\b|从 ?1))', '\b(?:0|zero)[- ](?:based|indexed)|(?:start|begin)\w* (?:at|from|with) (?:0|zero)\b|从 ?0 ?开始']
    # Applied in order to a name's words: they part what is written as one, and drop what no one says.
    name_rewrites:
      '\b(first|last|full|middle|given|family|display|from|to|start|end|due|zip|postal|country|phone|order|sort|group|page|content)(name|date|time|code|number|by|size|type|len)\b': '\1 \2'
      '\b(message|user|account|customer|order|product|item|project|group|client|company|contact|event|task|file|app|device|session)(ids?)\b': '\1 \2'
      '(?<=\w) using (?=\w)': ' by '
      '\b(ipv|pkcs|psd|p|sha|md|utf|oauth|base|mp|ec|s|k) (\d+)\b(?: (s)\b)?': '\1\2\3'
      '\b([23]) (d|fa)\b': '\1\2'
      '\bid ?fk$': id
      '^re (?=run|try|send|open|start|set|load|name|build)': re
      '^(name|address|contact|phone|email|renew) (first|last|middle|billing|shipping|mailing|admin|tech|registrant|home|work|mobile|primary|auto)$': '\2 \1'
      '(?<=\w) (?:unix|utc|epoch|iso)(?= date| time|$)|(?:(?<=date)|(?<=time)) local$|^gmt ': ''
      '^dep(?= date| time| city| airport)': departure
      '^arr(?= date| time| city| airport)': arrival
      '^(sort|order) directory$': '\1 direction'
      '\bv cpu': vcpu
      '(?<=\w) no$': ' number'
      '(?<=\w) full (?=path$)|(?:(?<=job)|(?<=repository)|(?<=project)|(?<=table)) full (?=name$)': ' '
      '^size x$': width
      '^size y$': height
      '^(before|after) (\w+ed)(?: at| on)?$': '\2 \1'
      '(?<=\w) till$': ' until'
      '\btrans(?= id$)': transaction
      '(?<= )public (?=ids?$)': ''
      '(?:(?<=id)|(?<=slug)|(?<=key)|(?<=name)) or (?:name|key|slug|path|id|number)$': ''
      '^x (?=\w+ \w)(?!axis)': ''
      '(?:(?<=status)|(?<=state)|(?<=name)|(?<=type)|(?<=label)|(?<=tag)|(?<=title)) filters?$': ''
      '^filter by |^page (?=limit|offset)': ''
      '(?<=\w (?:at|on)) start$|(?<=\w date) start$': ' from'
      '(?<=\w (?:at|on)) end$|(?<=\w date) end$': ' to'
      '^(date|time) (start|end)$': '\2 \1'
      '^(start|end)ing (?:at|on)$': '\1 at'
      '^(?:date|time) to (send|publish|run|post|deliver)$': '\1 at'
      '^(?:minimum|earliest) (date|time)$|^(date|time) (?:minimum|gte)$': 'from \1\2'
      '^(?:maximum|latest) (date|time)$|^(date|time) (?:maximum|lte)$': 'to \1\2'
      '\b(\w+) date time$': '\1 time'
    # Applied in order to a name's words, to make its label.
    label_rewrites:
      '^(.+) to (add|remove)$': '\2 \1'
      '(?i)(?<=\w) base ?64(?: string)?$': ''
      '(?<=s) to (?:update|set|change|modify)$': ''
      '^(?:address )?line (\d)$|^address (\d)$': 'address line \1\2'
      '^(ids?) (?!type|value|number|field|token)(\w+)$': '\2 \1'
      '^(?!.*\b(?:to|the|from|at|on|of)\b)(.+) (top|bottom|left|right|horizontal|vertical|minimum|maximum)$': '\2 \1'
      '\b(check|time|web|user|file|host|sub|pre) (list|stamp|hook|name(?<!file name)|type(?<=sub type)|task(?<=sub task))\b(?<!check name)(?<!time list)(?<!user list)(?<!file list)': '\1\2'
      '\bi os\b': iOS
      '\btimezone\b': time zone
      '^(?:number (?!of|format)|n )(?=\w+s$)': 'number of '
      '^(?:(start|end|new) )?([xy])$': '\1 \2 position'
      '(?<=\w) (?:string|str|array|param)$(?<!connection string)(?<!query string)': ''
      '^(.+)ed at$': '\1ed date'
      '^((?:last )?(?:read|sent|seen|paid|run)) at$': '\1 time'
      '^remind at$': reminder time
      '^(start|end|expire)s? (?:at|on)$': '\1 time'
      '^ship(?: to)? address$': shipping address
      '^bill(?: to)? address$': billing address
      '^from (?=(?:phone )?number$|name$|email|address$)': 'sender '
      '^to (?=(?:phone )?number$|name$|email|address$)': 'recipient '
      '^(depart|arrive) (?:at|by)$': '\1 time'
      '^depart(?= time| date)': departure
      '^arrive(?= time| date)': arrival
      '^valid (?:until|to)$': expiry date
      '^with (?=\w+s$)|(?<=\w) (?:object|dto|markdown|raw|ref)$(?<!data object)(?<!git ref)(?<!head ref)(?<!base ref)': ''
      '^href$': link
      '^(?:hourly|daily|weekly|monthly)$': '\g<0> values'
      '^(year|month|week) from$': 'start \1'
      '^(year|month|week) to$': 'end \1'
      '^(?!maximum)(.+[^s]s) limit$': 'maximum \1'
      '^(send|reply|bill|ship|sign|log|check|opt|follow|pick|drop|look) (as|to|in|out|up|off|back) (?=\w)': '\1-\2 '
      '^(.+) as of$': '\1 date'
      '\b(time|date) (?:at|on)$': '\1'
      '^op$': operation
      '^amount (tax|tip|fee|discount|shipping|refund)$': '\1 amount'
      '^zip$': zip code
      '(?<=\w\ws) list$|(?<=repository) list$': ''
      '^(?:save|write|output) to$': output path
      '^(redirect|callback)$': '\1 URL'
      '^from (date|time)$': 'start \1'
      '^to (date|time)$': 'end \1'
      '^from (?=\w)(?!date|time)': 'source '
      '^to (?=\w)(?!date|time)': 'target '
      '^expires?\b(?: in$)?|(?<= )expires? (?:in|after)$': expiry
      '^due(?: on| at)?$': due date
      '\b(?:axis ([xy])|([xy]) axis)\b': '\1\2-axis'
      '^(file|folder) (?:absolute|relative|full) path$': '\1 path'
      '^detail level$': detail
    # Names that say too little, so that the description's opening is the better label.
    terse_names: ['\w', left, top, right, bottom, step, do, show, first, 'on', by, op]
    # Labels that are no nouns, and so go in quotes.
    odd_labels: ['(?!(?:group|filter|wait|reply|split|partition|match|search|join|insert|place|move|send|bill|ship|\w+ed|duplicate|part|member|instance) \w+$)(?:.* )?(?:in|on|as|using|where|with|do|if|for|each)', '(?!ship |bill |date |time ).+(?<!date)(?<!time) (?:from|of|include|exclude)', 'on .*', '(?:delete|remove|add|allow|skip|use|show|hide|send|keep|wait) \w+ \w.*', '(?:send|skip|allow|hide|keep) \w+s', '(?!reply|send|bill|ship|move).+ to', '(?:if|is|has) .*', '(?!speed|seed|feed|embed|bed|need|breed)\w+ed']
    # The labels of a `from` and a `to` that hold an address or a phone number.
    ends_of_a_message: {from: sender, to: recipient}
    names_a_name: ['name|title|label|call']
    name_of: ['(?:the )?name of (?:the|an?) (?P<noun>\w+)(?:\.|$)']
    label_ends: ['[.,;:(]', ' (?:to|of|for|in|from|that|as) ']
    label_openings: ['^(?:optional )?(?:the|an?) ', '^optional ']
    # How words are written.
    glossary: {id: ID, ids: IDs, iid: number, url: URL, urls: URLs, uri: URI, uris: URIs, api: API, arn: ARN, arns: ARNs, sha: SHA, ip: IP, ips: IPs,
      sql: SQL, html: HTML, json: JSON, pdf: PDF, pdfs: PDFs, gpus: GPUs, cpus: CPUs, apis: APIs, vms: VMs, dms: DMs, png: PNG, gpg: GPG, ssh: SSH, dm: DM, sku: SKU, skus: SKUs, nsfw: NSFW, tts: text-to-speech,
      oauth: OAuth, afk: AFK, cve: CVE, iban: IBAN, cwes: CWEs, sdk: SDK, rtc: RTC, lfs: LFS, mfa: MFA, ui: UI, uuid: UUID, poi: place, uid: UID,
      csv: CSV, xml: XML, yaml: YAML, svg: SVG, jpg: JPG, jpeg: JPEG, http: HTTP, https: HTTPS, tls: TLS, ssl: SSL, dns: DNS, cpu: CPU, gpu: GPU,
      sms: SMS, ttl: TTL, vat: VAT, crm: CRM, pii: PII, sso: SSO, cc: CC, bcc: BCC, css: CSS, ai: AI, ci: CI, sla: SLA, utm: UTM, seo: SEO,
      mime: MIME, rss: RSS, tcp: TCP, udp: UDP, vpc: VPC, cidr: CIDR, ocr: OCR, iso: ISO, bic: BIC, cvc: CVC, cvv: CVV, readme: README,
      otp: one-time code, llm: LLM, ssn: SSN, fqdn: FQDN, guid: GUID, vlan: VLAN, ssid: SSID, smtp: SMTP, imap: IMAP, ean: EAN, isbn: ISBN, issn: ISSN, doi: DOI, rma: RMA,
      vin: VIN, gtin: GTIN, upc: UPC, ein: EIN, po: PO, qr: QR, os: OS, dsn: DSN, jql: JQL, jwt: JWT, kyc: KYC, eta: ETA, faq: FAQ, rsvp: RSVP, gid: ID, bbox: bounding box,
      vcpu: vCPU, cuda: CUDA, jdk: JDK, saml: SAML, ldap: LDAP, ftp: FTP, iot: IoT, mx: MX, md5: MD5, s3: S3, github: GitHub, mysql: MySQL, sn: serial number, nick: nickname, 
      oauth2: OAuth 2, 2d: 2D, 3d: 3D, 2fa: 2FA, ipv4: IPv4, ipv6: IPv6, sid: ID, tld: TLD, tlds: TLDs, scm: SCM, totp: TOTP, apns: APNs, utc: UTC, gps: GPS, acl: ACL, cdn: CDN, vm: VM, vpn: VPN, rtsp: RTSP, sip: SIP, gst: GST, tba: TBA, tbd: TBD}
    # Other words for a choice; and the same for the choices of what to sort by, and of a unit.
    choices: {asc: ascending, desc: descending, eq: equals, neq: doesn't equal, gt: is greater than, gte: is at least, lt: is less than, lte: is at most}
    sort_choices: {asc: ascending, desc: descending, created: creation date, created at: creation date, created on: creation date,
      updated: last update, updated at: last update, modified: last change, modified at: last change, due: due date}
    unit_choices: {c: Celsius, f: Fahrenheit, kn: knots, kmh: km/h}
    sort_rewrites: {'^(most|least|recent)(?=(?:comment|update|star|fork|view|vote|like))': '\1_', '^(highest|lowest|least)(?=[a-z]{4})': '\1_', '^(\w+?)_(highest|lowest)$': '\2_\1', '(?<=ed)_?at$': _date, '_at$': ''}
    # Codes that are said with their names. Each key of `coded` is the table for the parameters that its pattern fits.
    coded: {language_codes: '.*\b(?:language|locale)s?\b.*', country_codes: '(?!market).*\b(?:country|countries|region code)\b.*'}
    language_codes: {ar: Arabic, cs: Czech, da: Danish, de: German, el: Greek, en: English, es: Spanish, fi: Finnish, fr: French, he: Hebrew, hi: Hindi, hu: Hungarian,
      it: Italian, ja: Japanese, ko: Korean, lt: Lithuanian, nb: Norwegian, nl: Dutch, pl: Polish, pt: Portuguese, ro: Romanian, ru: Russian, sv: Swedish, th: Thai, tr: Turkish,
      uk: Ukrainian, vi: Vietnamese, zh: Chinese}
    country_codes: {au: Australia, br: Brazil, ca: Canada, ch: Switzerland, cn: China, de: Germany, es: Spain, fr: France, in: India, it: Italy, jp: Japan, ke: Kenya,
      mx: Mexico, 'no': Norway, pe: Peru, pt: Portugal, se: Sweden, sg: Singapore}
    # Choices that can follow "the past".
    periods: [hour, day, week, month, quarter, year]
    # Choices that can follow "the owner is a".
    sorts_of_party: [user, org, organization, group, team, role, member, customer, company, contact, bot, file, line, folder, tag, branch, commit, project, channel, guild, workspace, account, page, task]
    # A flag that says which way to sort.
    order_flags: ['(?:sort |order |is )?(?:(?P<up>asc)|desc)(?:ending)?']
    # Two choices that make a flag: the one for on, and the one for off.
    truths: {'1': '0', 'true': 'false', 'yes': 'no', y: n, 'on': 'off'}
    every_choice: [all, any]
    # A value that can stand before its label: "the squash method".
    qualifier: ['(?!(?:any|all|none|no|not|both|other|off|on|yes|true|false|PREPOSITION)\b)[a-z][\w.+-]*(?: [\w-]+){0,2}']
    # What a number counts, by the last word of its name, by its concept or by its description.
    units: {milliseconds: milliseconds, ms: milliseconds, seconds: seconds, minutes: minutes, hours: hours, days: days, weeks: weeks, months: months,
      bytes: bytes, kb: KB, mb: MB, gb: GB, px: pixels, pixels: pixels, points: points, pt: points, inches: inches, cm: cm, mm: mm, meters: meters,
      metres: metres, km: km, kilometers: km, miles: miles, kg: kg, grams: grams, cents: cents, percent: percent, degrees: degrees,
      usd: USD, eur: EUR, gbp: GBP}
    # Concepts that count a sum in its smallest unit, and how many digits a person puts after the point.
    scaled_sums: {minor units: 2, cents: 2, thousandths: 3}
    currency_decimals: {CLP: 0, ISK: 0, JPY: 0, KRW: 0, PYG: 0, UGX: 0, VND: 0, XAF: 0, XOF: 0, BHD: 3, JOD: 3, KWD: 3, OMR: 3, TND: 3}
    named_units: ['(?!(?:delete|remove|add|allow|skip|keep) )(?!(?:maximum|minimum|number|last|past|next|total|story|actual|remaining|billable|extra|spent|free|work|working|business|forecast|trial|lookback)(?: of)? \w+$)(?P<words>.+?)(?<!ed)(?<!ical)(?: in)? (?P<unit>\w+)']
    # A number's phrase, by its label: "5 retries", "line 4", "a depth of 3". With any other label, it is a `figure`.
    measures:
      by most: 'maximum (?:\w+ )?\w+s'
      at least: 'minimum \w+s'
      tally: 'number of .+|(?!(?:minimum|maximum|amount|price|cost|total|size) |.*(?:flags|permissions|status|ss)$)(?:(?!PREPOSITION )\w+ )?\w+s|children|people'
      numbered: '(?!.* per )(?:.+ )?(?:line|index|position|number|priority|row|column|level|version|port|code|ID|type|order|step|page|month|day|year|hour|minute|week|account|user|owner|project|group|category|channel|slide|paragraph|track|season|episode|chapter|floor|slot|counter|round|revision|generation|grade|tier|seat|room)'
      number: '(?!.*\b(?:PREPOSITION|the)\b(?<!number of))(?!days |hours |minutes ).*(?:[^s]s|tion|sion|ity|cy|ness|ment|nce|age|th|ght|ure|ing|ume|ude|tory)|(?:.+ )?(?:size|limit|count|amount|total|subtotal|price|cost|fee|rate|ratio|score|rank|rating|speed|scale|zoom|pitch|seed|timeout|interval|delay|period|time|date|term|TTL|expiry|offset|margin|gap|radius|threshold|value|budget|discount|tax|tip|quota|cap|factor|angle|area|memory|quantity|salary|income|balance|deposit|premium|percent|maximum|minimum|window|bitrate|stock|gain|boost|component|left|top|right|bottom|disk|estimate|wait)'
    stated_units: ['(?:\bin |\((?=\w+\)))(?P<unit>\w+)']
    # Parameters that are said as one value, by their names' words. The first must be there, or `all`; `inner` ones only in an object.
    # Parts must agree in their `stem`, which for `bounds` is what they bound.
    composites:
      name: {parts: ['(\w+ )?((first|given) name|forename)', '(\w+ )?((last|family) name|surname)'], joiner: ' ', bare: true, role: full name}
      address: {joiner: ', ', bare: true, parts: ['(?P<stem>(?!street |address ).+? )??(street( address| 1)?|(address )?line 1|address 1)|address', '(?P<stem>(?!address ).+? )??((address )?line 2|address 2|street 2)',
        '(?P<stem>(?!address ).+? )??(address )?(city( locality)?|locality|town)', '(?P<stem>(?!address ).+? )??(address )?(state(( or)? province)?|province)', '(?P<stem>(?!address ).+? )??(address )?(zip( code)?|post(al )? ?code)',
        '(?P<stem>(?!address ).+? )??(address )?country( code)?']}
      place: {parts: [city, 'state|province', 'country( code)?'], joiner: ', ', bare: true, role: place}
      amount: {parts: ['amount|value', 'currency( code| id)?'], joiner: ' ', bare: true, role: sum}
      value: {parts: ['value|amount', 'units?'], joiner: ' ', bare: true, inner: true}
      date: {parts: [year, 'month|mm', day], joiner: '-', bare: true, role: year, all: true}
      size: {parts: [width, height], joiner: ' by ', role: size}
      position: {parts: [x, y], joiner: ', y = ', role: point}
      point: {parts: ['(?P<stem>\w+ )x', '(?P<stem>\w+ )y'], joiner: ', ', all: true}
      branches: {parts: ['head|(head|source|from) branch', 'base|(base|target|to) branch'], joiner: ' into ', bare: true, role: span}
      grid position: {parts: ['row( index| number)?', 'column( index| number)?'], joiner: ', column ', role: grid position}
      corner: {parts: [left, top], joiner: ' from the left and ', role: corner}
      operands: {parts: ['a|(number|value|operand) 1|first (number|value|operand)', 'b|(number|value|operand) 2|second (number|value|operand)'], joiner: ' and ', role: operands}
      placement: {parts: ['position|placement', '(target|anchor|search|reference) text|anchor'], joiner: ' ', role: placement}
      range: {parts: ['(range )?start', '(range )?(end|stop)'], joiner: ' to ', role: span}
      offsets: {parts: [start offset, end offset], joiner: ' to '}
      origin: {parts: ['(start|origin|from|pickup) latitude', '(start|origin|from|pickup) longitude'], joiner: ', ', role: from}
      destination: {parts: ['(end|destination|to|dropoff) latitude', '(end|destination|to|dropoff) longitude'], joiner: ', ', role: to}
      coordinates: {parts: ['(?P<stem>\w+ )?latitude', '(?P<stem>\w+ )?longitude'], joiner: ', ', role: spot}
      period: {parts: ['since|after|from|start|(start|begin|check in|(\w+ )?from)( date| time| timestamp| at)|check in|date from|starts at', 'until|before|to|end|(end|check out|(\w+ )?to)( date| time| timestamp| at)|check ?out|date to|ends at'],
        joiner: ' to ', role: span, dates: true}
      dates: {parts: ['(?P<stem>.+?)( date| at| on)? (from|after|gte?|since)', '(?P<stem>.+?)( date| at| on)? (to|before|lte?|until)'], joiner: ' and ', role: between, dates: true, bounds: true}
      numbers: {parts: ['(?=minimum |.+ (?:minimum|gte?)$)(minimum )?(?P<stem>.+?)( minimum| gte?)?', '(?=maximum |.+ (?:maximum|lte?)$)(maximum )?(?P<stem>.+?)( maximum| lte?)?'],
        joiner: ' and ', role: within, bounds: true}
      condition: {parts: ['(field|property|column|attribute)( name)?|key', 'operator|op|comparison|comparator', 'values?'], joiner: ' ', role: condition, all: true, inner: true}
      pair: {parts: ['key|name', value], joiner: ' set to ', role: pair, inner: true}
      replacement: {parts: ['old( text| string| str)?|find( text)?|search( text)?', 'new( text| string| str)?|replacement( text)?|replace( text| with)?'], joiner: ' with ', role: replacing}
      color: {parts: ['r|red', 'g|green', 'b|blue'], joiner: ', ', role: color, all: true}
    # Entities that other records lie in.
    containers: [repository, channel, guild, server, workspace, project, folder, directory, organization, lobby, database, table, bucket, namespace,
      calendar, space, thread, collection, cluster, file, sheet, worksheet, workbook, spreadsheet, document, base, budget, presentation, section,
      schema, tenant, site, store, notebook, vault, drive, environment, region, mailbox, zone, dataset, stream, room, library, catalog, portal, department, conversation, chat, queue, list]
    # Of those, the ones that a name alone is enough to say: "in the Sales department".
    homes: [project, workspace, namespace, organization, department, collection, database, bucket, cluster, space, tenant, mailbox, dataset, vault, calendar]
    # Those that stand before a repository's name, as its owner does.
    repository_homes: [workspace, namespace]
    # Names of an object that only holds a call's fields.
    envelopes: ['(?!pull |merge ).+ (?:request|post|patch|put|body|dto|model|resource)', '(?:patch|update|create|edit|new) .+', information, definition, model, associations, relationships]
    # Names of a list that only holds what the verb acts on.
    vague_lists: ['values|paths|contents|texts|names|uris']
    # Parameters from which a new record can be made.
    content_names: [body, text, content, message, name, title, url]
    # Parameters that say in words which element a selector finds.
    element_names: [element]
    # A choice that says what sort of value another parameter holds, and the names of that one.
    keys: [key, by, id type, identifier type, lookup type, lookup by, search by]
    keyed: [value, id value, identifier, lookup value, search value]
    # After a parameter's name, these still mean its value: "HTML content".
    bare_contents: [content, string, text]
    # Nouns for what a URL can stand for.
    at_an_address: [file, document, image, photo, video, audio, pdf, article, feed, recording]
    # Lists whose items are the words of one line.
    command_lines: [command, cmd, argv, entrypoint]
    # Objects that add nothing to a size or a place that they hold.
    plain_holders: [geometry, dimensions, size, position, location, point, coordinates]
    # Labels of an object whose flags say what someone may do.
    rights: ['(?:permissions|rights|privileges)$']
    # Names of an object whose first word belongs to its fields too.
    qualified_wrappers: ['(?!advanced|additional|extra|other|custom|optional|common|general|request|query|path|default)(\w+) (?:options|settings|config|configuration)']
    # Entities whose records describe another one.
    traits: [label, tag, category, color, status, state, priority, type, template, role, version, resolution, attachment, rate, field, snapshot]
    once_in_a_clause: [for, to]
    # Names of the values that tell most about a record, and so stay in a crowded clause.
    telling: ['(?:^| )(?:name|username|title|subject|email)$', '^(?:code|key|label|slug|sku)$']
    # Labels that need no noun before them once the record is named.
    own_fields: ['(?:\w+ )?name|title|subject|email|code|key|label|slug|type|status|state|description|date|color|priority|cost|price|amount|value']
    # Names of a list's parameters that say how to give the records, and not which.
    settings: ['\b(?:format|mode|view|language|locale|time ?zone|url|depth|timeout|style|detail|expand|embed|method|encoding|strategy|model|token|options?|context|threshold|length|interval|granularity|unit|(?<!ed )by)$', '^(?:include|exclude|expand|maximum|with) \w+s$', 's limit$']
    # A head that says no more than which record is updated, up to that record. A change must speak of its `field`, and an `open` noun needs a place.
    plain_update: ['(?:update|edit|change) (?:the (?:details|properties|settings|metadata|information|resource|record|data|fields|(?P<field>[a-z]+(?: [a-z]+)?)) (?:of|for|in|on) )?(?=(?:[\ue000-\uf8ff]|(?P<open>the [a-z]+ [a-z]+(?<!s)))(?: PREPOSITION [\ue000-\uf8ff])*$)']
    # A head, up to the plural that a number can stand before.
    countable_opening: ['(?:list|show me|pull up|get me|get|find|look up|search for) (?P<all>(?:all (?:of )?)?(?:the )?)(?!of |most|latest|top|my |an? |some |all |the |details|contents|settings|stat)']
    seeks: ['search |find ']
    compares: ['^compare |\b(?:diff|differences?)\b']
    alternatives: ['\b(\w+) or (?:an? )?(\w+)']
    # For a head whose results are limited.
    not_all: {'^(\w+(?: me| up| for)?) all (?:of )?(?:the )?(?!my\b|of\b)': '\1 the '}
    # A required parameter with such a name says where a change is made.
    locating: ['(?:^| )(?:index|row|column|path|file ?name|id|key|range|sheet|object type|target|target text|anchor|step)$']
    # Names of what goes with an update, and isn't changed by it; some only after the updated entity and a colon.
    beside_changes: ['commit message|change(?:log)? (?:message|note|summary)|(?:last )?(?:commit )?sha|etag|if match|(?:expected|current) \w+|old password|(?:response|output) format|confidence|file: (?:message|(?:new )?branch)']
    # Verbs that ask for no tool in particular.
    plain_verbs: [set, change, make, use, put, give]
    # Sentences that open alike say their opening once; and short commands make one sentence.
    shared_openings: ['(?:set|change) (?=the )', '(?:don''t )?make it ', '(?:don''t )?(?:mark it as|let them) ', '(?:don''t )?(?:allow|use|include|create|show|notify|send|return|keep|skip|ignore|track) ', 'I only want (?!the ones)', 'I''ve attached ', '(?:limit it|stick) to ', 'leave out ', 'turn (?:on|off) ', 'clear ', 'filter by ', 'give it ', 'give (?=the )', '(?:don''t )?(?:have it|block on|require) ', 'link it to ', 'make sure it isn''t ', '(?:have|are|were|aren''t) ', 'the (?=[\w -]+ (?:is|are) )']
    shared_closings: [' as an? \w+']
    negative: ['don''t |leave out |make sure it isn''t ']
    commands: ['(?!\w+ (?:should|shouldn''t|may) |(?:I|the|it|its|for|in|just|only|there|that|this|an?)\b)[a-z][^:;(]*$']
    follow_ons: ['(?:make|mark|assign|tag|label|rename|move|put|link|give|enable|disable) it (?!isn)', '(?:change|set|clear) the ']
    # Booleans by their names' words. Each key is a `flag ...` phrase in phrases.yaml, and the first that fits is used.
    flags:
      confirm: 'confirm|confirmed|confirmation'
      accept: '(?:confirm|accept|acknowledge) (?P<words>.+)'
      dry run: '(?:is )?dry ?run|(?:preview|validat\w+|check) only'
      force: 'force|forced'
      case: '(?:is )?case sensitive|match case'
      append: append
      wait: 'wait|block(?:ing)?|wait (?:for|until) (?:completion|complete|result|done|finish)'
      overwrite: 'overwrite( existing)?|replace existing'
      any case: 'ignore case|case insensitive'
      if exists: 'if exists|ignore missing|missing ok'
      if new: 'if not exists|exists? ok'
      adverb: '(?:is )?(?P<words>recursive|permanent|concurrent|asynchronous|synchronous|silent|immediate|automatic|quiet|anonymous)(?:ly)?'
      unset: '(?:unset|clear) (?P<words>.+)'
      lacks: '(?P<words>.+) is ?null'
      only: '(?:only (?=.)|(?=.+ only$))(?P<words>(?!allow|read |write )\w+(?: \w+)??)(?: only)?'
    # The same, for what a record is.
    trait_flags:
      sort: '(?:is |as )?(?P<words>draft|template|prerelease|suggestion|mirror|admin|fork|favou?rite|gift|owner|bot|guest|blocker|default|sub ?task|milestone|member|manager|subscriber|customer|supplier|vendor|company|group|folder|reply|retweet|test|trial|bundle|service)'
      quality: '(?:is )?(?P<words>private|public|confidential|active|inactive|hidden|visible|collaborative|temporary|unique|mentionable|optional|required|urgent|read only|internal|external|recurring|bold|italic|secret|sticky|mandatory|primary|billable|taxable|searchable|editable|nullable|transparent|important|overdue|online|available|unread|underlined|(?:pet|dog|kid|family|eco) friendly|\w+ accessible|\w{4,}(?:[ai]ble|ical))'
      switch: '(?:is )?(?:enabled?|on)'
      state: '(?!embed$)(?:is (?=\w+$)|(?:is )?(?=(?:\w{3,}ed(?: by .+| to me)?|complete|done|withdrawn|frozen|paid|read|sent|seen|unseen)$))(?P<words>.+)'
    # The same, for where the description doesn't tell either.
    terse_flags:
      include: '(?:include|includes|with|return) (?!in )(?P<words>.+)(?<! enabled)'
      exclude: '(?:exclude|without|omit|no|non) (?!from )(?P<words>.+)'
      all: all
      across: 'all (?P<words>\w+s)'
      must: 'must (?P<words>.+)'
      has: 'has (?P<words>.+)'
      enable: 'enable (?P<words>.+?)(?: enabled)?'
      enabled: '(?:with |is )?(?P<words>.+?) (?:enabled|activated)'
      disable: '(?:disable (?=.)|(?=.+ disabled$))(?P<words>.+?)(?: disabled)?'
      being: '(?:(?:is|are) |(?=(?:in|on) \w+$))(?P<words>.+)'
    # A filter's description that only names what a record may have.
    features: ['(?!.*\b(?:mode|output|search|results?|format|flag|match\w*|filter\w*|only|all|sort\w*|order|view|list|details?|data|info\w*|\w+ed)\b)[\w/-]+(?: [\w/-]+){0,2}']
    # Applied in order to a flag's name, and to its description, to leave a command.
    flag_names:
      '^(?:should|also|will) ': ''
      '^(?:allow (?=(?:create|edit|delete|import|export|change|add|view|read|write|invite|manage|push|merge|send|upload)\b)|can )': 'let them '
      '^let them create (?:\w+ )?\w+[^\Wsy]$': '\g<0>s'
      '^(\w+s) can (\w+)$': 'let \1 \2 it'
      '^(\w+s) can (.+)': 'let \1 \2'
      '^(exclude|hide|remove|include|show) (from|in) ': '\1 it \2 '
      '^notify$': send a notification
      '^mark as ': 'mark it as '
      '^auto (\w+)(.*)$': '\1\2 automatically'
      '^(\w+) (?!(?:PREPOSITION|the|all|any|an?|it|if|when|first|only|\w+ly)\b)(?=.*[^s]$|.*ss$)(?<!allow )(?<!require )(?<!let )(?<!enable )(?<!disable )': '\1 the '
      '^(\w+) (\w+ly)$': '\1 it \2'
      '^\w+ (?:the )?(?:external|internal|hidden|private|public|empty|unknown|insecure|existing|missing|invalid|inactive|\w{3,}[^e\W]ed)$': '\g<0> ones'
    flag_descriptions:
      '[`*]|\s*\([^()]*\)|\[(?=[^]]*\]\()|\](?=\()': ''
      '^(?:\[?optional\]?[.:,]? |defaults? (?:to|is) \w+\. |(?:an? )?(?:optional )?(?:boolean|flag)(?: flag| value)? (?:that )?)+': ''
      '^(?:(?:to )?(?:indicat|specif|determin|control|defin)\w+ )?(?:whether(?: or not)?|if (?:set(?: to true)?|true|enabled),?|if(?![^.]*,)|when (?:set to )?(?:true|enabled),?|(?:set (?:this )?(?:to )?|either |pass )?true(?: if)?|set)(?= )(?! (?:the|an?) \w+ to )(?: to| it| this| will)* |^to ': ''
      '(?:[.;:?!](?: |$)|, | [-–—] | (?:instead of|rather than|even|that(?= \w+s\b)|or|by default|in the (?:response|results?|output|result set)|when|if|so|which|for (?:this|the \w+ operation))\b).*': ''
      '\b(?:the )?(?:current|authenticated) user\b|\byou\b': me
      '\byour\b': my
      '^(?:the )?(.+) (?:is|are|should be) enabled$': 'enable \1'
      ' can be ': ' may be '
      '^(?:the|this) ': 'the '
      '^(?:return|show|list|get)s? all \w+(?: \w+)? (?=since |until )': 'include everything '
      '^(include .+?) (?:in|into|to) (?:the )?\w+(?: \w+)?$': '\1'
      '\b(?:this|the specified|the given)\b': the
    unfit_for_flags: ['^(?:allow|let|enable)s? me ', '^(?:set|get|list|filter|flag|find|describe|mark as)s?\b', '\b(?:true|false|not|no|must|api|payload|parameter|clause|flag)\b', '^only for |^\w+ .+ only ', '[_<>={}/"]|(?-i:[a-z][A-Z])', ' (?:PREPOSITION|an?|the|and)$']
    # A description that narrows a result; one that is a statement, and its verb for true and for false.
    flag_limits: ['(?:only (?:return|show|include|list|get|search|fetch|use)s?|(?:return|show|include|list|get|search|fetch|use|follow)s? only|limit (?:the )?(?:results|search) to) (?:the )?(?P<words>.+)']
    flag_statements: ['(?P<subject>(?:the )?(?!(?:if|when|is|are|should|can|indicates|specifies|determines|allows)\b)(?:[\w''-]+ ){0,3}?[\w''-]+) (?P<verb>should|will|can|may|is|are|has|have) (?!been )(?P<rest>.+)']
    flag_subjects: {'^(?!(?:the|it|its|they|this|that|these|an?|all|my|me|any\w*|some\w*|every\w*|only|there)\b)': 'the ', '^me$': I}
    flag_modals: {may: [may, may not], should: [should, shouldn't], will: [should, shouldn't], can: [should be able to, shouldn't be able to], is: [should be, shouldn't be],
      are: [should be, shouldn't be], has: [should have, shouldn't have], have: [should have, shouldn't have]}
    flag_verbs: [add, allow, analyze, append, apply, archive, assign, attach, block, bypass, cache, calculate, cancel, capture, cascade, check, clean, clear,
      close, compress, compute, convert, copy, crawl, create, deduplicate, delete, detect, dismiss, display, download, embed, encrypt, enable, enforce, enhance,
      escape, exclude, expand, expect, extract, fetch, fit, flatten, follow, force, generate, group, hide, highlight, ignore, import, include, inherit,
      initialize, keep, leave, let, load, lock, log, mark, mask, match, merge, move, normalize, notify, open, optimize, overwrite, override, parse,
      perform, pin, preserve, prevent, prohibit, prune, publish, purge, redact, refresh, remove, repair, replace, require, rerank, reset, resize, resolve,
      restart, retain, retry, return, reverse, run, save, search, send, share, show, shuffle, sign, skip, sort, split, squash, start, stop, store, strip, submit,
      suppress, sync, track, transpose, trigger, trim, truncate, underline, unset, update, use, validate, verify, wait, wrap]

  zh:
    label_ends: ['[，,。；;：:（(=]', '或者?', '(?<=[\dA-Za-z])为', '(?<=\w\w)(?:列表|数组|对象|字符串|集合)(?=$|[，,。（(])', '(?<=分类|类型|类别)名称']
    label_rewrites: {'的?唯一(?:标识符?|ID)$|(?<=[^\x00-\x7f]) ?(?:user)?ids?$': ID, '\*': ''}
    units: {米: 米, 公里: 公里, 千米: 公里, 秒: 秒, 毫秒: 毫秒, 分钟: 分钟, 小时: 小时, 天: 天, 元: 元, 像素: 像素, meters: 米, seconds: 秒, minutes: 分钟}
    stated_units: ['(?:单位[：:为是]? ?|[（(]|\bin )(?P<unit>毫秒|千米|公里|分钟|小时|像素|米|秒|天|元|[a-z]+)']
    label_openings: ['^.{2,}(?=(?:起点|终点|目标|出发|到达).{2}$)', '^(?:要|待|需要|指定).{1,4}的']
    choices: {asc: 升序, desc: 降序}
    whether: ['是否']
    flag_descriptions: {'^是否': '', '[，,。；;（(].*': ''}
    terse_flags:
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
      destination: 终点, condition: 天气, result: 结果, stock: 股票, symbol: 代码, fund: 基金, company: 公司, department: 部门, employee: 员工, meeting: 会议,
      calendar: 日历, contact: 联系人, folder: 文件夹, table: 表格, sheet: 工作表, field: 字段, view: 视图, app: 应用, application: 应用, device: 设备, video: 视频,
      article: 文章, post: 帖子, song: 歌曲, station: 车站, train: 车次, airport: 机场, restaurant: 餐厅, shop: 店铺, store: 门店, coupon: 优惠券, report: 报告,
      contract: 合同, approval: 审批, template: 模板, instance: 实例, cluster: 集群, database: 数据库, bucket: 存储桶, region: 地域, version: 版本, log: 日志,
      job: 作业, pipeline: 流水线, workspace: 工作空间, space: 空间, organization: 组织, chat: 会话, format: 格式, language: 语言, color: 颜色, size: 大小,
      width: 宽度, height: 高度, duration: 时长, limit: 数量上限, level: 级别, mode: 模式, key: 键, value: 值, code: 编码, parent: 上级, source: 来源, target: 目标,
      from: 出发, to: 到达, latitude: 纬度, longitude: 经度, province: 省份, district: 区县, unit: 单位, currency: 币种, period: 周期, sort: 排序, filter: 筛选条件, method: 方式}

# The phrase that a parameter gets, by its name (`names`, without the tool's own noun) and by
# the role of its value (`holds`). Of two that fit, the later wins.
roles:
  by manner: {names: '(.+ )?(method|mode|model|style|scheme|side|button|layout|ecosystem|service|scale|role|plan|tier|strategy|policy|theme|view|template|engine|algorithm|dataset|platform|provider|preset|encoding|protocol|font|voice|metric|aggregation|operator|proxy|parser|time ?zone|environment|context|profile|channel|locale|region)|font (name|family)'}
  by degree: {names: '(.+ )?(severity|priority|urgency|importance|confidence|contrast|quality|visibility|alignment|orientation|precision|granularity|access|verbosity|effort|formality)|safe ?search|detail( level)?|\w+ depth'}
  by least: {names: 'minimum .+|.+ minimum', holds: [number, money, '']}
  by most: {names: 'maximum .+|.+ maximum', holds: [number, money, '']}
  by verb: {names: '(include|exclude|ignore|expand|avoid)( \w.*)?|embed'}
  additional: {names: '(additional|extra) types?'}
  named thing: {names: '(?!(first|last|full|middle|user|file|display|host|new|old|domain|short|nick|given|family|partial|exact|search|sort|field|column|time zone) )\w+ name'}
  about: {names: topic}
  question: {names: question}
  gone: {names: '\w+ (gone|absent|disappears?)'}
  located thing: {names: '(?!(callback|webhook|redirect|return|base|api|server|proxy|source|target|destination|new|full) )\w+ url'}
  party: {names: '(number of )?(guests|adults|passengers|people|travell?ers|diners)|party size', holds: [number]}
  reaction: {names: '(emoji )?reaction'}
  whose type: {names: '(owner|target|subject|parent|recipient|assignee|principal|source|destination|member|sender) type'}
  market: {names: 'market|marketplace|country( code)?|region code'}
  language: {names: '(search |output |response |content )?(language|locale)( code)?'}
  branch: {names: 'branch( name)?|(git )?ref'}
  limiting: {names: '(select|only) \w+s'}
  by particle: {names: '(filter|wait|reply|split|partition|match|search|join|insert|place|move|send|bill|ship|summarize|aggregate|break down) (by|for|to|on|after|before|in|until)'}
  by relation: {names: '(\w+ed|duplicate|part|member|instance) (by|to|of|with|from|in|as)( ids?)?'}
  adding: {names: '(add|added|remove|removed)( \w.*)?|\w+( ids)? to (add|remove)'}
  wrapper: {names: 'body|path|(path|query) (params|parameters)|(\w+ )?(data|payload|input)|updates?|changes|deletions|additions|operations|requests|details|edits?|(\w+ )?(options?|parameters|settings|config|configuration)|request|arguments|(\w+ )*fields|(\w+ )*filters?|properties|attributes|spec|metadata|query|criteria|pagination|items|records|inputs|entries'}
  name: {names: '(new |display )?name'}
  description: {names: 'description|summary|details', holds: [description]}
  reason: {names: 'reason|rationale', holds: [reason]}
  query: {names: 'query|keywords?|search|terms?|search \w+|text to find|find text', holds: [query]}
  pattern: {names: '(search |name |file )?(pattern|regex|glob)'}
  lasting: {names: 'time|duration|seconds|delay|wait time', holds: [number]}
  place: {names: 'city|location|city name|country|place', holds: [place]}
  from: {names: '(travel |copy |clone )?from|origins?|source|departure|(departure|origin|from) (city|airport|station)( code)?|(base|source|from) (currency|language|unit|time zone)|(from|source|origin) (account|wallet|warehouse|location|folder|table|list|queue|selector)( id| name)?|from (phone )?number|start (target|selector)|(base|from) (branch|ref)|start point'}
  to: {names: '(travel )?to|to status|destinations?|recipients?( (phone )?number| phone| email)?|arrival|(arrival|destination|to) (city|airport|station)( code)?|(target|quote|to) (currency|language|unit|time zone)|(to|target|destination) (account|wallet|warehouse|location|folder|table|list|queue|selector)( id| name)?|to (phone )?number|end (target|selector)'}
  copied to: {names: 'b?cc( recipients?| emails?| addresses)?'}
  parent: {names: 'parent( \w+)? (id|key|number)|parent'}
  assignee: {names: '(assignees?|assign(ed)? to|assigned user)( ids?| user ?names?| emails?| user ids?)?'}
  person: {names: 'user ?name|user login|user email'}
  author: {names: '(authors?|creator|created by|created user|reporter)( ids?| user ?names?)?'}
  reviewer: {names: 'reviewers?( ids?| user ?names?)?'}
  notified: {names: 'notif(y|ied) users?( ids?)?'}
  tags: {names: '(label|tag)s?( names?)?', holds: [tags]}
  replaced: {names: 'old( text| string| str)?|find'}
  replacement: {names: 'new( text| string| str)?|replacement|replace( text| with)?'}
  sum: {names: 'amount|value', holds: [money]}
  when: {names: '(\w+ )?(date|time|day)|dates|when|at|datetime|timestamp', holds: [moment]}
  happened: {names: '(last )?\w+ed( at| on| date)?', holds: [moment]}
  other moment: {names: '(?!travel|event|reminder|remind|departure)\w+ (date|time)', holds: [moment]}
  by time: {names: '.+ (after|before|since|until|from|to|gte?|lte?)', holds: [moment]}
  due: {names: 'due( date| on| at| datetime)?|deadline( date)?', holds: [moment]}
  scheduled: {names: 'scheduled?( at| for| date| time)?|(send|publish|run|deliver|post) at', holds: [moment]}
  born: {names: 'birth ?(date|day)|date of birth', holds: [moment]}
  dated: {names: '(transaction|invoice|posting|document|entry) date', holds: [moment]}
  near: {names: 'near|nearby|around|proximity'}
  since: {names: '(since|after|starts?|from|begin)( date| time| timestamp| at)?|oldest|date from', holds: [moment]}
  until: {names: '(until|before|ends?|to)( date| time| timestamp| at)?|latest|date to', holds: [moment]}
  past record: {names: '(starting )?after( id)?|since id|minimum id|last id', holds: [id, number, '']}
  short of record: {names: '(ending )?before( id)?|maximum id', holds: [id, number, '']}
  recent: {names: '(last |past )?(minutes|hours|days|weeks|months)( back| ago)?', holds: [number, '']}
  ahead: {names: '(hours|days|weeks|months) (forward|ahead)|(next|forecast) (hours|days|weeks|months)', holds: [number, '']}
  year: {names: year}
  line: {names: 'line( number)?'}
  start line: {names: 'start line|from line'}
  end line: {names: 'end line|to line'}
  by place: {names: '(start|end|from|to) (row|column|page|position|index|cell)'}
  position: {names: '(new )?(position|index)', holds: [number]}
  depth: {names: '(maximum )?depth', holds: [number]}
  first lines: {names: 'head', holds: [number]}
  last lines: {names: 'tail( lines)?', holds: [number]}
  containing: {names: contains}
  not containing: {names: not contains}
  selector: {names: 'target|selector', holds: [selector]}
  file: {names: 'file ?name|file( path)?|path|document path', holds: [file]}
  folder: {names: '((working|project|root) (directory|folder)|directory|folder)( path| name)?|project root'}
  at: {names: at}
  start: {names: 'start', holds: [number]}
  end: {names: 'end|stop', holds: [number]}
  link: {names: 'urls?|link'}
  by unit: {names: '(.+ )?units?', holds: ['']}
  area: {names: '(cell )?range', holds: ['']}
  currency: {names: 'currency( code| id)?'}
  format: {names: '((output|export|response|file|image|result) )?format'}
  portion: {names: 'part|section'}
  cabin: {names: '(travel|cabin|fare|seat) class|cabin'}
  anchor: {names: '(target|anchor|header|heading) text'}
  of records: {names: '(object|resource|entity|record) type'}
  kind: {names: 'type|kind|content|category'}
  state: {names: '(new )?(state|status)(es|s)?|period|frequency'}
  text: {names: '(reply|comment|message|note|post|email) (text|body|content)|(reply|comment|note) html|(rich |plain )?text|body|content|message|comment|markdown', holds: [text]}
  contents: {names: 'text|body|contents?|text content', holds: [content]}
  title: {names: 'title|summary|content', holds: [name, title]}
  count: {names: 'count|size|n|number|take|maximum', holds: [number, limit]}
  limit: {names: 'limit|(maximum|number( of)?) (results?|items|count|records|hits|rows|entries)|top( [kn])?|first|k|n|count|size|take|result count', holds: [limit]}
  page size: {holds: [page size]}
  page: {holds: [page]}
  offset: {holds: [offset]}
  sort: {names: '(\w+ )?sort|sorts|sorting|sort by|order by|sort field|sort key|ordering'}
  direction: {holds: [direction]}
  fields: {names: '(?!.+ include$).*', holds: [fields]}
  grouping: {names: 'group by( \w+)?'}
  lately: {names: 'time (range|filter|window)|freshness|recency|date range'}
  by span: {names: '(delete|remove|keep|retain) \w+ (seconds|minutes|hours|days)'}
  modifiers: {names: 'modifiers?( keys?)?'}
  against: {names: 'against|compare (to|with)'}
  price: {names: '(unit |list |regular )?price'}
  deed: {names: 'action( type)?|operation|event'}
  by third: {names: 'affects|mentions|references|matches|uses'}
  where: {names: 'where( clause)?'}
  output: {holds: [output]}
  repository: {names: 'repository( name| path)?|path', holds: [repository]}
