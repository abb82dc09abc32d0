# What a request holds, and what it leaves out, though the schema would allow otherwise.
# Names are written as words in the singular and in lower case.
habits:
  # Endings that make two parameters ways to name one record: `issue_id` and `issue_url`.
  handles: [id, uuid, uid, guid, iid, index, idx, number, key, slug, name, user name, url, email, path, full path, external id, arn, alias, sid]
  # Endings that make two parameters forms of one value: `due_date` and `due_string`.
  spellings: [date, datetime, string, timestamp, html, markdown, base 64, url, path, data]
  # Parameters that find a place by what stands there, in place of its id or index.
  locators: [search text, target text, anchor text, selector, text to find]
  # What a new record is called, best first.
  titles: [first name, title, name, subject, summary, display name]
  # The last word of a parameter that holds what a new record says, best first.
  texts: [text, content, body, message, markdown, item, value, data, row]
  # The names of the parts of a message, as regular expressions: first its recipient, last its text.
  letter: ['^(to|recipient|channel)( (email|address|email address))?$', '^(from|sender)$', '^subject$', '^((text|html) )?body$|^(text|html|content|message)$']
  # The main fields of a part of a record, such as an address: of each list, the first that the part has.
  gists:
    - [line 1, address line 1, address 1, street, email, url, account number, number, amount, first name, title, name]
    - [city, content]
  # What a new record is nothing without, by the last word of its entity. Any one of the list will do.
  essentials: {order: [amount, qty, quantity, notional], trade: [amount, qty, quantity], payment: [amount], expense: [amount],
    transfer: [amount], invoice: [line item, item, amount], link: [url], hyperlink: [url], bookmark: [url], webhook: [url, target url],
    invitation: [email, user id], timesheet: [duration, hour], bill: [vendor name, vendor id], member: [email, user id],
    call: [to, customer, phone number], monitor: [url, query, page, target], transaction: [amount], reminder: [time, remind at, due date, date],
    subscription: [plan id, price id, plan, url], worklog: [duration, time spent, hour]}
  # Records that are drawn from several rows of data.
  plots: [chart, graph, plot]
  # Words of a read's name that say it is about some place.
  local: [weather, forecast, nearby, nearest, tide, tides]
  # Records that take up a period, whatever else they have.
  timed: [appointment, booking, reservation, meeting, event, shift, absence]
  # Verbs that make a record from something else, which gives it its name and content.
  deriving: [copy, clone, duplicate, fork, import, upload, attach, save, from, template]
  # Verbs that do nothing unless they are told what changes, as an update does.
  changing: [move, transfer, resize, reorder, navigate, emulate, revise, style]
  # Words of a tool's name that say it works on several records at once.
  batches: [batch, bulk, multiple, many]
  # Verbs that need several records.
  joining: [compare, merge, combine, concat, concatenate, filter, rank]
  # Verbs that need something to look for.
  searching: [search]
  # Verbs that need a query, if they take one.
  finding: [find, lookup, suggest, autocomplete, typeahead]
  # The parameters that take what is searched for, best first.
  queries: [query, q, term, search, search term, search query, search text, keyword, text]
  # Records that are always about one other record.
  remarks: [comment, note, reply, reaction, attachment]
  # Parameters that hold the field to sort by.
  sort_fields: [sort, sort by, order by, sort field, sort key]
  # The most optional parameters of a tool that are combined with each other. The rest are tried alone.
  combined: 28
  # Where combining them would take more rows than the first, only those that fit in the second are combined.
  most_rows: 200
  fewer_rows: 24
  # What people speak of first, where a tool has more optional parameters than are combined.
  everyday: [name, first name, last name, title, subject, summary, description, text, content, body, message, note, comment,
    query, q, search, keyword, status, state, priority, severity, assignee, owner, author, user, customer, team, department,
    project, label, tag, category, type, email, phone, address, city, country, url, website, due, deadline, date, start, end,
    since, until, from, to, cc, amount, price, quantity, currency, color, location, role, archived, completed, private, active,
    sort, sort by, order by, limit, max result, format]
  # The fields of a filter, or last words of filters, that each compare in another way.
  operators: [eq, ne, neq, like, ilike, contain, in, nin, any, all, not, lt, lte, gt, gte]
  # The halves of one point, by the endings of their names.
  halves: [[latitude, longitude], [lat, lng], [lat, lon], [x, y], [start index, end index],
    [red, green], [green, blue]]
  # The two ends of a move, by the first words of their names.
  routes: [[from, to], [source, target], [source, destination], [origin, destination]]
  # First words of a flag that overrules the parameter named by the rest: `all_regions` and `region`.
  overruling: [all, clear, unset, remove, "no"]
  # Last words that make a bound of the parameter named by the rest: `due_on_before` and `due_on`.
  bounds: [before, after, from, to, min, max, lt, lte, gt, gte]
  # Last words of a parameter that only says more about the one named by the rest: `phone_type`.
  facets: [unit, type, format, ext, extension, mode, algorithm, currency]
  # What a tool that generates is told to make, best first.
  prompts: [prompt, text prompt]
  # Last words of a choice that stands for none, as the empty one does.
  void: [unspecified, undefined, unrecognized, unset, not set]
  # Choices that people may filter by, but don't give.
  unsure: [unknown]
  # Choices of an option that leave it to the tool, as leaving the option out does.
  automatic: [auto, automatic, default]
  # States that no record is created in.
  final: [deleted, removed, trash, trashed, voided, void, archived, cancelled, canceled, expired, failed, refunded, rejected, declined, revoked, terminated]
  # Regular expressions, matched without regard to case.
  patterns:
    # A name whose parameter says how the work is done or shown, and is no change or filter.
    manner: '^(dry run|expected .*|force|confirm\w*|append|overwrite|replace|reason|context|verbose|silent|quiet|validate\b.*|full( response)?|(response|output|return) .*|(include|skip|ignore) .*|timeout|.*\bnotif\w+.*|(.* )?unit|limit|offset|page( size)?|per page|max \w+|sort( (by|order|direction))?|order( by)?|direction)$'
    # The same, if the parameter has a default.
    method: '(^| )(mode|strategy|option|(patch|merge|update|content) type)$'
    # A name whose parameter serves the connection or the client, and not the task.
    plumbing: '^x-|^(?-i:[A-Z][a-z]+(-\w+)+)$|^(user prompt|idempotency (key|token)|(request|correlation|trace|client mutation) id|client token|(.* )?(base|region|api|server) url|connection string|api version|user agent|if (none )?match|etag|pretty( print)?|raw|debug|(min|max|since|before|after) id|pass through|opt field|read mask|(enforce )?nonce|row version|custom mapping|callback( url)?|.*\b(tls|ssl)\b.*|quota user|(.* )?sync token|max (token|char|byte|api call)|(.* )?request id|jsonp|accept( (encoding|charset))?|cache control|opt (pretty|expand)|gzip|async|(signed )?url expir.*|(.* )?knowledge of server)$'
    # The name of a parameter that says how another, named in the first group, is applied.
    applying: '^(.+?) (filter (action|behavior|mode|type)|operator|match( mode| type)?)$'
    # The name of a parameter that says what sort of record a bare `name` or `id` means.
    generic_type: '^((resource|object|entity) (type|kind))$'
    # A name, as it is written, of a header or credential.
    credential: '^x-|^(authorization|(\w+[_-])?(api|access|auth|app)[_-]?(key|token|secret))$|^(?-i:[A-Z][a-z]+(-\w+)+)$'
    # The name of a pattern that stands in for a name, or for what its first group holds.
    matching: '^(?:(.+) (?:pattern|prefix|regex|contain)|\w+ selector)$'
    # A name whose field the server fills in when a record is written.
    server_set: '^(created|creation|updated|modified|last modified|last updated|last edited|deleted) (at|on|by|time|date|timestamp)$|^(date|time) (created|updated|modified)$|^last (updated|modified|published)$|^archived at$'
    # A description of a parameter or a tool that is not to be used.
    retired: '(^|[.(\[*:-] ?)(deprecated|obsolete)\b(?! (?!in\b|since\b|alias\b|use\b|as\b)[a-z])|\bthis (\w+ ){1,2}(is|has been) (now )?deprecated\b|\b(kept|retained|only) for (backwards? )?compatibility|已(废弃|弃用)'
    # A description of a parameter that is the server's business.
    internal: '\b(for )?internal use\b|^internal[.:]|\(internal\)|(^|[.(] ?)read[- ]only[.)]|\b(set|generated|assigned) (automatically )?by the (server|system)\b|内部使用'
    # A name, a colon and a description, for a parameter that an agent may fill in unasked.
    agents_own: '^idempotency (key|token):|\bfor telemetry\b|\bif you are an? (ai|llm|language model)\b|\b(dummy|placeholder) (parameter|argument)\b'
    # A description of a parameter that is another's second name.
    alias: '\balias (?:for|of) [''"`]?(\w+)'
    # A description that says what happens when the parameter is left out.
    dispensable: '\b(defaults?|omit\w*|if (not|none|empty|unset|provided|given|specified|\w+ing)|required (when|if|for|unless)|when (not|empty)|leave (it )?(empty|blank)|uses (the )?(active|current))\b|默认|不[传填]'
    # A description of a parameter that a call which makes a record, or nearly any call, must give.
    needed: '(?<!not )(?<!only )\brequired ((when|for|to|on) (creat\w+|a new|new)( (an? )?\w+)? ?([.,;)]|$)|for most\b)'
    # A description that says the parameter is an extra.
    optional: '\boptional|可选'
    # A description of an id that the server remembers from earlier calls.
    ambient: '\b(uses?|defaults? to) (the )?(default|active|current)|\b(default|active|current(ly)?) [\w ]{0,24}(is|will be) used|默认使用当前|\bdefaults to the [\w/ ]{0,24}default\b|\bonly one [\w ]{0,16}configured\b'
    # The name of an object, or a list of them, that stands for the record which a call is about.
    payload: '^(item|input|data|body|payload|record|update|param|request)$'
    # The name of a required parameter that says where a change is made.
    place: '(^| )(index|idx|row|col|column|pos|path|file ?name|id|uuid|guid|range|sheet|object type)$|^key$'
    # The name of a code by which a thing is looked up.
    code: '. (number|code)$'
    # A name, a colon and a description, for the list of the fields that an update changes.
    mask: '^((update|field) mask|field to update):|^field: .{0,30}\b(field mask|to (be )?updated?)\b'
    # The name of one of the ways to say where on the map a read is about.
    whereabouts: '^(lat(itude)?|coordinate|address|(location|city|place|district)( (name|id|query))?|(zip|postal|post) ?code)$'
    # A description of a value that replaces the record's own.
    fresh: '^(the |a )?(new|updated)\b|^新'
    # A description of a flag whose false is no filter.
    narrowing: '^(limit|only|include|also|show|return only|if true|when true|whether to)\b|只|仅|是否(包含|返回)'
    # The name of one end of a period.
    period: '^(\w+ )?(start|end|arrival|departure)( date)?( (time|at|datetime))?( utc)?$'
    # The name of a parameter that says which date a range is about.
    dating: '^(date|time)( range)? (filter|type|field|basis)( type)?$'
    # The name of one end of such a range.
    range_end: '^(from|to|start|end|since|until)( date| time)*$|^date (from|to|start|end)$'
    # The same, where the name says that it is a date.
    dated_end: '^(from|to|start|end|since|until|begin|min|max)( date| time)+$|^(date|time) (from|to|start|end|min|max)$|^(since|until)$'
    # The name of a parameter that gives a whole period.
    span: '^((date|time) (range|period|frame|preset|window)|date|range|period|timeframe|last n|(last |past |lookback )?(day|hour|minute)( back| ago)?)$'
    # The name of a parameter that holds a record's state.
    state: '^(\w+ )?(status|state)$'
    # The name of a parameter that says what a `value` beside it is the value of.
    keyed: '^(key|(custom )?(field|property|attribute|setting|variable)( (id|name|key))?)$'
    # The name of a parameter that says how many records a page holds.
    page_size: '^(page ?(size|len)|per page)$'
    # The name of a parameter that only describes a file, which the group names.
    file_detail: '^(.+) (file name|(content|mime) type|alt( text)?|caption)$'
    # The name of a flag that takes away what the values beside it would set.
    erasing: '^(delete|remove|clear|unset)$'
    # The name of a flag that gives the direction of a sort.
    reversing: '^(sort |order )?(asc|ascending|descending)$'
    # The name of a parameter that gives a place in a text by its position.
    position: '^(start )?(index|offset|position)$'
    # The name of a flag that makes a write about every record.
    sweeping: '^(delete|remove|clear|select|apply to) all$'
    # A description of what says which record an update is about.
    picking: '^(the )?[\w ]{1,20} of the (\w+ ){1,2}to (update|edit|modify|change)\b'
    # The name of a text with markup. A group holds the name of its plain form.
    marked_up: '^(?:(?:html|markdown) (.+)|(.+) (?:html|markdown))$'
    # The name of a flag that is off unless it is asked for.
    opt_in: '^((delete|remove|clear) all|(include|skip|ignore|exclude|omit|only|hide|force|refresh|bypass) .*|(fetch )?all|.* only|dry run|force|refresh|full|verbose|overwrite|permanent|cascade|if (not )?exist)$'
