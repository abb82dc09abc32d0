# Concepts of health, learning, media and play. See values.yaml.
values:
  # Care.
  dose: {names: [dose, dosage, strength], domains: [health], any: [500 mg, 200 mg, 10 mg]}
  dosing: {names: [frequency], domains: [health], vague: true, match: text, en: [twice daily, once daily], zh: [每日两次, 每日一次]}
  way of dosing: {names: [route], domains: [health], vague: true, en: [oral, topical], zh: [口服, 外用]}
  directions for use: {like: instruction, names: [instruction, sig, direction], domains: [health], en: [Take with food, Take before bed], zh: [饭后服用, 睡前服用]}
  complaint: {like: reason, names: [reason, complaint, chief complaint], domains: [health], en: [A persistent cough, Annual check-up, Lower back pain], zh: [持续咳嗽, 年度体检, 腰痛]}
  clinical note: {like: note, names: [note, description, comment], domains: [health], of: [patient, encounter, visit, appointment, doctor], en: [Symptoms began a week ago, No known allergies], zh: [症状持续一周, 无过敏史]}
  specialty: {names: [specialty, speciality, specialization], match: text, en: [cardiology, dermatology, pediatrics], zh: [心内科, 皮肤科, 儿科]}
  clinic: {names: [clinic, hospital, facility, practice], domains: [health], match: text, en: [Riverside Clinic, Northgate Hospital], zh: [市第一人民医院, 滨江社区医院]}
  pharmacy: {names: [pharmacy], match: text, en: [Harbor Road Pharmacy], zh: [滨江大药房]}
  clinician: {like: person, names: [provider, provider name, physician, clinician, prescriber, nurse], domains: [health]}
  visit type: {names: [type], of: [appointment, visit, encounter], vague: true, en: [consultation, follow-up], zh: [初诊, 复诊]}
  patient number: {names: [mrn, medical record number], role: id, any: ['{digits:7}']}
  diagnosis code: {names: [icd, icd code, diagnosis code], any: [E11.9, J45.909, I10]}
  procedure code: {names: [cpt, cpt code, procedure code], any: ['99213', '93000']}
  test code: {names: [loinc, loinc code, code], of: [loinc, observation, lab], any: [8867-4, 2339-0]}
  clinical category: {names: [category], domains: [health], vague: true, any: [laboratory, vital-signs]}
  trial number: {names: [nct, nct id, nct number], role: id, any: ['NCT0{digits:7}']}
  trial phase: {names: [phase], of: [trial, study], vague: true, any: [Phase 2, Phase 3]}
  trial status: {like: status, names: [status], of: [trial, study], vague: true, en: [recruiting, completed], zh: [招募中, 已完成]}
  researcher number: {names: [orcid], role: id, any: ['0000-0002-{digits:4}-{digits:4}']}
  blood group: {names: [blood type, blood group], any: [O+, A+, B-]}
  upper pressure: {names: [systolic], role: number, any: [118, 126, 135]}
  lower pressure: {names: [diastolic], role: number, any: [76, 82, 88]}
  blood level: {names: [spo, spo two, oxygen saturation, glucose], role: number, any: [95, 97, 99]}
  body temperature: {names: [temperature], domains: [health], role: number, any: [36.8, 37.2, 38.1]}

  # Fitness and food.
  body height: {names: [height, height cm], domains: [health, fitness], role: number, any: [165, 172, 181]}
  weight of a person: {like: body weight, names: [weight, weight kg, mass kg, body weight], of: [body, measurement, profile, user, athlete, weigh], domains: [fitness]}
  girth: {names: [waist, hip, chest, abdomen, shoulder, waist cm, hip cm, chest cm, shoulder cm], role: number, any: [84, 92, 101]}
  girth of a limb: {names: [cm, thigh, calf, neck, bicep], domains: [fitness], role: number, any: [34, 38, 42]}
  nutrient: {names: [protein, carb, carbohydrate, fat, fiber, sugar], role: number, any: [12, 25, 40]}
  millilitres: {names: [ml], role: number, any: [250, 500, 750]}
  steps walked: {names: [step, step count, step goal], domains: [fitness], role: number, any: [6500, 8000, 10000]}
  time asleep: {names: [minute, duration], of: [sleep], described: '^(?!.*(second|hour))', role: number, any: [390, 420, 465]}
  workout name: {like: name, names: [name, title], of: [workout, routine, program, session], domains: [fitness], en: [Leg day, Upper body, Full body strength, Core and mobility], zh: [练腿日, 上肢训练, 全身力量]}
  outing name: {like: name, names: [name, title], of: [activity, effort, lap, run, ride], domains: [fitness], en: [Morning run, Sunday long ride, Hill repeats, Lunch walk], zh: [晨跑, 周日骑行]}
  stretch of road: {like: route name, of: [segment], domains: [fitness]}
  exercise name: {like: exercise, names: [name, title, query], role: name, of: [exercise, exercise template], domains: [fitness]}
  workout note: {like: note, names: [note, description], domains: [fitness], en: [Keep the rests short, Easy pace throughout, Warm up for ten minutes first], zh: [组间少休息, 先热身十分钟]}
  diet: {names: [diet, dietary restriction, dietary preference], vague: true, en: [vegetarian, gluten-free], zh: [素食, 低糖]}

  # Learning.
  assignment name: {like: name, names: [name, title], of: [assignment, homework, coursework, quiz, exam], domains: [schools], en: [Problem set 3, Midterm essay, Lab report 2], zh: [第三章习题, 期中作文]}
  course: {like: course name, names: [course], role: name}
  course code: {names: [course code, course number], any: [BIO101, MATH204, HIST110]}
  school subject: {names: [subject, discipline, major], domains: [schools], outside: [mail], match: text, en: [Biology, History, Mathematics], zh: [数学, 英语, 物理]}
  school term: {names: [term, semester], domains: [schools], match: text, en: [Spring 2026, Fall 2025], zh: [2026年春季学期, 2025年秋季学期]}
  school class: {names: [class, class name, homeroom], domains: [schools], match: text, en: [7B, 10A], zh: [高一3班, 初二1班]}
  school year: {names: [grade level, year level, year group], types: [string, integer], any: [7, 9, 11]}
  mark: {names: [grade, letter grade], domains: [schools], vague: true, any: [A-, B+, B]}
  course credits: {names: [credit, credit hour], domains: [schools], role: number, any: [2, 3, 4]}
  coursework text: {like: description, names: [description, instruction, syllabus], domains: [schools], en: [Covers chapters 3 to 5, Show your working and cite your sources], zh: [范围是第三到第五章, 请写出解题过程]}
  teacher's comment: {like: note, names: [comment, feedback], domains: [schools], en: [A clear argument but the conclusion is thin, Much better than last time], zh: [论证清楚，结尾略显单薄]}
  class notice: {like: text, names: [message, text, body], of: [announcement], domains: [schools], en: [Thursday's class moves to room 204], zh: [周四的课改到204教室]}
  quiz question: {like: question, names: [question, question text], of: [quiz, exam, trivia], en: ['What is the capital of Norway?'], zh: [挪威的首都是哪里]}
  quiz answer: {names: [answer, choice, option], of: [quiz, exam, trivia], match: text, en: [Oslo, Bergen, Stockholm], zh: [奥斯陆, 卑尔根]}
  right answer: {like: quiz answer, names: [correct answer], en: [Oslo], zh: [奥斯陆]}
  difficulty: {names: [difficulty, difficulty level], vague: true, en: [easy, medium, hard], zh: [简单, 中等, 困难]}
  flashcard fields: {names: [field], domains: [flashcards], any: [{Front: la biblioteca, Back: the library}, {Front: el puente, Back: the bridge}]}
  flashcard type: {names: [model, model name, note type], domains: [flashcards], vague: true, any: [Basic, Cloze]}

  # Sound and pictures.
  video file: {like: file, names: [path, file, file path, file name, filename, input, output, video], domains: [video], described: '^(?!.*\b(URL|ID)\b)', any: [videos/interview.mp4, videos/demo.mp4, clips/intro.mp4, clips/final.mp4]}
  subtitle file: {like: file, names: [subtitle file, subtitle path, caption file], of: [subtitle, caption, srt], any: [subtitles/interview.srt]}
  sound file: {like: audio file, of: [audio, sound, music, voice, recording]}
  start of a clip: {names: [start, start time, timestamp, seek], domains: [video], of: [trim, cut, clip, extract, frame, thumbnail], described: '^(?!.*(ISO|date))', any: ['00:00:15', '00:01:30']}
  end of a clip: {names: [end, end time], domains: [video], of: [trim, cut, clip, extract], described: '^(?!.*(ISO|date))', any: ['00:02:00', '00:03:45']}
  codec: {names: [codec], vague: true, any: [h264, vp9]}
  audio codec: {names: [format, codec], of: [audio, speech, voice, tts], vague: true, any: [mp3, wav]}
  video format: {names: [format], of: [video], vague: true, any: [mp4, webm]}
  video resolution: {names: [resolution, quality], of: [video, image, render], vague: true, any: [1080p, 720p]}
  screen resolution: {names: [resolution, viewport, screen size, window size], domains: [web], vague: true, any: [1920x1080, 1280x720]}
  compression: {names: [crf], role: number, any: [20, 23, 28]}
  watermark: {like: text, names: [watermark, watermark text, overlay text], role: '', en: [Draft, Confidential], zh: [内部资料, 样张]}
  denoising steps: {names: [step, inference step], of: [image, diffusion, inference, img], role: number, any: [20, 30, 50]}
  guidance: {names: [cfg, cfg scale, guidance, guidance scale], role: number, any: [5, 7, 7.5]}
  sampler: {names: [sampler, sampler name, scheduler], of: [image, diffusion], vague: true, any: [euler, ddim]}
  speaker's voice: {names: [voice, voice name, speaker], domains: [speech], vague: true, en: [Aria, Daniel, Nova], zh: [温柔女声, 沉稳男声]}
  film maker: {like: person, names: [director, actor, cast, author, composer, narrator], domains: [films, books]}
  film genre: {like: genre, domains: [films, books, games], en: [comedy, thriller, science fiction], zh: [喜剧, 悬疑, 科幻]}
  book subject: {like: topic, names: [subject], domains: [books], en: [astronomy, gardening, world history], zh: [天文, 历史]}
  reference title: {like: title, names: [title, query, topic], domains: [reference], of: [article, page, summary, section, search], en: [Photosynthesis, Ada Lovelace, Great Barrier Reef], zh: [光合作用, 都江堰]}
  video channel: {like: channel, domains: [video], en: [Trail Kitchen, Physics Explained], zh: [山野厨房, 硬核科普]}
  viewing region: {like: country code, names: [region], domains: [video, films, music, social]}
  news source: {names: [source, outlet, publication], of: [news, headline], vague: true, en: [Reuters, BBC News], zh: [新华社, 澎湃新闻]}

  # Social media.
  board of a forum: {like: hashtag, names: [subreddit, subreddit name], role: name, en: [photography, cooking, travel]}
  social network: {names: [platform, network], domains: [social], vague: true, en: [instagram, linkedin], zh: [微博, 知乎]}
  caption: {like: social post, names: [caption, status, content, text], of: [post, reel, story, publish, media], domains: [social]}
  title of a social post: {like: post title, of: [note, post, publish], domains: [social]}
  moderation rule: {like: name, of: [rule], domains: [moderation], en: [No spam links, Family friendly, No advertising], zh: [禁止广告, 文明用语]}
  moderated words: {names: [allow list, block list, keyword filter, blocked word, banned word], of: [moderation, automod, profanity], match: text, en: [giveaway, promo, free trial], zh: [抽奖, 代购]}
  listed sites: {like: domain, names: [allow list, block list, deny list, allowlist, blocklist, denylist], vague: true, generic: true}
  star sign: {names: [star sign, zodiac, zodiac sign], en: [Leo, Pisces, Gemini], zh: [狮子座, 双鱼座]}
  birth sign: {names: [birth animal], en: [Dragon, Horse], zh: [龙, 马]}
  moment of birth: {names: [birth time, birth datetime], role: moment, days: [-16000, -8000]}

  # Games and sport.
  coded gender: {names: [gender, sex], any: [1]}
  game title: {like: name, names: [game, game name, game title], outside: [sports], en: [Starfall Tactics, Harbor Tycoon, Ember Trail], zh: [星落战记, 海港大亨]}
  player tag: {like: username, names: [gamertag, summoner, summoner name, player tag, battletag, in game name], any: [NightOwl42, EmberFox, PixelPilot]}
  player in a game: {like: player tag, names: [player, player name], domains: [games]}
  character name: {like: name, of: [character, npc, hero, champion, monster, creature], en: [Thorin Ashvale, Mira Dawnfield, Kael], zh: [云岚, 墨尘, 青璃]}
  character class: {names: [class], domains: [games], vague: true, en: [ranger, wizard, rogue], zh: [法师, 游侠]}
  character race: {names: [race, species], domains: [games], vague: true, en: [elf, dwarf], zh: [精灵, 矮人]}
  backstory: {like: description, names: [backstory, lore], en: [Raised by smugglers on the northern coast], zh: [自幼在北境长大]}
  game item: {names: [item, item name, weapon], domains: [games], match: text, en: [iron_sword, torch, bread]}
  game block: {names: [block, block type, block name, material], domains: [games], vague: true, any: [stone, oak_planks, glass]}
  game creature: {names: [entity type, mob, enemy], domains: [games], vague: true, any: [zombie, sheep]}
  game rank: {names: [rank, tier, division], domains: [games], vague: true, en: [Gold, Platinum], zh: [黄金, 钻石]}
  game region: {names: [region, server, realm], domains: [games], vague: true, any: [na, eu]}
  ability: {names: [ability, spell], match: text, en: [fireball, heal], zh: [火球术]}
  health points: {names: [hit point, hp, xp, mana, damage], role: number, any: [20, 45, 80]}
  dice: {names: [dice, notation, roll, expression], of: [dice, roll], any: [2d6, 1d20+3]}
  faces of a die: {names: [side, face], of: [dice, die, roll], role: number, any: [6, 12, 20]}
  chess move: {names: [move], any: [e2e4, g1f3]}
  chess position: {names: [fen], any: [8/8/8/4k3/8/8/4P3/4K3 w - - 0 1]}
  chess game: {names: [pgn], any: [1. e4 e5 2. Nf3 Nc6]}
  sports team: {like: name, names: [team, team name, opponent, club], domains: [sports], en: [Arsenal, Liverpool, Barcelona], zh: [上海申花, 北京国安]}
  fixture: {like: name, of: [game, match, fixture], domains: [sports], en: [Arsenal v Liverpool, Barcelona v Sevilla], zh: [申花对国安]}
  competition name: {like: league, names: [name], role: name, bare: false, of: [competition, league, tournament], domains: [sports]}
  betting market: {names: [market], domains: [sports], vague: true, any: [moneyline, totals]}

  # Science and reference.
  molecule: {names: [smile], any: ['CC(=O)Oc1ccccc1C(=O)O', CCO]}
  molecular formula: {names: [formula], described: 'molecul|chemi', any: [C9H8O4, C2H6O]}
  chemical number: {names: [cas, cas number], any: [50-78-2, 64-17-5]}
  accession: {names: [accession, uniprot id], any: [P04637, P38398]}
  structure id: {names: [pdb id], any: [1TUP, 4HHB]}
  residues: {names: [sequence], described: 'amino|protein|peptide', any: [MEEPQSDPSVEPPLSQETFS]}
  gene variant: {names: [rsid, snp], any: [rs7412, rs429358]}
  chromosome: {names: [chromosome], any: ['7', '17']}
  tissue: {names: [tissue, organ], en: [liver, lung], zh: [肝脏, 肺]}
  inventor: {like: person, names: [inventor, painter, photographer, writer]}
  abstract: {like: description, names: [abstract], en: [We compare three methods on public data], zh: [本文比较了三种方法]}
  citation style: {names: [citation style], vague: true, any: [apa, mla]}
  periodical: {like: journal, names: [publication title, journal name]}
  equation: {like: arithmetic, names: [equation], of: [solve], any: [x^2 - 5*x + 6 = 0, 2*x + 3 = 11]}
  function of x: {like: arithmetic, names: [expression, function], of: [derivative, differentiate, integral, integrate, simplify, plot], any: [x^2 + 3*x, sin(x) * x]}
  unknown quantity: {names: [variable], of: [solve, derivative, differentiate, integral, integrate], any: [x]}
  part of speech: {names: [part of speech], vague: true, any: [noun, verb]}
  weather variable: {names: [variable, parameter], of: [forecast, weather], vague: true, any: [temperature, precipitation]}
  transit line: {names: [line, route], of: [departure, arrival, bus, metro, subway], en: ['12', '31'], zh: [1号线, 2号线]}
  stops on the way: {names: [max stop, stop, max transfer], of: [flight, train, journey], role: number, any: [1, 2]}
  pastime: {names: [activity], of: [park, trip, tour, attraction], en: [hiking, camping], zh: [徒步, 露营]}
  musical key: {names: [key, root note], described: 'music', any: [C, G, A minor]}
  beats: {names: [length, duration], described: '\b(beats|bars)\b', role: number, any: [4, 8, 16]}
  note number: {names: [pitch, velocity], of: [midi, note], role: number, any: [60, 64, 100]}
  flavor: {names: [taste, spice level], vague: true, en: [mild, spicy], zh: [微辣, 清淡]}
  printer: {like: name, names: [printer, printer name], en: [Office printer, Front desk], zh: [前台打印机]}
  page range: {names: [page range], any: [1-3, 2-5]}
  notification title: {like: title, of: [notification, notify, push], outside: [code], en: [Backup finished, Your order has shipped, Meeting in ten minutes], aligned: true, zh: [备份完成, 订单已发货, 会议即将开始]}
  notification text: {like: text, names: [message, body], of: [notification, notify], aligned: true, en: [All files were copied, It should arrive on Thursday, We are in room 204], zh: [所有文件已复制, 预计周四送达, 地点在204会议室]}
