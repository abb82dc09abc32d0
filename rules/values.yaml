# General concepts, and believable values for them. docs/rules.md describes the keys.
# A concept fits a parameter whose name ends in one of its `names`; of two that fit equally, the
# later wins. People, addresses, hosts, phones and cards are synthetic, from reserved ranges.
# The other values_*.yaml files go on with this section.
values:
  # Fallbacks, which the generator asks for by name.
  any number: {any: [2, 3, 4, 5, 8, 10]}
  short text: {any: [A, X, UX, HR, QA, ops, api]}
  short name: {en: [J, Jo, Al, Mia, Sam], zh: [李, 小雨, 王小雨]}
  # Added to a text, in this order, to bring it to an exact length.
  long text:
    en: [' for Q2', ' for the support team', ' in Europe', ' and Canada', ' this spring', ' before the April release', ' as discussed',
      ', with next steps', ', part two', ' (draft)', ' v2']
    zh: [，移动端, ，供客服团队参考, ，华东区, ，周一起生效, ，四月发布前确认, ，附后续安排, ，已与产品和运营沟通过, ，如有问题请随时联系我, （草稿）, 版]
  long name:
    en: [' Europe', ' and Canada', ' International', ' 2026', ' Q2', ' Phase Two', ' Pilot', ' for New Customers', ' (Archive)', ' B']
    zh: [华东区, 二期, 试点, 国际业务, （归档）, 组]
  long code: {any: [europe, staging, '2026', archive, v2, international, march, customers, rollout, new, pilot, b]}
  any text: {en: [standard, general, basic, main], zh: [标准, 通用, 基础, 常规]}
  any mapping: {en: [{status: active}, {source: website}, {region: Europe}, {priority: high}]}
  site: {any: [app.example.com]}
  file stem: {any: [orders, onboarding, march-report, staging]}

  # Identifiers. An id's shapes stand in order of preference.
  vulnerability id: {names: [cve, cve id], role: id, bare: true, any: ['CVE-2025-{digits:5}']}
  advisory id: {names: [ghsa, ghsa id], role: id, any: ['GHSA-{lower:4}-{lower:4}-{lower:4}']}
  uuid: {names: [uuid, guid], formats: [uuid], role: id, any: ['{uuid}']}
  snowflake: {like: id, names: [], formats: [snowflake], any: ['{digits:18}']}
  storage key: {generic: true, names: [key], vague: true, any: ['{thing}-{digits:4}', '{thing}-{digits:5}', campaign, source, region, channel]}
  key in a store: {names: [key], domains: [key stores], any: ['session:4821', 'cart:1042', 'rates:eur', 'jobs:pending', 'profile:7713']}
  described key: {names: [name], domains: [key stores], described: '^(the )?(\w+ ){0,3}key\b', any: ['session:4821', 'cart:1042', 'rates:eur', 'jobs:pending']}
  serial number: {names: [sku, serial, serial number], role: id, vague: true, any: ['{upper:2}{digits:7}', '{digits:8}']}
  number of a thing: {like: serial number, names: [number, 'no', num], vague: true, any: ['{digits:6}', '{digits:8}', '{upper:2}{digits:7}']}
  code of a thing: {like: serial number, names: [code], vague: true, any: ['{PREFIX}{digits:2}', '{digits:4}', '{upper:2}{digits:7}']}
  granted code: {like: serial number, names: [code], of: [auth, authorization, oauth, callback, invite, invitation, activation, access, link, recovery, transfer], any: ['{alnum:10}', '{digits:6}']}
  room number: {names: [room number, room no], types: [string, integer], role: id, any: ['2{digits:2}']}
  small number: {names: [table number, floor, floor number, gate, gate number, unit number, apartment number, season number, episode number, chapter, chapter number, week number, round, track number],
    types: [string, integer], any: [2, 3, 5, 7, 12]}
  stored version: {names: [version, revision, version number, revision number, generation], role: number, any: [2, 3, 4, 7]}
  security number: {names: [isin], role: id, any: ['US{digits:10}']}
  registered number: {names: [cusip, duns, tin, nif, abn, fein, npi, company number, register number, vat, tax identifier], role: id, any: ['{digits:9}']}
  legal entity: {names: [lei], role: id, any: ['5493{upper:4}{digits:12}']}
  periodical number: {names: [issn], role: id, any: ['{digits:4}-{digits:4}']}
  subscriber number: {names: [imei, imsi, iccid], role: id, any: ['35{digits:13}']}
  recording code: {names: [isrc], role: id, any: ['US{upper:3}26{digits:5}']}
  card range: {names: [bin, bin number, iin], of: [card, bin], any: ['411111', '555555']}
  chain hash: {names: [hash, txid, tx, tx id, transaction id, utxo], domains: [coins], role: id, any: ['0x{hex:64}']}
  error code: {names: [error code], any: [E1042, TIMEOUT]}
  commit hash: {names: [sha, hash, revision, commit, commit id, checksum, oid, digest], role: id, any: ['{hex:7}', '{hex:40}', '{hex:64}']}
  named digest: {names: [content md5, md5 hash, md5sum], role: id, any: ['{hex:32}']}
  file digest: {names: [md, md hash], described: md5, role: id, any: ['{hex:32}']}
  described hash: {described: '^(the )?(commit )?sha\b', role: id, any: ['{hex:7}', '{hex:40}']}
  resource uri: {names: [uri], of: [track, album, artist, playlist, item, context, episode, resource], role: id, any: ['media:{entity}:{alnum:22}']}
  resource name: {names: [arn, permission boundary], role: id, bare: true, any: ['arn:aws:iam::111122223333:{entity}/ops-{lower:5}']}
  cursor: {names: [cursor, page token, next token, marker, continuation token], role: id, any: ['{alnum:16}']}
  message stamp: {names: [ts], role: id, any: ['177{digits:7}.{digits:6}']}
  stamp of a message: {like: message stamp, names: [timestamp], domains: [chat], described: 'timestamp of the (\w+ )?message'}
  id:
    names: [id, uid, identifier, ref id, sn, sid, gid, id or key, id or name, id or slug]
    role: id
    any: ['{digits:5}', '{digits:18}', '{hex:24}', '{uuid}', '{prefix}_{lower:8}', '{upper:3}-{digits:4}']
  id of a container: {like: id, of: [project, team, board, base, table, list, label, status, state, workspace, category, group, space, folder, section, cycle, sprint, milestone,
    collection, tier, stage, pipeline, budget, calendar, department, organization, template, role, type, view, field, roadmap, initiative, zone, store, location],
    any: ['{digits:3}', '{digits:18}', '{hex:24}', '{uuid}', '{prefix}_{lower:8}', '{upper:3}-{digits:4}']}
  id of a person: {like: id, of: [user, member, owner, assignee, author, employee, contact, customer, account, company, payee, lead, reviewer],
    any: ['{digits:4}', '{digits:18}', '{hex:24}', '{uuid}', '{prefix}_{lower:8}', '{upper:3}-{digits:4}']}
  numeric id: {names: [id, number, no, uid, iid, pr, counter, id or key], types: [integer], role: id, any: ['{digits:4}', '{digits:2}', '{digits:6}']}
  numeric id of a container: {like: numeric id, of: [project, team, board, label, status, priority, category, group, type, resolution, milestone, workflow, state, iteration, version, order], any: ['{digits:3}', '{digits:2}', '{digits:6}']}
  number as text: {names: [iid, pull request, issue number, request number, ticket number, incident number, build number, case number], role: id, any: ['{digits:3}']}
  described number: {like: numeric id, names: [], described: '^(the )?(issue|pr|pull request|ticket) number'}
  value of an id: {like: id, names: [value], described: '^(the )?value of the id', named_by: [type, key, scheme, kind], any: ['{digits:8}']}
  id of a sort: {like: value of an id, names: [id value, identifier value], named_by: [type, key, scheme, kind]}
  id in digits: {like: id, described: 'numeric|integer|\bnumber\b', any: ['{digits:4}', '{digits:7}']}
  described uuid: {like: id, described: '^(?!.*\bor\b).*\b[ug]uids?\b', any: ['{uuid}']}
  reference: {names: [reference, external id, reference number, reference no, reference code, confirmation code, confirmation number, ref], role: id, any: ['{upper:3}-{digits:5}', '{digits:8}']}
  own calendar: {names: [calendar id], described: primary, any: [primary, team@example.com]}
  message id: {like: id, names: [in reply to, message id, thread id, draft id], domains: [mail], any: ['{hex:16}']}
  channel id: {like: id, names: [channel id], domains: [chat], any: ['C{digits:8}', '{digits:18}']}
  video id: {like: id, names: [video id], any: ['{alnum:11}']}
  color id: {names: [color id], types: [string, integer], any: [2, 5, 9]}
  numbered record: {names: [number, no, num], of: [invoice, quote, order, purchase, bill, receipt, contract, employee, policy, claim, note, po, doc, document, estimate, estimation, payment, shipment, rma, return, booking, reservation, batch, lot, customer], role: id, any: ['{PREFIX}-{digits:5}', '{digits:8}']}
  ledger code: {names: [account code, ledger code, gl code, nominal code], role: id, any: ['{digits:4}']}
  product code: {names: [sku, item code, product code, part number], role: id, any: ['{upper:3}-{digits:4}']}
  item code: {like: product code, names: [code], of: [item, product, variant]}
  barcode: {names: [barcode, ean, gtin, isbn, upc], types: [string, integer], role: id, any: ['978{digits:10}']}
  tracking number: {names: [tracking number, tracking code, waybill], role: id, any: ['1Z{digits:12}']}
  tax number: {names: [tax id, tax number, vat number, vat id, registration number, ein], role: id, any: ['{digits:9}']}
  national number: {names: [ssn, social security number], synthetic: true, any: ['000-{digits:2}-{digits:4}']}
  paper id: {names: [doi], role: id, any: ['10.5555/{digits:7}']}
  preprint id: {names: [paper id, arxiv id, seed id], domains: [research], role: id, any: ['2403.{digits:5}']}
  layer id: {names: [node id, layer id, frame id], domains: [design], outside: [code], role: id, any: ['{digits:2}:{digits:4}']}
  stream entry: {names: [entry id, start id, stream id], domains: [key stores], role: id, any: ['177{digits:10}-0']}
  device entity: {names: [entity id], domains: [home], bare: true, any: [light.kitchen, light.living_room, switch.coffee_maker, light.bedroom]}
  wallet address: {names: [address, wallet, contract], domains: [coins], role: id, any: ['0x{hex:40}']}
  ticket key: {names: [key, id or key], of: [issue, ticket, epic], role: id, any: ['OPS-{digits:4}']}
  short key: {names: [key, id or key, code], of: [project, proj, space, team], bare: true, any: [OPS, WEB, DOCS, PAY]}
  short identifier: {like: short key, names: [identifier], of: [project, team], described: 'short|readable|characters|prefix'}
  opaque key: {names: [key], of: [component, file, style, library, item, record, access, license, lookup, image, activation], role: id, any: ['{hex:12}']}
  object key: {names: [key, object name, blob name], of: [object, bucket, blob], domains: [cloud], bare: true, any: [reports/q1-summary.pdf, exports/orders.csv, backups/march.tar.gz]}
  setting key: {names: [key, name], of: [variable, var, env, secret, environment variable, envvar], role: name, any: [LOG_LEVEL, API_TIMEOUT, DATABASE_URL, MAX_WORKERS]}
  option key: {names: [key], of: [setting, config, preference, flag, feature], any: [dark_mode, new_checkout, beta_search]}
  tag key: {names: [key], of: [tag, label, metadata, attribute, property, annotation, field, filter, meta, metafield, extra, parameter, context, content, data], any: [environment, team, region]}
  primary key: {names: [primary key, partition key, key field, key column, id field], any: [id, order_id, sku]}
  key of a variant: {like: option key, of: [variation, variant], any: [control, variant_a, variant_b]}
  routing key: {names: [routing key], any: [database, payments, frontend]}
  stored name: {like: key in a store, names: [name], role: '', domains: [key stores]}
  hash field: {names: [key, field], described: '^(the )?field', any: [email, status, last_login]}
  fingerprint: {names: [fingerprint, signature, nonce, etag, code challenge, code verifier], role: id, outside: [mail], any: ['{hex:16}', '{alnum:43}']}
  request state: {like: fingerprint, names: [state], role: '', of: [oauth, auth, authorization, authorize]}
  opaque cursor: {like: cursor, names: [offset, after, before, start, page, next], described: 'cursor|token'}

  # What a real agent would hold already.
  key in a key pair: {names: [key], of: [public key, ssh key], role: upload, env: true, synthetic: true, any: ['ssh-ed25519 AAAAC3Nz{alnum:24}']}
  public key: {names: [public key, ssh key], role: upload, env: true, synthetic: true, any: ['ssh-ed25519 AAAAC3Nz{alnum:24}']}
  described public key: {names: [key], described: 'ssh|public key|armored', role: upload, env: true, synthetic: true, any: ['ssh-ed25519 AAAAC3Nz{alnum:24}']}
  armored key: {like: public key, names: [armored public key, armored key, gpg key, pgp key], any: ['-----BEGIN PGP PUBLIC KEY BLOCK----- mDMEZ{alnum:24} -----END PGP PUBLIC KEY BLOCK-----']}
  key in PEM form: {like: public key, names: [public key], described: '\b(rsa|pem|pkcs)', any: ['-----BEGIN PUBLIC KEY----- MIIBIjAN{alnum:24} -----END PUBLIC KEY-----']}
  armored signature: {like: public key, names: [armored signature], any: ['-----BEGIN PGP SIGNATURE----- iHUEA{alnum:24} -----END PGP SIGNATURE-----']}
  signed certificate: {like: public key, names: [certificate, cert, pem, pkcs], any: ['-----BEGIN CERTIFICATE----- MIIB{alnum:24} -----END CERTIFICATE-----']}
  certificate request: {like: public key, names: [csr], any: ['-----BEGIN CERTIFICATE REQUEST----- MIIB{alnum:24} -----END CERTIFICATE REQUEST-----']}
  request context: {names: [ctx], types: [object], env: true}
  password: {names: [password, passphrase, passwd, pwd, pass], formats: [password], synthetic: true, any: ['Maple-{digits:4}-river', 'Cedar-{digits:4}-stone', 'Amber-{digits:4}-field']}
  one-time code: {names: [otp, pin, verification code, totp, totp code, mfa code, sms code, passcode], types: [string, integer], synthetic: true, any: ['{digits:6}', '{digits:4}']}
  checked code: {like: one-time code, names: [code], of: [verification, verify, mfa, otp, totp, factor, confirm, register]}
  token: {names: [token, api key, apikey, secret, secret key, client id, credential, authorization, session id, session key, app key, access key, private key, cookie, jwt, bearer, refresh, client key, license key, signing key, server key, hmac],
    env: true, synthetic: true, role: id, any: ['tk_{alnum:20}', '{digits:18}', '{uuid}']}
  id of a session: {like: id, names: [session id], of: [session, replay], outside: [web]}
  described token: {like: token, names: [key, auth, body], described: '^(?!.* of the )[^.]{0,20}\b(api|auth\w*|sdk|access) ?(key|token)\b'}
  tenant: {names: [tenant id, tenant, realm id, portal id, cloud id, account sid, api id, consumer id, merchant id, merchant identifier, developer id, partner id],
    env: true, role: id, any: ['{digits:8}', '{uuid}']}
  merchant account: {names: [merchant account], env: true, synthetic: true, any: [HarborFoodsOnline]}
  idempotency key: {names: [idempotency key, idempotency token, request id, correlation id, client token, client request token], described: '^$|idempot|unique|correlat|retr', env: true, synthetic: true, role: id, any: ['{uuid}']}
  entity tag: {names: [if match, if none match, row version], env: true, synthetic: true, role: id, any: ['{hex:12}']}
  service address: {names: [base url, region url, api url, server url, instance url, api endpoint, endpoint url, api base, api host, ui domain, host url], env: true, synthetic: true, any: ['https://api.example.com']}
  cloud account: {like: tenant, names: [subscription id, account id], domains: [cloud], any: ['{uuid}']}
  credentials file: {names: [kubeconfig, credential file, key file], env: true, any: [/etc/app/credentials]}
  api version: {names: [api version, x version], of: [x, header, request, get, list, post, create, update, delete], described: '^$|\bAPI\b.*\b(use|request|operation)|client', env: true, any: ['2025-06-01']}
  version of the client: {like: api version, described: '\bAPI\b.*\b(use|request|operation)|client'}
  major version: {names: [api major version], types: [string, integer], env: true, any: [1]}
  connection string: {names: [connection string, connection uri, connection url, database url, db url, dsn], env: true, synthetic: true,
    any: ['postgresql://app@db.example.net/shop', 'postgresql://app@replica.example.net/shop']}
  client software: {names: [user agent], env: true, any: [Mozilla/5.0]}
  opaque payload: {names: [data, payload, result, blob], described: '^(the )?(\w+ )?(encrypted|encoded|signed|opaque)|value from the', env: true, synthetic: true, any: ['Ab02b4c0{alnum:24}']}
  upload:
    names: [image, avatar, banner, splash, attachment, photo, picture, audio, base64, content base, data base, file base, image base]
    formats: [binary, byte, base64]
    role: upload
    env: true
    synthetic: true
    any: ['iVBORw0KGgo{alnum:21}']
  uploaded icon: {like: upload, names: [icon, sound], of: [guild, server, role, channel, application, upload, soundboard]}
  encoded content: {names: [content, data, file, image, icon], described: '^(?!.*not base64)[^.]*base-?64|must be base-?64', role: upload, env: true, synthetic: true, any: ['UmVsZWFzZSBub3Rlcw{alnum:14}']}

  # People. These lists, and the `aligned` ones below, stand in one order: one record's fields are of one person or place.
  person:
    names: [full name, real name, person, employee, manager, person name, customer, customer name, contact name, cardholder name, holder name, passenger, passenger name,
      guest name, patient name, recipient name, author name, employee name, entity name, owner name, party name, account holder, account holder name, name on account, name on card, name on document,
      attendee name, sender name, signer name, driver name, requester name, practitioner, beneficiary, signatory, attribution]
    role: name
    match: text
    synthetic: true
    en: [Maya Lindqvist, Tomas Okafor, Priya Raman, Elena Duarte, Noah Whitfield, Hana Sato, Jonas Keller, Amara Diallo, Luis Ferreira,
      Ingrid Moen, Omar Haddad, Wei Chen]
    zh: [王小雨, 李明远, 陈思涵, 赵一鸣, 周雅]
  last name: {names: [last name, surname, name last, family name, lastname], match: text, synthetic: true, en: [Lindqvist, Okafor, Raman, Duarte, Whitfield, Sato, Keller, Diallo, Ferreira, Moen, Haddad, Chen], zh: [王, 李, 陈, 赵, 周]}
  email:
    names: [email, email address, mail, cc, bcc, recipient, attendee, reply to]
    formats: [email, idn-email]
    synthetic: true
    any: [maya.lindqvist@example.com, tomas.okafor@example.org, priya.raman@example.com, elena.duarte@example.net, noah.whitfield@example.org,
      hana.sato@example.com, jonas.keller@example.org, amara.diallo@example.com, luis.ferreira@example.net, ingrid.moen@example.com,
      omar.haddad@example.org, wei.chen@example.com]
  described email: {like: email, names: [], described: '^(the |an? )?(\w+.?s? )?e-?mail$|邮箱'}
  mail address: {like: email, names: [address, to address, from address, sender address, recipient address], domains: [mail], outside: [addresses], role: ''}
  mail recipient: {like: email, names: [recipient], of: [email, mail, draft]}
  mail account: {names: [account, account name], domains: [mail], outside: [accounting, sales], role: name, any: [work, personal, support, billing]}
  account alias: {like: mail account, names: [account], described: alias}
  card number: {names: [card number, credit card, pan], types: [string, integer], synthetic: true, any: ['4111111111111111', '5555555555554444', '4242424242424242']}
  card code: {names: [cvv, cvc, cvd, verification number, verification value, security code], types: [string, integer], synthetic: true, any: ['{digits:3}']}
  bank account: {names: [account number], synthetic: true, any: ['000{digits:7}']}
  international bank account: {names: [iban], synthetic: true, any: ['GB00TEST{digits:14}']}
  person's name: {like: person, names: [name], of: [customer, contact, person, author, committer, employee, patient, guest, student, teacher, doctor, coach, admin, staff, manager, lead, candidate, attendee,
    recipient, sender, signer, owner, passenger, traveler, shopper, subscriber, driver, buyer, holder, partner, billing, shipping, address]}
  author: {like: person, names: [author, creator, modified by], domains: [documents, slides, spreadsheets, research], role: ''}
  first name: {names: [first name, given name, name first, firstname, forename, preferred name, nick, global name], match: text, synthetic: true, en: [Maya, Tomas, Priya, Elena, Noah, Hana, Jonas, Amara, Luis, Ingrid, Omar, Wei], zh: [小雨, 明远, 思涵, 一鸣, 雅]}
  label of an address: {names: [address name, address label, address title], role: name, match: text, en: [Home, Work, Studio], zh: [家, 公司]}
  part of a name: {like: first name, names: [first, given], of: [name]}
  other part of a name: {like: last name, names: [last, family], of: [name]}
  display name of a user: {like: person, names: [display name], of: [user, member, profile], en: [Maya L., Tomas O., Priya R., Elena D., Noah W., Hana S., Jonas K., Amara D., Luis F., Ingrid M., Omar H., Wei C.], zh: [小雨, 明远, 思涵, 一鸣, 小雅]}
  middle name: {like: first name, names: [middle name, name middle], en: [Marie, James, Lee]}
  username:
    names: [username, user, user name, login, login name, member, member name, collaborator, collaborator name, actor, author, creator, reviewer, reporter, handle,
      assignee, created by, assigned by, assigned to, mentioned by, poster, approver, sender, new owner, requester, follower, watcher, participant, screen name, responder, completed by, updated by,
      owned by, approved by, requested by, submitted by, reviewed by, modified by, canceled by, cancelled by, closed by, opened by, resolved by, uploaded by, invited by, added by,
      reported by, posted by, shared by, locked by, signed by, acknowledged by, member slug, user slug, maintainer, moderator, subscriber name, uploader, editor]
    synthetic: true
    any: [mlindqvist, tokafor, priya-r, eduarte, nwhitfield, hana-s, jkeller, adiallo, luis-f, imoen, ohaddad, wchen]
  successor: {like: username, names: [replacement], of: [user, member]}
  described user: {like: username, names: [], described: '^(the )?user(name)? (to|who|that)\b'}
  addressee: {like: email, names: [to, from, sender], of: [email, mail, message, draft, invite], role: to, bare: true}
  described addressee: {like: addressee, names: [to, from, user, member, participant, assignee], described: '^[^.]{0,40}e-?mail'}
  phone: {names: [phone, phone number, mobile, mobile number, telephone, telephone number, tel, fax, msisdn, caller id, pager, cell phone, from number, to number, contact number], synthetic: true,
    en: ['+12025550143', '+14155550178', '+13125550109', '+16175550126', '+12065550152'], zh: ['13800138000', '13900139000']}
  national phone: {like: phone, names: [phone, phone number, mobile, telephone], described: '(without|excluding|no) (the |a )?country',
    en: ['2025550143', '4155550178', '3125550109', '6175550126', '2065550152']}
  telephone line: {like: phone, names: [number, destination, sender, recipient, to, from], domains: [telephony], described: '^(?!.*(date|time|ISO|mail|name))'}
  phone extension: {names: [extension, ext], of: [phone, work, contact, employee, user, telephone], types: [string, integer], any: ['204', '315']}
  keypad digits: {names: [digit, dtmf], any: ['1', '204']}
  dialled: {like: phone, names: [to, from, number, recipient], described: 'phone|E\.164'}
  salutation: {names: [salutation, honorific], any: [Ms, Mr, Dr]}
  name suffix: {names: [suffix], of: [name, user, contact, person, employee, customer], any: [Jr., III]}
  initials: {names: [initial], of: [user, member, person, contact, author, employee, name], synthetic: true, any: [ML, TO, PR, ED, NW, HS, JK, AD, LF, IM, OH, WC]}
  gender: {names: [gender, sex], en: [female, male], zh: [女, 男]}
  pronouns: {names: [pronoun], en: [she/her, he/him, they/them]}
  marital status: {names: [marital status, filing status], vague: true, match: text, en: [single, married], zh: [未婚, 已婚]}
  ethnicity: {names: [ethnicity, race], vague: true, match: text, en: [Asian, Hispanic, White], zh: [汉族]}
  kinship: {names: [relationship, relation], of: [contact, emergency, dependent, guardian, beneficiary], match: text, en: [spouse, parent, sibling], zh: [配偶, 父母]}
  shirt size: {names: [tshirt, shirt size], any: [M, L, XL]}
  job title: {names: [job title, jobtitle, occupation, profession, designation, position title], match: text,
    en: [Account Manager, Senior Engineer, Head of Marketing, Data Analyst], zh: [客户经理, 高级工程师, 市场总监, 数据分析师]}
  title of a person: {like: job title, names: [title, position], of: [employee, contact, person, lead, candidate, job, teacher, staff, admin, user, member]}
  skill: {names: [skill, skill set, expertise, technical area], match: text, en: [Backend, Data analysis, Design], zh: [后端开发, 数据分析]}
  routing number: {names: [routing number, sort code, bank code, branch code], synthetic: true, any: ['110000000']}
  bank identifier: {names: [bic, swift, swift code], synthetic: true, any: [TESTGB2L]}

  # Kinds and states.
  tag: {names: [tag, label, label name, tag name, tag slug, badge], role: tags, en: [urgent, follow-up, priority, spring-2026, internal, customer], zh: [紧急, 待跟进, 重点, 内部]}
  name of a tag: {like: tag, names: [name, title], role: name, of: [tag, label]}
  tag of an issue: {like: tag, domains: [code, tracking], en: [urgent, backend, needs-review, design, regression, customer], zh: [紧急, 后端, 待评审, 设计]}
  version: {names: [version, release, version id], any: [v2.4.1, v1.9.0, v3.0.2, v2.5.0, v0.18.3]}
  version tag: {names: [tag, tag name], described: 'release|\bgit\b|version|v\d', role: name, any: [v2.4.1, v1.9.0, v3.0.2]}
  release tag: {names: [tag, tag name], of: [release, git, repository, repo, image], any: [v2.4.1, v1.9.0, v3.0.2]}
  tag in a repository: {like: release tag, described: '^(name of the )?tag( name)?$', domains: [code], role: name}
  place category: {names: [category, type], of: [place, poi, nearby], outside: [markets, coins, shops], match: text, en: [restaurant, pharmacy, museum, hotel], zh: [餐厅, 医院, 加油站, 酒店]}
  entity type: {names: [entity type], match: text, en: [person, employee, customer]}
  issue type: {names: [type], of: [issue, ticket], match: text, en: [Bug, Feature, Task]}
  travel class: {names: [class, cabin], of: [travel, flight, seat, cabin], match: text, en: [economy, business, first], zh: [经济舱, 商务舱]}
  train seat: {like: travel class, names: [seat type, seat class], en: [standard, first], zh: [二等座, 一等座]}
  priority: {names: [priority, severity, urgency, impact, importance], match: text, en: [high, medium, low], zh: [高, 中, 低]}
  truth as text: {described: '^if (set to )?true|true or false|^(determines |indicates )?whether (?!.*\bor\b)|set (it |this )?to .?true|value .true|^boolean\b|^true ?或', any: ['true']}
  flag as text: {like: truth as text, names: [is, has, enabled, active, disabled, archived, force, recursive], vague: true}
  visibility: {names: [visibility, privacy], any: [private, public]}
  theme: {names: [theme], any: [dark, light]}
  genre: {names: [genre], match: text, en: [jazz, folk, ambient, soul], zh: [爵士, 民谣]}
  sector: {names: [sector, industry], match: text, en: [Technology, Healthcare, Energy], zh: [科技, 医疗, 能源]}
  weather: {names: [weather, forecast], en: [light rain, sunny, overcast], zh: [小雨, 晴, 多云]}
  weather condition: {like: weather, names: [condition], of: [weather, forecast, current, day, hour]}
  alert condition: {names: [condition], domains: [monitoring], match: text, any: [error_rate > 0.05, latency_ms > 2000]}
  emoji: {names: [emoji, emoji name, reaction, unicode emoji], any: [👍, 🎉, 👀, 🚀]}
  reaction: {names: [content], of: [reaction], any: [heart, rocket, eyes, laugh]}
  event name: {generic: true, names: [event, event type, trigger], vague: true, any: [created, updated, deleted]}
  repository event: {like: event name, domains: [code], vague: true, any: [push, release, create, delete]}
  language: {names: [language, lang, language code], any: [en, fr, de, ja, es]}
  locale: {names: [locale, culture], any: [en-US, fr, de, ja]}
  license: {names: [license, licence], any: [MIT, Apache-2.0]}
  sort field: {names: [sort, sort by, order by, sort field, sort key, ordering], role: sort, any: [name, created, updated]}
  sort direction: {names: [direction, order, sort order, sort direction], described: 'sort|order|asc|^$', role: direction, any: [asc, desc]}
  shortened direction: {like: sort direction, names: [sort dir, order dir]}
  traffic direction: {names: [direction], domains: [networks], described: '^(?!.*(sort|asc))', vague: true, any: [inbound, outbound]}
  traffic action: {names: [action], domains: [networks], vague: true, any: [allow, deny]}
  element: {names: [element], match: keywords, aligned: true, en: [Submit button, Sign in link, Cart icon, Pricing tab]}
  dragged element: {like: element, of: [drag], en: [First task card]}
  drop area: {like: element, names: [end element, target element], en: [Done column]}
  text box: {like: element, of: [type, fill, input], en: [Search box, Comment box]}
  dropdown: {like: element, of: [select, option], en: [Region dropdown]}
  category: {generic: true, names: [category, subtype, subcategory, type, kind, class, tier, plan, level, mode, style, variant, strategy, method, scheme, approach, ownership, preference, nature, flavor, behavior, layout, classification, grade, rating], vague: true, match: text, en: [standard, basic, custom], zh: [标准, 基础, 自定义]}
  plan: {names: [plan, tier, plan name, tier name, edition], vague: true, match: text, en: [Starter, Pro, Enterprise], zh: [基础版, 专业版, 企业版]}
  subject area: {generic: true, names: [category, category name, section, area, product area], vague: true, match: text, en: [Marketing, Operations, Finance, Engineering], zh: [市场, 运营, 财务, 技术]}
  spending category: {like: subject area, names: [category, category name], domains: [accounting], en: [Groceries, Travel, Office supplies, Utilities], zh: [餐饮, 交通, 办公用品]}
  product category: {like: subject area, names: [category, category name, product type], domains: [shops], outside: [accounting], en: [Kitchen, Outdoor, Electronics], zh: [厨具, 户外, 数码]}
  news category: {like: subject area, of: [news, headline, article], en: [technology, business, science], zh: [科技, 财经, 体育]}
  entertainment category: {like: subject area, names: [category, classification, classification name, segment, segment name], domains: [outings], vague: true, en: [Music, Sports, Comedy], zh: [音乐, 体育]}
  light category: {like: subject area, of: [joke, quote, book, video, photo, image], outside: [accounting, markets, sales], vague: true, en: [travel, sport, science], zh: [旅行, 体育]}
  dish category: {like: subject area, domains: [cooking], vague: true, en: [breakfast, soup, dessert], zh: [早餐, 素菜, 汤]}
  record type: {generic: true, names: [object type, resource type, record type, module, sobject], vague: true, any: [Contact, Account, Task, Lead, Product, Order]}
  own type: {names: [type], domains: [resource objects], described: '^$', any: ['{entity}']}
  described record type: {like: record type, names: [object, object name, name, reference to], described: '^(the )?(\w+ )?name (of|for) the (\w+ )?object\b', outside: [cloud, scenes, sql], role: ''}
  tracked type: {names: [resource type, target type, subject type, item type, parent type], of: [webhook, notification, comment, activity, event, favorite], vague: true, any: [Issue, Project, Comment]}
  relation type: {names: [type], of: [link, relation, relationship, dependency], vague: true, any: [blocks, duplicate, related]}
  state type: {names: [type, category], of: [state, status], vague: true, any: [started, completed, backlog]}
  account type: {names: [type], of: [account], domains: [accounting], vague: true, any: [checking, savings]}
  contact type: {names: [type, label], of: [phone, email, address, device, contact], vague: true, match: text, en: [Work, Home], zh: [工作, 家庭]}
  company type: {names: [type], of: [company, business], vague: true, any: [LLC, Ltd]}
  leave type: {names: [type], of: [leave, absence, time off], vague: true, match: text, en: [vacation, sick leave], zh: [年假, 病假]}
  tax type: {names: [tax type, tax code, tax category, taxcode], vague: true, any: [OUTPUT, EXEMPT, NONE]}
  payment method: {names: [payment method, payment type, payment method name, payment method type], vague: true, en: [card, bank_transfer, direct_debit]}
  card brand: {names: [brand, network, scheme], of: [card, payment], any: [visa, mastercard, amex]}
  merchant category: {names: [mcc], any: ['5411', '5812', '5732']}
  payment terms: {names: [term], of: [quote, invoice, payment, contract, bill, customer, order], match: text, en: [Payment due within 30 days, 50% deposit on acceptance], zh: [30天内付款]}
  carrier: {names: [carrier, courier, shipping method, tracking company, carrier code, carrier name, courier name], vague: true, en: [UPS, DHL, FedEx], zh: [顺丰, 中通, 圆通]}
  discount code: {names: [coupon, coupon code, promo code, promotion code, discount code, voucher code], any: [SPRING20, WELCOME10, FREESHIP]}
  code of a coupon: {like: discount code, names: [code], of: [coupon, discount, promotion]}
  clothing size: {names: [size], vague: true, any: [small, medium, large]}
  image size: {names: [size, resolution, dimension], of: [image, video, picture], vague: true, any: [1024x1024, 1280x720]}
  aspect ratio: {names: [aspect ratio], any: ['16:9', '4:3', '1:1']}
  quality: {names: [quality], vague: true, any: [high, medium]}
  source: {generic: true, names: [source, lead source, utm source, medium, referrer], vague: true, en: [website, referral, newsletter], zh: [官网, 转介绍]}
  status: {generic: true, names: [status, state, phase], vague: true, match: text, en: [open, pending], zh: [进行中, 待处理]}
  status line: {names: [status text, status message], match: text, en: [In a meeting, Out for lunch, On holiday], zh: [会议中, 休假中]}
  power state: {names: [state, power], domains: [home], vague: true, any: ['on', 'off']}
  climate mode: {names: [mode], of: [thermostat, hvac, fan, climate], vague: true, any: [auto, 'off']}
  payment status: {like: status, names: [financial status, payment status], vague: true, en: [paid, refunded]}
  hiring stage: {names: [stage], of: [candidate, applicant, interview], match: text, en: [Phone screen, Onsite, Offer], zh: [初试, 复试]}
  employment type: {names: [employment type, contract type, job type], vague: true, en: [full-time, part-time], zh: [全职, 兼职]}
  trade side: {names: [side], domains: [markets, coins], vague: true, any: [buy, sell]}
  order type: {names: [order type, type], domains: [markets, coins], of: [order], vague: true, any: [limit, market]}
  order validity: {names: [time in force], vague: true, any: [day, gtc]}
  indicator: {names: [indicator], vague: true, any: [RSI, MACD, SMA]}
  price field: {names: [series type, price type], domains: [markets], vague: true, any: [close, open]}
  message type: {names: [type], of: [message, msg], vague: true, any: [text]}
  art style: {names: [style], of: [image, picture, video], vague: true, match: text, en: [watercolor, photorealistic], zh: [水彩, 写实]}
  markup format: {names: [format, representation], of: [content, body, text, page], vague: true, any: [markdown, html]}
  route limits: {names: [avoid], vague: true, any: [tolls, highways]}
  hashtag: {names: [hashtag, community, forum], en: [photography, cooking, travel], zh: [美食, 旅行]}
  mail folder: {names: [mailbox, folder, folder name], domains: [mail], role: name, any: [Inbox, Archive, Receipts]}
  component: {names: [component, component name], role: name, match: text, en: [Checkout, Search, Billing], zh: [结算, 搜索]}
  tracked event: {names: [event, event name], domains: [analytics], any: [sign_up, purchase, page_view]}
  report dimension: {names: [dimension, breakdown, group by], domains: [analytics], any: [country, device, channel]}
  report metric: {names: [metric], domains: [analytics], any: [sessions, conversions, revenue]}
  work status: {like: status, names: [status, state, status name, state name, transition], of: [issue, task, story, card, epic, workflow], vague: true, en: [In Progress, Done, In Review], zh: [进行中, 已完成]}
  work resolution: {names: [resolution], of: [transition], described: '^(?!.*detail)', vague: true, any: [Fixed, Duplicate]}
  deal stage: {names: [stage, stage name, dealstage], domains: [sales], match: text, en: [Qualified, Proposal, Negotiation], zh: [初步沟通, 方案报价]}
  build stage: {names: [stage, job name], domains: [code], any: [test, build, deploy]}
  build context: {names: [context], of: [status, check], domains: [code], any: [ci/build, ci/lint]}
  log level: {names: [log level, loglevel, verbosity], vague: true, any: [error, warning, info]}
  alert level: {like: log level, names: [level, severity], domains: [monitoring], vague: true}
  access level: {names: [access, access level, permission level], vague: true, any: [read, write, admin]}
  action: {generic: true, names: [action, action type, verb], vague: true, any: [create, update, delete]}
  operation: {generic: true, names: [operation], vague: true, any: [add, update]}
  workload action: {like: action, domains: [clusters], vague: true, any: [restart, pause, resume]}
  home service: {names: [service, action, command], domains: [home], vague: true, any: [turn_on, turn_off, toggle]}
  home domain: {names: [domain], domains: [home], any: [light, switch, climate]}
  room: {names: [room, area, room name, area name, zone], domains: [home], match: text, en: [Kitchen, Living room, Bedroom], zh: [客厅, 卧室, 厨房]}
  operator: {generic: true, names: [operator, op, comparator, comparison], vague: true, any: [equals, contains]}
  patch operation: {names: [op], of: [patch, update], vague: true, any: [replace]}
  patch target: {names: [path], of: [patch], described: '^$|pointer|target|field|attribute|propert', outside: [code], bare: true, any: [/description, /name]}
  aggregation: {names: [aggregation, aggregate, statistic, stat, agg, agg func, aggregator, reducer], vague: true, any: [sum, count, max]}
  granularity: {names: [granularity, resolution period, recurrence, repeat, cadence, frequency, billing cycle], vague: true, en: [daily, weekly, monthly]}
  weekday: {names: [weekday, day of week], match: text, en: [Monday, Wednesday, Friday], zh: [周一, 周三, 周五]}
  travel mode: {names: [mode, travel mode, profile], of: [route, direction, distance, travel, matrix, isochrone], vague: true, any: [driving, walking, cycling]}
  platform: {names: [platform, os, operating system], vague: true, any: [iOS, Android, Linux]}
  programming language: {names: [programming language, runtime, sdk], vague: true, any: [Python, TypeScript, Go]}
  language of code: {like: programming language, names: [language, lang], of: [code, snippet, repository, script, function, gist, issue, rule], vague: true}
  described language of code: {like: programming language, names: [language, lang], described: 'language of the (source )?(code|snippet|script)', vague: true}
  model: {generic: true, names: [model, model name, model id, llm], vague: true, any: [base-v2, large-v3]}
  device model: {names: [model, model name, model number], of: [device, station, chargestation, vehicle, car, hardware, product, equipment, printer, camera, asset], outside: [assistants], vague: true, any: [X200, Pro 15, M40]}
  provider: {generic: true, names: [provider, backend], vague: true, any: [internal, custom]}
  sign-in provider: {names: [provider, method, type, scheme], of: [auth, authentication, identity, sso, login, credential], vague: true, any: [oauth2, saml, ldap]}
  cloud provider: {names: [cloud provider, cloud], vague: true, any: [aws, gcp, azure]}
  algorithm: {names: [algorithm, alg, hash algorithm], vague: true, any: [sha256, sha512]}
  signing method: {names: [signing method, signature algorithm, signing algorithm], vague: true, any: [RS256, HS256]}
  grant: {names: [grant type], vague: true, any: [client_credentials, authorization_code]}
  voice: {names: [voice, tone], vague: true, en: [friendly, formal, calm], zh: [亲切, 正式]}
  emotion: {names: [emotion, sentiment], vague: true, en: [happy, neutral, sad], zh: [开心, 平静]}
  sound: {names: [sound, ringtone], vague: true, any: [chime, siren, bell]}
  icon: {names: [icon], any: [🚀, 📌, 📚, 💡]}
  color: {names: [color, colour, background, shading, foreground], any: ['#1d76db', '#e99695', '#0e8a16', '#f5a623']}
  bare color: {like: color, described: 'without (the |a )?(leading )?.?#|\bRRGGBB', any: [1D76DB, E99695, 0E8A16]}
  document color: {like: color, domains: [documents, spreadsheets], any: [1F4E79, D9E2F3, C00000, F2F2F2]}
  named color: {like: color, described: '^(?!.*hex).*\bname', en: [blue, green, orange, red]}
  color parts: {names: [color, colour, rgb], any: [[31, 78, 121], [192, 0, 0], [242, 242, 242], [0, 128, 96]]}
  color fractions: {names: [color, colour, rgba], domains: [scenes], any: [[0.8, 0.1, 0.1], [0.1, 0.4, 0.9]]}
  gradient: {names: [background color, gradient color], described: '^$|gradient', any: [[[31, 78, 121], [242, 242, 242]], [31, 78, 121]]}
  color scheme: {names: [color scheme, palette, color theme], vague: true, any: [blue, warm, monochrome]}
  unit: {names: [unit], vague: true, any: [metric, imperial]}
  unit of sale: {names: [unit, unit name], domains: [shops], vague: true, en: [kg, piece, box], zh: [件, 箱]}
  time unit: {names: [duration unit, time unit], vague: true, any: [minute, day]}
  layout unit: {names: [unit, width type], domains: [documents, slides, design, spreadsheets], outside: [shops], vague: true, any: [points, percent]}
  unit of measure: {names: [from unit, to unit, source unit, target unit, unit of measure], any: [km, miles, meters]}
  alignment: {names: [alignment, align, horizontal, justification, justify], described: '^(?!.*(reason|why))', any: [left, center, right]}
  vertical alignment: {names: [vertical, vertical alignment, vertical align, valign], any: [top, center, bottom]}
  placement: {names: [position, placement, pos, anchor], vague: true, any: [top, bottom]}
  insertion point: {like: placement, names: [position], of: [insert, near], any: [before, after]}
  legend position: {names: [legend position], any: [right, bottom, top]}
  orientation: {names: [orientation], any: [landscape, portrait]}
  gradient direction: {names: [gradient direction], any: [horizontal, vertical, diagonal]}
  paper size: {names: [paper size, paper format], any: [A4, Letter]}
  chart type: {names: [type, kind], of: [chart, graph, plot, visualization, panel], vague: true, any: [bar, line, pie]}
  shape type: {names: [type, shape], of: [shape], vague: true, any: [rectangle, oval, triangle]}
  slide layout: {names: [layout, slide type, layout name], domains: [slides], vague: true, any: [title, title_content, blank]}
  background type: {names: [background type, fill type], vague: true, any: [solid, gradient]}
  transition: {names: [transition type, animation, effect], vague: true, any: [fade, wipe, push]}
  image filter: {names: [filter type, filter], of: [image, photo, picture], vague: true, any: [blur, sharpen]}
  paragraph style: {names: [style, style name], domains: [documents], match: text, any: [Heading 2, Quote, Normal, Caption]}
  line style: {names: [border style, stroke style, dash style, border], vague: true, any: [single, double, dotted]}
  bullet type: {names: [bullet type, list type, list style], vague: true, any: [bullet, number]}
  fill pattern: {names: [pattern], of: [shading, fill], vague: true, any: [solid, clear]}
  numbering: {names: [numbering format, numbering style], any: ['i, ii, iii', 'a, b, c']}
  number format: {names: [number format], any: ['#,##0.00', '0.0%', '$#,##0']}
  pattern of a number: {like: number format, names: [pattern], of: [number format]}
  date format: {names: [date format], any: [DD/MM/YYYY, YYYY-MM-DD]}
  file format: {generic: true, names: [format, file extension, file type], vague: true, any: [pdf, csv, json]}
  response format: {names: [response format], described: '^$|json|xml', vague: true, any: [json, xml]}
  extension: {like: file format, names: [extension], outside: [sql], vague: true}
  database extension: {names: [extension], domains: [sql], any: [pg_trgm, postgis]}
  image format: {like: file format, of: [image, screenshot, photo], vague: true, any: [png, jpeg]}
  media type: {names: [mime type, mimetype, content type, media type, accept], vague: true, any: [image/png, text/csv, application/pdf],
    beside: {'\.pdf$': [application/pdf], '\.png$': [image/png], '\.jpe?g$': [image/jpeg], '\.csv$': [text/csv], '\.md$': [text/markdown], '\.txt$': [text/plain], '\.json$': [application/json]}}
  file's media type: {like: media type, names: [file type, type], described: '\bmime'}
  notation: {like: file format, names: [content type], described: '\b(json|xml)\b(?!.*/)', vague: true, any: [json, xml]}
  modelled type: {names: [content type], described: '\b(uid|api id|model)\b', vague: true, any: [article, product, author]}
  encoding: {names: [encoding, charset], vague: true, any: [utf-8]}
  delimiter: {names: [delimiter, separator, sep], any: [';', '|', ',']}
  environment: {names: [environment, env, stage, environment name, environment slug, env name], any: [staging, production]}
  selected fields: {names: [field, column, select, property, attribute, projection, expand, include], described: 'return|include|subset|retrieve|返回', role: fields, any: [name, status, description, owner]}
  included records: {like: selected fields, names: [include, expand, embed], described: '^$', any: [owner, details]}
  cuisine: {names: [cuisine], match: text, en: [Thai, Italian, Lebanese], zh: [川菜, 粤菜, 日料]}
  dish: {names: [dish, food, meal, recipe, dish name, recipe name], match: text, en: [mushroom risotto, chicken curry, lentil soup], zh: [宫保鸡丁, 番茄炒蛋, 红烧肉]}
  ingredient: {names: [ingredient, allergy, allergen], match: text, en: [peanuts, shrimp, eggs], zh: [花生, 虾, 鸡蛋]}
  left out of a meal: {like: ingredient, names: [item], domains: [cooking]}
  keyboard key: {names: [key], described: 'press|keyboard', any: [Enter, Escape, Tab]}
  pressed key: {like: keyboard key, of: [press, action, keyboard]}
  selector: {names: [selector, target, locator], described: 'selector|element', role: selector, bare: true, aligned: true, any: ['#submit', '#sign-in', '#cart', '#pricing']}
  css selector: {like: selector, names: [selector, css]}
  selector of what is dragged: {like: selector, of: [drag], described: 'selector|element', any: ['#task-1']}
  selector of a drop area: {like: selector, names: [end target, target selector, end selector], any: ['#done']}
  selector of a text box: {like: selector, of: [type, fill, input], described: 'selector|element', any: ['#search', '#comment']}
  selector of a dropdown: {like: selector, of: [select, option], described: 'selector|element', any: ['#region']}
  html tag: {names: [include tag, exclude tag], domains: [web], any: [article, nav, footer, table]}

  # Places.
  described city: {described: '^(the )?(name of the )?city|(?<![起终]点)城市', role: place, bare: true, match: text, aligned: true,
    en: [Oslo, Lima, Lisbon, Toronto, Nairobi, Osaka, Denver, Melbourne], zh: [杭州, 成都, 北京, 上海, 南京]}
  end of a route: {names: [city, city name], described: '[起终]点城市', role: place, bare: true, match: text, zh: [杭州]}
  city on a route: {names: [city, city name], of: [transit, route, direction, geo, geocode], role: place, bare: true, match: text, en: [Oslo], zh: [杭州]}
  venue: {names: [location, venue, room, place], of: [event, meeting, appointment], role: place, match: text, en: [the main hall, Room 204, the east courtyard], zh: [三楼会议室, 一号报告厅]}
  airport: {names: [airport, airport code, iata], role: place, bare: true, any: [SFO, JFK, LHR, NRT, LAX, ORD, CDG]}
  route end: {like: city, names: [origin, destination, waypoint, from, to, start, end], of: [direction, route, distance, matrix], described: '^(?=[^.]*address)|^(?!.*(date|time|ISO|经度|经纬度|coordinate|longitude))',
    outside: [clusters, cloud, code, web], en: [Oslo, Bergen, Drammen, Lillehammer], zh: [杭州, 上海, 苏州, 宁波]}
  journey end: {names: [from, to, origin, destination], of: [travel, flight], role: place, bare: true, any: [SFO, JFK, LHR, NRT, LAX, ORD]}
  second address line: {names: [address, line], described: second line, role: extra, match: text, en: [Flat 4, Suite 210], zh: [3栋201]}
  address line two: {like: second address line, names: [line two, address two, street two]}
  country: {names: [country, nationality], role: place, bare: true, match: text, aligned: true,
    en: [Norway, Peru, Portugal, Canada, Kenya, Japan, United States, Australia], zh: [中国, 日本, 法国]}
  coordinates: {names: [coordinate, latlng, lnglat, lat long, lat lng, lat lon, latlong, ll], role: place, bare: true, synthetic: true, en: ['59.9139,10.7522', '38.7223,-9.1393', '43.6532,-79.3832'],
    zh: ['120.1551,30.2741', '120.2108,30.2460', '120.1302,30.2595', '120.0893,30.3021', '120.1714,30.2503']}
  described coordinates: {names: [geolocation, location, origin, destination, position, center, point], described: '^(?![^.]*address)[^.]*(经度|经纬度|longitude|coordinate)', role: place, bare: true, synthetic: true,
    en: ['59.9139,10.7522', '59.9270,10.7005', '59.9075,10.7531'], zh: ['120.1551,30.2741', '120.2108,30.2460', '120.1302,30.2595', '120.0893,30.3021']}
  latitude first: {like: described coordinates, names: [location, origin, destination, position, center, point, coordinate], described: '(?<!经度[,，])纬度[,，]经度(?!在)',
    zh: ['30.2741,120.1551', '30.2460,120.2108', '30.2595,120.1302', '30.3021,120.0893']}
  city:
    names: [city, town, city name, location, place, destination, origin, departure, arrival, locality]
    role: place
    bare: true
    match: text
    aligned: true
    en: [Oslo, Lima, Lisbon, Toronto, Nairobi, Osaka, Denver, Melbourne]
    zh: [杭州, 成都, 北京, 上海, 深圳, 西安, 南京]
  postal city: {like: city, names: [city, town, locality], of: [address, billing, shipping], en: [Portland], zh: [杭州]}
  postal country: {like: country, names: [country, country code], of: [address, billing, shipping], en: [US], zh: [中国]}
  city beside a postcode: {like: postal city, domains: [addresses]}
  country beside a postcode: {like: postal country, names: [country, country code], described: '.|^$', domains: [addresses]}
  province: {names: [state, province, region, state or province], of: [address, shipping, billing], en: [OR], zh: [浙江省]}
  province beside a postcode: {like: province, names: [state, province, region, state or province, state province, state code], domains: [addresses], outside: [cloud]}
  named province: {names: [province, state code, province code, country subdivision], en: [CA, OR, NY, TX], zh: [浙江, 四川, 广东]}
  district: {names: [district, neighborhood], bare: true, match: text, en: [Downtown, Riverside], zh: [西湖区, 滨江区]}
  area code: {names: [adcode, city code], any: ['330100', '510100', '110000']}
  station: {names: [station, station name, stop name], role: place, bare: true, match: text, en: [Oslo Central, Bergen, Trondheim], zh: [杭州东, 上海虹桥, 北京南, 南京南]}
  train number: {names: [train number, train no, train code], bare: true, any: [G7312, G104, D3135]}
  flight number: {names: [flight number, flight no, flight code], bare: true, en: [BA117, LH452, UA889], zh: [CA1711, MU5137]}
  address: {names: [address, street, street address, address line, street line, street and number, street name], role: street, bare: true, match: text,
    en: [14 Alder Lane, 220 Harbor Road, 87 Juniper Street, 5 Mill Court], zh: [杭州市西湖区文三路90号, 杭州市上城区延安路88号, 杭州市滨江区江南大道12号]}
  road: {names: [road, road name], bare: true, match: text, en: [Harbor Road, Alder Lane], zh: [文三路, 延安路]}
  line of an address: {like: address, names: [line], of: [address, billing, shipping]}
  later line of an address: {like: second address line, names: [line], described: '^line [2-9] of the address'}
  house number: {names: [house number, house number or name, street number, building number], any: ['14', '220', '87']}
  country code: {names: [country code, iso country, market, country], described: 'ISO|code|letter', aligned: true, any: ['NO', PE, PT, CA, KE, JP, US, AU]}
  long country code: {aligned: true, any: [NOR, PER, PRT, CAN, KEN, JPN, USA, AUS]}
  coded country: {like: country code, names: [issuing state, issuing country, country code, iso country, gl, region code]}
  map region: {like: country code, names: [region], domains: [maps, web], described: '^[ -~]*$'}
  region on a map: {like: city, names: [region], domains: [maps], described: '[^ -~]'}
  region: {names: [region, zone, region name, region id], en: [eu-west-1, us-east-2, ap-south-1], zh: [cn-hangzhou, cn-beijing, cn-shanghai]}
  location of servers: {like: region, names: [location], described: '\b(region|zone)\b.*\b(region|zone|cluster|instance|resource)s?\b|\b(azure|gcp|cloud) (region|location)'}
  region of a report: {like: part of the world, names: [region], described: '^$|^(the )?region( short)?( name)?\W*$', outside: [cloud, clusters, sql, builds, monitoring, networks], vague: true}
  part of the world: {names: [region, territory], described: '^(?!.*(cloud|deploy|server|cent|endpoint)).*\b(tax|geograph|countr|sales|territor|market)', match: text, en: [Europe, North America, Asia Pacific], zh: [华东, 华南, 华北]}
  county: {names: [county], match: text, en: [Multnomah], zh: [桐庐县]}
  cloud location: {like: region, names: [location], domains: [cloud]}
  postcode: {names: [zip, zip code, postcode, post code, postal code, zipcode], en: ['97205', '97214', '97232'], zh: ['310012', '310051'],
    beside: {^San Francisco$: ['94105'], ^New York$: ['10001'], ^Los Angeles$: ['90012'], ^Seattle$: ['98101'], ^Austin$: ['78701'], ^Chicago$: ['60601'], ^Boston$: ['02108'],
      ^London$: [EC1A 1AA], ^Berlin$: ['10115'], ^Paris$: ['75001'], ^Amsterdam$: [1012 AB]}}
  latitude: {names: [lat, latitude], types: [number, string, integer], aligned: true, en: [59.91, -12.05, 38.72, 43.65, -1.29, 34.69, 39.74, -37.81], zh: [30.27, 30.25, 30.31]}
  longitude: {names: [lon, lng, long, longitude], types: [number, string, integer], aligned: true, en: [10.75, -77.04, -9.14, -79.38, 36.82, 135.5, -104.99, 144.96], zh: [120.15, 120.21, 120.09]}
  latitude at the start: {like: latitude, of: [start, origin, pickup, from], en: [59.91], zh: [30.27]}
  longitude at the start: {like: longitude, of: [start, origin, pickup, from], en: [10.75], zh: [120.15]}
  latitude at the end: {like: latitude, of: [end, destination, dest, dropoff, to], en: [59.95], zh: [30.31]}
  longitude at the end: {like: longitude, of: [end, destination, dest, dropoff, to], en: [10.79], zh: [120.21]}
  latitude on a route: {like: latitude, of: [direction, route, matrix, waypoint, path, polyline, polygon, marker, proximity], en: [59.911, 59.927, 59.907, 59.943, 59.918, 59.933], zh: [30.27, 30.25, 30.31]}
  longitude on a route: {like: longitude, of: [direction, route, matrix, waypoint, path, polyline, polygon, marker, proximity], en: [10.752, 10.701, 10.722, 10.774, 10.763, 10.731], zh: [120.15, 120.21, 120.09]}
  southern edge: {like: latitude, names: [min lat, min latitude, lat min, latitude min, south, sw lat], en: [59.89], zh: [30.24]}
  northern edge: {like: latitude, names: [max lat, max latitude, lat max, latitude max, north, ne lat], en: [59.96], zh: [30.31]}
  western edge: {like: longitude, names: [min lon, min lng, min longitude, lon min, longitude min, west, sw lng, sw lon], en: [10.68], zh: [120.1]}
  eastern edge: {like: longitude, names: [max lon, max lng, max longitude, lon max, longitude max, east, ne lng, ne lon], en: [10.82], zh: [120.21]}
  altitude: {names: [altitude, elevation], role: number, any: [45, 120, 350]}
  geohash: {names: [geohash, geo hash, geo point], any: [u4xsu, c20fb, eycs2]}
  position as numbers: {names: [point, coordinate, location, center], domains: [maps], any: [[10.752, 59.911], [10.701, 59.927], [10.774, 59.943]]}
  bounding box: {names: [bbox, bounding box], en: ['10.68,59.89,10.82,59.96'], zh: ['30.24,120.10,30.31,120.21']}
  bounds of an area: {like: bounding box, names: [bound], described: 'geograph|coordinate|区域'}
  box by latitude: {like: bounding box, names: [bbox, bounding box, bound], described: '^(?:(?!lo?ng?).)*(?<![a-z])lat(itude)?(?![a-z])|south.west', en: ['59.89,10.68,59.96,10.82']}
  time zone: {names: [timezone, time zone, tz], bare: true, aligned: true,
    en: [Europe/Oslo, America/Lima, Europe/Lisbon, America/Toronto, Africa/Nairobi, Asia/Tokyo, America/Denver, Australia/Melbourne], zh: [Asia/Shanghai, Asia/Tokyo, Europe/London]}
  radius: {names: [radius, distance], types: [integer, string], any: [500, 1000, 2000]}
  metres: {names: [meter, metre, accuracy], role: number, any: [50, 100, 250, 500]}
  kilometres: {names: [km, kilometer, kilometre, mile], role: number, any: [5, 10, 25]}
  radius in kilometres: {like: radius, names: [radius, distance, km, mile], described: 'kilomet|\bkm\b|miles|公里', any: [2, 5, 10]}
  zoom: {names: [zoom, zoom level], any: [10, 12, 14]}
