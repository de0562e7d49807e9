# Model-written and model-labeled. Each slot has a short and a detailed description.
# Excludes the benchmarks' held-out domains: weather, music, restaurants, books, films and flights.

reschedule_meeting:
  description: move a meeting to another time
  slots:
    title: ["event name", "title of the meeting being moved"]
    old_time: ["old time", "day or time the meeting was originally set for"]
    new_time: ["new time", "day or time the meeting should move to"]
    attendee: ["person", "name of someone attending the meeting"]
    room: ["room", "room where the meeting will be held"]
    owner: ["whose", "word that says whose calendar or meeting it is"]
    length: ["length", "length of time the meeting should last"]
  rows:
    - "move [budget review](title) from [tuesday](old_time) to [thursday at 3](new_time)"
    - "push [my](owner) [10 am](old_time) with [Ifeoma Nwosu](attendee) to [noon](new_time)"
    - "can we do [friday morning](new_time) instead of [wednesday afternoon](old_time)"
    - "[where do we go from here](title) needs a new time and a bigger room"
    - "reschedule [our](owner) [design critique](title) and make it [45 minutes](length)"
    - "[Henrik](attendee) is ill so [lessons from the launch](title) will have to be [next week](new_time)"
    - "[sprint planning](title) [Orchid Room](room) [9:30](new_time) please"
    - "I need to move a meeting"
    - "on [her](owner) calendar shift the [4 pm](old_time) to [half past five](new_time)"
    - "would you kindly rebook [meet the new starters](title) for [March 12](new_time) in [the boardroom](room)"
    - "make it [tomorrow](new_time) not [today](old_time) and tell [Paolo](attendee) and [Mei Ling](attendee)"
    - "find [two hours](length) [on the 21st](new_time) for the postponed [vendor shortlist](title) meeting"
    - "[monday's](old_time) [all hands](title) is now [8 am wednesday](new_time) room [4B](room)"
    - "bump [his](owner) [one to one](title) with [Dr Castellanos](attendee)"
    - "is the room [Kilimanjaro](room) free if we move to [2:15](new_time)"
    - "meeting [June 3](old_time) no good change [June 9](new_time) only [half an hour](length)"
    - "sorry but [their](owner) [quarterly numbers walkthrough](title) clashes with something so try [after lunch](new_time)"
    - "cut the length to [20 min](length) and relocate it to [huddle space 2](room)"
    - "what other time works for [Tamar Beridze](attendee)"
    - "to [saturday](new_time) move [fixing the onboarding mess](title)"
    - "the [ninety minute](length) [safety briefing](title) we had down for [this evening](old_time) should be [tomorrow at 7](new_time)"
    - "put [my](owner) [Okafor](attendee) meeting in [Lab West](room) at [eleven](new_time)"
    - "postpone [who owns what](title) until [the end of the month](new_time)"
    - "[3 o'clock](new_time) rather than [1 o'clock](old_time) for [an hour](length) with [Siddharth](attendee)"

send_message:
  description: send a message to someone
  slots:
    recipient: ["to", "person who should receive the message"]
    sender: ["from", "person on whose behalf the message is sent"]
    body: ["text", "wording of the message"]
    app: ["service", "name of the app used to deliver the message"]
    tone: ["style", "manner in which the message should be phrased"]
    send_time: ["when", "time at which the message should go out"]
  rows:
    - "tell [Anouk](recipient) [the keys are under the mat](body)"
    - "[WhatsApp](app) [Jorge Quispe](recipient) [running ten minutes late](body)"
    - "send [happy birthday old friend](body) to [Bilal](recipient) [at midnight](send_time)"
    - "on behalf of [Mrs Adeyemi](sender) write to [Colm Feeney](recipient) that [the contract is ready](body)"
    - "[politely](tone) let [my landlord](recipient) know [the tap still drips](body)"
    - "which app can I send a text message with"
    - "message from [Yusuf](sender) for [Katarzyna](recipient) [call me when you land](body)"
    - "[see you on monday](body) send that [tonight](send_time) over [Signal](app)"
    - "could you drop [Professor Lindqvist](recipient) a [formal](tone) note on [Teams](app)"
    - "[Slack](app) [Devi](recipient) and [Oskar](recipient) [lunch is here](body)"
    - "sign it [Grandpa Joe](sender) and keep the tone [cheerful](tone)"
    - "[in two hours](send_time) text [mum](recipient) [did you take your tablets](body)"
    - "I want [Nkechi](recipient) to get [well done on the exam](body) from [Tobias](sender)"
    - "reply [no thanks maybe next time](body) but say it [gently](tone)"
    - "use [Telegram](app) to reach [Farrukh Rahimov](recipient)"
    - "[Lucía](sender) asked me to message [the caretaker](recipient) so do that [tomorrow at 8](send_time)"
    - "text saying [bring a warm coat](body)"
    - "pls send [Wei](recipient) [Viber](app) msg [door code has changed](body) [right now](send_time)"
    - "write something [apologetic](tone) to [Aunt Philippa](recipient)"
    - "schedule [please sign before you leave](body) for [friday 4 pm](send_time) with [Director Haddad](sender) as the sender"
    - "be [firm](tone) and tell [Ronan](recipient) [we cannot wait any longer](body)"
    - "through [Threema](app) as [Ingeborg](sender) to [Matteo](recipient)"
    - "um I forgot to answer [Kalani](recipient) so just put [yes count me in](body)"
    - "[sunday morning](send_time) a [casual](tone) [Messenger](app) message to [my brother](recipient)"

manage_files:
  description: move, copy or tidy computer files
  slots:
    action: ["operation", "thing to be done to the files"]
    file_name: ["item name", "name of the particular file"]
    file_kind: ["type", "general kind of file"]
    source: ["source", "folder the files are in now"]
    destination: ["target", "folder the files should end up in"]
    pointer: ["which", "word that points to the files meant"]
    size: ["number", "figure given for the file size"]
    size_unit: ["unit", "unit the file size is measured in"]
  rows:
    - "[move](action) [notes for the new tenant](file_name) from [Desktop](source) to [House Stuff](destination)"
    - "[copy](action) [these](pointer) [spreadsheets](file_kind) into [Finance 2024](destination)"
    - "[delete](action) [videos](file_kind) over [2](size) [GB](size_unit) in [Downloads](source)"
    - "can you [zip](action) the [presentation](file_kind) [why we should expand north](file_name)"
    - "[Archive](destination) is where [those](pointer) [invoices](file_kind) belong"
    - "what size are the files in the folder [Old Laptop](source)"
    - "[draft_v7.docx](file_name) [Inbox](source) to [Reviewed](destination)"
    - "anything bigger than [500](size) [megabytes](size_unit) please [compress](action)"
    - "I'd like you to [duplicate](action) [this](pointer) [document](file_kind)"
    - "into [Client Copies](destination) out of [Scratch](source) [transfer](action) the [PDFs](file_kind)"
    - "my folders are a complete mess"
    - "[back up](action) [things to fix before winter](file_name) to [External Drive](destination)"
    - "the [80](size) [kb](size_unit) [text file](file_kind) called [readme first](file_name) can you [remove](action) it"
    - "[unzip](action) [that](pointer) [archive](file_kind) in [tmp](source)"
    - "[screenshots](file_kind) and [scans](file_kind) go to [Sort Later](destination)"
    - "please [restore](action) [letter to the council](file_name) from [Trash](source)"
    - "[encrypt](action) [every](pointer) file under [Private](source)"
    - "need [upload](action) [1.5](size) [gig](size_unit) [disk image](file_kind) [Team Share](destination)"
    - "[how the boiler works](file_name) is sitting in [Misc](source) and I want it in [Manuals](destination)"
    - "would it be possible to [merge](action) [both](pointer) [slide decks](file_kind)"
    - "[erase](action) [logs](file_kind) under [ten](size) [MB](size_unit)"
    - "[sync](action) [Field Notes](source) over to [Cloud Vault](destination)"
    - "file name is [final final budget](file_name) just [copy](action) it"
    - "[those](pointer) [three](size) [terabyte](size_unit) [backups](file_kind) are hogging space so [purge](action) them"

find_photos:
  description: find pictures in a photo library
  slots:
    person: ["who", "person who appears in the pictures"]
    photographer: ["author", "person who took the pictures"]
    subject: ["thing", "object or animal shown in the pictures"]
    place: ["location", "place where the pictures were taken"]
    taken: ["date", "time when the pictures were taken"]
    album: ["collection", "title of the album to look in"]
    order: ["sort", "word saying which pictures should come first"]
    media: ["type", "kind of picture or recording wanted"]
  rows:
    - "show [selfies](media) with [Zainab](person) in [Porto](place)"
    - "[portraits](media) of [Emeka](person) by [Solveig](photographer)"
    - "where are the [lighthouse](subject) shots [Dmitri](photographer) took [last august](taken)"
    - "open [our first year in the house](album) [oldest](order) first"
    - "[Hokkaido](place) [2019](taken) [panoramas](media)"
    - "I'm after the [sharpest](order) picture of a [heron](subject)"
    - "any [videos](media) of [grandma](person) in [summer at the lake](album)"
    - "let me browse by album or location"
    - "[Priyanka Rao](photographer) photographed [Luc](person) and [Amélie](person) at [Gare du Nord](place) find those"
    - "could you dig out the [latest](order) [slow motion clips](media) please"
    - "[tractor](subject) pics [Saskatchewan](place) [three years ago](taken)"
    - "in the album [before and after](album) is there a [staircase](subject)"
    - "everything shot by [Uncle Tevita](photographer) on [new year's eve](taken)"
    - "did I keep any with [Mirela](person) holding a [kite](subject)"
    - "[newest](order) [close ups](media) from [things the kids made](album)"
    - "want see [Oaxaca](place) photo [Itzel](person)"
    - "there was one from [easter](taken) I think with a [donkey](subject) somewhere in [Crete](place)"
    - "search [people I met on the road](album) for [Baraka](person)"
    - "[Hyun-woo](photographer) took some [time lapses](media) of [cranes](subject) show the [longest](order)"
    - "what did we photograph [yesterday](taken)"
    - "[most liked](order) photos taken in [Namibia](place)"
    - "[muddy boots](album) [october](taken) [mushrooms](subject)"
    - "with [Gwen Pritchard](photographer) behind the camera and [Idris](person) in front"
    - "bring up [live photos](media) from [Plitvice Lakes](place) dated [5 May](taken)"

