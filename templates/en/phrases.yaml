# The small pieces of English. docs/templates.md lists the variables that each gets.

# How an argument is said, by its role, and where in the clause that goes. `ROLE in ACTION` is tried
# before `ROLE`, and `ROLE apart` stands in for a `with` phrase that the clause has no room for.
arguments:
  any: {with: 'the {{ label }} {{ quoted }}'}
  any apart: {note: '{% if required %}the {{ label }} {{ "are" if many or label != label | singular else "is" }}{% else %}set the {{ label }} to{% endif %} {{ value }}'}
  any apart in list: {note: 'filter by {{ label }} {{ quoted }}'}
  any in update: {note: 'change {{ field }} to {{ quoted if " " in value else value }}'}
  any in object: {with: '{{ "the " if not terse }}{{ label }} {{ quoted }}'}
  any of item: {after: '{{ value }}'}

  # Records.
  record:
    after: >-
      {% if entity.endswith(("card", "method")) and effect != "read" and action != "delete" and entity != "card" %}using
      {%- elif verb in ("send", "forward") and has_goal %}{{ "in" if contains else "from" }}
      {%- elif verb in ("add", "append", "move", "copy", "send", "assign", "attach", "upload", "push", "invite", "subscribe") and entity != "user" and not follows %}to
      {%- elif verb in ("remove", "unassign", "detach", "unsubscribe") and entity != "user" and not follows %}from
      {%- elif entity in ("branch", "board", "device", "page", "slide") or (effect != "read" and entity in ("issue", "pull request", "merge request", "ticket", "message", "post", "card")) %}on
      {%- elif entity == "file" and topic in ("comment", "commit") and "/" in value and not value.endswith(("docx", "xlsx", "pptx")) %}for the file
      {%- elif contains and (follows or topic not in ("statistic", "stat", "usage", "setting", "metric", "summary")) %}in
      {%- else %}for{% endif %} {{ value }}
  inner record: {after: '{{ "in" if contains else "of" }} {{ value }}'}
  attached record: &attached {with: '{{ value if is_taken or " " in value else "the " ~ noun ~ " " ~ value }}'}
  attached record in object: *attached
  attached record apart: {note: '{{ "link it to" if action == "create" else "use" }} {{ value }}'}
  attached record apart in list: {note: 'filter by {{ value if is_taken or " " in value else noun ~ " " ~ value }}'}
  container in update: {note: 'move {{ it }} to {{ value }}'}
  linked:
    note: >-
      {% set part = noun.split()[0] if noun.startswith(("seed ", "source ", "target ", "base ")) and noun.endswith(" " ~ entity) else noun %}
      {%- if noun == "ID" %}it's for {{ record }}
      {%- else %}use {{ value if noun == "SHA" or (part == noun and entity and entity.split()[-1][:3] in noun) else record }}{{ " as the " ~ part if not value.endswith(" " ~ noun) or part != noun }}{% endif %}
  linked in list: {note: '{{ "use " ~ record ~ " as a seed" if noun.startswith("seed ") else "filter by " ~ value if is_taken and noun in value else "use " ~ value ~ " as the " ~ noun if is_taken else "filter by " ~ noun ~ " " ~ value }}'}
  linked in object: {with: '{{ noun ~ " " ~ value if not is_taken else value if noun in value else value ~ " as the " ~ noun }}'}
  parent: {after: '{{ "in reply to" if noun.endswith(("comment", "message")) else "under" }} {{ record }}'}
  parent in update: {note: 'put {{ it }} under {{ record }}'}
  assignee: {note: 'assign {{ it }} to {{ record }}'}
  assignee in update: {note: '{{ "assign " ~ it ~ " to " ~ record }}'}
  assignee in list: {that: 'are assigned to {{ record }}'}
  person: {after: '{{ "with the " ~ label if subject.endswith(("user", "member", "account")) else "for" if "@" in value else "for user" }} {{ value }}'}
  author: {note: 'put {{ record }} down as the {{ noun if noun in ("author", "reporter") else "creator" }}'}
  author in list: {that: 'were {{ "reported" if noun == "reporter" else "created" }} by {{ record }}'}
  reviewer: {note: 'ask {{ record }} to review it'}
  reviewer in list: {that: 'have {{ record }} as {{ "reviewers" if many else "a reviewer" }}'}
  notified: {note: 'notify {{ record }}'}
  copied to: {note: '{{ label.split()[0] | singular }} {{ value }}'}
  held: {note: '{{ "I''ve attached " ~ value | replace("attached ", "") if uploads else "use " ~ value }}'}
  held in object: {with: '{{ value }}'}

  # Nothing, numbers, choices and objects.
  empty: {note: 'use an empty list of {{ label }}'}
  empty in update: {note: 'set {{ field }} to an empty list'}
  'null': {note: 'leave the {{ label }} blank'}
  null in update: {note: 'clear {{ field }}'}
  null in object: {with: 'no {{ label }}'}
  number: &number
    with: '{% if label != label | singular %}{{ label }} {% else %}{{ label | a }}{{ " offset" if label in ("left", "top", "right", "bottom") }} of {% endif %}{{ value }}'
  number in object: {with: '{{ label if terse else label | a ~ " of" }} {{ value }}'}
  numbered: &numbered {with: '{{ label }} {{ value }}'}
  numbered in object: *numbered
  tally: &tally {with: '{{ value }} {{ label.removeprefix("number of ") | singular if value == "1" else label.removeprefix("number of ") }}'}
  tally in object: *tally
  tally apart: {note: '{{ "count" if label.endswith(("adults", "children", "infants", "guests", "pets", "people")) else "use" if effect == "read" or action != "create" else "give it" }} {{ value }} {{ label.removeprefix("number of ") | singular if value == "1" else label.removeprefix("number of ") }}'}
  figure: {with: '{{ label.removesuffix(" setting") }} set to {{ value }}'}
  figure in object: *numbered
  by least in list: {that: 'have {{ label | replace("minimum ", "") | a }} of at least {{ value }}'}
  by most:
    with: >-
      {% set things = label.removeprefix("maximum ").removeprefix("number of ") %}
      {%- if things != things | singular and not unit %}at most {{ value }} {{ things | singular if value == "1" else things }}
      {%- else %}{{ label | a }} of {{ value }}{% endif %}
  by most apart: {note: '{{ "limit it to " ~ value ~ " " ~ label.removeprefix("maximum ").removeprefix("number of ") if label != label | singular and not unit and value != "1" and effect == "read" else "set the " ~ label ~ " to " ~ value }}'}
  by most in list: {that: 'have {{ label | replace("maximum ", "") | a }} of at most {{ value }}'}
  choice: {note: 'set the {{ label }} to {{ quoted if " " in value else value }}'}
  choice in get: {note: 'use {{ quoted }} as the {{ label }}'}
  choice in list: {with: 'the {{ label }} {{ quoted }}'}
  every: {aside: '{{ value ~ " of them" if label == "filter" else "across all " ~ label | plural if value == "all" else "with " ~ value ~ " " ~ label }}'}
  by manner: {note: 'use the {{ value | trim(''"'') if label in ("region", "locale", "font", "font name") else value }} {{ label | replace(" name", "") | replace(" family", "") }}'}
  by unit: {note: '{{ "give the " ~ label.rpartition(" ")[0] ~ " in " ~ value | trim(''"'') if " " in label and effect == "read" else "use " ~ value | trim(''"'') ~ " units" if value | trim(''"'') in ("metric", "imperial") else "use " ~ value ~ " as the " ~ label | singular }}'}
  by degree: {with: '{{ value | trim(''"'') }} {{ label }}'}
  by degree apart: {note: '{{ "use" if effect == "read" else "give it" }} {{ value | trim(''"'') }} {{ label }}'}
  by degree apart in list: {note: 'filter by {{ value | trim(''"'') }} {{ label }}'}
  object:
    note: >-
      {% if items | length > 1 %}{{ "use" if effect == "read" or action == "update" else "add" }} {{ ("two", "three", "these")[[items | length - 2, 2] | min] }} {{ label | plural }}: {%
        for item in items %}{{ "and " if loop.last }}{{ "one " if not item.is_named }}{{ item.text }}{{ ", " if not loop.last }}{% endfor %}
      {%- elif is_list %}{{ "use" if effect == "read" else "give it" if action == "update" else "add" }} {{ label | a ~ " " if not items[0].is_named }}{{ items[0].text }}
      {%- elif not items[0].fields %}add {{ label | a }}
      {%- else %}for the {{ label | replace(" ", "-") ~ " details" if label.endswith((" from", " to")) else label }}, use {{ items[0].fields | listed }}{% endif %}
  subjects: {aside: '{% for item in items %}{{ "and " if loop.last }}{{ "one " if not item.is_named }}{{ item.text }}{{ ", " if not loop.last }}{% endfor %}'}
  object in object:
    with: >-
      {% for item in items %}{{ "" if item.is_named else label | singular | a if is_list else label }}{{ " " if item.lead and not item.is_named }}{{ item.lead }}
      {{- "" if not item.fields else " (" ~ item.fields | join(", ") ~ ")" if item.fields[1:] else " with " ~ item.fields[0] }}{{ " and " if not loop.last }}{% endfor %}
  name of item: {after: 'called {{ value }}'}
  full name of item: {after: 'called {{ value }}'}
  title of item: {after: 'titled {{ value }}'}
  text of item: {after: 'saying {{ value }}'}
  description of item: {after: 'for {{ value }}'}
  span of item: {after: 'from {{ value }}'}
  span in object: {with: 'running from {{ value }}'}
  condition in object: {with: 'the condition that {{ value }}'}
  mapping:
    note: >-
      {% if label.startswith("filter") or action == "list" %}filter {{ "the " ~ label ~ " " if not label.startswith("filter") }}on {{ pairs | map("join", " being ") | list | listed }}
      {%- else %}{{ "in the " ~ label ~ ", " if not label.endswith(("body", "data", "fields", "properties", "values", "record")) or label.startswith(("meta", "custom", "extra", "additional")) or collides or not (required or action == "update") }}set {{ pairs | map("join", " to ") | list | listed }}{% endif %}

  # Names and texts.
  name: {after: 'called {{ value }}'}
  name in get: {after: 'named {{ value }}'}
  name in list: {after: 'named {{ value }}'}
  name in update: {note: 'rename {{ it }} to {{ value }}'}
  full name: {after: '{{ "called" if action == "create" and subject.endswith(("user", "contact", "customer", "employee", "member", "person", "lead", "patient", "student", "candidate", "guest")) else "for" }} {{ value }}'}
  title: {after: 'titled {{ value }}'}
  text: {last: '{{ "with" if deed in ("populate", "fill", "replace", "overwrite", "answer") else "saying" }} {{ value }}'}
  text in get: {with: 'the {{ label }} {{ value }}'}
  text in list: {that: 'contain {{ value }}'}
  text in compute: {with: 'the {{ label }} {{ value }}'}
  contents: {last: 'containing {{ value }}'}
  description: {with: 'the {{ label }} {{ value }}'}
  description apart: {note: 'the {{ label }} is {{ value }}'}
  reason: {note: 'the {{ label }} is {{ quoted }}'}
  beside: {note: 'the {{ label }} is {{ quoted }}'}
  query: {after: '{{ "for" if verb == "search" else "matching" }} {{ quoted }}'}
  pattern: {after: 'matching {{ value }}'}
  tags: {note: '{{ "tag" if label.startswith("tag") else "label" }} {{ it }} {{ value }}'}
  tags in list: {that: 'are {{ "tagged" if label.startswith("tag") else "labelled" }} {{ value }}'}
  tags in get: {with: 'the {{ label }} {{ value }}'}
  state: {with: 'the {{ label }} {{ quoted }}'}
  kind: {after: 'of type {{ value }}'}
  portion in get: {note: 'just show me the {{ value }}{{ " " ~ label if " " not in value }}'}
  cabin: {after: 'in {{ value | trim(''"'') }}{{ " class" if "class" not in value }}'}
  anchor: {after: 'at {{ value }}'}
  placement: {after: '{{ value | replace(''"'', "", 2) if value.startswith(''"'') else value }}'}
  of records: {after: '{{ "for " ~ value | trim(''"'') if value | trim(''"'') != value | trim(''"'') | singular and "_" not in value else "of type " ~ value }}'}
  link: {after: '{{ "to" if topic == "request" else "pointing to" if action == "create" else "for" }} {{ value }}'}
  format: {note: 'use {{ value | trim(''"'') }} format'}
  format in read: {aside: 'in {{ value | trim(''"'') }} format'}
  replacing: &replacing {aside: 'replacing {{ value }}'}
  replacing in update: *replacing
  replacing of item: {after: 'replacing {{ value }}'}
  replaced: *replacing
  replaced in update: {after: 'to replace {{ value }}'}
  replacement: {note: 'replace it with {{ value }}'}
  replacement in update: {after: 'with {{ value }}'}
  containing: {that: 'contain {{ value }}'}
  not containing: {that: 'don''t contain {{ value }}'}
  compared any: &among
    that: >-
      {% set negative = sort == "compared not" %}
      {%- if role == "assignee" %}{{ "aren't" if negative else "are" }} assigned to {{ ("users " if many else "user ") if value[0].isdigit() }}
      {%- elif role == "author" or label.endswith("ed by") %}{{ "weren't" if negative else "were" }} {{ label if label.endswith("ed by") else "created by" }} {{ ("users " if many else "user ") if value[0].isdigit() }}
      {%- else %}{{ ("aren't in " if negative else "are in ") if contains or noun | singular in ("project", "section", "team", "group") else "don't have " if negative else "have " }}
      {{- ("all of the " if sort == "compared all" else "any of the ") ~ noun | plural if many else noun | singular if value[0].isdigit() else "the " ~ noun | singular }} {% endif %}
      {{- value }}
  compared all: *among
  compared not: *among
  compared equal: {that: 'have the {{ label }} {{ value }}'}
  compared least: {that: 'have {{ label | a }} of at least {{ value }}'}
  compared most: {that: 'have {{ label | a }} of at most {{ value }}'}
  compared above: {that: 'have {{ label | a }} above {{ value }}'}
  compared below: {that: 'have {{ label | a }} below {{ value }}'}
  compared part: {that: 'have {{ value }} in the {{ label }}'}
  compared start: {that: 'have {{ label | a }} starting with {{ value }}'}
  compared end: {that: 'have {{ label | a }} ending in {{ value }}'}
  condition: {aside: 'where {{ value }}'}
  condition in list: {last: 'where {{ value }}'}
  pair: {note: 'set {{ value | replace(" set to ", " to ", 1) }}'}
  by verb: &command
    note: >-
      {% set verb, _, noun = label.partition(" ") %}{{ {"added": "add", "removed": "remove"}.get(verb, verb) }}
      {%- if value == "only" and noun %} only the {{ noun }}{{ " ones" if noun == noun | singular and " " not in noun }}
      {%- else %}{{ (" " if value[0].isdigit() else " the ") ~ noun | replace(" IDs", "s") | replace(" ID", "") if noun }} {{ value }}{% endif %}
  adding: *command
  adding in update: *command
  by particle: {note: '{{ label }} {{ value }}'}
  limiting: {note: 'stick to the {{ label.partition(" ")[2] }} {{ value }}'}
  additional: {note: 'include {{ value | trim(''"'') | plural if not many else value }} too'}
  named thing:
    after: >-
      {% set thing = label.rpartition(" ")[0] %}
      {{- "named" if thing == topic else "for the " ~ (thing | plural if many else thing) }} {{ value }}
  about: {after: 'about {{ value }}'}
  gone with wait: {last: 'until {{ value }} is gone'}
  located thing:
    after: >-
      {% set thing = label.rpartition(" ")[0] %}
      {{- "starting from" if thing in ("root", "start", "starting", "seed") else "at" if thing == topic else "for the " ~ (thing | plural if many else thing) ~ " at" }} {{ value }}
  reaction: {note: 'react with {{ value }}'}
  whose type: {note: 'the {{ label.removesuffix(" type") }} is {{ value | a }}'}
  typed record: {note: 'use {{ value }} as the {{ label }}'}
  market: {after: 'in {{ "the " ~ value | trim(''"'') ~ " " ~ label if label.startswith("market") and "(" not in value else "country " ~ value | trim(''"'') if value is upper else value | trim(''"'') }}'}
  language: {after: 'in {{ value }}'}
  branch: {after: 'on {{ "branch " if label.startswith("branch") }}{{ value }}'}
  lately: {after: 'from the past {{ value }}'}
  by span: {note: '{{ label.split()[0] }} the last {{ duration }} of {{ label.split()[1] | plural }}'}
  modifiers: {aside: 'holding {{ value }}'}
  against: {after: 'against {{ value }}'}
  deed: {note: 'I want to {{ value }}'}
  assignee with assign: {after: 'to {{ record }}'}
  tags with tag: {after: 'with {{ value }}'}
  question with ask: {last: '{{ value }}'}
  text with echo: {last: '{{ value }}'}
  tags with label: {after: 'with {{ value }}'}
  size with resize: {after: 'to {{ value }}'}
  tally with scale: {after: 'to {{ value }} {{ label.removeprefix("number of ") | singular if value == "1" else label.removeprefix("number of ") }}'}
  at least: {with: 'at least {{ value }} {{ label.removeprefix("minimum ") | singular if value == "1" else label.removeprefix("minimum ") }}'}
  party: {after: 'for {{ value }} {{ "people" if label == "party size" else label.removeprefix("number of ") | singular if value == "1" else label.removeprefix("number of ") }}'}
  by third in list: {that: '{{ label | singular }} {{ value }}'}
  price in create: {aside: 'priced at {{ value }}'}
  price: *number
  operands: {after: '{{ "of " if topic }}{{ value }}'}
  lasting again: {aside: 'for {{ value }}'}
  by relation: {note: 'mark it as {{ noun | replace(" IDs", "") | replace(" ID", "") | replace("duplicate", "a duplicate") }} {{ record }}'}
  by relation in list:
    that: >-
      {% set relation = noun | replace(" IDs", "") | replace(" ID", "") %}
      {{- "are " ~ relation }} {{ "user " if noun.endswith(" by") and record[0].isdigit() }}{{ value if relation.split()[-1] == record.split()[0] else record }}

  # Places, sums and times.
  place: {after: 'in {{ value }}'}
  from: {after: 'from {{ record if entity else value }}'}
  to: {after: 'to {{ record if entity else value }}'}
  to in list: {after: '{{ "in" if label == "destination" and topic in ("hotel", "hostel", "accommodation", "stay", "rental", "property", "apartment", "room", "listing", "restaurant", "attraction", "activity", "tour", "experience", "event", "place", "car") else "to" }} {{ record if entity else value }}'}
  to again: {with: 'the {{ "destination" if label == "to" else label }} {{ quoted }}'}
  spot: {after: 'at {{ value }}'}
  point: {after: 'at x = {{ value }}'}
  point in update: {note: 'move {{ it }} to x = {{ value }}'}
  color: {note: 'use the color RGB {{ value }}'}
  color in object: {with: 'RGB {{ value }}'}
  lasting: {after: 'for {{ value }}'}
  grid position: {after: 'at row {{ value }}'}
  grid position in object: {with: 'row {{ value }}'}
  point in object: {with: 'x = {{ value }}'}
  corner: {note: 'put it {{ value }} from the top'}
  size: {note: 'make it {{ value }}'}
  sum: {after: '{{ "with" if verb in ("fund", "top", "load", "credit") else "for" }} {{ value }}'}
  currency: {aside: 'in {{ value | trim(''"'') }}'}
  when: {after: '{{ "for " if not follows else "on " if value[0].isdigit() }}{{ value }}'}
  when again: {after: '{{ "on " if value[0].isdigit() }}{{ value }}'}
  due: {aside: 'due {{ value }}'}
  due in list: {that: 'are due {{ value }}'}
  scheduled: {aside: 'scheduled for {{ value }}'}
  scheduled in list: {that: 'are scheduled for {{ value }}'}
  scheduled in update: {note: 'reschedule {{ it }} for {{ value }}'}
  born in create: {aside: 'born {{ value }}'}
  born: {with: 'the {{ label }} {{ value }}'}
  dated in create: {after: 'dated {{ value }}'}
  dated: {with: '{{ label | a }} of {{ value }}'}
  near: {after: 'near {{ value }}'}
  grouping: {aside: 'grouped by {{ value }}'}
  where: {aside: 'where {{ value }}'}
  since: {after: '{{ "since" if label.startswith("since") else "from" if effect == "read" else "from after" if label.startswith("after") else "starting" }} {{ value }}{{ " onwards" if effect == "read" and not label.startswith("since") }}'}
  since in list: {after: '{{ "from after" if label == "after" else "since" if label.startswith("since") else "from" }} {{ value }}{{ " onwards" if not label.startswith(("after", "since")) }}'}
  until: {after: '{{ "from before" if label.startswith("before") else "until" if effect == "read" else "ending" }} {{ value }}'}
  span: {after: 'from {{ value }}'}
  span in update: {note: 'have {{ it }} run from {{ value }}'}
  past record: {aside: 'after {{ "ID " if value[0].isdigit() }}{{ value }}'}
  past record in list: {aside: 'starting after {{ "ID " if value[0].isdigit() }}{{ value }}'}
  short of record: {aside: 'before {{ "ID " if value[0].isdigit() }}{{ value }}'}
  short of record in list: {aside: 'stopping before {{ "ID " if value[0].isdigit() }}{{ value }}'}
  recent in list: {after: 'from the last {{ duration }}'}
  ahead: {after: 'for the next {{ duration }}'}
  ahead again: {after: 'over the next {{ duration }}'}
  recent: {after: 'for {{ "the last " if " " in label }}{{ duration }}'}
  recent again: {after: 'over {{ "the last " if " " in label }}{{ duration }}'}
  year again: {after: 'in {{ value }}'}
  year: {after: 'for {{ value }}'}
  other moment: {with: '{{ label | a }} of {{ value }}'}
  between: {with: '{{ (label.removesuffix("date") ~ " date").strip() | a }} between {{ value }}'}
  between in list: {that: '{{ "were " ~ label if label.endswith("ed") else "are due" if label == "due" else "are dated" if label == "date" else "have " ~ (label if label.endswith(("time", "stamp")) else label ~ " date") | a }} between {{ value }}'}
  within: {with: '{{ label | a }} between {{ value }}'}
  happened: {with: '{{ label | a }} of {{ value }}'}
  happened in list: {that: 'were {{ label.removesuffix(" on").removesuffix(" date") }} {{ "on " if value[0].isdigit() }}{{ value }}'}
  by time: {note: 'set the "{{ label }}" date to {{ value }}'}
  by time in list:
    that: >-
      {% set what, _, bound = label.rpartition(" ") %}{% set what = what.removesuffix(" at").removesuffix(" on").removesuffix(" date") %}
      {%- set verb = {"start": "start", "starting": "start", "starts": "start", "end": "end", "ending": "end", "ends": "end", "expiry": "expire", "expiration": "expire"}.get(what) %}
      {{- verb or (what if what.endswith(("occurred", "happened", "started", "ended", "finished", "expired")) else "were " ~ what if what.endswith(("ed", "sent", "paid", "seen")) else "are due" if what.startswith("due") else "have " ~ (what if what.endswith(("time", "stamp")) else what ~ " date") | a) }}
      {{ {"since": "since" if what.endswith("ed") else "on or after", "from": "on or after", "gte": "on or after", "gt": "after", "lt": "before",
        "until": "no later than", "to": "no later than", "lte": "no later than"}.get(bound, bound) }} {{ value }}

  # Where in a text or a grid.
  file:
    after: >-
      {% if uploads or verb in ("save", "download") or subject.endswith(("snapshot", "screenshot")) %}as
      {%- elif deed in ("install", "import", "restore", "load") %}from
      {%- elif action in ("create", "get") and not follows and subject.endswith(("file", "document", "doc", "page")) %}at
      {%- elif topic in ("comment", "commit") and not value.endswith(("docx", "xlsx", "pptx", "pdf")) %}for the file
      {%- elif action == "create" and not is_place and value.endswith(("wav", "mp3", "png", "jpg", "csv")) %}from
      {%- else %}in{% endif %} {{ value }}
  folder: {after: 'in {{ value }}'}
  at: {after: 'at {{ value }}'}
  start: {aside: 'starting at {{ value }}'}
  end: {aside: 'ending at {{ value }}'}
  line: {after: 'at line {{ value }}'}
  start line: {aside: 'starting at line {{ value }}'}
  end line: {aside: 'ending at line {{ value }}'}
  by place: {after: '{{ "from" if label.startswith(("start", "from")) else "up to" }} {{ label.partition(" ")[2] }} {{ value }}'}
  position: {after: 'at {{ label.split()[-1] }} {{ value }}'}
  position in update: {note: 'move {{ it }} to {{ label.split()[-1] }} {{ value }}'}
  depth: {note: 'go {{ "at most " if label != "depth" }}{{ value }} level{{ "s" if value != "1" }} deep'}
  first lines: {aside: 'just the first {{ value }} lines'}
  last lines: {aside: 'just the last {{ value }} lines'}
  selector: {after: '{{ "into" if deed in ("type", "enter", "paste") else "in" if deed == "select" else "at" }} {{ value }}'}
  area: {after: '{{ "in range" if value[0].isupper() and (":" in value or "!" in value) else "at" if value[0].isupper() and value[-1].isdigit() else "for the range" }} {{ value }}'}
  limit: {note: 'limit it to {{ value }} result{{ "s" if value != "1" }}'}
  fields:
    note: >-
      {% if "(" in value %}use the {{ label }} expression {{ value }}
      {%- else %}{{ "just show me" if effect == "read" else "send back only" }} the {{ value }} field{{ "s" if many }}{% endif %}
  output: {note: 'save the output to {{ value }}'}

  # Booleans.
  flag in object: {with: '{{ label }} set to {{ "true" if on else "false" }}'}
  flag option: {note: 'turn {{ "on" if on else "off" }} {{ words if (words != words | singular or words.endswith(("ing", "ion", "mode", "ity", "acy", "ment")) or words.startswith("auto") or words is upper or (words.count(" ") == 1 and not words.endswith(("ed", " off")))) and not words.startswith(("in ", "as ", "on ", "all ")) else ''the "'' ~ words ~ ''" option'' }}'}
  flag does: {note: '{{ "" if on else "don''t " }}{{ words }}'}
  flag does in update: {note: '{{ "" if on else "don''t " }}{{ "have it " if words.startswith(("delete", "remove", "close", "merge", "archive", "cancel", "dismiss")) }}{{ words }}'}
  flag states: {note: '{{ words if on else opposite }}'}
  flag confirm: {note: '{{ "I confirm, so go ahead" if on else "send it as not confirmed" }}'}
  flag accept: {note: 'I {{ "" if on else "don''t " }}accept the {{ words }}'}
  flag dry run: {note: '{{ "just do a dry run" if on else "do it for real, not as a dry run" }}'}
  flag force: {note: '{{ "force it" if on else "don''t force it" }}'}
  flag unset: {note: '{{ "clear" if on else "keep" }} the {{ words }}'}
  flag wait: {note: '{{ "" if on else "don''t " }}wait for it to finish'}
  flag append: {note: '{{ "append to what''s there instead of replacing it" if on else "replace what''s there instead of appending" }}'}
  flag overwrite: {note: '{{ "overwrite it if it already exists" if on else "don''t overwrite anything that already exists" }}'}
  flag case: {note: '{{ "match the case exactly" if on else "ignore case" }}'}
  flag any case: {note: '{{ "ignore case" if on else "match the case exactly" }}'}
  flag if exists: {note: '{{ "don''t" if on else "let it" }} fail if it doesn''t exist'}
  flag if new: {note: '{{ "don''t" if on else "let it" }} fail if it already exists'}
  flag adverb: {note: '{{ "do it synchronously" if words == "asynchronous" and not on else ("do it " if on else "don''t do it ") ~ words ~ ("ally" if words.endswith("ic") else "ly") }}'}
  flag all: {note: '{{ "I want all of them" if on else "I don''t need all of them" }}'}
  flag across: {note: '{{ "" if on else "don''t " }}{{ "look across" if effect == "read" else "apply it to" }} all {{ words }}'}
  flag part: {note: 'I {{ "want" if on else "don''t need" }} {{ words }}'}
  flag sort: {note: '{{ "make " ~ it if on else "make sure " ~ it ~ " isn''t" if action == "update" else "don''t make it" }} {{ "the default" if words == "default" else words | a }}'}
  flag sort in list: {that: '{{ "are" if on else "aren''t" }} {{ words | plural }}'}
  flag quality: {note: '{{ "make " ~ it if on else "make sure " ~ it ~ " isn''t" if action == "update" else "don''t make it" }} {{ words }}'}
  flag quality in list: {that: '{{ "are" if on else "aren''t" }} {{ words }}'}
  flag state: {note: '{{ "mark " ~ it ~ " as" if on else "make sure " ~ it ~ " isn''t" if action == "update" and words.endswith("ed") else "don''t mark " ~ it ~ " as" }} {{ words }}'}
  flag state in list: {that: '{{ "are" if on else "aren''t" }} {{ words | replace("current user", "me") }}'}
  flag being: {note: '{{ "mark " ~ it ~ " as" if on else "don''t mark " ~ it ~ " as" }} {{ words }}'}
  flag being in list: {that: '{{ "are" if on else "aren''t" }} {{ words }}'}
  flag switch: {note: '{{ "enable " ~ it if on else "disable " ~ it if action == "update" else "leave it disabled" }}'}
  flag switch in list: {that: 'are {{ "enabled" if on else "disabled" }}'}
  flag only: {note: '{{ "I only want" if on else "don''t limit it to" }} the {{ words }}{{ " ones" if " " not in words and words.endswith(("ed", "ive", "able", "read", "open", "public", "private", "ial", "ine", "ic")) }}'}
  flag include: {note: '{{ "include" if on else "don''t include" if words.startswith("all ") else "leave out" }} {{ words if words.startswith("all ") else "the " ~ words }}{{ " data" if words == "raw" }}{{ " ones" if words.count(" ") < 2 and words.endswith(("ed", "ive", "hidden", "private", "public", "offline", "online", "able", "pending", "external", "internal")) }}'}
  flag exclude: {note: '{{ "leave out" if on else "don''t leave out" }} the {{ words }}{{ " ones" if words.count(" ") < 2 and words.endswith(("ed", "ive", "hidden", "private", "public", "offline", "online", "able", "pending", "external", "internal")) }}'}
  flag must: {note: '{{ "make them" if on else "don''t make them" }} {{ words }}'}
  flag right: {note: '{{ "" if on else "don''t " }}let them {{ words }}'}
  flag enable: &enable {note: 'turn {{ "on" if on else "off" }} {{ words }}'}
  flag enabled: *enable
  flag enabled in list: {that: 'have {{ words }} turned {{ "on" if on else "off" }}'}
  flag disable: {note: '{{ "turn off " ~ words if on else "keep " ~ words ~ " on" }}'}
  flag has: {note: 'it {{ "should" if on else "shouldn''t" }} have {{ words | a }}'}
  flag has in list: {that: 'have {{ words | a if on else "no " ~ words }}'}
  flag lacks: {that: 'have {{ "no " ~ words if on else words | a }}'}

