# What specs say, in any language.
spec_phrases:
  asks_to_confirm: ['^confirm(?:ed|ation)?$', '\b(?:user|explicit|ask\w*|requires?|needs?)\b[^.]{0,40}\bconfirm', '\b(?:double[- ]check|confirm|verify) with the user\b', '(?:需|请|用户).{0,6}确认']
  # In a tool's description, with the name of a tool that must be called first in a group.
  call_first: ['\b(?i:always|must) (?:first )?(?:call|use|run) [`''"]?([\w-]+)[`''"]?(?: tool)? (?i:first|before)\b', '\b(?i:must first|always first) (?:call|use|run) [`''"]?([\w-]+)']
  # The description of a whole number that is 1 for yes.
  numeric_flag: ['(?i)^(?:whether\b|(?:if )?set to 1\b|limit to (?:\w+ ){0,2}\w+s\b(?: that [\w ]+)?\.?$)']
  state_words: [pending, delivered, shipped, draft, archived, closed, completed, active]
  chooses_action: ['operation|action']
  directions: ['(?:asc|desc)(?:ending)?']
  undoing_verbs: [cancel, revoke, undo, unapprove]
  closing_verbs: [close, cancel, archive, resolve, refund, stop, disable, approve]
  tells_the_time: ['^(get )?(the )?(current |local )?(time|date|datetime|date time|now)$']
  ordered: ['\b(?:ordered|in order|sequence|route|waypoints?|stops|steps|same position|coordinates?|args|arguments)\b', '顺序|途经']
  # Of the records that go by name, those that people also ask for as "the newest".
  dated_entities: [release, tag, version, report, backup, snapshot, build, run, job, log]
  # Names of a result's lists that don't say what their items are.
  heaps: [data, datum, included, result, item, value, entry, record, object]
  # Last words of the fields by which people know a record that has a name as well.
  telling_labels: [title, name, subject, email]
  # Last words of a list's parameter that is matched against its records' labels.
  sought_by: [text, pattern, keyword, term, title, description, query, q, search]
  # A parameter's name and description, for the place that a record is moved or copied to.
  destination: ['^(target|dest\w*|to|new) ', '\b(target|destination)\b', '\bto (move|copy)\b.*\b(in)?to\b']
  # States in which a record can still be ended, best first.
  open_states: [pending, open, active, waiting, new, draft, scheduled, confirmed, accepted, running, placed, queued, in_progress, processing]
  # States for which people delete a record, best first.
  spent_states: [failed, error, expired, cancelled, canceled, inactive, disabled, archived, draft, closed, completed, finished, stopped, pending, placed]
  # Flags for which people end a record or delete it.
  spent_flags: [expired, disabled, blocked, banned, suspended, failed, flagged, completed, finished, resolved, stopped, paused, revoked, archived, trashed, closed, merged]
  # Words of a list's name that say it holds only some of the records.
  narrowing_words: [pending, active, upcoming, recent, recently, completed, archived, closed, open, scheduled, draft, starred, pinned, pins, followed, favorite, favorites, saved, shared, top, unread, overdue, new, featured, popular, trending, related, similar, low, report, reports]
  # Words by which a tool's name differs from that of another for the same job.
  variant_words: [advanced, basic, simple, legacy, raw, detailed, full, quick, smart, fuzzy, paginated, paged, extended, enhanced, lite]
  # A tool's name, as words, that says it can do whatever the service can.
  does_anything: ['\b(execute|exec|run|eval|evaluate|call|send|make|raw|custom|generic) (\w+ )?(sql|query|mutation|graphql|command|code|script|api|http)\b', '\b(start|run|spawn) (process|terminal|shell)$', '^\w+ (api|generic)$', '\b(api|http|rest|graphql) (request|call|query|get|post)$', '^(\w+ )?(sql|graphql|shell|bash|exec|execute|eval|evaluate|request|cli)$']
  # The same for reading.
  reads_anything: ['^(\w+ )?(search|fetch|query)$', '\b(get|read|fetch|search|list) (\w+ )?(resources?|objects?|entity|entities|anything)$', '\b(global|universal|unified) search\b']
  # A parameter's name, as words, whose value an agent may fairly choose or work out itself.
  never_asked: ['(^| )(lat|latitude|lng|lon|longitude|redirect|redirect ur[il])$', '^x( |$)', '^(y|z|left|top|width|height|page|offset|count|until|end|stop|position|thought|timestamp)$', '(^| )(page|size|namespace|version|revision|checksum|tags|zoom|[xy])$', '(^| )timeout( |$)', '^min ', '^(txn|transaction|entry|issue|invoice|posting) date$', '^(txn|request|correlation|trace) id$', '^(file ?name|save (to|as|path))$', '^(output|start|end) (path|file|filename|row|col|pos)$']