report_it_fault:
  description: report a technical problem to the help desk
  slots:
    device: ["device", "kind of equipment that is faulty"]
    brand: ["make", "company that made the equipment"]
    symptom: ["issue", "description of what is going wrong"]
    error_code: ["code", "error code shown on the screen"]
    asset_tag: ["id", "inventory tag identifying the equipment"]
    priority: ["level", "word for how pressing the problem is"]
    since: ["start", "time when the problem began"]
    frequency: ["how often", "rate at which the problem recurs"]
  rows:
    - "my [Lenovo](brand) [laptop](device) [will not wake from sleep](symptom)"
    - "[urgent](priority) [printer](device) [PR-0442](asset_tag) showing [E52](error_code)"
    - "since [monday](since) the [monitor](device) [goes black](symptom) [every few minutes](frequency)"
    - "what does error code [0x80070057](error_code) mean on a [Dell](brand)"
    - "open a [low](priority) priority ticket [keys stick when I type](symptom)"
    - "I have an issue with a device at work"
    - "[drops the connection](symptom) [twice a day](frequency) it's the [Netgear](brand) [router](device)"
    - "tag [LT88213](asset_tag) error [43](error_code) started [this morning](since)"
    - "could someone look at the [Epson](brand) [projector](device) please it's fairly [minor](priority)"
    - "[scanner](device) [pulls in two sheets at once](symptom) [constantly](frequency)"
    - "[ERR_CONN_RESET](error_code) on [WS-17](asset_tag) and [WS-19](asset_tag)"
    - "mark it [critical](priority) because the [server](device) [keeps restarting by itself](symptom)"
    - "[Jabra](brand) [headset](device) [no sound in left ear](symptom) from [last week](since)"
    - "I get [503](error_code) about [once an hour](frequency)"
    - "the sticker says [IT/3391](asset_tag) and it [smells of burning](symptom)"
    - "it began [two days ago](since) and now my [tablet](device) [freezes on the login page](symptom) [daily](frequency)"
    - "log a fault for the [Kyocera](brand) [copier](device) code [C6000](error_code) severity [medium](priority)"
    - "[webcam](device) and [microphone](device) both dead since [the 14th](since)"
    - "is anyone working on asset [A00756](asset_tag) yet"
    - "[battery drains in an hour](symptom) [Asus](brand) [high](priority) priority"
    - "hello help desk the [docking station](device) [gets very hot](symptom) [now and then](frequency)"
    - "[Zebra](brand) [ZB-204](asset_tag) flashing [F09](error_code) since [noon](since)"
    - "[every time I log in](frequency) [the icons all disappear](symptom)"
    - "this is [routine](priority) but the [desk phone](device) [crackles](symptom)"

change_software_version:
  description: install, update or remove software
  slots:
    action: ["action", "operation to perform on the software"]
    program: ["app name", "name of the software product"]
    category: ["app type", "general kind of software"]
    old_version: ["current version", "version that is installed now"]
    new_version: ["target version", "version that should be installed"]
    system: ["platform", "operating system it runs on"]
    manner: ["mode", "way in which the operation should be carried out"]
    owner: ["whose", "word showing whose computer is meant"]
  rows:
    - "[upgrade](action) [Blender](program) from [3.6](old_version) to [4.1](new_version)"
    - "[install](action) a [password manager](category) on [my](owner) [Windows](system) machine"
    - "[silently](manner) [uninstall](action) [Acrobat Reader](program)"
    - "we're on [12.4](old_version) and need [16](new_version) of the [Postgres](program) [database](category)"
    - "[Inkscape](program) [1.3.2](new_version) [Fedora](system)"
    - "which version of the software should I have"
    - "please [roll back](action) [her](owner) [browser](category) to [118](new_version) as [120](old_version) is broken"
    - "can [Thunderbird](program) [update](action) [automatically](manner) under [macOS](system)"
    - "[v2.8](new_version) in place of [v2.5](old_version) on [our](owner) computers"
    - "I'd like to [reinstall](action) the [antivirus](category) [from scratch](manner)"
    - "[download](action) [Zotero](program) and [Obsidian](program) for [Ubuntu](system)"
    - "[his](owner) [Android](system) phone still has version [7.0](old_version)"
    - "[remotely](manner) [patch](action) the [VPN client](category) [Tunnelblick](program)"
    - "is there a decent [video editor](category) for [ChromeOS](system)"
    - "[downgrade](action) to [2022 R2](new_version) from [2024 R1](old_version)"
    - "get [Krita](program) onto [their](owner) laptops and do it [gradually](manner)"
    - "[repair](action) [LibreOffice](program) pls"
    - "running [QGIS](program) [3.22](old_version) want [3.34](new_version)"
    - "I never use that [screen recorder](category) so [remove](action) it [completely](manner)"
    - "on the [FreeBSD](system) platform [set up](action) [nginx](program) [manually](manner)"
    - "could you [activate](action) [Scrivener](program) on [your](owner) end"
    - "[compiler](category) [update](action) target version [14.2](new_version)"
    - "[iOS](system) [Authy](program) stuck at [24.1](old_version) help"
    - "[deploy](action) [build 9051](new_version) [quietly](manner) to [my](owner) workstation"

search_jobs:
  description: search for job openings
  slots:
    role: ["position", "job title being sought"]
    employer: ["company", "name of the organisation that is hiring"]
    city: ["city", "town or city where the job is based"]
    country: ["country", "country where the job is based"]
    min_pay: ["minimum", "lowest salary figure acceptable"]
    max_pay: ["maximum", "highest salary figure of interest"]
    currency: ["currency", "currency the salary is given in"]
    contract: ["type", "kind of employment arrangement"]
    seniority: ["level", "level of experience the job calls for"]
  rows:
    - "[senior](seniority) [data analyst](role) jobs in [Tallinn](city) [Estonia](country)"
    - "is [Maersk](employer) hiring a [crane operator](role)"
    - "[part time](contract) work paying at least [18](min_pay) [euros](currency) an hour"
    - "between [40000](min_pay) and [55000](max_pay) [pounds](currency) as a [quantity surveyor](role)"
    - "[Kenya](country) [Safaricom](employer) [graduate](seniority) openings"
    - "which company has the best salary for my level"
    - "I'm moving to [Curitiba](city) and could use a [temporary](contract) [receptionist](role) position"
    - "show [freelance](contract) [illustrator](role) or [animator](role) gigs"
    - "nothing above [90k](max_pay) nothing below [70k](min_pay)"
    - "would you check [Halvorsen Marine](employer) for [junior](seniority) vacancies around [Tromsø](city)"
    - "[midwife](role) [New Zealand](country) [permanent](contract)"
    - "what pays from [3000](min_pay) up to [4500](max_pay) [zloty](currency) in [Lublin](city)"
    - "[entry level](seniority) anything at [Infosys](employer) in [Mysuru](city)"
    - "me looking [welder](role) job [Canada](country) minimum [32](min_pay) [dollars](currency)"
    - "list [seasonal](contract) posts with [Parks Victoria](employer)"
    - "cap the search at [6 million](max_pay) [yen](currency) and stick to [Japan](country)"
    - "in [Ghana](country) preferably [Kumasi](city) are there [pharmacist](role) roles"
    - "[lead](seniority) [sound engineer](role) [fixed term](contract) contract"
    - "I heard [Blue Fern Dairy](employer) wants a [bookkeeper](role) can you find the advert"
    - "salary in [francs](currency) [eighty thousand](min_pay) or more"
    - "[full time](contract) [mid level](seniority) up to [65000](max_pay)"
    - "any [bus mechanic](role) vacancies near [Dayton](city)"
    - "jobs with [UNICEF](employer) in the country of [Jordan](country)"
    - "[experienced](seniority) [pastry cook](role) [Lyon](city) [2200](min_pay) to [2800](max_pay)"

request_leave:
  description: ask for time off work
  slots:
    leave_kind: ["type", "kind of leave being requested"]
    first_day: ["start date", "day on which the leave begins"]
    last_day: ["end date", "day on which the leave ends"]
    amount: ["number", "number of time units being taken off"]
    unit: ["unit", "unit of time the leave is counted in"]
    approver: ["manager", "person who must approve the request"]
    cover: ["substitute", "colleague who does the work during the absence"]
    reason: ["note", "reason given for the absence"]
  rows:
    - "book [annual](leave_kind) leave from [July 8](first_day) to [July 19](last_day)"
    - "I need [three](amount) [days](unit) off [my son is having surgery](reason)"
    - "ask [Ms Okonjo](approver) to sign off my [paternity](leave_kind) leave [Viktor](cover) will fill in"
    - "[sick](leave_kind) [today](first_day) through [thursday](last_day)"
    - "how does the leave request form work"
    - "[Annika](cover) is covering for [2](amount) [weeks](unit) starting [monday](first_day)"
    - "put down [moving to a new flat](reason) as the reason and send it to [Rajesh Pillai](approver)"
    - "until [the 30th](last_day) I'll be on [unpaid](leave_kind) leave"
    - "could I possibly take [four](amount) [hours](unit) [tomorrow](first_day) for [a dentist appointment](reason)"
    - "approver [Gulsen](approver) stand-in [Mateusz](cover)"
    - "[six](amount) [months](unit) [parental](leave_kind) beginning [1 February](first_day)"
    - "my last day away is [Jan 5](last_day) and my first is [Dec 22](first_day)"
    - "hand my work to [Chidi](cover) and [Rosalind](cover) while I'm out"
    - "[jury service](reason) [10](amount) [working days](unit) needs the ok from [Mr Tanaka](approver)"
    - "please submit a [study](leave_kind) leave request ending [next friday](last_day)"
    - "will [Beatriz Falcão](approver) let me have [one](amount) [week](unit)"
    - "[the basement has flooded](reason) so I'm off from [this afternoon](first_day)"
    - "[compassionate](leave_kind) leave [wednesday](first_day) [Noor](cover) takes my calls"
    - "want holiday [12/8](first_day) till [26/8](last_day) boss is [Ferenc](approver)"
    - "what type of leave fits [looking after my father](reason)"
    - "take [five](amount) [shifts](unit) out of my [vacation](leave_kind) balance"
    - "extend it to [April 2](last_day) if [Thandiwe](cover) can keep standing in"
    - "for approval by [Dr Abernathy](approver) [sabbatical](leave_kind) [September](first_day) to [May](last_day)"
    - "time off for [my sister's wedding](reason) please"

book_government_appointment:
  description: book an appointment about an official document
  slots:
    document: ["document", "kind of official paper concerned"]
    action: ["request type", "thing the person wants done with the document"]
    agency: ["office", "name of the public body handling it"]
    town: ["place", "town where the appointment takes place"]
    holder: ["whose", "word showing who the document belongs to"]
    reference: ["ref", "reference number of the application"]
    visit_date: ["date", "day of the appointment"]
    expiry: ["expiry", "date when the document runs out"]
  rows:
    - "[renew](action) [my](holder) [passport](document) in [Peterborough](town) [on tuesday](visit_date)"
    - "[her](holder) [residence permit](document) expires [in March](expiry) get us a slot [next week](visit_date)"
    - "does the [DMV](agency) in [Fresno](town) have anything [tomorrow](visit_date)"
    - "case [QX-449120](reference) I want to [collect](action) the [identity card](document)"
    - "what documents should I bring to the office"
    - "[Skatteverket](agency) [Umeå](town) [14 May](visit_date)"
    - "we need to [correct](action) [our](holder) [marriage certificate](document) at the [General Register Office](agency)"
    - "[visa](document) valid until [30 June](expiry) need [extend](action)"
    - "could you book me in with [Service Canada](agency) under reference [77310258](reference)"
    - "[friday morning](visit_date) would suit to [replace](action) [his](holder) [driving licence](document)"
    - "it ran out [last month](expiry) and the nearest counter is in [Ballarat](town)"
    - "[apply for](action) a [building permit](document) with [Kilkenny County Council](agency)"
    - "appointment for [B2024/118](reference) on [the 9th](visit_date) please"
    - "where in [Windhoek](town) can they [certify](action) [their](holder) [birth certificates](document)"
    - "expiry date [11/2026](expiry) [firearms licence](document) [FL90877](reference)"
    - "I'd like to see someone at [Home Affairs](agency) in [Polokwane](town) or [Tzaneen](town)"
    - "before it lapses [on sunday](expiry) can I come [thursday](visit_date) to [renew](action) it"
    - "[cancel](action) [my](holder) [parking permit](document) in person"
    - "[USCIS](agency) [IOE0912345](reference) [green card](document)"
    - "so the [trading licence](document) is good till [the end of the year](expiry) but I must [amend](action) it"
    - "any openings [this saturday](visit_date) at [Migri](agency) [Oulu](town)"
    - "the letter quotes [ZT 55 081](reference) and tells me to [surrender](action) the old [badge](document)"
    - "[transfer](action) [vehicle title](document) [Boise](town)"
    - "book [August 3rd](visit_date) for [my](holder) [work permit](document) and [tax card](document)"

