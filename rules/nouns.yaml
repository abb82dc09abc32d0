# How the English nouns in names and descriptions inflect. In `singular` and `plural` the last
# pattern that matches is used, so general rules come first.
nouns:
  uncountable: [power, access, analytics, audio, auth, aws, baggage, blame, cash, code, content,
    cors, data, dns, equipment, evidence, feedback, freight, gps, hardware, health, help, history,
    https, info, information, insurance, intelligence, ios, kubernetes, logging, luggage, mail, media, metadata,
    money, music, news, oauth, os, playback, postgres, pricing, progress, redis, research, series,
    sms, software, species, storage, support, text, tls, traffic, usage, weather, work,
    alignment, documentation, formatting, guidance, highlighting, knowledge, maintenance, markdown,
    monitoring, numbering, padding, performance, protection, shading, spacing, tracking, criteria,
    billing, speech, html, javascript, sql, xml]
  singular:
    '(?<=[A-Za-z]{2})s$': ''
    '(ss|us|sis|xis|\bis|\bhas|\bas|\bthis|\balias|\bcanvas|\bgas|\bbias|\blens)$': '\1'
    '(?<=[a-z]{2})ies$': 'y'
    '(ss|sh|ch|x|zz)es$': '\1'
    '(status|alias|\bbus|bonus|campus|canvas|virus)es$': '\1'
    '(movie|cookie|calorie|cache|niche|menu|sku|cpu|gpu)s$': '\1'
    'analyses$': 'analysis'
    '(ind|matr)ices$': '\1ex'
    '\bpeople$': 'person'
    'children$': 'child'
    'shelves$': 'shelf'
  plural:
    '(?<=[A-Za-z0-9])$': 's'
    '(s|sh|ch|x|z)$': '\1es'
    '([^aeiou])y$': '\1ies'
    'sis$': 'ses'
    '\bperson$': 'people'
    'child$': 'children'
    'shelf$': 'shelves'

# With `language: auto`, a tool is asked for in the language whose `script` most of its description's opening is in.
languages:
  en: {}
  zh: {script: '[\u4e00-\u9fff]++(?![^。\n]{0,40}[\u3040-\u30ff])'}  # Before kana it is Japanese.
