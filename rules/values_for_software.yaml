# Concepts for files, addresses, databases, query languages and free-form objects. See values.yaml.
values:
  # Code and files.
  owning person: {names: [owner], synthetic: true, any: [mlindqvist, tokafor, priya-r]}
  repository owner: {names: [owner, owner name], described: 'repo|org|account|package|^$', role: owner, synthetic: true, any: [acme, northwind, bluebird-labs, harbor-io]}
  repository: {names: [repo, repository, repo name, repository name], role: repository, bare: true, any: [web, api, mobile-app, docs, billing, design-system]}
  full repository: {names: [repo, repository, repository name, full name], described: 'owner/(name|repo)', role: repository, bare: true, any: [acme/web, acme/api, northwind/docs]}
  full name of a repository: {like: full repository, names: [full name], of: [repository, repo, fork]}
  repository path: {names: [repo path, repository path, working directory, cwd, project path], role: repository, bare: true, any: [/srv/code/web, /srv/code/api, /srv/code/billing]}
  branch: {names: [branch, branch name, head, ref name, git ref, branch filter, commitish], role: name, any: [fix/login-timeout, feature/csv-export, release/2.4, chore/update-deps, feature/dark-mode]}
  branch or tag: {like: branch, names: [ref], outside: [accounting, shops, prices]}
  base branch: {names: [base, base branch, from branch, default branch, target branch, base ref, old branch name], any: [main, develop, release/2.3]}
  diff target: {names: [target], of: [diff, git, commit, tag], any: [main, develop, release/2.3]}
  file:
    names: [path, file, filepath, file path, file name, filename, document, archive]
    role: file
    bare: true
    any: [docs/setup.md, notes/march.txt, reports/q1-summary.md, docs/pricing.md, notes/todo.txt]
  reviewed file: {like: file, of: [review, comment, diff, inline], domains: [code], any: [src/checkout.py, src/api/orders.ts, tests/test_cart.py]}
  output file: {names: [filename, file name, output, output path], described: '\bsave|output|write', role: output, bare: true, any: [results.txt, march-run.txt, checkout-page.txt],
    beside: {^csv$: [results.csv], ^json$: [results.json], ^pdf$: [results.pdf], ^html$: [results.html], '^(md|markdown)$': [results.md], ^xlsx$: [results.xlsx], ^png$: [results.png]}}
  output name: {names: [name], described: output file, role: output, bare: true, any: [march-report, site-backup]}
  table file: {names: [csv, csv path, csv file], bare: true, any: [exports/orders.csv, data/march.csv]}
  portable document: {names: [pdf, pdf path, pdf file], bare: true, any: [contracts/lease.pdf, invoices/march.pdf]}
  sheet: {names: [sheet, sheet name, worksheet, worksheet name], role: name, match: text, any: [Summary, Sales, Q1, Forecast]}
  output image: {names: [filename, file name, output, output path], of: [screenshot], described: '\bsave', role: output, any: [checkout-page.png, cart-before.png],
    beside: {'^jpe?g$': [checkout-page.jpg], ^webp$: [checkout-page.webp], ^pdf$: [checkout-page.pdf]}}
  script file: {names: [filename, file, path], described: '\b(code|script) from', bare: true, any: [scripts/smoke-test.js, scripts/fill-cart.js]}
  moved file: {names: [source, destination, src, dest, target], of: [file, directory, folder], bare: true, any: [notes/march.txt, archive/march.txt, drafts/plan.txt]}
  directory: {names: [directory, dir, dirpath, dir path, folder, directory path, folder path, path prefix, root, root path, base path, subdir, subdirectory, subfolder], bare: true, any: [/projects/website/, /projects/reports/, /shared/design/, /shared/finance/]}
  mount point: {like: directory, names: [mount path, mount point], any: [/data, /var/lib/app, /mnt/storage]}
  stored path: {like: directory, names: [path], of: [secret, parameter, vault], outside: [notes], any: [/backend, /payments, /shared]}
  library path: {like: directory, names: [path, folder path, root folder path, directory], domains: [films], any: [/media/library, /media/archive]}
  health path: {names: [healthcheck path, health check path, health path], bare: true, any: [/health, /status]}
  audio file: {like: file, names: [path, file, file path, file name, filename], domains: [speech], outside: [notes, documents], any: [audio/interview.mp3, audio/sample.wav, recordings/intro.mp3]}
  scene file: {like: file, names: [scene path, scene file], any: [scenes/main.tscn, scenes/player.tscn, scenes/level-one.tscn]}
  node path: {names: [node path], bare: true, any: [root/Player, root/World]}
  media directory: {like: directory, names: [output directory, output dir, output folder, save directory, download directory], any: [/home/maya/exports, /home/maya/Downloads]}
  bare prefix: {names: [prefix], vague: true, any: [inv, web, ops]}
  prefix of a path: {like: directory, names: [prefix], described: 'path|folder|director'}
  directory path: {names: [path], of: [directory, folder, tree, user, role, group], bare: true, any: [/projects/website/, /projects/reports/, /shared/design/]}
  ip address: {names: [ip, ip address, ipv], formats: [ipv4], bare: true, synthetic: true, any: [203.0.113.42, 198.51.100.17, 192.0.2.88]}
  ipv6 address: {formats: [ipv6], bare: true, synthetic: true, any: ['2001:db8::{hex:4}']}
  port: {names: [port], types: [integer, string], any: [8080, 5432, 8443]}
  header name: {names: [name, key], of: [header], role: name, any: [X-Request-Source, X-Campaign]}
  headers: {names: [header], any: [{Accept: application/json}]}
  translations: {names: [localization, translation], any: [{fr: Bienvenue}, {de: Willkommen}]}
  owner: {names: [org, organization, org name, organization name, organization login, org slug, organization slug, workspace slug], role: owner, synthetic: true, any: [acme, northwind, bluebird-labs, harbor-io]}
  project path: {names: [path, full path], of: [project, group, namespace], domains: [code], described: '(project|group|namespace)\b.{0,8}path|path of the (project|group)|slug', bare: true, any: [platform, web-tools, data-team]}
  workbook: {like: file, domains: [spreadsheets], any: [budget-2026.xlsx, sales/march.xlsx, reports/q1-forecast.xlsx]}
  word document: {like: file, domains: [documents], any: [proposal.docx, letters/welcome.docx, reports/q1-review.docx]}
  slide deck: {like: file, domains: [slides], any: [q1-review.pptx, decks/sales-pitch.pptx, decks/kickoff.pptx]}
  note file: {like: file, domains: [notes], any: [Projects/Website.md, Meetings/Kickoff.md, Ideas.md, Reading list.md]}
  report file: {like: file, of: [upload, attach, attachment, parse, pdf, print, download, resume, receipt, scan, ocr], outside: [documents, slides, spreadsheets], aligned: true, any: [reports/q1-summary.pdf, contracts/lease.pdf, invoices/march.pdf]}
  attached file: {like: report file, names: [attachment, image, photo, audio, video], described: '^[^.]*(path|路径)', role: ''}
  converted file: {like: report file, names: [output path, output file, output filename], of: [pdf], role: output}
  data file: {like: file, names: [path, file, file path, filename, output path], of: [import, export, csv], domains: [sql, document stores], any: [/data/orders.csv, /data/exports/customers.csv]}
  exported data: {like: output file, of: [export, dump], described: '\bsave|output|write', outside: [documents, slides, design], any: [/data/exports/orders.csv, /data/exports/march.csv]}
  font file: {like: file, names: [font path, font file], role: '', any: [fonts/Inter.ttf, fonts/Georgia.ttf]}
  image file: {like: file, names: [path, file path, filename, file name, file, source], of: [image, media, screenshot, photo, picture], outside: [documents, slides, spreadsheets], role: '', aligned: true, any: [images/banner.png, images/receipt.png, images/floor-plan.png]}
  attached image: {like: image file, names: [image, photo, picture], described: '^[^.]*(path|路径)'}
  named image: {like: image file, names: [image path, image file, image source, picture path, photo path, logo path]}
  relative directory: {like: directory, described: 'relative|inside the repo', any: [projects, docs/guides, archive/2025]}
  directory in a repository: {like: relative directory, names: [path], of: [tree, directory], domains: [code], any: [src, docs/guides, config]}
  site path: {names: [path, route, endpoint], of: [crawl, http, request, route, redirect, api], described: '^$|url|endpoint|route', bare: true, any: [/blog, /docs, /pricing]}
  cell: {names: [cell, cell name, cell address, cell reference], any: [B2, D7, C14, F3]}
  described cell: {like: cell, names: [], described: '^[^.]{0,30}\bcell\b'}
  anchor cell: {like: cell, names: [at, anchor, position, target], domains: [spreadsheets]}
  cell range: {names: [range, range name, cell range, refer to], domains: [spreadsheets], any: ['A1:D20', 'B2:F9', 'A2:C50']}
  formula: {names: [formula], domains: [spreadsheets], any: ['=SUM(B2:B13)', '=AVERAGE(C2:C20)', '=B2*C2']}
  table data: {names: [data, row, value], domains: [spreadsheets, documents, slides], en: [[[Region, Sales], [North, '120'], [South, '95']], [[Item, Owner], [Budget, Maya], [Hiring, Tomas]]], zh: [[[区域, 销量], [华东, '120'], [华南, '95']]]}
  chart categories: {names: [category, label], of: [chart, graph, plot], any: [[Q1, Q2, Q3]]}
  chart series: {names: [series name], en: [[Revenue]], zh: [[营收]]}
  chart values: {names: [value, series value, data], of: [chart, graph, plot, series], any: [[120, 135, 160], [[120, 135, 160]]]}
  point in space: {names: [location, position, rotation, scale], domains: [scenes], any: [[1, 2, 1], [2, 2, 3]]}
  url:
    names: [url, uri, link, href, endpoint, permalink]
    formats: [uri, url, iri, uri-reference]
    bare: true
    synthetic: true
    any: ['https://example.com/pricing', 'https://example.org/docs/start', 'https://example.com/blog/spring-update', 'https://example.net/about']
  described url: {like: url, names: [origin, source, target, page, server, location, address, destination], described: '^[^.(]{0,60}\bURLs?\b'}
  server url: {like: url, names: [server, host], described: '^[^.(]{0,60}\bURLs?\b', any: ['https://api.example.com', 'https://staging.example.com']}
  record url: {like: url, of: [issue, ticket, replay, profile, record, event, trace, dashboard, task, card, story, build, status, order, invoice, meeting, post, thread, external, resource],
    any: ['https://app.example.com/{entity}/{digits:5}']}
  website: {like: url, names: [website, homepage, website url, site url, developer url, company url, blog, origin url], any: ['https://www.example.com', 'https://www.example.org']}
  file url: {like: url, of: [file, resume, attachment, document, download, pdf, attach], any: ['https://files.example.com/q1-report.pdf', 'https://files.example.com/contract.pdf']}
  video url: {like: url, of: [video, transcript, audio], any: ['https://video.example.com/watch/{digits:6}']}
  image url: {like: url, of: [photo, image, avatar, icon, thumbnail, picture, logo, cover, banner, media], any: ['https://example.com/photos/{digits:4}.jpg', 'https://example.org/images/{digits:4}.png']}
  linked image: {like: image url, names: [image, avatar, photo, picture, thumbnail, logo, cover, icon], described: '^[^.]*(\bURLs?\b|链接)'}
  logo: {like: image url, names: [logo, thumbnail, favicon, poster image]}
  cover image: {like: image url, names: [cover]}
  webhook url: {like: url, of: [webhook, hook, callback, notification, notify], any: ['https://hooks.example.com/events', 'https://api.example.com/webhooks/incoming']}
  webhook: {like: webhook url, names: [webhook, callback], bare: true, synthetic: true}
  return url: {like: url, of: [return, redirect, success, cancel], any: ['https://app.example.com/callback', 'https://app.example.com/return']}
  redirect: {like: return url, names: [redirect, redirect to, return to]}
  service url: {like: server url, names: [url], of: [init, connect, configure, instance, server, connection, upstream, backend]}
  tracking url: {like: url, of: [tracking], any: ['https://track.example.com/{digits:10}']}
  policy url: {like: url, of: [privacy, term, tos, policy], any: ['https://www.example.com/legal']}
  feed url: {like: url, of: [feed, rss], any: ['https://blog.example.com/feed.xml']}
  allowed origin: {like: website, names: [origin], of: [cors, allowed]}
  repository url: {like: url, names: [clone addr, clone url, clone address, remote address, remote url, git url, repository url, repo url, scm url, vcs url],
    any: ['https://git.example.com/acme/web.git', 'https://git.example.org/northwind/api.git']}
  host: {names: [host, hostname, server], formats: [hostname], bare: true, synthetic: true, any: [api.example.com, db.example.net, shop.example.org]}
  bare domain: {names: [domain, domain name], described: '(without|excluding|no) (the |an? )?(extension|tld|suffix)', any: [harborfoods, bluebirdlabs, northwind]}
  domain: {like: host, names: [domain, domain name, fqdn], any: [example.com, example.org, example.net]}
  queried domain: {like: domain, names: [query, target], described: '^(the |a )?domain( name)?\b'}
  dns zone: {like: domain, names: [zone, zone name], domains: [names on the web]}
  name server: {like: host, names: [nameserver, name server, ns], any: [ns1.example.net, ns2.example.net]}
  top-level domain: {names: [tld], any: [com, org, net]}
  network: {names: [cidr, cidr block, ip range, subnet], bare: true, any: [10.0.1.0/24, 10.20.0.0/16]}
  traffic end: {like: network, names: [source, destination, address, gateway], domains: [networks]}
  hardware address: {names: [mac, mac address, bssid], bare: true, synthetic: true, any: ['00:00:5e:00:53:{hex:2}']}
  wireless network: {names: [ssid], match: text, any: [Office, Guest]}
  network interface: {names: [interface], domains: [networks], any: [eth0, eth1]}
  proxy: {like: url, names: [proxy], any: ['http://proxy.example.net:8080']}
  searched site: {like: domain, names: [site], domains: [web]}
  search depth: {names: [search depth, extract depth], vague: true, any: [basic, advanced]}
  browsing device: {names: [device], domains: [web, analytics], vague: true, any: [mobile, desktop]}
  load event: {names: [wait until], vague: true, any: [load, networkidle]}
  queue topic: {names: [topic, topic name, exchange, queue, queue name], domains: [messaging], role: name, any: [orders, payments, user-events]}
  shell: {names: [shell], vague: true, any: [bash, zsh]}
  signal: {names: [signal], vague: true, any: [SIGTERM, SIGINT]}
  process name: {names: [process, process name], role: name, any: [node, nginx, python]}
  code symbol: {like: function name, names: [symbol, name path, identifier name], domains: [code]}
  method name: {like: function name, names: [method name], outside: [shops, accounting, prices, logistics]}
  class name: {names: [class name], outside: [web, shops, accounting, maps, vehicles], role: name, any: [OrderService, CartItem]}
  source language: {like: programming language, names: [language], of: [search, symbol, file, repository, repo, project], domains: [code], vague: true}
  application id: {names: [bundle id, package id, bundle identifier], of: [app, application, launch, install, simulator, build], bare: true, any: [com.example.shop]}
  weakness: {names: [cwe], bare: true, any: [CWE-79, CWE-89]}
  ecosystem: {names: [ecosystem, package manager], vague: true, any: [npm, pip]}
  database engine: {names: [engine], domains: [sql, cloud], vague: true, any: [postgres, mysql]}
  index pattern: {names: [index pattern], any: ['logs-*', 'orders-*']}
  search body: {names: [query body, dsl], any: [{query: {match: {status: active}}}]}
  field mappings: {names: [mapping], of: [index], any: [{properties: {title: {type: text}}}]}
  vector distance: {names: [distance, metric, distance metric], domains: [vectors], vague: true, any: [cosine, dot]}
  environment key: {like: environment, names: [environment key]}
  protocol: {names: [protocol], vague: true, any: [tcp, udp]}
  request method: {names: [method], of: [http, request, redirect, api, webhook, fetch, allowed, route, rule, endpoint], vague: true, any: [GET, POST]}
  status code: {names: [status code, http status, response code], types: [integer, string], any: [404, 500, 200]}
  dns type: {names: [type, record type], of: [dns], vague: true, any: [A, CNAME, TXT]}
  machine size: {names: [instance type, machine type, vm size, instance class], vague: true, any: [t3.medium, m5.large]}
  processor share: {names: [cpu], any: [500m, '2']}
  memory size: {names: [memory, memory limit, disk size], domains: [clusters, cloud], any: [512Mi, 2Gi]}
  workload kind: {names: [kind, resource type], domains: [clusters], vague: true, any: [Deployment, StatefulSet, DaemonSet]}
  workload group: {names: [group], domains: [clusters], of: [resource], any: [apps]}
  workload version: {names: [version, api version], domains: [clusters], of: [resource], any: [v1]}
  namespace: {names: [namespace, namespace name], domains: [clusters], any: [production, staging, payments, monitoring]}
  label selector: {names: [label selector], any: [app=checkout, tier=backend]}
  field selector: {names: [field selector], any: [status.phase=Running]}
  container image: {names: [image, image name], domains: [clusters], any: ['nginx:1.27', 'node:22', 'python:3.12']}
  machine image: {names: [image], domains: [cloud], any: [ubuntu-24.04, debian-12]}
  image tag: {names: [tag], domains: [clusters], of: [image, container, build], any: [latest, v2.4.1]}
  cluster context: {names: [context, network, profile], domains: [clusters, cloud], any: [staging, production]}
  output format: {names: [output], domains: [clusters, cloud], vague: true, any: [json, yaml]}
  mount: {names: [volume, mount], domains: [clusters], any: ['/srv/data:/data']}
  port mapping: {names: [port], any: [{80/tcp: 8080}]}
  build file: {names: [dockerfile], any: [Dockerfile, docker/Dockerfile.prod]}
  restart policy: {names: [restart policy], vague: true, any: [always, on-failure]}
  chart settings: {names: [value], domains: [clusters], any: [{replicaCount: 2}]}
  manifest path: {names: [path], of: [source, application, app], domains: [clusters], bare: true, any: [apps/checkout, deploy/production]}
  chart repository: {like: url, names: [repo, repository], of: [chart], any: ['https://charts.example.com']}
  access list: {names: [acl], vague: true, any: [private, public-read]}
  dns value: {names: [content, value, target, data], of: [dns, record], domains: [names on the web], any: [203.0.113.42, 198.51.100.17],
    beside: {'^(CNAME|NS|MX|SRV|PTR)$': [host.example.net], ^AAAA$: ['2001:db8::42'], ^TXT$: [v=spf1 -all]}}
  startup script: {names: [user data, startup script, entrypoint], any: [./start.sh]}
  log pattern: {names: [filter pattern, pattern], domains: [monitoring, cloud], outside: [key stores], any: [ERROR, timeout]}
  build directory: {names: [output directory, publish directory, build directory], of: [deploy, build], bare: true, any: [dist, build]}
  web framework: {names: [framework], vague: true, any: [react, vue, django]}
  manifest: {names: [manifest, yaml], match: text, any: ['{apiVersion: v1, kind: Namespace, metadata: {name: staging}}']}
  pipeline definition: {names: [content, config], described: '\bya?ml\b', match: text, any: ['test: {script: make test}', 'build: {script: npm run build}']}
  patch: {names: [patch, diff], any: ['@@ -1 +1 @@ -timeout = 30 +timeout = 60']}
  markup: {names: [html], match: text, any: ['<p>The details are below</p>', '<p>Updated for <b>spring</b></p>']}
  page markup: {like: markup, names: [html content, html body, content html, body html]}
  diagram: {names: [diagram], match: text, any: ['graph LR; Cart --> Payment --> Shipping']}
  function name: {names: [function name, fn, handler, symbol name, procedure], role: name, any: [calculate_total, send_invoice, parse_order]}
  tool name: {like: function name, names: [name], of: [tool], any: [lookup_order, book_meeting, send_receipt]}
  stack trace: {names: [stacktrace, stack trace, traceback, backtrace], match: text, any: ['TimeoutError at checkout.py line 42']}
  architecture: {names: [arch, architecture], vague: true, any: [amd64, arm64]}
  browser: {names: [browser, browser name], vague: true, any: [chrome, firefox]}
  node type: {names: [node type], domains: [scenes], vague: true, any: [Node2D, Sprite2D]}
  style sheet: {names: [scss, stylesheet, custom css], match: text, any: ['h1 { color: navy; }']}
  argument: {generic: true, names: [arg, argv], vague: true, any: [--verbose, --dry-run]}
  schedule: {names: [cron, schedule, cron expression], any: ['0 9 * * 1', '30 2 * * *']}
  spoken schedule: {names: [schedule, due string, due, when, recurrence], described: 'natural.language|human', match: text, en: [every Monday at 9am, every day at 6pm], zh: [每周一上午九点]}
  recurrence rule: {names: [rrule, recurrence, recurrence rule], described: 'RRULE|RFC ?5545|^$', any: ['RRULE:FREQ=WEEKLY;BYDAY=MO']}
  metric: {names: [metric, metric name, measure], any: [cpu_usage, request_latency, error_rate]}
  metric label: {names: [label name], domains: [monitoring], any: [job, instance, namespace]}

  # Databases.
  database: {names: [database, db, database name, db name, dataset, keyspace, catalog], role: name, any: [shop, analytics, billing, crm]}
  database schema: {names: [schema, schema name], role: name, any: [public, sales, reporting]}
  table: {names: [table, table name, collection, index], outside: [spreadsheets], role: name, any: [orders, customers, invoices, products, payments]}
  stored collection: {like: table, names: [collection name, index name], domains: [document stores]}
  database object: {like: table, names: [object name, target, view name], domains: [sql]}
  index name: {names: [index name], domains: [sql], role: name, any: [idx_orders_status, idx_customers_email, idx_products_name]}
  search index: {like: table, names: [index name, index uid], outside: [sql], any: [products, articles, orders, support-docs]}
  constraint name: {names: [constraint name], role: name, any: [orders_customer_key, payments_order_key, invoices_total_key]}
  database routine: {names: [function name, trigger name, procedure name], domains: [sql], role: name, any: [set_updated_at, log_order_change, refresh_totals]}
  row policy: {names: [policy name], domains: [sql], role: name, any: [own_rows_only, tenant_isolation]}
  enumeration: {names: [enum name, type name], domains: [sql], role: name, any: [order_status, payment_state]}
  data type: {names: [data type, return type, column type, field type], vague: true, any: [text, integer, boolean, date]}
  type of a column: {like: data type, names: [type], of: [column, field, property], vague: true}
  column default: {names: [default, default value], domains: [sql], any: ['0', 'NULL']}
  returned columns: {names: [returning], any: [id, 'id, status']}
  routine parameters: {names: [parameter], of: [function, procedure], domains: [sql], any: [order_id integer]}
  routine body: {like: sql, names: [function body, definition], domains: [sql], any: [SELECT count(*) FROM orders]}

  # Query languages.
  sql: {names: [sql, sql query, sql statement], match: text, any: [SELECT count(*) FROM orders, SELECT name FROM customers LIMIT 10, 'SELECT status, sum(total) FROM orders GROUP BY status']}
  database query: {like: sql, names: [query, statement], domains: [sql], of: [execute, run, explain, query, read, sql]}
  described sql: {like: sql, names: [query, statement, q], described: '\bsql\b|\bselect\b'}
  writing sql: {like: sql, names: [query, sql, statement], described: '^(?!.*select).*\b(insert|update|delete)\b.*(sql|query)', any: [DELETE FROM carts WHERE total = 0, UPDATE orders SET paid = 1 WHERE id = 42]}
  defining sql: {like: sql, names: [query, sql, statement], described: 'create table|\bddl\b', any: ['CREATE TABLE notes (id INTEGER, body TEXT)']}
  migration: {like: defining sql, names: [query, sql], of: [migration], match: text, any: [ALTER TABLE orders ADD COLUMN note text]}
  condition: {names: [where, where clause, check expression, filter expression], match: text, any: [total > 100, status = 'active']}
  row condition: {like: condition, names: [condition, using, check, when, filter, having, predicate], domains: [sql]}
  described condition: {like: condition, names: [filter, condition, expression], described: 'expression|syntax|where clause'}
  sort clause: {names: [order by, orderby], described: 'clause|\bdesc\b', any: [created_at desc, name asc]}
  filter formula: {names: [filter by formula, formula], described: 'filter', match: text, any: ['{Status} = ''Done''', '{Amount} > 100']}
  odata: {names: [filter, query], described: 'odata', match: text, any: [status eq 'active', 'startswith(name,''A'')']}
  jql: {names: [jql], match: text, any: [project = OPS AND status = Open, assignee = currentUser() ORDER BY updated DESC]}
  described jql: {like: jql, names: [query, filter], described: '\bjql\b'}
  cql: {names: [cql], match: text, any: [type = page AND space = DOCS, title ~ onboarding]}
  described cql: {like: cql, names: [query], described: '\bcql\b'}
  soql: {names: [query, soql, q], described: '\bsoql\b', match: text, any: ['SELECT Id, Name FROM Account LIMIT 10']}
  promql: {names: [promql, expr], match: text, any: ['rate(http_requests_total[5m])', 'sum by (job) (up)']}
  described promql: {like: promql, names: [query, expression], described: 'promql'}
  metric query: {like: promql, names: [query, expression], of: [metric, range, instant], domains: [monitoring]}
  logql: {names: [logql], match: text, any: ['{app="checkout"} |= "error"']}
  described logql: {like: logql, names: [query, expr], described: 'logql'}
  field query: {names: [query, q, filter, query string], described: 'lucene|\bkql\b|query string syntax', match: text, any: ['status:error AND service:checkout', 'level:warn']}
  graphql: {names: [query, graphql], described: '^[^.]{0,20}graphql', match: text, any: ['{ viewer { name } }']}
  cypher: {names: [query, cypher], described: 'cypher', match: text, any: ['MATCH (p:Person) RETURN p.name LIMIT 10']}
  xpath: {names: [xpath], any: [//h1, '//button[@type=''submit'']']}
  program: {names: [code, script, source code], described: 'python|execute|\brun\b|snippet', any: [print(2 ** 10), print(sum(range(100)))],
    beside: {'^python\d?$': [print(2 ** 10)], '^(node(js)?|javascript|js|typescript)$': [console.log(2 ** 10)], '^(bash|sh|shell)$': [echo $PATH], '^ruby$': [puts 2 ** 10], '^sql$': [SELECT 1]}}
  code to examine: {like: program, names: [code], described: '^(the )?(source )?code (to (test|analy|pars|lint|format|review|check|scan)|you\b)', any: [print(2 ** 10), 'total = sum(prices)']}
  source text: {like: program, names: [code], domains: [code], described: 'source code|snippet|code to|^$'}
  json path: {names: [path, jsonpath, expression], described: 'json ?path', any: [$.status, $.address.city]}
  json text: {names: [value, data, body, payload, json, config, parameter, property, field, metadata, variable, filter], described: '^[^.]{0,30}\bjson\b(?!.compatible)', any: ['{"status": "active"}', '{"plan": "pro"}']}
  key pattern: {names: [pattern, match], domains: [key stores], any: ['session:*', 'cart:*', 'jobs:*']}
  key prefix: {names: [prefix], of: [key, object, bucket, blob], bare: true, any: [reports/, exports/2026/]}
  text pattern: {names: [pattern], described: 'contain|substring|regex|regular expr|text', any: [timeout, orders, TODO]}
  pattern of names: {names: [name pattern], described: 'regex|regular expr', any: [^Website, launch]}
  script: {names: [script, function, code, snippet, expression], described: 'javascript|=>|\bjs\b', any: ['() => document.title', '() => window.scrollY']}
  page script: {like: program, names: [script, code, js], domains: [web], any: [document.title, 'window.scrollTo(0, 800)']}

  # Objects whose keys are the caller's to choose.
  record: {names: [data, row, record, document, item, doc, body], types: [object]}  # It gets a name that suits its owner.
  record fields: {generic: true, names: [field, property, record, attribute, value, custom field], en: [{Status: Done}, {Priority: High}, {Notes: Call back on Friday}], zh: [{状态: 已完成}, {优先级: 高}]}
  table row: {names: [data, row, record, document, value, item, doc], domains: [sql, document stores], outside: [sales], any: [{status: shipped}, {name: Desk lamp, price: 45}]}
  contact fields: {like: record fields, domains: [sales], any: [{city: Lisbon}, {phone: '+12025550143'}, {website: example.com}]}
  stored fields: {like: record fields, names: [field, mapping, value], domains: [key stores], any: [{event: signup}, {order: '1042', status: paid}]}
  field definition: {names: [field, column], described: 'definition', any: [{name: Notes, type: text}, {name: Budget, type: number}]}
  metadata: {names: [metadata, meta, extra, annotation, custom data, context, additional data], any: [{source: website}, {campaign: spring-sale}, {ticket: OPS-412}]}
  payment metadata: {like: metadata, domains: [accounting], any: [{order_id: '10482'}, {channel: web}]}
  activity details: {names: [metadata, detail], of: [engagement, activity, note], any: [{body: Discussed the renewal}, {body: Send the updated quote}]}
  resource labels: {names: [label, tag, selector, matcher], any: [{env: staging}, {team: payments}, {app: checkout}]}
  environment variables: {names: [env, environment, env var, environment variable], any: [{LOG_LEVEL: debug}, {PORT: '8080'}]}
  variables: {generic: true, names: [variable, payload, param, parameter, argument, arg, input, merge field, substitution, model], any: [{region: Europe}, {name: Maya}, {year: '2026'}]}
  settings: {generic: true, names: [setting, config, configuration, option, preference, opt, flag], any: [{enabled: true}]}
  filter object: {generic: true, names: [filter, filter data, query, where, condition, criteria, match], any: [{status: active}, {priority: high}, {country: Norway}]}
  update object: {names: [update], domains: [document stores], any: [{$set: {status: shipped}}]}
  sort object: {names: [sort], any: [{created_at: -1}, {name: 1}]}
  index keys: {names: [key, index spec, definition], of: [index], any: [{email: 1}, {created_at: -1}]}
  projection: {names: [projection], any: [{name: 1, email: 1}]}
  aggregation stage: {names: [pipeline, stage], any: [{$match: {status: active}}, {$limit: 10}]}
  json schema: {names: [schema], any: [{type: object, properties: {price: {type: number}}}, {type: object, properties: {title: {type: string}}}]}
  template data: {names: [template data, content mapping, content, placeholder], any: [{title: Weekly update}, {title: Q1 results}]}
  image paths: {names: [image path], any: [{logo: images/logo.png}]}
  series: {names: [series, series data], any: [{name: Revenue, values: [120, 135, 160]}]}
  text run: {names: [text run, child, run, rich text, block], any: [{text: Key results}, {text: Next steps}]}
  effects: {names: [effect], any: [{shadow: {blur: 4}}]}
  payment details: {names: [payment method], any: [{type: card}]}
  device settings: {names: [data, service data, attribute], domains: [home], any: [{brightness: 120}]}
