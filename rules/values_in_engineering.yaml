# Concepts of running software, of data and models, and of apps and scenes. See values.yaml.
values:
  # Building and running.
  source file: {like: file, domains: [code], any: [docs/setup.md, src/checkout.py, config/settings.yaml, src/api/orders.ts, README.md]}
  plain file: {like: file, of: [read file, write file, edit file], outside: [code, notes]}
  searched directory: {like: directory, names: [path], of: [search, glob, grep], described: '^$|director|folder', outside: [code, notes]}
  script path: {like: file, of: [script], any: [scripts/deploy.sh, scripts/cleanup.sh]}
  settings file: {like: file, of: [config, configuration, compose, manifest, setting, spec], any: [config/staging.yaml, config/production.yaml]}
  archive file: {like: file, names: [archive, archive path, archive file, zip file, zip path], any: [site.zip, backups/march.zip]}
  photo of a face: {like: image file, described: '^[^.]*\b(fac(e|ial)|selfie|portrait|headshot)', any: [photos/selfie.jpg, photos/portrait.jpg]}
  scanned document: {like: image file, of: [verification, verify, ocr, scan], described: '^(?!.*(fac(e|ial)|selfie)).*image', any: [scans/scan-01.jpg, scans/scan-02.jpg]}
  logo file: {like: image file, described: '^[^.]*\b(logo|favicon|icon)\b', any: [images/logo.png, images/logo-small.png]}
  resulting file: {like: file, names: [final filename, final file name, result filename], role: output, of: [pdf], any: [final.pdf, for-review.pdf]}
  data url: {like: url, described: '^[^.]*\b(csv|ndjson|spreadsheet)\b', any: ['https://files.example.com/customers.csv']}
  test file: {like: file, names: [spec, spec name, spec file, test file, test path], role: '', outside: [cloud, clusters], of: [test, spec file], any: [checkout.spec.ts, login.spec.ts]}
  entry file: {like: file, names: [entry file, main file], any: [server.js, src/index.js]}
  log file: {like: file, names: [log path, log file], any: [logs/app.log, logs/error.log]}
  key path: {like: file, names: [key path, identity file, cert path, certificate path], role: '', any: [/home/maya/.ssh/deploy_key]}
  host directory: {like: mount point, names: [host path, volume path, install path, download path, data directory, data dir], any: [/srv/data, /opt/app]}
  working directory: {like: directory, names: [workdir, work dir, working dir, base directory, base dir, root directory, project directory, project dir, project root, workspace root], any: [/srv/code/web, /srv/code/api]}
  cookie path: {like: site path, of: [cookie], any: [/, /account]}
  branch prefix: {names: [prefix], of: [branch], any: [feature/, hotfix/]}
  script content: {like: shell command, names: [content, body], of: [script], outside: [web, scenes], any: [apt-get update, systemctl restart nginx]}
  variables to set: {like: environment variables, names: [variable], of: [variable, env]}
  mailbox part: {names: [local part], any: [info, sales, support]}
  frame selector: {like: selector, names: [iframe selector, frame selector], aligned: false, any: ['#payment-frame']}
  test command: {names: [test command], any: [npm test, pytest]}
  deploy command: {names: [deploy command], any: [./deploy.sh]}
  scheduled command: {like: shell command, of: [scheduled, cron, job], any: [./backup.sh, python cleanup.py]}
  init script: {like: startup script, names: [init script, build script, setup script]}
  command options: {like: argument, names: [argument, flag, run option, extra arg], of: [browser, command, run, launch, process, exec], vague: true, any: [--verbose, --no-cache]}
  variable as text: {names: [env, env var, environment variable], described: variable, any: [LOG_LEVEL=debug, PORT=8080]}
  exposed port: {like: port, names: [port expose, exposed port, container port, host port], any: [3000, 8080]}
  image of a service: {like: container image, of: [docker, container, registry, database, service, pod], described: '^(?!.*(base.?64|URL))'}
  server size: {like: machine size, names: [size, server type, flavor, plan], of: [server, droplet, instance, vm, machine, node], domains: [cloud], vague: true}
  data center: {like: region, names: [datacenter, data center, availability zone]}
  provider of a cloud: {like: cloud provider, names: [provider, provider name], domains: [cloud], vague: true}
  function runtime: {names: [runtime], of: [function, lambda], vague: true, any: [python3.12, nodejs22.x]}
  function handler: {names: [handler, entry point], of: [function, lambda], any: [index.handler, app.main]}
  function code: {like: program, names: [code, source], of: [function, lambda, worker], described: 'source|^$'}
  package version: {like: version, of: [package, dependency, library, module, chart, crate, app, sdk], any: [2.4.1, 1.9.0, 3.0.2]}
  package registry: {like: ecosystem, names: [registry], of: [package], vague: true}
  app package: {like: application id, names: [package, package name, app package], domains: [mobile]}
  app on a phone: {like: name, of: [app, application], domains: [mobile], en: [Calendar, Maps, Camera, Notes], zh: [日历, 地图, 相机]}
  handset: {like: name, of: [device, simulator, emulator], domains: [mobile], any: [Pixel 8, iPhone 15, Galaxy S24]}
  check method: {like: request method, names: [method], of: [check, monitor, probe], vague: true}
  url scheme: {names: [scheme], outside: [accounting], vague: true, any: [https, http]}
  returned code: {like: status code, names: [return code, expected status], any: [200, 204]}
  referrer: {like: website, names: [referer, referrer url]}
  monitored scope: {names: [scope, tag, monitor tag], domains: [monitoring], of: [downtime, monitor, host, metric, silence], any: ['env:staging', 'service:checkout', 'team:payments']}
  monitor name: {like: name, names: [name, title], of: [monitor, check, probe, slo], domains: [monitoring], en: [Checkout latency, API error rate, Homepage uptime], zh: [结算延迟, 接口错误率]}
  traced operation: {names: [operation, transaction, span name, operation name, transaction name, culprit], domains: [monitoring], vague: true, any: [GET /checkout, POST /orders]}
  alert receiver: {names: [receiver, contact point, notification channel], domains: [monitoring], any: [ops-oncall, payments-team]}
  runbook: {like: url, of: [runbook, playbook, documentation, doc], any: ['https://docs.example.com/runbooks/checkout']}
  error title: {like: name, names: [name, title], of: [error, exception, crash, occurrence], en: [TimeoutError in checkout, Null reference in cart, Connection refused], zh: [结算超时, 购物车空指针]}
  secret value: {like: password, names: [value], of: [secret], described: secret}
  cookie value: {names: [value], of: [cookie], any: ['{hex:10}']}
  located element: {like: selector, names: [value], described: locator,
    beside: {'^(id|name|class|class.?name)$': [submit, search], ^xpath$: [//button, //form//input], '^tag': [button, input], 'link.?text': [Sign in]}}
  window handle: {like: id, names: [handle], of: [window, tab]}
  scan type: {names: [type], of: [scan], vague: true, any: [quick, full]}
  sync mode: {names: [mode, type], of: [sync, backup, replication], vague: true, any: [incremental, full]}
  event of a hook: {names: [event, event type, topic, event name], of: [webhook, hook], vague: true, outside: [code], any: [order.created, order.updated]}
  opaque state: {like: fingerprint, names: [state], role: '', described: 'opaque|csrf'}
  megabytes: {names: [memory mb, memory size, ram mb], role: number, any: [256, 512, 1024]}
  disk: {like: storage, names: [disk, storage, disk size, volume size, storage size]}
  queued job: {like: name, of: [job], domains: [queues], any: [send-receipt, resize-image, sync-contacts]}
  job data: {names: [data, payload], of: [job, event, message, task], domains: [queues, messaging], any: [{order_id: '1042'}, {user_id: '7713'}]}
  log line: {like: text, names: [message, line, entry], of: [log], en: [Retrying after a timeout, Processed 120 rows], zh: [超时后重试, 已处理120行]}
  process input: {like: shell command, names: [input], of: [process, terminal, shell]}
  command flags: {names: [flag], any: [{output: json}]}
  field of a secret: {names: [field], domains: [secrets], any: [password]}
  standard input: {names: [stdin], any: ['yes']}
  vault name: {like: name, of: [vault], en: [Personal, Engineering, Shared], zh: [个人, 团队共享]}
  template variables: {names: [data, variable, context], described: 'template (variable|data)|placeholder', any: [{name: Maya, total: '120'}]}
  contact details: {names: [contact detail, contact info], any: [{email: maya.lindqvist@example.com}]}
  hook path: {like: site path, names: [webhook path, callback path], any: [/orders, /signups]}
  values file: {like: settings file, names: [value file, patch file, env file]}
  deploy message: {like: commit message, names: [message], of: [deploy, deployment, release, version]}
  cloud add-on: {names: [addon, add on], outside: [hotels, travel], vague: true, any: [postgres, redis]}
  service target: {names: [target, objective], of: [slo, sla], role: number, any: [99, 99.5, 99.9]}
  delivery guarantee: {names: [qos], role: number, any: [1, 2]}
  device topic: {names: [topic], described: 'mqtt', any: [home/kitchen/temperature]}
  message key: {names: [key], domains: [messaging], any: [order-1042, user-7713]}
  message payload: {like: json text, names: [payload, value], of: [publish, produce]}
  network condition: {names: [network condition, throttling], vague: true, any: [Slow 3G, Fast 4G]}
  test name: {names: [test name], role: name, any: [test_checkout_total, test_login]}
  cluster action: {names: [verb], domains: [clusters], vague: true, any: [get, list, watch]}
  workload patch: {names: [patch, patch data], domains: [clusters], any: [{spec: {replicas: 3}}]}
  request parameters: {names: [query param, query parameter, query], described: '^$|query param', of: [api, request, http, fetch], any: [{limit: '10'}, {status: active}]}
  posted data: {like: json text, names: [value, data], described: '^data to (post|put|patch|send) in the body'}
  selected value: {like: option label, names: [value], described: '^(the )?values? to select'}
  raw body: {like: json text, names: [raw body]}
  build parameters: {names: [parameter, param, input, variable], of: [build, pipeline, workflow, job, trigger], any: [{environment: staging}, {version: 2.4.1}]}
  indicator of compromise: {like: ip address, names: [ioc, observable]}
  attack technique: {names: [technique id], any: [T1059, T1566]}
  network number: {names: [asn], types: [string, integer], any: [64500, 64511]}
  severity score: {names: [cvss, cvss score], role: number, any: [7, 9]}
  file hash: {like: commit hash, names: [file hash], any: ['{hex:64}']}
  salt: {like: fingerprint, names: [salt]}
  file handle: {like: id, names: [file handle, upload handle]}
  translation key: {names: [key], of: [translation, locale, string], any: [checkout.title, nav.sign_in]}
  markup mode: {like: markup format, names: [parse mode], vague: true}
  desktop app: {like: app on a phone, names: [app, application, app name], of: [shortcut, window, launch, activate, quit]}
  position in a series: {like: ordinal, names: [thought number, step number, attempt number, bin number], outside: [accounting]}
  token budget: {like: length of text, names: [token], any: [2000, 5000]}
  thought: {like: text, names: [thought], role: '', en: [Compare the two plans on cost first, The delay may come from the database], zh: [先比较两个方案的成本]}

  # Data and models.
  language model: {names: [model, model name, llm], domains: [assistants], vague: true, any: [llama-3.1-8b, mistral-small, qwen2.5-7b]}
  speech model: {names: [model], of: [transcriber, transcribe, transcription, voice, speech, tts], vague: true, any: [multilingual-v2, large-v3]}
  embedding model: {names: [model, model name], of: [embedding, embed], vague: true, any: [all-MiniLM-L6-v2, bge-small-en]}
  chat role: {names: [role], domains: [assistants], of: [message, chat], vague: true, any: [user]}
  message to a model: {like: prompt, names: [message, content], domains: [assistants], of: [chat, completion]}
  system message: {like: standing instruction, names: [system]}
  stop sequence: {names: [stop, stop sequence], domains: [assistants], any: [END, '###']}
  epochs: {names: [epoch], described: '^(?!.*(unix|time|second))', role: number, any: [5, 10, 20]}
  learning rate: {names: [learning rate, lr, weight decay], role: number, any: [0.001, 0.0005, 0.01]}
  model metric: {like: metric, domains: [learning], any: [accuracy, loss, f1]}
  hyperparameters: {names: [hyperparameter, hyperparam], any: [{learning_rate: 0.001}, {epochs: 10}]}
  hypothesis: {like: text, names: [hypothesis], role: '', en: [A shorter form will raise signups], zh: [缩短表单能提高注册率]}
  stored passage: {like: prose, names: [document, text, passage, chunk], domains: [vectors], role: text}
  data source type: {like: database engine, names: [source type, database type, db type, connector type, dialect], of: [connection, source, database, datasource], vague: true}
  comment on a table: {like: schema comment, of: [comment], domains: [sql]}
  enumerated value: {names: [value], of: [enum], described: '^$|enum', any: [pending, shipped, delivered]}
  data warehouse: {names: [warehouse], domains: [sql], any: [COMPUTE_WH, REPORTING_WH]}
  chart axis: {names: [x, x field, x column], of: [chart, plot], any: [month, region]}
  plotted measure: {names: [y, y field, y column], of: [chart, plot], any: [revenue, orders]}
  chart rows: {names: [data], of: [chart, plot, graph], any: [{category: North, value: 120}, {category: South, value: 95}]}
  kind of content: {like: modelled type, names: [content type, document type], of: [entry, query], vague: true}
  entry fields: {names: [field], of: [entry], described: 'locali[sz]ed', any: [{title: {en-US: Spring sale}}]}
  validation rule: {names: [validation], any: [{unique: true}]}
  template text: {like: prompt, names: [template], described: 'prompt template|placeholder', en: ['Summarize this in three bullets'], zh: [用三句话总结]}
  funnel step: {like: tracked event, names: [step], of: [funnel]}
  connection details: {names: [connection detail, connection config, detail, connection], of: [database, connection], any: [{host: db.example.net, port: 5432}]}
  stored query: {names: [query], described: 'native|\bsql\b', any: [{query: SELECT count(*) FROM orders}]}
  display settings: {names: [visualization setting, display setting, chart option, style], any: [{show_legend: true}, {color: blue}]}
  comma-separated rows: {names: [csv content, csv data, csv text, csv string], any: ['Oslo,120,shipped', 'Lima,95,pending']}
  design prompt: {like: prompt, of: [template, design, theme, layout], en: [A clean one-page layout with our logo at the top], zh: [简洁的单页版式，顶部放公司标志]}
  xml: {names: [xml, xml content], any: ['<order id="1042"><total>45</total></order>']}
  markdown: {like: text, names: [markdown], en: ['The launch is on **Thursday**', '## Next steps'], zh: ['上线时间是**周四**']}
  latex: {names: [latex, tex], any: ['E = mc^2', 'a^2 + b^2 = c^2']}
  diagram source: {like: diagram, names: [mermaid, mermaid code, diagram code, diagram source]}
  color channel: {names: [red, green, blue], types: [number], role: number, any: [0.2, 0.5, 0.8]}
  style rules: {like: style sheet, names: [css, css style], described: '^(?!.*selector)'}

  # Scenes.
  scene node: {like: scene object, of: [node, gameobject, game object, actor, mesh, item], domains: [scenes], any: [Player, Enemy, MainCamera, Door]}
  scene title: {like: name, names: [name, scene], of: [scene, level], domains: [scenes], any: [MainMenu, Level1, Forest]}
  texture file: {like: file, of: [texture, sprite], any: [textures/player.png, textures/brick.png]}
  asset file: {like: file, of: [prefab, asset], domains: [scenes], any: [Assets/Prefabs/Player.prefab, Assets/Prefabs/Door.prefab]}
  mesh file: {like: file, of: [model, mesh], domains: [scenes], any: [models/chair.glb, models/tree.glb]}
  scene component: {names: [component, component type, component name], domains: [scenes], vague: true, any: [Rigidbody, BoxCollider]}
  scene script: {names: [script name, class name], domains: [scenes], role: name, any: [PlayerController, DoorTrigger]}
  scene tag: {names: [tag, layer], domains: [scenes], vague: true, any: [Player, Ground]}
  scene properties: {names: [property], domains: [scenes], any: [{visible: false}]}