find_lawyer:
  description: find legal help
  slots:
    professional: ["type", "kind of legal professional wanted"]
    field: ["area", "branch of law involved"]
    firm: ["firm", "name of the law practice"]
    opponent: ["other party", "person or company the dispute is with"]
    district: ["area name", "neighbourhood or region to search in"]
    language: ["language", "language the adviser should speak"]
    ranking: ["preference", "quality used to pick among the advisers"]
    max_fee: ["limit", "highest fee the client will pay"]
  rows:
    - "find the [cheapest](ranking) [divorce](field) [solicitor](professional) in [Hackney](district)"
    - "I want to sue [Brightway Lettings](opponent) can [Marsh and Odell](firm) take it"
    - "[Tagalog](language) speaking [immigration](field) [attorney](professional)"
    - "is there a [notary](professional) around [Kreuzberg](district) for under [80 euros](max_fee)"
    - "who is the [best](ranking) at [Adebayo Chambers](firm) for [employment](field) matters"
    - "not sure what area of law this is or which firm to call"
    - "[Gordon Pell](opponent) owes me money and I can spend [$500](max_fee) on advice"
    - "[nearest](ranking) [mediator](professional) please"
    - "[patent](field) [Bavaria](district) [German](language) or [English](language)"
    - "against [Voltix Energy](opponent) I'd like a [barrister](professional) from [Stonegate Legal](firm)"
    - "does anyone at [Kim Varga LLP](firm) speak [Hungarian](language)"
    - "[two hundred pounds](max_fee) tops for help with [probate](field)"
    - "need [lawyer](professional) talk [Somali](language) near [Cedar Riverside](district)"
    - "could you recommend the [most experienced](ranking) [criminal defence](field) [advocate](professional)"
    - "my dispute with [my former business partner](opponent) is a [contract](field) thing"
    - "[Queens](district) [paralegal](professional) max [90 dollars](max_fee)"
    - "get me a consultation with [Ferreira Costa](firm) in [Alfama](district)"
    - "a [top rated](ranking) [conveyancer](professional) whose fee stays below [£900](max_fee)"
    - "[Nadia Kurbanova](opponent) copied my designs so who does [copyright](field)"
    - "advice in [Tamil](language) on [tenancy](field) law"
    - "would [Whitlock Partners](firm) act for me versus [Northern Parcel](opponent) for [1500](max_fee) or less"
    - "which [arbitrator](professional) in [the Scottish Borders](district) is [closest](ranking)"
    - "the language must be [Cantonese](language) and the field [tax](field)"
    - "[quickest](ranking) [personal injury](field) people in [Gauteng](district)"

file_insurance_claim:
  description: make an insurance claim
  slots:
    insurer: ["provider", "name of the insurance company"]
    policy_kind: ["policy type", "kind of insurance cover held"]
    policy_number: ["number", "identifier of the insurance policy"]
    item: ["item", "thing that was lost or damaged"]
    cause: ["cause", "event that led to the loss"]
    incident_date: ["date", "time when the loss happened"]
    amount: ["value", "sum of money being claimed"]
    excess: ["excess", "part of the cost the customer pays themselves"]
  rows:
    - "claim [£640](amount) from [Aviva](insurer) for my [sofa](item)"
    - "a [burst pipe](cause) ruined the [carpet](item) [last night](incident_date)"
    - "[home](policy_kind) policy [HM-2290417](policy_number) new claim"
    - "with a [$250](excess) deductible is it worth claiming [$400](amount)"
    - "[bicycle](item) [theft](cause) [3 October](incident_date) [Allianz](insurer)"
    - "how do I start a claim on my policy"
    - "does my [travel](policy_kind) cover with [Mapfre](insurer) pay for a [suitcase](item)"
    - "the number is [88104456](policy_number) and the repair came to [1200 euros](amount)"
    - "[on saturday](incident_date) there was a [fire](cause) and we lost the [shed](item) and the [mower](item)"
    - "please tell [Tokio Marine](insurer) about the [collision](cause) under [TM7731K](policy_number)"
    - "I pay the first [100](excess) and they owe [875](amount) right"
    - "[gadget](policy_kind) insurance [phone](item) [liquid spill](cause)"
    - "[Old Mutual](insurer) [contents](policy_kind) claim for [R9000](amount) excess [R500](excess)"
    - "it happened [two weeks ago](incident_date) the cause was [vandalism](cause)"
    - "I'd like to be reimbursed for an [engagement ring](item) worth [three thousand dollars](amount)"
    - "[P/60/1182](policy_number) [windscreen](item) [yesterday](incident_date) [seventy five pounds](excess) excess"
    - "can I use the [business](policy_kind) policy after a [break-in](cause)"
    - "somebody wreck my [fence](item) [June 2](incident_date) I am with [Suncorp](insurer)"
    - "put in for [4500](amount) on the [marine](policy_kind) cover"
    - "[Harrow Vale Mutual](insurer) said my share would be [300](excess)"
    - "[power surge](cause) killed the [freezer](item) policy [AZ00931](policy_number)"
    - "what date do I put if I noticed the [subsidence](cause) [in January](incident_date)"
    - "open a [motor](policy_kind) claim on [5521-09-C](policy_number)"
    - "after the [€150](excess) excess how much would I get for the [violin](item)"

book_hotel_room:
  description: book a place to stay
  slots:
    property: ["name", "name of the hotel"]
    lodging: ["type", "kind of accommodation"]
    destination: ["location", "town or area of the stay"]
    check_in: ["arrival", "day the guests arrive"]
    check_out: ["departure", "day the guests leave"]
    guests: ["people", "number of people staying"]
    rooms: ["count", "number of rooms needed"]
    amenity: ["feature", "facility the place must have"]
    comparison: ["relative", "word for how it should differ from the last suggestion"]
  rows:
    - "book [two](rooms) rooms for [five](guests) at [the Marlowe Arms](property)"
    - "[hostel](lodging) in [Tbilisi](destination) [friday](check_in) to [monday](check_out)"
    - "anything [cheaper](comparison) with a [pool](amenity)"
    - "we leave on [the 18th](check_out) and get in on [the 12th](check_in)"
    - "does [Casa Mirlo](property) have [parking](amenity) and a [lift](amenity)"
    - "[3](guests) adults [1](rooms) room [Da Nang](destination)"
    - "I need somewhere to stay with decent rooms"
    - "could you find a [quieter](comparison) [guesthouse](lodging) on [Skye](destination)"
    - "[Ibis](property) [Marseille](destination) [tonight](check_in)"
    - "there's [eight](guests) of us so probably [four](rooms) rooms or a [villa](lodging)"
    - "checking out [sunday](check_out) from [Hotel Zlatá Husa](property) if they'll have us"
    - "a [ryokan](lodging) with a [private bath](amenity) near [Hakone](destination) from [April 4](check_in)"
    - "show me something [bigger](comparison) for [6](guests)"
    - "please reserve [The Sleeping Fox](property) arriving [tomorrow](check_in) departing [wednesday](check_out)"
    - "[motel](lodging) [free wifi](amenity) [Amarillo](destination)"
    - "is there a [fancier](comparison) [resort](lodging) in [Zanzibar](destination)"
    - "number of rooms [12](rooms) number of guests [20](guests)"
    - "want [apartment](lodging) till [2 Nov](check_out) must have [washing machine](amenity)"
    - "that one's too far out I'd prefer [closer](comparison)"
    - "[Riad Yasmina](property) for [two](guests) on [christmas eve](check_in)"
    - "[three](rooms) rooms in a [bed and breakfast](lodging) around [Dingle](destination)"
    - "what's the arrival time if I book [Pousada do Farol](property) for [9 June](check_in)"
    - "[sauna](amenity) is a must and [smaller](comparison) would be nice"
    - "[Cusco](destination) [Aug 1](check_in) [Aug 6](check_out) [one](rooms) room [four](guests) people"

reserve_campsite:
  description: reserve a pitch at a campsite
  slots:
    campground: ["site name", "name of the campground"]
    park: ["park", "park or region the campground lies in"]
    shelter: ["equipment", "kind of thing the campers will sleep in"]
    pitch: ["spot id", "code of the particular pitch"]
    nights: ["nights", "number of nights of the stay"]
    campers: ["party size", "number of people camping"]
    arrival: ["date", "day the stay begins"]
    character: ["preference", "adjective describing the kind of spot wanted"]
  rows:
    - "reserve [Otter Bend](campground) in [Algonquin](park) for [3](nights) nights"
    - "a [shady](character) spot for our [tent](shelter) [this friday](arrival)"
    - "is pitch [C14](pitch) free at [Fagerli Camping](campground)"
    - "[four](campers) people [two](nights) nights [campervan](shelter)"
    - "[Kruger](park) [Lower Sabie](campground) [12 September](arrival)"
    - "can you help me pick a site in a park"
    - "we had [27](pitch) last year and would love it again for [5](nights) nights"
    - "somewhere [level](character) and [quiet](character) to put a [caravan](shelter) in [Snowdonia](park)"
    - "[six](campers) of us turning up at [Dead Horse Flat](campground) [tomorrow](arrival)"
    - "could I hang a [hammock](shelter) at [B7](pitch) for [one](nights) night"
    - "camping [Torres del Paine](park) [2](campers) hikers from [January 20](arrival)"
    - "book the [yurt](shelter) at [Three Wells Farm](campground)"
    - "anything [secluded](character) left in [the Cairngorms](park) for [midsummer eve](arrival)"
    - "[A3](pitch) or [A4](pitch) please party of [9](campers)"
    - "me and family [5](campers) person stay [7](nights) night [Les Pins Bleus](campground)"
    - "does [Jumbo Rocks](campground) over in [Joshua Tree](park) take a [motorhome](shelter)"
    - "[grassy](character) pitch [ten](nights) nights"
    - "arriving [next saturday](arrival) with a [teardrop trailer](shelter) hold [loop D 22](pitch)"
    - "I'd like a [sheltered](character) place at [Whakaipo Bay](campground) if at all possible"
    - "how many nights can [eleven](campers) scouts stay in [Durmitor](park)"
    - "[the 2nd of July](arrival) [14](nights) nights spot [R-09](pitch)"
    - "we've only got a [bivvy](shelter) so any [dry](character) corner will do"
    - "get us into [Kamp Lipa](campground) [tonight](arrival)"
    - "[Grampians](park) [cabin](shelter) sleeping [three](campers)"

