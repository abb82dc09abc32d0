# What specs say, in any language.
spec_phrases:
  asks_to_confirm: ['^confirm(?:ed|ation)?$', '\b(?:user|explicit|ask\w*|requires?|needs?)\b[^.]{0,40}\bconfirm', '(?:需|请|用户).{0,6}确认']
  state_words: [pending, delivered, shipped, draft, archived, closed, completed, active]
  chooses_action: ['operation|action']
  directions: ['(?:asc|desc)(?:ending)?']
  undoing_verbs: [cancel, revoke, undo, unapprove]
  closing_verbs: [close, cancel, archive, resolve, refund, stop, disable, approve]
  subject_ends: ['(?<!name)(?<!list)(?<!array) (?:of|for|to|in|on|that|when|if)\b', '[.,;(]']
  tells_the_time: ['^(get )?(the )?(current |local )?(time|date|datetime|date time|now)$']
  ordered: ['\b(?:ordered|in order|sequence|route|waypoints?|stops|steps|same position|coordinates?|args|arguments)\b', '顺序|途经']