# Whole phrases for "ACTION ENTITY", used when the call has every role that one names.
idioms:
  create reminder: 'set a reminder for {{ when }} saying {{ text }}'
  compute exchange rate: &conversion 'convert {{ sum }} {{ from }} to {{ to }}'
  get exchange rate: *conversion
  compute currency: *conversion

words:
  list: '{{ items[:-1] | join(", ") }} and {{ items[-1] }}'
  quoted: '{% if ''"'' in text %}`{{ text }}`{% else %}"{{ text }}"{% endif %}'
  row: '{{ "RGB " if label.endswith("color") }}{{ "(" ~ items | join(", ") ~ ")" if items[1:] else items[0] }}'
  bracketed: '({{ text }})'
  by id: '{{ noun }} ID'
  described: '{{ what }} ({{ value }})'
  at: 'the {{ noun | plural if many else noun }} at {{ value }}'
  direction: '{{ "ascending" if up else "descending" }}'
  coded: '{{ meaning }} ({{ code }})'
  both: '{{ labels | listed }}'
  key: '{{ "the " ~ key if key is lower and key.isalpha() and key[2:] and not key.endswith("ed") else ''"'' ~ key ~ ''"'' }}'
  a: '{{ "" if not one else "an " if noun[0] in "aeioAEIO" and not noun.startswith(("one", "eu")) or noun[:2] in ("un", "up") and noun[:3] != "uni" else "a " }}{{ noun }}'
  it: it
  field of: '{{ "its" if record == "it" else "the" }} {{ "text" if record.startswith(label ~ " ") and label in ("message", "comment", "note") else label.removeprefix("new ") }}{{ " of " ~ record if record and record != "it" }}'
  odd label: '{{ label ~ (" date" if is_moment else " amount" if is_number else " status") if label.endswith("ed") and " " not in label else ''"'' ~ label ~ ''" setting'' }}'
  measure: '{{ value }} {{ unit | singular if value == "1" else unit }}'
  measured: '{{ amount ~ " of " ~ noun if noun.endswith("time") else noun | a ~ " of " ~ amount }}'
  up to: '{{ "the first" if verb.endswith("up") else "up to" }} {{ count }}'
  page of: 'page {{ count }} of the'
  order: >-
    {% set verb = "sorted" if aside else "sort them" %}
    {%- if not sort and (direction.endswith(("ing", "al")) or direction in ("random", "reverse")) %}{{ verb }} in {{ direction }} order
    {%- elif not sort %}{{ verb }} by {{ direction }}
    {%- elif sort.endswith("scending") %}{{ verb }} in {{ sort }} order
    {%- elif direction.endswith("scending") and sort.endswith(("date", "last update", "last change")) %}{{ verb }} by {{ sort }}, {{ "newest" if direction == "descending" else "oldest" }} first
    {%- else %}{{ verb }} by {{ sort if sort.endswith('ed"') else sort | replace('"', "") }}{{ " in " ~ direction ~ " order" if direction }}{% endif %}
  amount: >-
    {% set results = limit ~ (" result" if limit == "1" else " results") %}
    {%- set skips = offset and offset not in ("0", "1") and offset[0] != "-" %}
    {%- if aside %}{{ [page and "page " ~ page, page_size and page_size ~ " per page",
      offset and ("skipping the first " if skips else "starting at offset ") ~ offset] | select | join(", ") }}
    {%- else %}{{ [offset and ("skip the first " if skips else "start at offset ") ~ offset,
      page and "give me page " ~ page ~ (", with " ~ page_size ~ " per page" if page_size else ""), page_size and not page and "show " ~ page_size ~ " per page",
      limit and ("stop at " ~ results if page or page_size else "give me the next " ~ limit if skips else "give me just " ~ results if limit == "1" else "give me up to " ~ results)]
      | select | list | listed }}{% endif %}
  only: 'I only want the ones that {{ conditions | listed }}'
  shared: >-
    {{ opening }}{% for ending in endings %}{{ "the " if opening == "the " and not loop.first }}{{ ending }}
    {{- "" if loop.last else ", " if loop.revindex > 2 else " or " if opening.startswith(("don't", "aren't", "make sure it isn't")) else ", and " if " and " in endings | join else " and " }}{% endfor %}
  commands: >-
    {{ commands[:-1] | join(", ") }}{% if commands[1:] %}
    {{- ", but " if contrast else ", and " if commands[2:] or " and " in commands | join else " and " }}{% endif %}{{ commands[-1] }}
  also: 'also{{ "," if note.startswith(("don''t", "in ")) }} {{ note }}'
  of object: '{{ note if holder in note else note | replace("able it", "able the " ~ holder) if note.endswith("able it") else "for the " ~ holder ~ ", " ~ note }}'
  truth: '{{ value | lower }}'
  nothing: '{{ "an empty list" if is_list else "nothing" }}'
  object: '{{ "an entry with " ~ fields | listed if in_list and fields[1:] else fields[0] if fields | length == 1 and not in_list else "(" ~ fields | join(", ") ~ ")" }}'
  field: '{% if taken %}{{ value }} as the {{ label }}{% elif is_key and label[2:3] == "-" and label[3:] is upper %}{{ value }} in {{ label }}{% else %}{{ label }} {{ value }}{% endif %}'
  item: >-
    {{ lead }}{{ " " if lead and fields }}{{ "" if not fields else "(" ~ fields | join(", ") ~ ")" if lead and terse else "with " ~ fields | listed }}
  part: >-
    {% if label == "default" or (label == "name" and whole.endswith(("category", "tag", "label", "status", "state", "priority", "type", "project", "team", "group", "branch"))) %}{{ whole }}
    {%- elif label.startswith(whole) or label.endswith(whole | singular) %}{{ label }}
    {%- elif label.startswith(("minimum ", "maximum ")) %}{{ label[:8] }}{{ whole }} {{ label[8:] }}
    {%- elif label in ("mobile", "home", "work", "personal", "primary", "secondary", "billing", "shipping", "first", "last", "full", "minimum", "maximum", "start", "end") %}{{ label }} {{ whole | singular }}
    {%- elif whole.endswith("address") and label.endswith(("city", "country", "state", "region", "postal code", "zip", "street")) %}{{ whole.removesuffix("address") }}{{ label }}
    {%- elif label.split()[0] == whole.split()[-1] %}{{ (whole.split()[:-1] + [label]) | join(" ") }}
    {%- elif whole in ("notes", "comments", "emails", "links", "urls", "IDs", "limits") and " " not in label %}{{ label }} {{ whole }}
    {%- elif " " in whole and " " in label %}{{ whole.split()[-1] }} {{ label }}
    {%- else %}{{ whole.removesuffix(" details").removesuffix(" information").removesuffix(" data") }} {{ label }}{% endif %}
  named: >-
    {% if noun == "project" and value is upper %}{{ noun | plural if many else noun }} {{ value | replace('"', "") }}
    {%- elif (bare and not is_object) or value.startswith(noun ~ "-") or (noun.endswith("member") and "@" in value) or (noun.endswith(("language", "locale", "country")) and value.endswith(")")) %}{{ value }}
    {%- elif is_choice and not value[0].isdigit() %}the {{ value }} {{ noun }}
    {%- elif not many and (value | trim('"') is lower or noun == "department") and (value | trim('"')).isalpha() and noun.endswith(("table", "workspace", "project", "team", "group", "collection", "database", "namespace",
      "schema", "bucket", "index", "field", "column", "property", "environment", "service", "organization", "cluster", "queue", "channel", "repository", "site", "department")) %}the {{ value }} {{ noun }}
    {%- else %}{{ "" if is_record and not bare and not (value[0] == '"' and " " in value and not many) else "the " }}{{ noun | plural if many else noun }} {{ value }}{% endif %}
  as: '{{ value }} as {{ "the" if definite else "an" if noun[0] in "aeio" else "a" }} {{ noun }}'
  one: 'a {{ noun }}'
  in full: '{{ "its full details" if record == "it" else "the full details of " ~ record }}'
  new value: '{{ "with" if verb == "replace" else "to" }} {{ value }}'
  same: 'that {{ noun }}'
  held: '{{ "Attached " ~ ("file" if label in ("body", "attachment", "attachments", "content", "data") else label) if upload else "Always pass this " ~ label if always else label | sentence }}'
  my: '{{ "the attached" if upload else "my" }} {{ "file" if upload and label in ("body", "attachment", "attachments", "content", "data") else label }}'
  moment: >-
    {% if days in (-1, 0, 1) %}{{ ("yesterday", "today", "tomorrow")[days + 1] }}
    {%- else %}{{ at.day }} {{ ("January", "February", "March", "April", "May", "June", "July", "August", "September", "October",
      "November", "December")[at.month - 1] }}{{ "" if same_year else " " ~ at.year }}{% endif %}
    {%- if has_time and at.hour == 12 and not at.minute %} at noon
    {%- elif has_time %} at {{ (at.hour - 1) % 12 + 1 }}{{ ":%02d" % at.minute if at.minute }}{{ "am" if at.hour < 12 else "pm" }}{% endif %}
  period: >-
    {% set day, _, begins = start.partition(" at ") %}{% set last, _, ends = end.partition(" at ") %}
    {{- begins ~ " to " ~ ends ~ (" on " if day[0].isdigit() else " ") ~ day if day == last and begins and ends else start ~ " to " ~ end }}
  pick by label: >-
    the {{ "one" if is_at_hand else noun }} {% if key in ("title", "subject", "headline", "summary") %}titled
    {%- elif key.endswith("name") or key in ("label", "login", "nick") %}called
    {%- elif key in ("text", "content", "body", "message") %}that says
    {%- else %}with the {{ field }}{% endif %} {{ value }}
  pick by newest: 'the newest {{ "one" if is_at_hand else noun }}'
  pick by position: 'the {{ "last" if value else "first" }} {{ "one" if is_at_hand else noun ~ (" on the list" if in_list else " listed") }}'
  reference: >-
    {% if item %}{{ "the " ~ part ~ " of " if part }}{{ item }}
    {%- elif is_me and not part %}{{ "me" if pronoun else "my account" }}
    {%- elif step %}the {{ part or noun }} from the {{ ("first", "second", "third")[step - 1] if step < 4 else "last" }} step
    {%- elif part %}{{ "its" if (is_latest and is_alone) or not whole else "that " ~ whole ~ "'s" }} {{ part }}
    {%- elif is_found %}the {{ noun }} that comes up
    {%- elif is_new and is_latest and pronoun %}it
    {%- else %}{{ "the new" if is_new else "that" }} {{ noun }}{% endif %}
  article: >-
    {% if one and (action in ("create", "add", "act", "delete", "remove") or not first) %}{{ "an" if noun[0] in "aeio" or noun[:2] in ("un", "up") else "a" }}
    {% elif one or (first and action in ("get", "list", "update") and not noun.endswith("information")) %}the
    {% endif %}{{ " " }}{{ noun }}
  default verb: '{{ {"list": "list", "create": "create", "update": "update", "delete": "delete"}.get(action, "get" if effect == "read" else "send" if noun in ("sms", "email", "message", "notification", "fax", "invitation", "feedback") else "run") }}'
  condition: '{% if is_flag %}it''s {{ label }}{% else %}its {{ label }} is {{ value }}{% endif %}'
  next page: 'get the next page too'
  from zero: 'I''m counting from 0'
  own zone: 'I''m giving times by my own clock'
  exact limit: 'it has to be exactly that limit, in one request'
  afresh: '{{ "the list may be out of date, so look it up separately" if in_list else "I want to see what was actually saved, so fetch it again" }}'
  noted: '{{ text }}{{ " (" ~ notes | join("; ") ~ ")" if notes }}'
  notes: '{% for note in notes %}{{ note | sentence }}.{{ " " if not loop.last }}{% endfor %}'