buy_train_ticket:
  description: buy a train ticket
  slots:
    origin: ["from", "station where the journey starts"]
    destination: ["to", "station where the journey ends"]
    via: ["via", "station the journey should pass through"]
    depart: ["departure", "time the traveller wants to leave"]
    arrive: ["arrival", "time the traveller needs to get there"]
    operator: ["carrier", "company that runs the train"]
    fare: ["ticket type", "kind of ticket wanted"]
    travel_class: ["class", "class of carriage to travel in"]
    pick: ["sort", "word used to choose among the trains"]
  rows:
    - "[return](fare) from [Leeds](origin) to [Carlisle](destination) via [Settle](via)"
    - "get me to [Bologna Centrale](destination) by [9 am](arrive) on [Italo](operator)"
    - "[earliest](pick) train out of [Ghent](origin)"
    - "[Osaka](origin) [Kanazawa](destination) [14:10](depart) [one way](fare)"
    - "I'd like [first](travel_class) class on the [last](pick) [Amtrak](operator) service to [Albany](destination)"
    - "leaving at [six](depart) and arriving before [half past eight](arrive)"
    - "what ticket types and classes are there"
    - "to [Graz](destination) from [Linz](origin) changing at [Selzthal](via)"
    - "how much is a [standard](travel_class) [monthly pass](fare) with [Northern](operator)"
    - "[fastest](pick) way through [Zaragoza](via) with [Renfe](operator)"
    - "I'm at [Howrah](origin) and want [sleeper](travel_class) class to [Puri](destination) [tonight](depart)"
    - "must be in [Utrecht](destination) at [noon](arrive) buy a [single](fare)"
    - "[SNCF](operator) [second](travel_class) class [tomorrow at 7](depart) please"
    - "could you route me by [Crewe](via) and [Shrewsbury](via) on an [off peak](fare) ticket"
    - "need ticket [Kisumu](destination) leave [Nairobi](origin) [friday](depart) [economy](travel_class)"
    - "which is the [cheapest](pick) one that gets in by [17:45](arrive)"
    - "book the [8:02](depart) from [Penrith](origin)"
    - "my interview is in [Malmö](destination) so arrival no later than [ten](arrive) starting from [Växjö](origin)"
    - "[open return](fare) [business](travel_class) [Via Rail](operator)"
    - "the [next](pick) [RegioJet](operator) going by way of [Brno](via)"
    - "from [Tangier](origin) around [3 pm](depart) reaching [Rabat Agdal](destination) by [5](arrive)"
    - "one [day pass](fare) please"
    - "[Sargans](via) is where I want to change on the way to [Chur](destination)"
    - "put me on the [most direct](pick) train [monday evening](depart)"

order_taxi:
  description: order a taxi
  slots:
    pickup: ["start", "place where the passenger is collected"]
    dropoff: ["end", "place where the passenger is taken"]
    passenger: ["rider", "person the ride is for"]
    driver: ["driver", "name of the driver requested"]
    company: ["provider", "name of the taxi firm"]
    vehicle: ["car type", "kind of vehicle wanted"]
    time: ["time", "time of the pickup"]
    seats: ["number", "number of people travelling"]
  rows:
    - "get a [Bolt](company) from [14 Alder Close](pickup) to [the town hall](dropoff)"
    - "[minivan](vehicle) for [six](seats) at [7:15](time)"
    - "have [Mustafa](driver) collect [Mrs Greenhalgh](passenger) from [the eye clinic](pickup)"
    - "take me [home](dropoff) [now](time)"
    - "is [Radio Cabs](company) able to send a [wheelchair van](vehicle) for [my dad](passenger)"
    - "[Union Square](pickup) [Pier 39](dropoff) [3](seats) people"
    - "I need a car and a driver"
    - "[Aiko Mori](passenger) is waiting at [gate 2](pickup) and needs to reach [the convention centre](dropoff)"
    - "could I have [Svetlana](driver) again [tomorrow at nine](time)"
    - "to [Rua Augusta 120](dropoff) please in an [electric car](vehicle)"
    - "book [Careem](company) [in twenty minutes](time) we are [four](seats)"
    - "pick up [Leon](passenger) and [Freya](passenger) outside [St Brendan's School](pickup) at [3:30](time)"
    - "[Grab](company) [motorbike](vehicle) to [Ben Thanh Market](dropoff)"
    - "if [Kwabena](driver) is driving for [Star Cars](company) ask for him"
    - "there are [9](seats) of us so a [minibus](vehicle) from [the rugby club](pickup)"
    - "taxi for [Dr Farouk](passenger) [midnight](time)"
    - "drop off at [Kingsway Dental](dropoff) pick up at [my office](pickup)"
    - "we liked the driver [Joaquim](driver) can he bring the [estate car](vehicle)"
    - "cab pls [two](seats) passenger [Andheri station](pickup) [asap](time)"
    - "would you arrange a [limousine](vehicle) for [Ambassador Reyes](passenger) through [Blacklane](company)"
    - "how soon can someone get to [Elm and 5th](pickup)"
    - "[Harjit](driver) should run [Nana](passenger) over to [the bingo hall](dropoff)"
    - "[quarter to six](time) [Lyft](company) [5](seats) seats"
    - "the party's winding down and I just want a [sedan](vehicle) back to [Larkhill Road](dropoff)"

get_directions:
  description: get directions to a place
  slots:
    place_name: ["place name", "proper name of the place to reach"]
    place_kind: ["place type", "kind of place to reach"]
    start: ["origin", "place the route begins at"]
    mode: ["mode", "means of getting there"]
    avoid: ["exclude", "thing the route should stay away from"]
    direction: ["heading", "direction in which to look or travel"]
    distance: ["number", "figure for how far away the place may be"]
    distance_unit: ["unit", "unit in which the distance is given"]
    route_pref: ["route option", "adjective for the sort of route preferred"]
  rows:
    - "[shortest](route_pref) way to [Wawel Castle](place_name) on [foot](mode)"
    - "find a [petrol station](place_kind) within [5](distance) [miles](distance_unit) [north](direction)"
    - "from [Bray](start) to [Glendalough](place_name) without [motorways](avoid)"
    - "[cycling](mode) directions no [hills](avoid) no [gravel](avoid)"
    - "is there a [pharmacy](place_kind) [up ahead](direction)"
    - "what direction am I facing and what's the distance"
    - "navigate to the [Decathlon](place_name) [store](place_kind) by [car](mode)"
    - "I'm at [the harbour](start) and want the [scenic](route_pref) route going [west](direction)"
    - "[cash machine](place_kind) [300](distance) [metres](distance_unit) max"
    - "could you guide me to [Lekki Conservation Centre](place_name) avoiding [tolls](avoid)"
    - "[bus](mode) [Mong Kok](start) to [Tai Kwun](place_name)"
    - "any [rest area](place_kind) in the next [forty](distance) [km](distance_unit) [southbound](direction)"
    - "it's dark so give me the [safest](route_pref) [walking](mode) route from [campus](start)"
    - "keep me off [the ring road](avoid) on the way to [Mercy General](place_name)"
    - "how go [post office](place_kind) from [Calle Ocho](start)"
    - "[two](distance) [blocks](distance_unit) [east](direction) there should be a [laundromat](place_kind) take me there"
    - "[Ponte Vecchio](place_name) [quickest](route_pref) route"
    - "starting at [work](start) by [scooter](mode) and skip [tunnels](avoid)"
    - "lead me to the [library](place_kind) on the [left](direction)"
    - "a [flat](route_pref) route to a [playground](place_kind) under [1.5](distance) [kilometres](distance_unit) away"
    - "where's [Hallgrímskirkja](place_name) from [here](start)"
    - "I get seasick so no [ferries](avoid) just the [simplest](route_pref) way by [motorcycle](mode)"
    - "show [car parks](place_kind) [downhill](direction) inside [800](distance) [yards](distance_unit)"
    - "[tram](mode) to the [museum](place_kind) called [House of Small Wonders](place_name)"

find_trail:
  description: find an outdoor trail
  slots:
    activity: ["activity", "outdoor pursuit the trail is for"]
    trail: ["name", "name of a specific trail"]
    region: ["area", "area where the trail should be"]
    difficulty: ["level", "grade of difficulty of the trail"]
    min_length: ["min", "shortest acceptable length"]
    max_length: ["max", "longest acceptable length"]
    unit: ["unit", "unit the trail length is measured in"]
    sight: ["feature", "natural or built feature to see on the way"]
    companion: ["with", "companion coming along on the outing"]
  rows:
    - "[easy](difficulty) [hiking](activity) in [the Dolomites](region) with a [waterfall](sight)"
    - "between [8](min_length) and [15](max_length) [km](unit) for [trail running](activity)"
    - "is [Devil's Staircase](trail) ok for [my dog](companion)"
    - "[Tasmania](region) [Overland Track](trail) details"
    - "no more than [four](max_length) [miles](unit) because I'm bringing [the twins](companion)"
    - "what difficulty levels do trails in this area have"
    - "something [strenuous](difficulty) at least [20](min_length) [kilometres](unit)"
    - "where can I go [snowshoeing](activity) near [Lake Louise](region)"
    - "does [Path of the Gods](trail) pass any [caves](sight) or [ruins](sight)"
    - "[mountain biking](activity) [intermediate](difficulty) [Rotorua](region)"
    - "[grandad](companion) would love a [gentle](difficulty) stroll to a [viewpoint](sight)"
    - "under [12](max_length) but over [6](min_length) [mi](unit) please"
    - "could you tell me whether [horse riding](activity) is allowed on [the Ridgeway](trail)"
    - "want see [glacier](sight) [Svaneti](region) [moderate](difficulty) trail"
    - "a loop of [ten](min_length) [miles](unit) or longer for me and [Ruaridh](companion)"
    - "map of [Kumano Kodo](trail)"
    - "[hot springs](sight) reachable by [cross country skiing](activity)"
    - "we're in [the Drakensberg](region) with [a toddler](companion) so [3](max_length) [k](unit) at most"
    - "show the [hard](difficulty) section of [Laugavegur](trail)"
    - "[kayaking](activity) routes [5](min_length) to [9](max_length) [nautical miles](unit)"
    - "any [beginner](difficulty) [scrambling](activity) around [Wadi Rum](region)"
    - "I promised [my niece](companion) a [rope bridge](sight)"
    - "how long is [Old Miners Way](trail) in [County Leitrim](region)"
    - "minimum length [30](min_length) [kilometers](unit) [backpacking](activity) past a [lake](sight)"

get_sports_result:
  description: look up a sports result
  slots:
    team: ["team", "team the user is asking about"]
    opponent: ["rival", "side they played against"]
    player: ["name", "name of the individual athlete"]
    sport: ["sport", "kind of sport"]
    competition: ["event", "name of the league or tournament"]
    stage: ["round", "stage of the competition"]
    statistic: ["metric", "kind of figure being asked for"]
    date: ["date", "time when the match was played"]
    venue_side: ["side", "word for whether they were hosts or visitors"]
  rows:
    - "did [Brentford](team) beat [Fulham](opponent) [on saturday](date)"
    - "how many [wickets](statistic) did [Rashid Khan](player) take"
    - "[Copa Libertadores](competition) [semi final](stage) [Palmeiras](team)"
    - "[handball](sport) results [yesterday](date)"
    - "against [the Celtics](opponent) how did [Denver](team) do [at home](venue_side)"
    - "which team won the last round"
    - "[Ons Jabeur](player) [aces](statistic) [Wimbledon](competition) [2022](date)"
    - "could you tell me how [Fiji](team) got on in the [rugby](sport) [quarter final](stage)"
    - "[away](venue_side) record for [Kaizer Chiefs](team) [this season](date)"
    - "I missed the [ice hockey](sport) [last night](date) what happened with [Tappara](team) versus [Ilves](opponent)"
    - "[rebounds](statistic) and [assists](statistic) for [A'ja Wilson](player)"
    - "who took the [final](stage) of the [Sudirman Cup](competition)"
    - "[Hanshin Tigers](team) [baseball](sport) [on the road](venue_side)"
    - "what was the [possession](statistic) when [Morocco](team) faced [Portugal](opponent)"
    - "[Biniam Girmay](player) [stage 3](stage) [Tour de France](competition)"
    - "was [Sam Kerr](player) playing against [Everton](opponent) [two weeks ago](date)"
    - "give me [group stage](stage) [yellow cards](statistic) from the [Asian Cup](competition)"
    - "my lot [Accrington Stanley](team) were [away](venue_side) to [Barrow](opponent) did we lose"
    - "any [netball](sport) or [lacrosse](sport) news from [the weekend](date)"
    - "[home](venue_side) [goals](statistic) in the [Eredivisie](competition)"
    - "how [Lakshya Sen](player) do in [badminton](sport) [second round](stage)"
    - "[Kilkenny](team) [Limerick](opponent) [hurling](sport) [July 23](date)"
    - "as [visitors](venue_side) how many [touchdowns](statistic) did [Buffalo](team) get"
    - "fastest [lap time](statistic) by [Yuki Tsunoda](player) please"

