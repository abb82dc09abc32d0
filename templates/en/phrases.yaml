# The small pieces of English. docs/templates.md lists the variables that each gets.

# How an argument is said, by its role, and where in the clause that goes.
# `ROLE in ACTION` is tried before `ROLE`.
arguments:
  any: {with: '{{ label }} {{ value }}'}
  any in update: {set: 'the {{ noun if is_taken else label }} to {{ value }}'}
  record:
    after: >-
      {% if entity.endswith(("card", "method")) and effect != "read" and action != "delete" and noun != "card" %}using
      {%- elif verb in ("add", "remove") and entity != "user" %}{{ "to" if verb == "add" else "from" }}
      {%- elif entity in ("repository", "channel", "guild", "server", "workspace", "project", "folder", "directory", "organization",
        "lobby", "database", "table", "bucket", "namespace", "calendar", "space", "thread", "collection", "cluster", "file", "sheet", "workbook", "spreadsheet", "document", "base") %}in
      {%- elif entity in ("branch", "board", "device", "page") or (effect != "read" and entity in ("issue", "pull request", "ticket", "message", "post")) %}on
      {%- else %}for{% endif %} {{ value }}
  attached record: {with: '{{ value }}'}
  taken: {aside: 'using {{ value }} as the {{ noun }}'}
  number:
    with: >-
      {% if label.startswith("maximum ") and label != label | singular %}at most {{ value }} {{ label[8:] }}
      {%- elif label.endswith((" cm", " mm", " px", " seconds", " minutes", " days", " milliseconds")) -%}
        {{ "an" if label[0] in "aeio" else "a" }} {{ label.rpartition(" ")[0] }} of {{ value }} {{ label.rpartition(" ")[2] }}
      {%- elif label != label | singular and label not in ("flags", "permissions") %}{{ value }} {{ label | singular if value == "1" else label }}
      {%- elif label.endswith(("line", "index", "position", "number", "priority", " by", " of", " to")) or label in ("head", "tail", "flags", "permissions", "nonce") %}{{ label }} {{ value }}
      {%- else %}{{ "an" if label[0] in "aeio" else "a" }} {{ label }} of {{ value }}{% endif %}
  held: {aside: 'using {{ value }}'}
  empty: {with: 'an empty list of {{ label }}'}
  empty in update: {set: 'the {{ label }} to an empty list'}
  'null': {with: 'no {{ label }}'}
  null in update: {note: 'clear the {{ label }}'}
  name: {after: 'called {{ value }}'}
  name in get: {last: 'for {{ value }}'}
  name apart: {with: 'the name {{ value }}'}
  title apart: {with: 'the title {{ value }}'}
  title: {after: 'titled {{ value }}'}
  text: {last: 'saying {{ value }}'}
  text in get: {with: '{{ label }} {{ value }}'}
  text in list: {with: '{{ label }} {{ value }}'}
  description: {with: 'the {{ label }} {{ value }}'}
  reason: {aside: 'giving {{ ''"'' ~ value ~ ''"'' if is_choice else value }} as the {{ label }}'}
  reason in update: {aside: 'giving {{ value }} as the {{ label }}'}
  query: {after: 'matching {{ value }}'}
  place: {after: 'in {{ value }}'}
  from: {after: 'from {{ value }}'}
  to: {after: 'to {{ value }}'}
  when: {after: 'for {{ value }}'}
  due: {aside: 'due {{ value }}'}
  since: {after: 'starting {{ value }}'}
  since in list: {after: '{{ label if label in ("after", "since") else "from" }} {{ value }}'}
  until: {after: '{{ "before" if label == "before" else "until" }} {{ value }}'}
  year: {after: 'for {{ value }}'}
  replaced: {aside: 'replacing {{ value }}'}
  replaced in update: {after: 'to replace {{ value }}'}
  replacement: {aside: 'putting in {{ value }}'}
  replacement in update: {after: 'with {{ value }}'}
  market: {after: 'for the {{ value }} {{ label }}'}
  sum: {after: 'for {{ value }}'}
  assigned to in update: {note: 'assign it to {{ value }}'}
  assigned to in list: {that: 'are assigned to {{ value }}'}
  line: {after: 'at line {{ value }}'}
  start line: {aside: 'starting at line {{ value }}'}
  end line: {aside: 'ending at line {{ value }}'}
  first lines: {aside: 'just the first {{ value }} lines'}
  last lines: {aside: 'just the last {{ value }} lines'}
  containing: {that: 'contain {{ value }}'}
  not containing: {that: 'don''t contain {{ value }}'}
  selector: {after: 'at {{ value }}'}
  kind: {after: 'of type {{ value }}'}
  object: {note: 'for the {{ label }}, use {{ value[1:-1] if value.startswith("(") and not many else value }}'}
  choice:
    with: >-
      {% if label.endswith(("severity", "priority", "level", "confidence", "contrast")) %}{{ value }} {{ label }}
      {%- elif label.endswith(("method", "mode", "model", "format", "style", "scheme", "side", "part", "button", "channel", "layout",
        "ecosystem", "service", "section", "scale", "role", "plan", "tier", "strategy", "range", "unit", "scope")) %}the {{ value }} {{ label }}
      {%- elif label in ("status", "state", "currency", "reaction", "event") %}{{ label }} {{ value }}
      {%- else %}{{ label }} set to {{ value }}{% endif %}
  limit: {aside: 'at most {{ value }} result{{ "s" if value != "1" }}'}
  page size: {aside: '{{ value }} per page'}
  page: {aside: 'page {{ value }}'}
  offset: {aside: '{{ "starting at offset" if value == "0" else "skipping the first" }} {{ value }}'}
  sort: {aside: '{{ "sorted" if value.endswith("scending") else "sorted by" }} {{ value }}'}
  direction: {aside: 'in {{ value }} order'}
  fields: {note: 'I only need the {{ value }} field{{ "s" if many }}'}
  output: {note: 'save the output to {{ value }}'}
  flag confirm: {note: '{{ "I confirm, so go ahead" if on else "send it as not confirmed" }}'}
  flag option: {with: '{{ words }} turned {{ "on" if on else "off" }}'}
  flag option in update: {note: 'turn {{ words }} {{ "on" if on else "off" }}'}
  flag does: {note: '{{ "" if on else "don''t " }}{{ words }}'}
  flag include: {note: '{{ "include" if on else "leave out" }} {{ words }}{{ " ones" if words.endswith("ed") }}'}
  flag exclude: {note: '{{ "leave out" if on else "don''t leave out" }} {{ words }}{{ " ones" if words.endswith("ed") }}'}
  flag only: {note: '{{ "I only want" if on else "don''t limit it to" }} the {{ words }} ones'}
  flag all: {note: '{{ "I want all of them" if on else "I don''t need all of them" }}'}
  flag force: {note: '{{ "force it" if on else "don''t force it" }}'}
  flag must: {note: '{{ "make them" if on else "don''t make them" }} {{ words }}'}
  flag enable: {note: 'turn {{ words }} {{ "on" if on else "off" }}'}
  flag quality: {note: '{{ "make it" if on else "it shouldn''t be" }} {{ words }}'}
  flag quality in list: {that: '{{ "are" if on else "aren''t" }} {{ words }}'}
  flag has: {note: 'turn {{ words }} {{ "on" if on else "off" }}'}
  flag has in list: {that: 'have {{ words | plural if on else "no " ~ words | plural }}'}
  happened in list: {that: 'were {{ label.removesuffix(" at").removesuffix(" on").removesuffix(" date") }} {{ "on " if value[0].isdigit() }}{{ value }}'}
  happened around in list: {that: 'were {{ label }} {{ value }}'}
  flag sort: {note: '{{ "mark it as" if on else "it shouldn''t be" }} {{ "an" if words[0] in "aeiou" else "a" }} {{ words }}'}
  flag sort in list: {that: '{{ "are" if on else "aren''t" }} {{ words | plural }}'}

