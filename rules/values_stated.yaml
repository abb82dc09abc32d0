# Forms that a description states, which go before what a name suggests. See values.yaml.
# Where a name means a concept that the form is `like`, or one like that, the name stands.
# `stated` holds words of which the description must have one, so that few patterns are compiled.
values:
  stated email: {like: email, stated: [mail], described: '^(?:the |an? |optional )?(?:[\w'']+ ){0,2}e-?mail address(?:es)?\b(?! (?:id|type|is|to use))|^[^.]*\b(?:user|member)s?\b.*"?me"?, (?:an? )?e-?mail'}
  stated encoding: {like: encoded content, stated: [base64, base-64], described: '^(?!.*(?:not base-?64|\bor\b[^.]*base-?64|base-?64[^.]*\bor\b))[^.]{0,50}base-?64(?:url)?.encoded'}
  stated address: {like: url, stated: [url, link], described: '^(?:the |an? |optional )?(?:full |public |valid )?(?:URL|link) (?:of|to|for|at|that|where)\b'}
  stated token: {like: token, stated: [token], described: '^(?:the |your )?(?!page|next|paging|pagination|continuation|sync)\w+ (?:api |access |auth\w* )?token\.?$', outside: [coins]}
  stated size: {stated: [height], described: 'width>? ?x ?<?height', any: [1280x720, 390x844]}
  stated pair: {stated: [=value], described: '\b(?:key|name)\d?=value', any: [env=staging, team=payments, tier=backend]}
  stated markup: {like: markup, stated: [html], described: '^(?:the |new |optional )?html(?:-like)? (?:format|content|body|version|markup|text)|^[^.]{0,30}\b(?:body|content) (?:as|in) html\b(?! or)',
    any: ['<p>The launch has moved to <strong>Thursday</strong></p>', '<p>The report is ready for review</p>']}
  whole page: {like: markup, names: []}
  stated page: {like: whole page, stated: [html], described: '^[^.]{0,12}\b(?:complete|full|entire) html|doctype',
    any: ['<!DOCTYPE html><html><head><title>March report</title></head><body><h1>March report</h1></body></html>']}
  stated identifier: {stated: [snake, machine, identifier, spaces, letters], role: name, described: '^[^.]*\b(?:snake.case|machine.readable name|string identifier|identifier string)\b|\b(?:no|without) spaces\b|letters, (?:numbers|digits),? and \W*(?:underscores|_)',
    any: [welcome_offer, spring_launch, weekly_report]}
  stated emoji name: {stated: [emoji, '::', colons], described: 'name of the emoji|emoji (?:short ?)?(?:name|code)|without (?:::|colons)', any: [thumbsup, tada, eyes, rocket]}
  stated cron: {like: schedule, stated: [cron], described: '^[^.]{0,40}\bcron(?:tab)? (?:schedule|expression|format|syntax|string)'}
  stated spoken schedule: {like: spoken schedule, stated: [schedule], described: 'natural.language schedule'}
  stated period: {like: iso period, stated: [duration], described: 'ISO.?8601 duration'}
  stated epoch: {like: epoch, stated: [unix, epoch], described: '^(?![^.]*(?:milli|micro|nano|\bms\b))[^.]*\b(?:unix|epoch)\b', days: [1, 12], days_in_lists: [-20, -9]}
  stated fine epoch: {like: epoch in milliseconds, stated: [unix, epoch], described: '^(?=[^.]*(?:milli|\bms\b))[^.]*\b(?:unix|epoch)\b', days: [1, 12], days_in_lists: [-20, -9]}
  stated programming language: {like: programming language, stated: [programming], vague: true, described: '^[^.]{0,20}programming language'}
  stated language: {like: language, stated: ['639', language code], described: '^[^.]*(?:ISO.?639|\blanguage code)'}
  stated directory: {like: directory, stated: [director, folder, root path], described: '^(?![^.]*\b(?:file|id|name)\b)(?:\w+[:.]? ){0,4}(?:(?:directory|folder|root) path|path (?:to|of) the (?:\w+ ){0,2}(?:directory|folder|project))\b'}
  stated country: {like: country code, stated: [country, '3166'], outside: [addresses], described: '^(?![^.]*language)[^.]*(?:\b(?:two|2).(?:letter|character)\b[^.]{0,20}country|3166(?!-2)(?![^.]*alpha.?3))'}
  stated long country: {like: long country code, stated: [country, alpha], described: '^[^.]*(?:\b(?:three|3).(?:letter|character)\b[^.]{0,20}country|alpha.?3)'}
  stated currency: {like: currency, stated: ['4217'], described: '^[^.]*ISO.?4217'}
  stated airport: {like: airport, stated: [iata], described: '^(?![^.]*(?:airline|carrier|aircraft|city code))[^.]*\bIATA\b'}
  stated ticker: {like: ticker, stated: [ticker, symbol], described: '^[^.]{0,30}\b(?:ticker(?!.s)|stock symbol)', outside: [coins]}
  stated time of day: {like: time of day, stated: ['hh:mm'], described: '^(?!.*(?:yy|date|ISO|duration)).*\bHH:MM\b(?!:)'}
  stated clause: {like: condition, stated: [clause], described: '^(?:the |optional |an? )?(?:sql )?where clause'}
  stated group clause: {stated: [having], match: text, described: '^(?:the |optional |an? )?(?:sql )?having clause', any: [COUNT(id) > 10]}

  stated json: {like: json text, stated: [json], described: '^[^.]{0,50}(?:\bjson (?:string|format|object)|\bas json|json ?(?:串|字符串|格式))'}
  stated field: {like: field name, stated: [name of the], described: '^(?:the )?name of the (?:field|column) (?:in|that|which|to|containing)\b'}
  stated rows: {like: comma-separated rows, stated: [csv], described: '^(?:the |raw )*csv (?:text|data|content|string)'}
  stated link: {like: url, stated: [url], described: '^[^.]*\.? ?must be an? (?:valid |public )?URL'}

  # Units.
  stated gigabytes: {like: storage, stated: [gb, gigabyte], described: '^[^.]*(?:\bin |\()(?:gi?b|gigabytes)\b'}
  stated megabytes: {like: megabytes, stated: [mb], described: '^[^.]*memory[^.]*\bmb\b'}
  stated months: {like: months, stated: [months], described: '^[^.]*\b(?:in|number of) months\b'}
  stated years: {like: years, stated: [years], described: '^(?![^.]*\bage\b)[^.]*\b(?:(?:in|number of) years|years of)\b'}
  stated drawing units: {stated: [emu], role: number, described: '^[^.]*\bin EMU', any: [914400, 1828800, 2743200]}
  stated multiplier: {like: factor, stated: [multiplier], described: '^(?:\w+ ){0,3}multiplier\b'}
  stated rows of a table: {like: table rows, stated: [number of rows], described: '^number of rows (?:for|in) the (?:new )?table'}
  stated longest side: {like: pixels, stated: [pixel], described: '^max[^.]*\bin pixels'}

  # Code.
  stated script: {stated: [script, js], described: '^[^.]{0,25}\b(?:javascript|typescript|js|node\.js) (?:code|snippet|source|script)\b(?! file)',
    any: [console.log(2 ** 10), console.log(Date.now())], outside: [web]}
  stated shell script: {like: shell command, stated: [bash, shell], described: '^[^.]{0,25}\b(?:bash|shell) (?:code|snippet|script)\b(?! file)'}
  stated statement: {stated: [java, apex, 'c#', kotlin, groovy], described: '^[^.]{0,25}\b(?:java|apex|c#|kotlin|groovy) (?:code|snippet)\b', any: ['Integer total = 6 * 7;']}
  stated class: {stated: [class], described: '^[^.]{0,12}\b(?:body|source|code) of the (?:\w+ )?class\b', any: ['public class OrderService { }']}