trade_game_item:
  description: trade items in a video game
  slots:
    action: ["action", "kind of transaction the player wants to make"]
    item_name: ["item name", "name of the particular in-game item"]
    item_kind: ["item type", "general category of in-game item"]
    rarity: ["tier", "word for how rare the item is"]
    game: ["title", "name of the game"]
    partner: ["user", "name of the other player in the trade"]
    price: ["amount", "figure asked or offered as the price"]
    currency: ["currency", "in-game money used to pay"]
    quantity: ["count", "number of items traded"]
  rows:
    - "[sell](action) my [Blade of the Quiet Dawn](item_name) for [900](price) [gold](currency)"
    - "[buy](action) [3](quantity) [rare](rarity) [potions](item_kind) in [Ashen Realms](game)"
    - "[gift](action) [mossy_toad](partner) the [helmet](item_kind) [Last Thing You See](item_name)"
    - "what is a [legendary](rarity) [mount](item_kind) worth in [gems](currency)"
    - "[Warframe](game) [45](price) [platinum](currency) [Blind Rage](item_name)"
    - "open the item market for this game"
    - "can I [swap](action) [two](quantity) [skins](item_kind) with [Kenji99](partner)"
    - "[auction](action) [Crown of Borrowed Time](item_name) starting at [12k](price)"
    - "[LadyVex](partner) wants [twenty](quantity) [arrows](item_kind) and will pay [60](price) [silver](currency)"
    - "in [Old School RuneScape](game) please [list](action) [500](quantity) [logs](item_kind)"
    - "got any [epic](rarity) [boots](item_kind) or [gloves](item_kind)"
    - "I'd like to [lend](action) [Whisper in the Reeds](item_name) to [Tomasz](partner)"
    - "[250](price) [credits](currency) each for [6](quantity) [uncommon](rarity) [blueprints](item_kind)"
    - "does [xXbadgerXx](partner) still play [Path of Exile](game)"
    - "my bag is full so [scrap](action) all the [common](rarity) [shields](item_kind)"
    - "[Sunken King's Lantern](item_name) price check [Tides of Orrin](game)"
    - "[bid](action) [seventy](price) [tokens](currency) on that [mythic](rarity) [pet](item_kind)"
    - "from [QuietStorm](partner) [borrow](action) [one](quantity) [Key to Nowhere](item_name)"
    - "how many [bells](currency) for a [fossil](item_kind) in [Animal Crossing](game)"
    - "pls [trade](action) [ring](item_kind) [Ember Oath](item_name) [Farida_K](partner)"
    - "item tier [exotic](rarity) quantity [4](quantity)"
    - "I won't go over [1500](price) [shards](currency) for [A Very Sharp Stick](item_name)"
    - "[Sea of Thieves](game) [purchase](action) [sails](item_kind)"
    - "would you [return](action) the [ten](quantity) [runes](item_kind) to [old man pete](partner)"

get_news:
  description: catch up on the news
  slots:
    topic: ["subject", "matter the news should be about"]
    section: ["category", "section of the news"]
    outlet: ["source", "name of the news organisation"]
    journalist: ["author", "reporter who produced the piece"]
    figure: ["person", "public figure the news is about"]
    place: ["region", "place the news concerns"]
    period: ["time range", "period the news should come from"]
    headline: ["title", "headline of a particular story"]
    depth: ["detail", "word for how fully the news should be told"]
  rows:
    - "[business](section) news from [Reuters](outlet) [this morning](period)"
    - "[briefly](depth) what's going on with [the dock strike](topic) in [Antwerp](place)"
    - "read me [the village that refused to move](headline)"
    - "has [Amara Diallo](journalist) written about [Mia Mottley](figure) [lately](period)"
    - "[Al Jazeera](outlet) [Sudan](place) [today](period)"
    - "what sources and categories can I choose from"
    - "I'd like a [detailed](depth) update on [interest rates](topic)"
    - "find [why nobody can afford a house](headline) by [Tom Eckersley](journalist) in [the Guardian](outlet)"
    - "anything on [Sanna Marin](figure) in [politics](section)"
    - "[science](section) and [health](section) headlines keep it [short](depth)"
    - "what did [Le Monde](outlet) say about [pension reform](topic) [last week](period)"
    - "[bridge reopens after ten years](headline) go through that one [in full](depth)"
    - "news [Kerala](place) [school closures](topic)"
    - "[Ngozi Okonjo-Iweala](figure) interviewed by [Ren Takahashi](journalist)"
    - "I've been offline so catch me up [quickly](depth) on [the past three days](period)"
    - "play the [NPR](outlet) story [small farms big debts](headline)"
    - "could I hear [local](section) stories for [Spokane](place)"
    - "[Ilse Brandvold](journalist) columns on [salmon farming](topic)"
    - "why is [Gabriel Boric](figure) in the news"
    - "[Daily Maverick](outlet) [opinion](section) [since monday](period)"
    - "is [a mayor under pressure](headline) about [Anne Hidalgo](figure)"
    - "explain [the chip shortage](topic) [thoroughly](depth) with a focus on [Taiwan](place)"
    - "show what reporter [Pilar Echeverría](journalist) filed from [Bolivia](place) [in June](period)"
    - "[technology](section) section subject [battery recycling](topic)"

publish_social_post:
  description: post something on social media
  slots:
    network: ["platform", "social network to post on"]
    caption: ["text", "words that go in the post"]
    post_kind: ["format", "kind of post"]
    tagged: ["mention", "person to be tagged in the post"]
    hidden_from: ["blocked", "person who must not see the post"]
    visibility: ["privacy", "word for how widely the post can be seen"]
    account: ["whose", "word showing whose account is used"]
    hashtag: ["tag", "hashtag added to the post"]
    time: ["schedule", "time the post should appear"]
  rows:
    - "post [finally finished the fence](caption) on [Facebook](network)"
    - "[Instagram](network) [story](post_kind) tag [Marisol](tagged) hide from [Derek](hidden_from)"
    - "put a [poll](post_kind) on [our](account) page [at 6 pm](time)"
    - "[we are hiring again](caption) [LinkedIn](network) [public](visibility)"
    - "add the hashtag [slowliving](hashtag) and mention [@tuuli_k](tagged)"
    - "what's the best time and platform for a post"
    - "share this [reel](post_kind) [privately](visibility) from [my](account) profile"
    - "[my boss](hidden_from) shouldn't see it but write [best day off ever](caption)"
    - "could you queue a [thread](post_kind) for [tomorrow morning](time) on [Bluesky](network)"
    - "caption it [nothing beats a home grown tomato](caption) [#allotment](hashtag) [#harvest](hashtag)"
    - "on [her](account) [Mastodon](network) publish it [unlisted](visibility)"
    - "with [Obinna Eze](tagged) and [Saoirse](tagged) tagged say [ten years of friendship](caption)"
    - "[TikTok](network) [video](post_kind) [friday noon](time) [#diyfail](hashtag)"
    - "make it [friends only](visibility) and leave out [Aunt Carol](hidden_from)"
    - "[lost cat near the canal please share](caption) get that up [immediately](time)"
    - "use [their](account) account for the [carousel](post_kind)"
    - "it's a surprise so block [Yevgenia](hidden_from) and tag [Pim](tagged)"
    - "pls post [Weibo](network) [good luck to all students](caption)"
    - "[throwbackthursday](hashtag) is the tag for this [photo](post_kind)"
    - "set privacy to [private](visibility) until I've checked the text"
    - "[on new year's day](time) update [my](account) [status](post_kind) to [starting over](caption)"
    - "credit [Hassan Mroue](tagged) on [Pinterest](network) under [#woodcut](hashtag)"
    - "everyone except [Lachlan](hidden_from) can see [his](account) [livestream](post_kind)"
    - "[publicly](visibility) announce [doors open at seven](caption) [in an hour](time)"

enrol_in_course:
  description: sign up for a course
  slots:
    course_title: ["course name", "title of the particular course"]
    subject: ["subject", "field of study"]
    course_code: ["code", "catalogue code of the course"]
    school: ["provider", "institution offering the course"]
    teacher: ["instructor", "person who teaches the course"]
    student: ["learner", "person being enrolled"]
    level: ["level", "level of ability the course is aimed at"]
    delivery: ["mode", "way the lessons are delivered"]
    frequency: ["schedule", "rate at which the classes meet"]
  rows:
    - "sign [Maya](student) up for [drawing what you see](course_title)"
    - "[beginner](level) [statistics](subject) [online](delivery)"
    - "is [CHEM 204](course_code) taught by [Professor Anand](teacher)"
    - "I want [pottery](subject) [twice a week](frequency) at [Morley College](school)"
    - "[how to argue well](course_title) with [Dimitra Pappas](teacher) any places left"
    - "what subjects and levels can a student take"
    - "enrol [Jun Seo Park](student) in [LAW310](course_code) and [LAW322](course_code)"
    - "does [Coursera](school) have a [self paced](delivery) [advanced](level) [accounting](subject) course"
    - "[Mr Baptiste](teacher) should teach [my daughter](student) [weekly](frequency)"
    - "register me for the [astronomy](subject) class [a tour of the night sky](course_title)"
    - "[Makerere University](school) [BIO-1101](course_code) [in person](delivery)"
    - "could I join an [intermediate](level) group that meets [every other saturday](frequency)"
    - "[money for people who hate maths](course_title) sounds perfect for [Gareth](student)"
    - "me want learn [Swahili](subject) [daily](frequency) [by video call](delivery)"
    - "the course code is [6.042](course_code) and the instructor is [Dr Wójcik](teacher)"
    - "anything [introductory](level) in [philosophy](subject) or [economics](subject)"
    - "put [Aaliyah](student) into [Señora Robles](teacher)'s class at [Instituto Cervantes](school)"
    - "[hybrid](delivery) section of [first steps in welding](course_title)"
    - "I did the basics years ago so a [refresher](level) at [Northgate Adult Centre](school) would do"
    - "[HIS 88](course_code) [empires and their ends](course_title) add it"
    - "who offers [sign language](subject) [face to face](delivery) [once a month](frequency)"
    - "[Tariq](student) [expert](level) [calligraphy](subject) [Master Liang](teacher)"
    - "please reserve a seat on [writing for the web](course_title) from [the Open University](school)"
    - "does [PSY101](course_code) run [on mondays](frequency)"