# Whole phrases for "ACTION ENTITY", used when the call has every role that one names.
idioms:
  create reminder: 'set a reminder for {{ when }} saying {{ text }}'

words:
  list: '{{ items[:-1] | join(", ") }} and {{ items[-1] }}'
  quoted: '{% if ''"'' in text %}`{{ text }}`{% else %}"{{ text }}"{% endif %}'
  truth: '{{ "on" if value else "off" }}'
  nothing: '{{ "an empty list" if is_list else "nothing" }}'
  object: '{{ fields[0] if fields | length == 1 and not in_list else "(" ~ fields | join(", ") ~ ")" }}'
  field: '{% if taken %}{{ value }} as the {{ label }}{% else %}{{ label }} {{ "= " if is_key }}{{ value }}{% endif %}'
  part: >-
    {% if label in ("name", "default") %}{{ whole }}
    {%- elif label.startswith(whole) or label.endswith(whole | singular) %}{{ label }}
    {%- elif label.split()[0] == whole.split()[-1] %}{{ (whole.split()[:-1] + [label]) | join(" ") }}
    {%- else %}{{ whole }} {{ label }}{% endif %}
  named: >-
    {% if bare and not is_object %}{{ value }}
    {%- elif is_choice %}the {{ value }} {{ noun }}
    {%- else %}{{ "" if is_record and not bare else "the " }}{{ noun | plural if many else noun }} {{ value }}{% endif %}
  as: '{{ value }} as {{ "the" if definite else "an" if noun[0] in "aeio" else "a" }} {{ noun }}'
  one: 'a {{ noun }}'
  in full: '{{ "its full details" if record == "it" else "the full details of " ~ record }}'
  new value: 'to {{ value }}'
  same: 'that {{ noun }}'
  held: '{{ "Attached " ~ ("file" if label == "body" else label) if upload else label | sentence }}'
  my: '{{ "the attached" if upload else "my" }} {{ "file" if label == "body" else label }}'
  moment: >-
    {% if days in (-1, 0, 1) %}{{ ("yesterday", "today", "tomorrow")[days + 1] }}
    {%- else %}{{ at.day }} {{ ("January", "February", "March", "April", "May", "June", "July", "August", "September", "October",
      "November", "December")[at.month - 1] }}{{ "" if same_year else " " ~ at.year }}{% endif %}
    {%- if has_time %} at {{ (at.hour - 1) % 12 + 1 }}{{ ":%02d" % at.minute if at.minute }}{{ "am" if at.hour < 12 else "pm" }}{% endif %}
  pick by label: >-
    the {{ noun }} {% if key in ("title", "subject", "headline", "summary") %}titled
    {%- elif key.endswith("name") or key in ("label", "login", "nick") %}called
    {%- elif key in ("text", "content", "body", "message") %}that says
    {%- else %}with the {{ field }}{% endif %} {{ value }}
  pick by newest: 'the newest {{ noun }}'
  pick by position: 'the {{ "last" if value else "first" }} {{ noun }} {{ "on the list" if in_list else "shown there" }}'
  reference: >-
    {% if item %}{{ "the " ~ part ~ " of " if part }}{{ item }}
    {%- elif step %}the {{ part or noun }} from the {{ ("first", "second", "third")[step - 1] if step < 4 else "last" }} step
    {%- elif part %}{{ "its" if (is_latest and is_alone) or not whole else "that " ~ whole ~ "'s" }} {{ part }}
    {%- elif is_found %}the {{ noun }} that comes up
    {%- elif is_new and is_latest and pronoun %}it
    {%- else %}{{ "the new" if is_new else "that" }} {{ noun }}{% endif %}
  article: >-
    {% if one and (action in ("create", "add", "act", "delete", "remove") or not first) %}{{ "an" if noun[0] in "aeio" or noun[:2] in ("un", "up") else "a" }}
    {% elif one or (first and action in ("get", "list", "update") and not noun.endswith("information")) %}the
    {% endif %}{{ " " }}{{ noun }}
  default verb: '{{ {"list": "list", "create": "create", "update": "update", "delete": "delete"}.get(action, "get" if effect == "read" else "run") }}'
  condition: '{% if is_flag %}it''s {{ label }}{% else %}its {{ label }} is {{ value }}{% endif %}'
  next page: 'get the next page too'
  confirmation: 'I confirm, so go ahead'
  noted: '{{ text }} ({{ notes | join("; ") }})'
  notes: '{% for note in notes %}{{ note | sentence }}.{{ " " if not loop.last }}{% endfor %}'