translate_phrase:
  description: translate words into another language
  slots:
    phrase: ["text", "wording to be translated"]
    source_language: ["from", "language the words are in now"]
    target_language: ["to", "language the words should be put into"]
    register: ["style", "level of formality of the translation"]
    output: ["action", "thing the assistant should do with the translation"]
    listener: ["audience", "person the translation is meant for"]
    speed: ["speed", "pace at which it should be spoken"]
  rows:
    - "how do you say [where is the lift](phrase) in [Korean](target_language)"
    - "[Dutch](source_language) to [Polish](target_language) [tot morgen](phrase)"
    - "[pronounce](output) [thank you for having me](phrase) [slowly](speed) in [Farsi](target_language)"
    - "I need a [polite](register) way to tell [my neighbour](listener) [your dog got out](phrase)"
    - "into [English](target_language) from [Amharic](source_language) please"
    - "which languages can you translate text from"
    - "[I am allergic to nuts](phrase) [Thai](target_language) [write down](output)"
    - "what does the [Finnish](source_language) word [sisu](phrase) mean"
    - "make it [informal](register) it's only for [a classmate](listener)"
    - "[spell](output) the [Welsh](target_language) for [good morning](phrase)"
    - "[the doctor](listener) only speaks [Portuguese](target_language) so translate [it hurts when I breathe](phrase)"
    - "could you [repeat](output) that [faster](speed)"
    - "[keep off the grass](phrase) in [French](target_language) and [Arabic](target_language)"
    - "this note is in [Czech](source_language) [read out](output) the translation [at normal speed](speed)"
    - "[formal](register) [Japanese](target_language) [sorry to keep you waiting](phrase) for [a client](listener)"
    - "translate [sawubona](phrase) from [Zulu](source_language)"
    - "[whisper](output) [I love you](phrase) in [Tagalog](target_language) [very slowly](speed)"
    - "want tell [bus driver](listener) [stop at the next corner](phrase) [Turkish](target_language)"
    - "give me the [slang](register) version of [that is too expensive](phrase)"
    - "my [Spanish](source_language) needs turning into [respectful](register) [Quechua](target_language) for [the village elder](listener)"
    - "[display](output) [no entry after dark](phrase) with the target language set to [Greek](target_language)"
    - "[word by word](speed) please I can't follow [Danish](source_language)"
    - "is there a [casual](register) [Yoruba](target_language) equivalent of [see you later](phrase)"
    - "[Italian](source_language) [in bocca al lupo](phrase) [recite](output) it [quickly](speed)"

transfer_stock:
  description: move stock around a warehouse
  slots:
    goods: ["product", "kind of goods being moved"]
    sku: ["item code", "stock code of the goods"]
    quantity: ["qty", "number of units to move"]
    packaging: ["unit", "kind of container the goods are counted in"]
    from_location: ["source", "location the goods are taken from"]
    to_location: ["destination", "location the goods are taken to"]
    supplier: ["vendor", "company that supplied the goods"]
    handling: ["handling", "manner in which the goods must be moved"]
    batch_pick: ["priority", "word saying which stock to take first"]
  rows:
    - "move [12](quantity) [pallets](packaging) of [bottled water](goods) from [dock 3](from_location) to [aisle 9](to_location)"
    - "[SKU-77410](sku) [40](quantity) [cartons](packaging) [B-12](from_location) [C-04](to_location)"
    - "bring the [Villeroy](supplier) [wash basins](goods) over [carefully](handling)"
    - "take the [oldest](batch_pick) [yoghurt](goods) out of [the chiller](from_location)"
    - "[the mezzanine](to_location) needs [six](quantity) [rolls](packaging) of [bubble wrap](goods)"
    - "what's the procedure for a stock transfer between locations"
    - "can someone shift item code [90315-B](sku) to [returns](to_location)"
    - "[two](quantity) [drums](packaging) from [Brenntag](supplier) keep them [upright](handling)"
    - "to [bay 7](to_location) from [overflow](from_location) [heaviest](batch_pick) first"
    - "please relocate [light bulbs](goods) and [fuses](goods) to [shelf F2](to_location)"
    - "[200](quantity) [bags](packaging) [cement](goods) [Dangote](supplier)"
    - "pull [AX550](sku) off [rack 18](from_location) [by hand](handling)"
    - "whatever came from [Okabe Fasteners](supplier) goes into [quarantine](to_location)"
    - "start with the [newest](batch_pick) [crates](packaging) of [TL-0098](sku)"
    - "we're short in [Rotterdam](to_location) so send [thirty](quantity) [boxes](packaging) from [Venlo](from_location)"
    - "[gently](handling) with the [mirrors](goods) please"
    - "need [5](quantity) [sack](packaging) [basmati rice](goods) put [packing line](to_location)"
    - "empty [cage 1](from_location) of [4471902](sku) and [4471903](sku)"
    - "the vendor is [Hartwell and Sons](supplier) and the product is [copper pipe](goods)"
    - "[smallest](batch_pick) [bundles](packaging) go first and move them [slowly](handling)"
    - "could you book a transfer of [eighteen](quantity) [kegs](packaging) out of [the cellar](from_location)"
    - "[Michelin](supplier) [tyres](goods) [MX-205R](sku) to [the yard](to_location)"
    - "use [earliest expiring](batch_pick) [flour](goods) to restock [zone D](to_location)"
    - "carry the [batteries](goods) [separately](handling) from [goods in](from_location)"

schedule_field_work:
  description: schedule work on a farm field
  slots:
    task: ["operation", "farm job to be carried out"]
    crop: ["crop", "kind of plant being grown"]
    variety: ["variety", "name of the cultivar"]
    field: ["plot name", "name of the field"]
    area: ["number", "figure for how much land is covered"]
    area_unit: ["unit", "unit the land is measured in"]
    worker: ["assignee", "person who will do the work"]
    date: ["when", "time the work is to be done"]
    side: ["part", "word for which part of the field is meant"]
  rows:
    - "[sow](task) [barley](crop) in [Long Meadow](field) [on monday](date)"
    - "have [Eusebio](worker) [spray](task) the [north](side) end of [Church Piece](field)"
    - "[14](area) [hectares](area_unit) [Maris Piper](variety) [potatoes](crop)"
    - "can we [harvest](task) the [Chardonnay](variety) [next week](date)"
    - "what crop is due for work in which field"
    - "[tomorrow at dawn](date) [Wanjiru](worker) and [Kip](worker) will [weed](task) the [beans](crop)"
    - "[plough](task) [thirty](area) [acres](area_unit) of [Stony Bottom](field)"
    - "the [lower](side) half is dry so [irrigate](task) it [tonight](date)"
    - "put [Bogdan](worker) down to [prune](task) the [Bramley](variety) [apples](crop)"
    - "[Behind the Barn](field) [maize](crop) [fertilise](task)"
    - "need [transplant](task) [rice](crop) [IR64](variety) [5](area) [rai](area_unit)"
    - "would [Annelies](worker) be free to [mow](task) [River Flat](field) [this weekend](date)"
    - "only the [eastern](side) strip about [2.5](area) [ha](area_unit)"
    - "[drill](task) [wheat](crop) variety [Skyfall](variety) [in early October](date)"
    - "in [Widow's Acre](field) [roll](task) the [top](side) corner"
    - "[onions](crop) and [leeks](crop) are ready to [lift](task)"
    - "[Tendai](worker) [Block 6](field) [thursday](date)"
    - "let's try [Cherokee Purple](variety) on [400](area) [square metres](area_unit)"
    - "please schedule someone to [thin](task) the [carrots](crop) on the [far](side) side"
    - "[old Fergus](worker) reckons he can [bale](task) [eighty](area) [acres](area_unit) [by friday](date)"
    - "when do we [pick](task) the [Hass](variety) [avocados](crop) at [La Loma](field)"
    - "[left](side) side of [Crow Hill](field) goes to [sunflowers](crop)"
    - "add a job to [mulch](task) [after easter](date)"
    - "[Koroneiki](variety) [olives](crop) [twelve](area) [stremmata](area_unit) for [Stavros](worker)"

make_donation:
  description: give money to charity
  slots:
    charity: ["organisation", "name of the charity receiving the money"]
    cause: ["category", "kind of cause being supported"]
    campaign: ["appeal name", "title of the fundraising campaign"]
    amount: ["amount", "figure for how much is given"]
    currency: ["currency", "currency of the gift"]
    frequency: ["recurrence", "rate at which the gift repeats"]
    donor: ["from", "person the gift comes from"]
    honoree: ["dedication", "person the gift honours or remembers"]
    disclosure: ["visibility", "word for how openly the gift is made"]
  rows:
    - "give [20](amount) [pounds](currency) to [Shelter](charity) [every month](frequency)"
    - "donate to [a warm bed for every child](campaign) in memory of [Edith Rowe](honoree)"
    - "I'd like to support [animal welfare](cause) [anonymously](disclosure)"
    - "[Oxfam](charity) [50](amount) [euros](currency) from [the Brandt family](donor)"
    - "which charity or cause needs donations most"
    - "[Rukhsana](donor) wants to honour [Coach Delgado](honoree) with [a hundred](amount) [dollars](currency)"
    - "set up a [weekly](frequency) gift for [clean water](cause)"
    - "[save the old pier](campaign) [15](amount) [quid](currency)"
    - "can I give [publicly](disclosure) to the [Edhi Foundation](charity) appeal [keep the ambulances running](campaign)"
    - "for [Baba Femi](honoree) from [Tolu](donor) and [Kemi](donor)"
    - "[5000](amount) [rupees](currency) [quarterly](frequency) [Pratham](charity)"
    - "something to do with [literacy](cause) or [refugees](cause) whichever you think best"
    - "please put [Ignatius Bell](donor) as the donor and list it [openly](disclosure)"
    - "chip in [ten](amount) for [miles for Molly](campaign)"
    - "my late teacher [Mrs Yamamoto](honoree) cared about [ocean conservation](cause) so send something there"
    - "make it [annual](frequency) and keep it [confidential](disclosure)"
    - "is [Little Hooves Sanctuary](charity) able to accept [kronor](currency)"
    - "want pay [300](amount) [pesos](currency) [Cruz Roja](charity) [one time](frequency)"
    - "[no one eats alone](campaign) run by [Harbour Light Mission](charity) deserves a gift"
    - "on behalf of [Zoltán Kiss](donor) fund [cancer research](cause)"
    - "dedicate it to [baby Arlo](honoree)"
    - "[secretly](disclosure) add [250](amount) to [new roof by winter](campaign)"
    - "[disaster relief](cause) [every payday](frequency) amount [7.50](amount)"
    - "[Mercy Ships](charity) tribute to [Captain Aasen](honoree) paid by [Ingrid](donor)"

volunteer_for_shift:
  description: sign up to volunteer at an event
  slots:
    event: ["event name", "name of the event"]
    event_kind: ["event type", "kind of event"]
    organiser: ["host", "group that runs the event"]
    duty: ["role", "job the volunteer will do"]
    day: ["day", "day of the shift"]
    start_time: ["start", "time the shift begins"]
    end_time: ["end", "time the shift finishes"]
    proximity: ["distance", "word or phrase for how close the event should be"]
    shirt: ["size", "size of the volunteer's shirt"]
  rows:
    - "put me down for [marshalling](duty) at [Run the Ridge](event) [on sunday](day)"
    - "any [beach cleanup](event_kind) [nearby](proximity) that needs hands"
    - "I can do [9](start_time) to [1](end_time) for [the Rotary Club](organiser)"
    - "[Lights on the Water](event) [first aid](duty) shirt [large](shirt)"
    - "what type of event needs volunteers and in what role"
    - "is [Habitat for Humanity](organiser) holding a [build day](event_kind) [close to home](proximity)"
    - "until [6 pm](end_time) [saturday](day) I'm happy [washing up](duty)"
    - "sign me up for the [street fair](event_kind) [Taste of Many Lands](event)"
    - "[XS](shirt) tee please and I'll start at [7:30](start_time)"
    - "[May 18](day) [noon](start_time) [four](end_time) [ticket scanning](duty)"
    - "could I help [Friends of Ashby Wood](organiser) with [parking](duty) or [litter picking](duty)"
    - "a [local](proximity) [blood drive](event_kind) [tomorrow](day) would be ideal"
    - "I wear a [medium](shirt) and I'm coming to [Big Sleep Out](event)"
    - "finish by [22:00](end_time) begin no sooner than [17:00](start_time)"
    - "me help [Gurdwara Sahib Youth](organiser) [serving food](duty) [friday](day)"
    - "does [Give a Day Back](event) still need people from [eight](start_time)"
    - "[within walking distance](proximity) is there a [jumble sale](event_kind)"
    - "[face painting](duty) at the [school fete](event_kind) size [small](shirt)"
    - "[Sokol Brno](organiser) asked me to cover [Night of Open Doors](event) till [midnight](end_time)"
    - "I've no car so the [nearest](proximity) [fun run](event_kind) please"
    - "change my shirt size to [XXL](shirt) for [the 27th](day)"
    - "shift on [bank holiday monday](day) from [2pm](start_time) through [5pm](end_time)"
    - "[Caritas](organiser) [coat drive](event_kind) [sorting](duty)"
    - "how do I volunteer for [Pedal for Peace](event)"

print_document:
  description: print a document at the office
  slots:
    document: ["file", "title of the document to print"]
    copies: ["number", "number of copies wanted"]
    first_page: ["from page", "page where printing starts"]
    last_page: ["to page", "page where printing stops"]
    printer: ["device", "name of the printer to use"]
    paper: ["size", "size of the paper"]
    orientation: ["layout", "way the page is turned"]
    finishing: ["finish", "thing to do to the sheets after printing"]
    pointer: ["which", "word pointing to the document meant"]
  rows:
    - "print [5](copies) copies of [what to do in a fire](document)"
    - "pages [3](first_page) to [11](last_page) of [this](pointer) report on [A4](paper)"
    - "[staff handbook](document) [twenty](copies) times and [staple](finishing) them"
    - "send [that](pointer) one to [Reception Laser](printer) in [landscape](orientation)"
    - "what paper sizes and layouts does the printer have"
    - "[A3](paper) [portrait](orientation) [2](copies) copies"
    - "could you print and [laminate](finishing) [please wash your own mug](document)"
    - "stop at page [40](last_page) and start at [25](first_page)"
    - "use [HP-2F-East](printer) for the [current](pointer) file"
    - "I need [a dozen](copies) of [agenda for the away day](document) on [letter](paper) paper"
    - "from page [seven](first_page) onward [sideways](orientation) please"
    - "[fold](finishing) and [trim](finishing) [these](pointer) leaflets once they're printed"
    - "[Big Bertha](printer) [tabloid](paper) [floor plan level two](document)"
    - "only up to page [six](last_page) of [terms of sale](document)"
    - "run off [150](copies) on [Mailroom Xerox](printer) and [collate](finishing)"
    - "the [previous](pointer) document came out wrong so do it [vertical](orientation) on [legal](paper)"
    - "print [12](first_page) through [14](last_page) [three](copies) copies"
    - "[who sits where](document) should be [horizontal](orientation)"
    - "is [Library Mono](printer) able to [hole punch](finishing)"
    - "pls [one](copies) copy [visitor sign in sheet](document) size [A5](paper)"
    - "[bind](finishing) the [attached](pointer) proposal beginning with page [2](first_page)"
    - "my manager wants [a plan for the next five years](document) on paper for some reason"
    - "[PRN07](printer) pages [88](first_page) [96](last_page)"
    - "number of copies [60](copies) layout [landscape](orientation)"

manage_todo:
  description: update a to-do list
  slots:
    action: ["command", "change to be made to the task"]
    task: ["item", "wording of the task"]
    list: ["list name", "name of the list the task is on"]
    owner: ["list owner", "word showing whose list it is"]
    assignee: ["person", "person responsible for the task"]
    due: ["deadline", "time by which the task must be done"]
    repeat: ["repeat", "rate at which the task comes round again"]
    position: ["position", "word for where in the list the task goes"]
  rows:
    - "[add](action) [call the auditor back](task) to [my](owner) [work](list) list"
    - "[order more toner](task) [Shanice](assignee) [by wednesday](due)"
    - "[tick off](action) [book the van](task)"
    - "[move](action) [chase unpaid invoices](task) to the [top](position) of [Money Matters](list)"
    - "[every friday](repeat) someone has to [water the office plants](task)"
    - "what items on the list have a deadline"
    - "[delete](action) the [last](position) thing on [our](owner) [before we launch](list) list"
    - "could you [assign](action) [update the price list](task) to [Olumide](assignee) and [Greta](assignee)"
    - "on [Someday Maybe](list) [put](action) [learn to touch type](task)"
    - "[submit timesheets](task) [fortnightly](repeat) first one due [the 15th](due)"
    - "[her](owner) list [bottom](position) [return the spare badge](task)"
    - "[reopen](action) [fix the broken link](task) it's due [tonight](due)"
    - "let [Mr Papadakis](assignee) handle [test the alarms](task) [monthly](repeat)"
    - "[pin](action) it [first](position) in [quick wins](list)"
    - "I keep forgetting to [back up the laptop](task) so make it [daily](repeat)"
    - "[remove](action) [move the filing cabinet](task) from [his](owner) tasks"
    - "[Odds and Ends](list) [clear](action) please"
    - "need [create](action) task [send thank you cards](task) deadline [Dec 10](due)"
    - "bump [Xiadani](assignee)'s task [higher](position) and have it done [before lunch](due)"
    - "[their](owner) [things we promised](list) list should have [write up the minutes](task)"
    - "would you [postpone](action) [renew the domain](task) until [next quarter](due)"
    - "[Anselm](assignee) [each morning](repeat) [unlock the side gate](task)"
    - "[insert](action) [ask about parking](task) [second](position) on [my](owner) list"
    - "repeat [once a year](repeat) with [Fatou Sarr](assignee) in charge"

change_access:
  description: change someone's access to a work system
  slots:
    action: ["action", "change being made to the access"]
    user: ["user", "person whose access is changing"]
    authoriser: ["approved by", "person who authorised the change"]
    system: ["resource", "name of the system concerned"]
    old_role: ["old role", "role the person holds now"]
    new_role: ["new role", "role the person is to be given"]
    department: ["group", "department the person works in"]
    duration: ["period", "length of time the change lasts"]
    ticket: ["ref", "number of the support ticket"]
  rows:
    - "[promote](action) [Ilya Sokolov](user) from [viewer](old_role) to [editor](new_role) in [Confluence](system)"
    - "[revoke](action) [Salesforce](system) access for [Bronwyn](user) in [sales](department)"
    - "[Mrs Achterberg](authoriser) says [Diego](user) can be [admin](new_role) for [two days](duration)"
    - "[REQ-5521](ticket) [grant](action) [jmensah](user) [GitLab](system)"
    - "who approves a new role for a user"
    - "make her [owner](new_role) rather than [member](old_role)"
    - "please [suspend](action) everyone from [procurement](department) on [SAP](system) for [48 hours](duration)"
    - "as per ticket [40988](ticket) signed off by [Naveen Kutty](authoriser)"
    - "[Leilani](user) is only a [guest](old_role) and needs [contributor](new_role) rights"
    - "can you [unlock](action) [Workday](system) for [Pádraig](user) and [Min-ji](user)"
    - "[legal](department) [Astrid Moen](user) [auditor](new_role) [three months](duration)"
    - "with the blessing of [the finance director](authoriser) [extend](action) it by [a week](duration)"
    - "[demote](action) the [superuser](old_role) [t.alvarez](user) ref [INC0077](ticket)"
    - "new guy in [customer care](department) need [Zendesk](system) [agent](new_role)"
    - "[Oyelaran](authoriser) approved [Whitcombe](user) for [Tableau](system)"
    - "she was [maintainer](old_role) but she's gone to [marketing](department) so [reporter](new_role) is enough"
    - "[restore](action) my [Jira](system) account see [HD-310](ticket)"
    - "for [the whole summer](duration) let [Esi](user) act as [moderator](new_role)"
    - "[disable](action) [Grafana](system) and [Vault](system) logins on the orders of [Ms Thibodeaux](authoriser)"
    - "old role [analyst](old_role) new role [team lead](new_role) department [research](department)"
    - "has [CHG-8812](ticket) for [Rustam](user) gone through"
    - "I'd be grateful if you could [enable](action) [Ledgerline](system) for [ninety minutes](duration)"
    - "[Hamid](user) from [payroll](department) stops being [approver](old_role) authorised by [Carys Bowen](authoriser)"
    - "[reset](action) permissions ticket [66104](ticket)"

filter_spreadsheet:
  description: sort or filter a spreadsheet
  slots:
    sheet: ["table name", "title of the spreadsheet"]
    column: ["field", "heading of the column to work on"]
    order: ["direction", "order in which the rows are sorted"]
    comparator: ["operator", "word comparing the cells with the threshold"]
    threshold: ["value", "number the cells are compared with"]
    row_limit: ["limit", "number of rows to show"]
    calculation: ["function", "calculation to apply to the column"]
    cell: ["cell", "reference of the cell that gets the result"]
  rows:
    - "sort [who has paid so far](sheet) by [surname](column) [alphabetically](order)"
    - "show [10](row_limit) rows where [profit](column) is [above](comparator) [2500](threshold)"
    - "put the [average](calculation) of [delivery time](column) in [F2](cell)"
    - "[descending](order) by [headcount](column) please"
    - "how do I filter a column by value"
    - "in [regional sales 2023](sheet) keep anything [under](comparator) [40](threshold)"
    - "[sum](calculation) [overtime hours](column) [B31](cell)"
    - "just the first [five](row_limit) with [age](column) [at least](comparator) [65](threshold)"
    - "could you order [kit we lent out](sheet) [newest first](order)"
    - "[H10](cell) should hold the [median](calculation) [unit cost](column)"
    - "[stock level](column) [below](comparator) [twelve](threshold) [ascending](order)"
    - "what's the [maximum](calculation) and [minimum](calculation) in the [mileage](column) column"
    - "open [office move costs](sheet) and limit it to [25](row_limit) lines"
    - "hide rows with [less than](comparator) [0.5](threshold) in [conversion rate](column)"
    - "I only care about the top [3](row_limit) so go [high to low](order) on [votes](column)"
    - "need [count](calculation) of [order id](column) write cell [AA1](cell)"
    - "[exactly](comparator) [100](threshold) for [percent complete](column) in [projects still open](sheet)"
    - "[reverse](order) order by [start date](column) then [city](column)"
    - "the sheet is [where the money went](sheet) and I want a [total](calculation) at [D99](cell)"
    - "[fifty](row_limit) results [over](comparator) [9000](threshold)"
    - "drop the [standard deviation](calculation) into [C7](cell)"
    - "which rows have [days absent](column) [greater than](comparator) [8](threshold)"
    - "[supplier contacts](sheet) [A to Z](order) [200](row_limit) rows"
    - "arrange it [randomly](order) if you would"

log_fishing_catch:
  description: record a fish that was caught
  slots:
    species: ["type", "species of fish caught"]
    count: ["count", "number of fish caught"]
    weight: ["weight", "figure for how heavy the fish was"]
    weight_unit: ["unit", "unit the weight is given in"]
    water: ["location", "name of the lake, river or sea fished"]
    bait: ["bait", "thing used to attract the fish"]
    angler: ["name", "person who caught the fish"]
    outcome: ["status", "thing that was done with the fish afterwards"]
    time: ["time", "time of the catch"]
  rows:
    - "log a [6](weight) [pound](weight_unit) [pike](species) from [Loch Awe](water)"
    - "[Teemu](angler) got [four](count) [perch](species) on [worms](bait) [this morning](time)"
    - "[barramundi](species) [8.2](weight) [kg](weight_unit) [released](outcome)"
    - "we used [sardines](bait) and landed [two](count) [snapper](species) in [Hauraki Gulf](water)"
    - "I want to record the weight and location of a catch"
    - "[at dusk](time) on [the Zambezi](water) [Chipo](angler) hooked a [tigerfish](species)"
    - "[kept](outcome) [3](count) [mackerel](species)"
    - "please note that the bait was [sweetcorn](bait) and it weighed [900](weight) [grams](weight_unit)"
    - "[Lake Biwa](water) [bass](species) [spinner](bait) [5:40 am](time)"
    - "put [Uncle Ray](angler) down for [eleven](count) [crappie](species)"
    - "I [tagged](outcome) and [released](outcome) a [sturgeon](species) [yesterday](time)"
    - "[fourteen](weight) [ounces](weight_unit) not huge but it's [Poppy](angler)'s first"
    - "can you add [one](count) [grayling](species) taken on a [dry fly](bait)"
    - "catch [catfish](species) [Mekong](water) [20](weight) [kilo](weight_unit) we [sold](outcome) it"
    - "[last sunday](time) [seven](count) fish out of [Blackmoor Reservoir](water)"
    - "[squid](bait) worked for [cod](species) and [ling](species)"
    - "credit the [31](weight) [lb](weight_unit) [carp](species) to [Ovidiu Marin](angler)"
    - "mark the [trout](species) from [June 6](time) as [eaten](outcome)"
    - "nothing all day at [Cutter's Pond](water) even with [maggots](bait)"
    - "[Anahera](angler) [9](count) [kahawai](species) [around noon](time)"
    - "it came to [two and a half](weight) [kilos](weight_unit) and I [gave away](outcome) the lot"
    - "new entry species [zander](species) water [the IJssel](water)"
    - "a [minnow](bait) fooled the [walleye](species) which [Gus](angler) then [returned](outcome)"
    - "save [a dozen](count) [whiting](species) to my diary"

start_game_match:
  description: set up a match in a game
  slots:
    game: ["game", "name of the game to play"]
    genre: ["game type", "kind of game"]
    teammate: ["ally", "player on the user's own side"]
    opponent: ["versus", "player on the other side"]
    difficulty: ["setting", "level of challenge"]
    map: ["level name", "name of the map or arena"]
    rounds: ["number", "number of rounds to play"]
    clock: ["time limit", "length of time allowed for play"]
    lobby: ["lobby name", "title given to the game room"]
  rows:
    - "start [chess](game) against [Anatoly](opponent) with [ten minutes](clock) each"
    - "me and [Bisi](teammate) versus [Rafa](opponent) and [Jo](opponent)"
    - "I fancy a [racing](genre) game on [easy](difficulty)"
    - "[Counter-Strike](game) [Dust II](map) [15](rounds) rounds"
    - "create a room called [no grown ups allowed](lobby)"
    - "what maps and difficulty settings are there"
    - "pair me with [NightOwl](teammate) for [Rocket League](game)"
    - "could we do [three](rounds) rounds of some [trivia](genre) thing [30 seconds](clock) a question"
    - "[brutal](difficulty) bots on [Frozen Harbour](map) please"
    - "join [friday night chaos](lobby) and challenge [Sunniva](opponent)"
    - "set up the [strategy](genre) game [Age of Empires](game) on [Black Forest](map)"
    - "[Kofi](teammate) is on my side difficulty [normal](difficulty)"
    - "best of [five](rounds) [backgammon](game) vs [grandpa](opponent)"
    - "[losers buy the pizza](lobby) is the lobby name and the limit is [half an hour](clock)"
    - "want play [card](genre) game with partner [Meera](teammate)"
    - "load [The Drowned Library](map) and make it [hard](difficulty)"
    - "[Scrabble](game) [2 min](clock) turns [expert](difficulty)"
    - "I want revenge on [pixel_witch](opponent) so [7](rounds) rounds at [Rooftop Garden](map)"
    - "host [Ticket to Ride](game) under [come as you are](lobby)"
    - "any [puzzle](genre) or [word](genre) games we can finish in [a quarter of an hour](clock)"
    - "against [Thiago](opponent) I'll team up with [my cousin](teammate)"
    - "[one more before bed](lobby) [Mario Kart](game) [four](rounds) races"
    - "would you launch a [shooter](genre) with [Yaroslav](teammate) backing me up"
    - "[Heroic](difficulty) [Halo](game) [Blood Gulch](map) [20 minutes](clock)"

sell_livestock:
  description: put farm animals up for sale
  slots:
    animal: ["animal", "kind of animal being sold"]
    breed: ["breed", "name of the animals' breed"]
    head: ["quantity", "number of animals for sale"]
    age: ["age", "age of the animals"]
    seller: ["seller", "farm or person selling the animals"]
    buyer: ["customer", "farm or person buying the animals"]
    market: ["venue", "name of the market where the sale is held"]
    reserve: ["floor price", "lowest price that will be accepted"]
    condition: ["state", "adjective describing the animals' condition"]
  rows:
    - "list [40](head) [Texel](breed) [ewes](animal) at [Hexham Mart](market)"
    - "[Glenrock Station](seller) is selling [steers](animal) to [Abara Meats](buyer)"
    - "[six](head) [weaned](condition) [piglets](animal) [eight weeks](age) old"
    - "don't let the [bull](animal) go for less than [£3200](reserve)"
    - "what breed and age sell best at market"
    - "[Hendrik Botha](buyer) will take [twelve](head) [Boer](breed) [goats](animal)"
    - "[pregnant](condition) [Jersey](breed) [heifers](animal) reserve [1400](reserve) each"
    - "could you enter our [two year](age) old [gelding](animal) for [Ballinasloe Fair](market)"
    - "buyer [Sunrise Poultry](buyer) seller [Mama Njeri](seller) [300](head) [pullets](animal)"
    - "from [Tyddyn Isaf](seller) a pen of [vaccinated](condition) [lambs](animal)"
    - "[Roma Saleyards](market) [Brahman](breed) [85](head) head"
    - "want sell [buffalo](animal) [Murrah](breed) [5 years](age) minimum [90000 rupees](reserve)"
    - "offer the [geese](animal) and [ducks](animal) to [Mrs Lindgren](buyer)"
    - "they're [healthy](condition) and [halter trained](condition) and about [18 months](age)"
    - "advertise [three](head) [alpacas](animal) for [Quintero Ranch](seller)"
    - "[$900](reserve) is my floor at [Fort Pierre Livestock](market)"
    - "has [Deccan Wool Co](buyer) bid on the [Merino](breed) [rams](animal) from [Alistair Munro](seller)"
    - "we're cutting back so [twenty](head) [calves](animal) aged [four months](age) have to go"
    - "[shorn](condition) [hoggets](animal) to [Feilding](market) nothing under [110](reserve)"
    - "the breed is [Mangalitsa](breed) and the vendor is [Szabó Farm](seller)"
    - "sell [Yusuf Demir](buyer) [one](head) [donkey](animal)"
    - "[ten day](age) old [Sussex](breed) [chicks](animal) for sale"
    - "would [Birqash](market) be the place for [lean](condition) [camels](animal)"
    - "set a reserve of [five hundred euros](reserve) on the [sow](animal)"

send_invitation:
  description: invite people to a celebration
  slots:
    occasion: ["event type", "kind of celebration"]
    title: ["heading", "title printed on the invitation"]
    host: ["host", "person giving the party"]
    guest: ["invitee", "person being invited"]
    venue: ["place", "place where the celebration is held"]
    date: ["date", "day the celebration takes place"]
    reply_by: ["rsvp", "day by which guests must answer"]
    dress: ["attire", "style of dress expected"]
    whose: ["whose", "word showing whose celebration it is"]
  rows:
    - "invite [Ayumi](guest) to [my](whose) [housewarming](occasion) on [saturday](date)"
    - "[forty and fabulous](title) at [the Corn Exchange](venue) [black tie](dress)"
    - "[Lorcan](host) is throwing a [barbecue](occasion) and wants [Deepa](guest) there"
    - "answers by [May 1](reply_by) for the party on [May 20](date)"
    - "help me word an invitation with a date and place"
    - "send [the Mwangis](guest) a card for [our](whose) [anniversary](occasion)"
    - "head it [one last night on the town](title) and say dress is [casual](dress)"
    - "[baby shower](occasion) [Villa Serena](venue) [3 March](date) host [Noemi Farkas](host)"
    - "could you ask [Dr Osei](guest) and [Birgitta](guest) to reply before [friday](reply_by)"
    - "[her](whose) [retirement party](occasion) will be in [the staff canteen](venue)"
    - "from [Aunt Rosa](host) to [Caleb](guest) [come and meet the baby](title)"
    - "tell everyone [fancy dress](dress) for [halloween](date)"
    - "rsvp [the 10th](reply_by) [gala](occasion) [formal](dress)"
    - "make invite [his](whose) [graduation](occasion) place [Lotus Banquet Hall](venue)"
    - "[we finally did it](title) is what [Samir](host) and [Joelle](host) want on the front"
    - "has [Takumi Endo](guest) been invited for [next thursday](date)"
    - "it's at [Pier House](venue) and I need numbers by [the end of the week](reply_by)"
    - "[smart casual](dress) [engagement party](occasion) hosted by [the Petrosyans](host)"
    - "I'd love [Wilhelmina](guest) to come to [their](whose) [naming ceremony](occasion)"
    - "[an evening under the stars](title) [August 16](date) [Kirstenbosch](venue)"
    - "give people until [tomorrow night](reply_by) to answer"
    - "the host is [Judge Amankwah](host) and guests should wear something [traditional](dress)"
    - "[reunion](occasion) invitations titled [back where it all began](title)"
    - "[new year's eve](date) in [the back garden](venue) let [Otis](guest) know"

edit_photo:
  description: adjust or edit a picture
  slots:
    property: ["setting", "quality of the picture being adjusted"]
    change: ["direction", "word for which way the adjustment goes"]
    degree: ["amount", "word for how strong the adjustment is"]
    tool: ["operation", "editing action to apply"]
    target: ["object", "thing in the picture to work on"]
    filter: ["preset", "name of the filter"]
    overlay: ["text", "wording to be written on the picture"]
    old_format: ["input format", "file format the picture has now"]
    new_format: ["output format", "file format to save the picture in"]
  rows:
    - "turn the [brightness](property) [up](change) [a little](degree)"
    - "[blur](tool) the [number plate](target) and save as [PNG](new_format)"
    - "convert from [HEIC](old_format) to [JPEG](new_format)"
    - "write [wish you were here](overlay) across the [sky](target)"
    - "apply [Golden Hour](filter) but only [lightly](degree)"
    - "what filters and text settings do you have"
    - "[less](change) [contrast](property) [more](change) [warmth](property)"
    - "could you [erase](tool) the [lamp post](target) [completely](degree)"
    - "I want a [webp](new_format) out of this [tiff](old_format)"
    - "[Clarendon](filter) [sold out](overlay) [gif](new_format)"
    - "[saturation](property) [way](degree) [down](change)"
    - "[crop](tool) and [straighten](tool) it please"
    - "it's a [RAW](old_format) file and the [exposure](property) needs to be [slightly](degree) [lower](change)"
    - "[best dad in the world](overlay) should go on the [mug](target)"
    - "try the filter called [Faded Postcard](filter)"
    - "[sharpen](tool) [faces](target) [a lot](degree)"
    - "make [bmp](old_format) become [pdf](new_format) with text [draft do not share](overlay)"
    - "[increase](change) the [grain](property) after adding [Noir](filter)"
    - "there's a [stranger](target) behind us can you [remove](tool) him"
    - "would [Dramatic Cool](filter) look better with [higher](change) [clarity](property)"
    - "[flip](tool) the [PSD](old_format) and export [AVIF](new_format)"
    - "stamp [class of 2025](overlay) on it in [Silvertone](filter)"
    - "[reduce](change) [shadows](property) on the [building](target) [considerably](degree)"
    - "please [rotate](tool) this picture"
