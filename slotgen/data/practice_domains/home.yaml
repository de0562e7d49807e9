# Model-written and model-labeled. Each slot has a short and a detailed description.
# Excludes the benchmarks' held-out domains: weather, music, restaurants, books, films and flights.

adjust_lights:
  description: adjust the smart lights
  slots:
    action: ["action", "verb saying what to do to the lights"]
    room: ["location", "room or area where the lights are"]
    fixture: ["device type", "kind of light fitting"]
    colour: ["colour", "colour the light should have"]
    level: ["number", "brightness percentage to set"]
    scene: ["scene name", "name of the saved lighting scene"]
    pace: ["manner", "word for how fast the change should happen"]
    start_time: ["start", "time at which the change begins"]
    end_time: ["end", "time at which the lighting setting ends"]
  rows:
    - "[dim](action) the [hallway](room) [sconces](fixture) to [30](level) percent"
    - "[kitchen](room) [amber](colour) [45](level)"
    - "can we have [Slow Sunday Morning](scene) in the [conservatory](room)"
    - "[gradually](pace) [brighten](action) the [nursery](room) starting at [6:40](start_time)"
    - "what colour options are there for the [floor lamp](fixture), does it do the colour [teal](colour)"
    - "keep the [porch](room) lit from [dusk](start_time) till [midnight](end_time)"
    - "the lights are doing my head in"
    - "[switch off](action) every [spotlight](fixture) [instantly](pace)"
    - "i want [Nobody Wake the Baby](scene) until [5 am](end_time)"
    - "brightness [eighty](level) on the [desk lamp](fixture) please"
    - "would you kindly [fade](action) the [chandelier](fixture) [slowly](pace) to [deep red](colour)"
    - "[activate](action) [Campfire Glow](scene) [9pm](start_time) [guest bedroom](room)"
    - "until [eleven](end_time) leave the [fairy lights](fixture) [warm white](colour)"
    - "make [landing](room) and [stairwell](room) be [15](level) percent"
    - "scene [homework then bed](scene) should run [half past four](start_time) to [eight](end_time)"
    - "[flash](action) [green](colour) [rapidly](pace) so they know dinner is ready"
    - "um it's a bit gloomy down in the [basement](room) so go to [100](level)"
    - "[led strip](fixture) [violet](colour) ending [23:15](end_time) beginning [19:00](start_time)"
    - "[Under the Sea](scene) for the [bathroom](room) thanks"
    - "at [sunrise](start_time) [turn on](action) the [skylight panel](fixture)"
    - "take the room down to [five](level) percent [gently](pace)"
    - "which scenes use the [pendant](fixture)"
    - "[stop](action) [we have company](scene) at [10.30](end_time)"
    - "[garage](room) lights [ice blue](colour) and do it [smoothly](pace)"

return_purchase:
  description: return something that was bought
  slots:
    product: ["item", "kind of product being returned"]
    brand: ["brand", "maker of the product"]
    shop: ["seller", "shop the product was bought from"]
    order_code: ["id", "reference code of the order"]
    fault: ["reason", "word or phrase saying what is wrong with the product"]
    remedy: ["type", "form of compensation the customer wants"]
    bought_date: ["purchase date", "day the product was bought"]
    return_date: ["return date", "day the product will be handed back"]
  rows:
    - "the [Tefal](brand) [toaster](product) i got from [Argos](shop) is [dented](fault)"
    - "return order [KX-40917](order_code) for a [refund](remedy)"
    - "bought [hiking boots](product) [last tuesday](bought_date) can i drop them back [tomorrow](return_date)"
    - "[Decathlon](shop) [tent](product) [leaking](fault) want [replacement](remedy)"
    - "how do returns work if i lost the order number"
    - "i'd be happy with [store credit](remedy) for this [scratched](fault) [frying pan](product)"
    - "[on monday](return_date) i'm taking the [Makita](brand) [drill](product) back to [Halvorsen Hardware](shop)"
    - "[88213-B](order_code) [wrong size](fault)"
    - "does [El Corte Inglés](shop) still accept something purchased [on 3 March](bought_date)"
    - "my [yesterday](bought_date) order came [broken](fault) please give [money back](remedy)"
    - "send back the [duvet](product) and the [pillowcases](product) from [W7734920](order_code)"
    - "it's made by [Zojirushi](brand) and sold by [Mori Home Goods](shop) and i don't want it"
    - "book a return for [the 19th](return_date), reference [ord 5562](order_code)"
    - "could i please get an [exchange](remedy) on a [Sennheiser](brand) [headset](product)"
    - "reason for the return is the [backpack](product) is [too small](fault)"
    - "[Flipkart](shop) [OD1182774](order_code) [pressure cooker](product) return [this saturday](return_date)"
    - "so [two weeks ago](bought_date) i splashed out on a [Bodum](brand) [kettle](product) and it's already [rusty](fault)"
    - "i don't mind which brand just get me a [repair](remedy)"
    - "can the courier collect [next wednesday](return_date) what i ordered [on black friday](bought_date)"
    - "[faulty](fault) [Anker](brand) [charger](product) going back"
    - "will [Oyelaran and Daughters](shop) give a [voucher](remedy) without a receipt"
    - "start return on [R2D-665](order_code) placed [june 8](bought_date)"
    - "the shop sent a [jigsaw](product) that's [missing pieces](fault)"
    - "anything by [Fiskars](brand) goes back [today](return_date)"

transfer_money:
  description: transfer money
  slots:
    amount: ["number", "sum of money to move, without its currency"]
    currency: ["unit", "currency of the sum"]
    payee: ["recipient", "name of the person or business being paid"]
    from_account: ["source", "account the money is taken from"]
    to_account: ["target", "account the money is put into"]
    memo: ["note", "text written as the payment reference"]
    date: ["date", "day the transfer should go out"]
    frequency: ["repeat", "interval at which the transfer recurs"]
    whose: ["owner", "possessive word saying whose account it is"]
  rows:
    - "move [250](amount) [euros](currency) from [checking](from_account) to [savings](to_account)"
    - "pay [Thandiwe Mokoena](payee) [forty](amount) [thanks for the lift](memo)"
    - "top up [our](whose) [holiday fund](to_account) out of [my](whose) [current account](from_account)"
    - "[Ibrahim](payee) [900](amount) [dirhams](currency) [tomorrow](date)"
    - "standing order to [Greenacre Lettings](payee) [monthly](frequency) reference [flat two rent](memo)"
    - "i need to make a transfer between accounts"
    - "into the [ISA](to_account) put [75](amount) [pounds](currency) [every friday](frequency)"
    - "use the [business account](from_account) to pay [Kowalczyk Roofing](payee) [on the 28th](date)"
    - "send [12.50](amount) with [you were right about the bill](memo) to [Jun](payee)"
    - "could you please sweep [three hundred](amount) into [her](whose) [junior saver](to_account) [each quarter](frequency)"
    - "what's the fee on an amount like [60000](amount) [yen](currency)"
    - "[happy birthday from all of us](memo) should be on the one for [auntie Rosa](payee)"
    - "[brokerage](from_account) to [money market](to_account) [5k](amount) [USD](currency)"
    - "starting [1 September](date) give [Oisín](payee) [ten](amount) [quid](currency) [weekly](frequency)"
    - "take it out of [his](whose) [pension pot](from_account) instead"
    - "wire [Nguyen Thi Lan](payee) some money [today](date) in the currency she uses, [dong](currency)"
    - "[credit card](to_account) needs [418](amount) from [everyday saver](from_account) [next monday](date)"
    - "i owe [Petra](payee) and [Malik](payee) [18](amount) each mark it [pizza night](memo)"
    - "make the payment go [fortnightly](frequency) to [their](whose) [joint account](to_account)"
    - "[2,000](amount) [rupees](currency) [Sharma Dairy](payee) [milk for april](memo)"
    - "is it too late to schedule a transfer for [christmas eve](date)"
    - "please to send from [my](whose) [salary account](from_account) [150](amount) [francs](currency)"
    - "[once a year](frequency) pay [Harbour Rowing Club](payee) with the note [membership](memo)"
    - "shift whatever is left to the [emergency fund](to_account)"

refill_prescription:
  description: refill a prescription at a pharmacy
  slots:
    drug: ["item name", "name of the medicine"]
    strength: ["number", "figure giving the strength of the dose"]
    unit: ["unit", "unit the dose is measured in"]
    form: ["type", "physical form the medicine comes in"]
    patient: ["patient", "name of the person who takes the medicine"]
    prescriber: ["doctor", "name of the clinician who wrote the prescription"]
    pharmacy: ["store", "name of the pharmacy that fills it"]
    supply: ["duration", "length of time the supply should last"]
    rx_code: ["rx", "identifying code of the prescription"]
  rows:
    - "refill [metformin](drug) [500](strength) [mg](unit) [tablets](form)"
    - "[Dr Achebe](prescriber) put [Lucia](patient) on [amoxicillin](drug) and we've run out"
    - "send [RX448120](rx_code) to [Walgreens](pharmacy)"
    - "can i get [three months](supply) of [levothyroxine](drug) at [75](strength) [micrograms](unit)"
    - "[Henrik Dahl](patient) [salbutamol](drug) [inhaler](form) [Apotek Hjärtat](pharmacy)"
    - "are there any refills left on my prescription"
    - "is there a [liquid](form) form of [cetirizine](drug) for [Amara](patient)"
    - "renew [7731-09](rx_code) written by [Nurse Callaghan](prescriber)"
    - "enough [patches](form) for [28 days](supply) please"
    - "the strength is [twenty](strength) [milligrams](unit) and the drug is [Lipitor](drug)"
    - "have [Bellweather Chemist](pharmacy) ring [doctor Farahani](prescriber) about a repeat"
    - "[Mrs Okonjo](patient) is going abroad and needs [six weeks](supply) worth of [warfarin](drug)"
    - "[vitamin D](drug) [1000](strength) [IU](unit) [capsules](form) [90 day](supply) supply"
    - "which pharmacy has prescription [A55 2901](rx_code)"
    - "i'd like to collect both [ramipril](drug) and [omeprazole](drug) at [Boots](pharmacy)"
    - "more of the [cream](form) that [Yuki Tanabe](prescriber) prescribed for [Tom Ellery](patient)"
    - "label says [0093318](rx_code) [sertraline](drug) [50](strength)"
    - "need again the [eye drops](form) from [Farmacia San Telmo](pharmacy)"
    - "just [a fortnight](supply) to tide [Wiremu](patient) over"
    - "[Lantus](drug) [100](strength) [units](unit) prescriber [Dr. Voss](prescriber)"
    - "would [Cho's Corner Drugstore](pharmacy) be able to fill [PX-62K](rx_code) for [one month](supply)"
    - "patient [Dmitri Orlov](patient) doctor [Beaumont](prescriber) repeat everything"
    - "[2.5](strength) [ml](unit) [syringes](form) of [methotrexate](drug)"
    - "my doctor said to reorder the [gabapentin](drug)"

log_workout:
  description: log a workout
  slots:
    exercise: ["activity", "kind of exercise that was done"]
    sets: ["sets", "number of sets completed"]
    reps: ["count", "number of repetitions"]
    measure: ["value", "figure for the weight lifted or distance covered"]
    unit: ["unit", "unit of the weight or distance"]
    duration: ["length", "time the workout lasted"]
    effort: ["intensity", "word describing how hard the workout was"]
    title: ["name", "title given to the workout entry"]
    day: ["when", "day the workout took place"]
  rows:
    - "log [4](sets) sets of [12](reps) [squats](exercise) at [60](measure) [kg](unit)"
    - "[easy](effort) [8](measure) [km](unit) [run](exercise) [this morning](day)"
    - "save it as [Never Doing Hills Again](title)"
    - "[yesterday](day) i did [45 minutes](duration) of [pilates](exercise)"
    - "[deadlift](exercise) [5](sets) x [3](reps) [315](measure) [lbs](unit)"
    - "add a workout to my training log"
    - "[fifteen](reps) reps for [three](sets) sets and honestly it was [brutal](effort)"
    - "put [lunchtime loop with Sam](title) down for [tuesday](day), [38 min](duration)"
    - "[swimming](exercise) [1500](measure) [metres](unit) [half an hour](duration)"
    - "please record some [moderate](effort) [rowing](exercise) and [skipping](exercise)"
    - "managed [twenty two](reps) [push ups](exercise) without stopping"
    - "[Back After the Flu](title) [light](effort) [cycling](exercise) [11](measure) [miles](unit)"
    - "the exercise was [bench press](exercise) and the number of sets was [six](sets)"
    - "forgot to track [last sunday](day) we were [hiking](exercise) for like [five hours](duration)"
    - "held a [plank](exercise) [90 seconds](duration)"
    - "new entry [legs and regret](title) with [lunges](exercise) [2](sets) by [20](reps)"
    - "mark the intensity on [monday](day) as [vigorous](effort)"
    - "i do [kettlebell swings](exercise) [50](reps) times with [sixteen](measure) [kilos](unit)"
    - "can you call the [1h10](duration) session [First Frost of the Year](title)"
    - "[pull ups](exercise) [8](reps) per set [7](sets) sets [today](day)"
    - "went [hard](effort) on the [stair climber](exercise)"
    - "what distance did i log, should be [400](measure) [yards](unit)"
    - "[may 4th](day) [tai chi](exercise) [gentle](effort)"
    - "[Round the Reservoir](title) took me [52:18](duration)"

book_vet:
  description: book a vet appointment
  slots:
    pet_name: ["name", "name of the animal"]
    species: ["type", "kind of animal"]
    breed: ["breed", "breed of the animal"]
    service: ["service", "treatment or procedure wanted"]
    vet: ["provider", "name of the vet who should see the animal"]
    clinic: ["place", "name of the veterinary practice"]
    date: ["date", "day of the appointment"]
    ordering: ["sort", "word that picks among the available appointments"]
  rows:
    - "book [Biscuit](pet_name) in for a [booster](service) [on thursday](date)"
    - "[earliest](ordering) slot at [Willowbank Animal Hospital](clinic) for a [rabbit](species)"
    - "can [Dr Mbeki](vet) see my [whippet](breed) [Arrow](pet_name)"
    - "[cat](species) [dental cleaning](service) [12 June](date)"
    - "i think we need a vet"
    - "our [Maine Coon](breed) needs [microchipping](service) at [Paws on Main](clinic)"
    - "take [Harold](pet_name) to [Ingrid Solheim](vet) [tomorrow](date)"
    - "what's the [cheapest](ordering) appointment for [neutering](service) a [ferret](species)"
    - "the breed is [shiba inu](breed) and her name is [Mochi](pet_name)"
    - "[Clinique des Tilleuls](clinic) [Dr Roux](vet) [next monday](date)"
    - "would it be possible to bring [Salt](pet_name) and [Pepper](pet_name) for a [nail trim](service)"
    - "i've just adopted a [lop](breed) [bunny](species) and she ought to have a [checkup](service)"
    - "give me the [last](ordering) opening [friday](date) with [Anjali](vet)"
    - "does [Kereru Vets](clinic) treat an animal like a [tortoise](species)"
    - "[x-ray](service) for [Sir Wigglesworth](pet_name) the [dachshund](breed)"
    - "my [parrot](species) he need [blood test](service) [today](date)"
    - "we liked [doctor Papadakis](vet) at [Northgate Surgery](clinic) so him again please"
    - "[next](ordering) available [worming](service) visit"
    - "schedule [Zuzu](pet_name) [the day after tomorrow](date) any clinic is fine"
    - "[Connemara](breed) [pony](species) [vaccination](service) with [Fergal Quinn](vet)"
    - "is [Banfield](clinic) open [this weekend](date) for a [guinea pig](species)"
    - "[Captain Noodle](pet_name) is due his [flea treatment](service), grab the [soonest](ordering) one"
    - "appointment for an elderly [border collie](breed)"
    - "[first](ordering) thing [Medivet](clinic) can offer [Olive](pet_name)"

order_plants:
  description: order plants or seeds for the garden
  slots:
    plant: ["plant", "kind of plant wanted"]
    cultivar: ["item name", "name of the particular variety"]
    form: ["format", "form in which the plants are sold"]
    quantity: ["number", "number of items to order"]
    nursery: ["vendor", "name of the nursery or supplier"]
    trait: ["attribute", "adjective for a quality the plant must have"]
    min_height: ["min height", "smallest acceptable height of the plant"]
    max_height: ["max height", "greatest acceptable height of the plant"]
  rows:
    - "order [fifty](quantity) [Queen of Night](cultivar) [tulip](plant) [bulbs](form)"
    - "something [evergreen](trait) between [1 m](min_height) and [2 m](max_height)"
    - "does [Ashgrove Nurseries](nursery) have [lavender](plant) [plugs](form)"
    - "[tomato](plant) [Mortgage Lifter](cultivar) [seeds](form)"
    - "i want to buy a few plants for the border"
    - "a [fragrant](trait) [rose](plant) no taller than [four feet](max_height)"
    - "get me [3](quantity) [Bishop of Llandaff](cultivar) from [Van der Meer Bloemen](nursery)"
    - "[beech](plant) [whips](form) at least [60cm](min_height) and i need [120](quantity)"
    - "which variety of [apple](plant) is [self-fertile](trait)"
    - "[Burpee](nursery) [sunflower](plant) under [36 inches](max_height)"
    - "please could i have [a dozen](quantity) [strawberry](plant) [runners](form)"
    - "height over [five foot](min_height) but below [eight foot](max_height), ideally [bamboo](plant)"
    - "my neighbour grows [Jack Frost](cultivar) and now i want it too"
    - "[hardy](trait) [fuchsia](plant) [cuttings](form) from [Tregenna Plant Farm](nursery)"
    - "[two](quantity) [maple](plant) [saplings](form) [150 cm](min_height) or more"
    - "is [Painted Lady](cultivar) in stock at [Kalinga Seed House](nursery)"
    - "need [drought-tolerant](trait) and [thornless](trait) shrubs for along the path"
    - "[30 cm](max_height) tops [10 cm](min_height) minimum [sedum](plant)"
    - "add [kale](plant) and [chard](plant) [seedlings](form) to the nursery order"
    - "[six](quantity) of the [Sum and Substance](cultivar) [hosta](plant)"
    - "i am wanting [olive](plant) not shorter than [a metre](min_height)"
    - "reorder from [Takii](nursery) the [Black Beauty](cultivar) [aubergine](plant)"
    - "a [variegated](trait) [holly](plant) that stays within [3 metres](max_height)"
    - "[potato](plant) [tubers](form) x [25](quantity)"

substitute_ingredient:
  description: find a substitute for an ingredient while cooking
  slots:
    missing: ["original", "ingredient that is being replaced"]
    replacement: ["substitute", "ingredient to be used instead"]
    dish: ["dish", "dish that is being made"]
    amount: ["number", "figure for how much the recipe calls for"]
    unit: ["measure", "kitchen unit of measurement"]
    diet: ["restriction", "diet the substitute has to suit"]
    comparison: ["preference", "comparative word for how the substitute should differ"]
  rows:
    - "can i use [yoghurt](replacement) instead of [sour cream](missing) in [stroganoff](dish)"
    - "out of [buttermilk](missing) need [2](amount) [cups](unit)"
    - "[vegan](diet) swap for [eggs](missing) [brownies](dish)"
    - "something [milder](comparison) than [scotch bonnet](missing) for [jollof rice](dish)"
    - "replace [100](amount) [grams](unit) [sugar](missing) with [honey](replacement)"
    - "i'm missing an ingredient and the shops are shut"
    - "will [cornflour](replacement) do for the [gravy](dish)"
    - "the [lasagne](dish) has to be [gluten free](diet) so what do i change"
    - "how much [dried oregano](replacement) equals [three](amount) [sprigs](unit) of [marjoram](missing)"
    - "[saffron](missing) alternative but [cheaper](comparison)"
    - "all i have is [cider vinegar](replacement) and the recipe wants [mirin](missing)"
    - "making [carbonara](dish) for a friend who eats [halal](diet), would [smoked turkey](replacement) work"
    - "[half](amount) [teaspoon](unit) [cream of tartar](missing) substitute"
    - "please suggest a [lighter](comparison) [dairy-free](diet) option for [panna cotta](dish)"
    - "[walnuts](replacement) or [cashews](replacement) in place of [pine nuts](missing)"
    - "no [tamarind](missing) in house what i put in [pad thai](dish)"
    - "swap out the [lard](missing) for [coconut oil](replacement) all [8](amount) [ounces](unit)"
    - "what's a [keto](diet) stand-in for [breadcrumbs](missing)"
    - "i'd like the [flapjacks](dish) [chewier](comparison) so maybe [treacle](replacement)"
    - "the dish calls for [1.5](amount) [tbsp](unit) of [gochujang](missing)"
    - "sub [tofu](replacement) for [paneer](missing)"
    - "is there a [healthier](comparison) fat for [shortbread](dish)"
    - "[borscht](dish) [vegetarian](diet) without [750](amount) [ml](unit) [beef stock](missing)"
    - "[cheddar](missing) is too bland give me anything [sharper](comparison)"

book_car_repair:
  description: book a car in for repair
  slots:
    make: ["make", "manufacturer of the car"]
    model: ["model", "model name of the car"]
    part: ["component", "part of the car that needs work"]
    job: ["action", "verb for the work to be done"]
    side: ["position", "word saying where on the car the part is"]
    garage: ["business", "name of the garage"]
    plate: ["reg", "registration number of the car"]
    drop_time: ["drop off", "time the car is left at the garage"]
    collect_time: ["pick up", "time the car is fetched again"]
  rows:
    - "[replace](job) the [rear](side) [brake pads](part) on my [Skoda](make) [Octavia](model)"
    - "book [LD19 KRU](plate) into [Patel Motors](garage)"
    - "i can leave it at [8am](drop_time) and fetch it at [five](collect_time)"
    - "[Hilux](model) [clutch](part) [Baraka Auto Works](garage)"
    - "the car is making that noise again"
    - "could someone [inspect](job) the [left](side) [wheel bearing](part)"
    - "does [Kwik Fit](garage) work on a make like [Dacia](make)"
    - "need the [Jazz](model) back by [3:30](collect_time) if i bring it in at [noon](drop_time)"
    - "[7ABC219](plate) [Subaru](make) [alternator](part)"
    - "ask [Two Brothers Garage](garage) to [align](job) the [front](side) [wheels](part)"
    - "dropping off [07:45](drop_time) plate [B-MK 4471](plate)"
    - "my old [Peugeot](make) has had it with the [exhaust](part), can they [weld](job) it"
    - "[passenger](side) [window](part) stuck [Kia](make) [Soul](model)"
    - "please [flush](job) the [radiator](part) ready for [6 pm](collect_time)"
    - "the model is a [Leaf](model) registration [KA05 MN 3302](plate)"
    - "[quarter past nine](drop_time) at [Lindqvist Bil](garage) for the [timing belt](part)"
    - "they should [check](job) [battery](part) and [spark plugs](part)"
    - "i collect [Mahindra](make) [half four](collect_time) is ok"
    - "[offside](side) [headlight](part) is out on [WN68 TZP](plate)"
    - "in at [10](drop_time) out at [2](collect_time) [Midas](garage)"
    - "how much to [respray](job) a [Fiat](make) [500](model) [bonnet](part)"
    - "which garage has the part for a [Grand Cherokee](model)"
    - "[recharge](job) [air con](part) [191-D-2287](plate) pickup [16:00](collect_time)"
    - "someone clipped the [right](side) [mirror](part) so i'll swing by at [one o'clock](drop_time)"

send_parcel:
  description: send a parcel
  slots:
    sender: ["from name", "name of the person sending the parcel"]
    receiver: ["to name", "name of the person the parcel is for"]
    origin: ["origin", "town the parcel is sent from"]
    dest_town: ["city", "town the parcel is going to"]
    dest_country: ["country", "country the parcel is going to"]
    contents: ["item", "kind of goods inside the parcel"]
    weight: ["number", "figure for the weight of the parcel"]
    weight_unit: ["unit", "unit the weight is given in"]
    carrier: ["provider", "name of the delivery company"]
  rows:
    - "ship [2](weight) [kg](weight_unit) of [coffee](contents) to [Tartu](dest_town) [Estonia](dest_country)"
    - "label from [Ana Ferreira](sender) to [Kwame Boateng](receiver)"
    - "[Leeds](origin) [Gdańsk](dest_town) [DPD](carrier) price"
    - "send [Noor](receiver) the [baby clothes](contents) by [Royal Mail](carrier)"
    - "i have a parcel to post and no idea of the weight"
    - "what does [FedEx](carrier) charge to [Paraguay](dest_country) for [eleven](weight) [pounds](weight_unit)"
    - "[Giulia Neri](receiver) is expecting a box from [Hamid](sender)"
    - "to [Busan](dest_town) from [Fresno](origin), just [documents](contents)"
    - "can i post [perfume](contents) and [batteries](contents) to a country like [New Zealand](dest_country)"
    - "put [Eilidh Munro](sender) as the sender it's leaving from [Oban](origin)"
    - "[750](weight) [grams](weight_unit) [yarn](contents) [PostNord](carrier)"
    - "please arrange [DHL](carrier) collection in [Pune](origin) for delivery in [Mombasa](dest_town)"
    - "[Tomasz](sender) wants to mail [grandma Halina](receiver) some [photo albums](contents)"
    - "it weighs about [14](weight) [oz](weight_unit) and it's off to [Duluth](dest_town)"
    - "package for [Mr Sione Taufa](receiver) [Neiafu](dest_town) [Tonga](dest_country)"
    - "i am in [Porto](origin) how i send [ceramics](contents) in [Canada](dest_country)"
    - "on behalf of [Beatrix Lang](sender) book [UPS](carrier)"
    - "which carrier takes a [30](weight) [kilo](weight_unit) [bicycle](contents)"
    - "get this over to [Rafael](receiver) in [Arequipa](dest_town)"
    - "contents [tea towels](contents) destination [Japan](dest_country) sender [C. Whitlock](sender)"
    - "out of [Winnipeg](origin) with [Purolator](carrier) please"
    - "so my cousin [Dilnoza](receiver) moved to [Uzbekistan](dest_country) and left her [violin](contents) behind"
    - "[Aberystwyth](dest_town) bound parcel [4.6](weight) [lb](weight_unit)"
    - "[Li Wen](sender) is shipping from [Ipoh](origin)"

report_absence:
  description: tell a school that a child will be absent
  slots:
    child: ["student", "name of the child who is absent"]
    teacher: ["contact", "name of the teacher to be told"]
    school: ["organisation", "name of the school"]
    class_code: ["group", "code of the child's class"]
    reason: ["reason", "cause of the absence"]
    first_day: ["start date", "first day the child is away"]
    back_day: ["return date", "day the child comes back to school"]
    relation: ["relation", "word for how the child is related to the speaker"]
  rows:
    - "tell [Mrs Adeyemi](teacher) that [Finn](child) has [chickenpox](reason)"
    - "my [daughter](relation) is off [today](first_day) back [thursday](back_day)"
    - "[Priya Nair](child) [4B](class_code) [dentist](reason)"
    - "let [St Brendan's Primary](school) know about the [funeral](reason) [on the 9th](first_day)"
    - "how do i report an absence to the school"
    - "[Mateo](child) will return [monday](back_day), please inform [Señor Ibarra](teacher)"
    - "our [son](relation) [Yusuf](child) in class [7KL](class_code) woke up with a [fever](reason)"
    - "[Lakeview Middle School](school) absence from [march 3](first_day) returning [march 10](back_day)"
    - "keeping [Ada](child) and [Emeka](child) home [tomorrow](first_day)"
    - "the reason is a [family wedding](reason) and the teacher is [Mr Holloway](teacher)"
    - "[grandson](relation) sick [tonsillitis](reason) [Ysgol Bro Teifi](school)"
    - "would you kindly mark [Saoirse Doyle](child) of [Y2](class_code) as absent"
    - "she'll be in again [the 22nd](back_day) after being away from [the 17th](first_day)"
    - "message [Frau Keller](teacher) at [Goethe-Gymnasium](school) re my [stepson](relation)"
    - "[P5](class_code) [Ms Tran](teacher) [Hugo](child) not coming"
    - "because of the [bus strike](reason) my [niece](relation) can't get to [Oakridge Academy](school)"
    - "expect [Zainab](child) [next tuesday](back_day)"
    - "starting [wednesday](first_day) [Kenji](child) is away for a [chess tournament](reason)"
    - "my child no come school he have [stomach bug](reason)"
    - "does [Little Acorns](school) need a note for my [foster daughter](relation)"
    - "class [10C](class_code) pupil [Marek Novak](child) back [after half term](back_day)"
    - "apologies to [Coach Dunleavy](teacher) but it's a [sprained ankle](reason)"
    - "[this friday](first_day) absent [Tamsin](child) [orthodontist](reason)"
    - "notify whoever takes the register for [3-A](class_code)"

search_property:
  description: search for a home to rent or buy
  slots:
    deal: ["transaction", "verb saying how the user wants to get the home"]
    home_type: ["type", "kind of dwelling"]
    district: ["area", "neighbourhood to search in"]
    city: ["city", "town or city to search in"]
    bedrooms: ["number", "number of bedrooms"]
    min_price: ["min", "lowest price to consider"]
    max_price: ["max", "highest price to consider"]
    feature: ["amenity", "feature the home should have"]
    ordering: ["sort", "word saying which listings should come first"]
  rows:
    - "[two](bedrooms) bed [flat](home_type) to [rent](deal) in [Leith](district) [Edinburgh](city)"
    - "show the [newest](ordering) listings between [200k](min_price) and [320k](max_price)"
    - "we'd like to [buy](deal) a [bungalow](home_type) with a [garage](feature)"
    - "[Lisbon](city) [Graça](district) [studio](home_type) under [€900](max_price)"
    - "what's on the property market at the moment"
    - "[cheapest](ordering) [3](bedrooms) bedroom in [Tucson](city)"
    - "nothing below [$450,000](min_price) and it must have a [pool](feature)"
    - "can i [sublet](deal) anywhere around [Kreuzberg](district)"
    - "[townhouse](home_type) [balcony](feature) [lift](feature) [Antwerp](city)"
    - "my price ceiling is [1800](max_price) and the floor is [1200](min_price)"
    - "looking in the [Kilimani](district) area of [Nairobi](city) for [four](bedrooms) bedrooms"
    - "sort by [largest](ordering) and only show a [farmhouse](home_type) or [cottage](home_type)"
    - "i want [lease](deal) a [loft](home_type) near my work in [Pilsen](district)"
    - "bedrooms [5](bedrooms) budget [a million](max_price) [Hobart](city)"
    - "is there a [houseboat](home_type) with a [wood stove](feature) going"
    - "from [£700](min_price) up in [Headingley](district) please"
    - "hoping to [purchase](deal) in [Da Nang](city) one day so just show me the [priciest](ordering)"
    - "[condo](home_type) [600000](min_price) to [750000](max_price)"
    - "the kids need a [garden](feature) and we can't go above [2,400](max_price) a month"
    - "[nearest](ordering) [one](bedrooms) bedroom [apartment](home_type) i could [rent](deal)"
    - "any type of home in [Shimokitazawa](district) with [parking](feature)"
    - "[Valparaíso](city) [duplex](home_type) [sea view](feature)"
    - "skip the wrecks, start at [90 grand](min_price)"
    - "[quietest](ordering) places to [house-share](deal) in [Ghent](city)"

reorganise_device:
  description: rename or move a smart device in the home app
  slots:
    device: ["type", "kind of smart device"]
    brand: ["brand", "manufacturer of the device"]
    old_name: ["old name", "name the device has at present"]
    new_name: ["new name", "name the device should be given"]
    old_room: ["from room", "room the device is leaving"]
    new_room: ["to room", "room the device is being moved into"]
    pointer: ["reference", "demonstrative word pointing at the device"]
  rows:
    - "rename [Plug 3](old_name) to [Fish Tank Pump](new_name)"
    - "move the [Sonoff](brand) [switch](device) from the [attic](old_room) to the [pantry](new_room)"
    - "call [this](pointer) [robot vacuum](device) [Dust Never Sleeps](new_name)"
    - "[thermostat](device) [lounge](old_room) to [hall](new_room)"
    - "the device names in the app are a mess"
    - "[do not unplug](new_name) is a better name than [outlet b](old_name)"
    - "[those](pointer) [blinds](device) belong in the [study](new_room) now"
    - "i took the [Aqara](brand) [motion sensor](device) out of the [utility room](old_room)"
    - "change [Grandpa's Heater](old_name) so it shows as [spare heater](new_name)"
    - "please put [Big Fan](old_name) under [home gym](new_room)"
    - "what room is [that](pointer) [Tado](brand) [radiator valve](device) in"
    - "label the [doorbell](device) [who goes there](new_name)"
    - "[playroom](new_room) gets the [air purifier](device) that was in the [master bedroom](old_room)"
    - "old name [Default Camera](old_name) new name [Side Gate](new_name)"
    - "[Xiaomi](brand) [humidifier](device) new name [Little Cloud](new_name)"
    - "can [these](pointer) be taken off the [cellar](old_room) list"
    - "the one called [thing by the stairs](old_name) is really a [smoke alarm](device)"
    - "make it [Breakfast Machine](new_name) instead of [Kettle One](old_name)"
    - "i carry [this](pointer) [speaker](device) in [workshop](new_room) before was [dining room](old_room)"
    - "reassign the [Ecobee](brand) and the [Netatmo](brand) to the [annexe](new_room)"
    - "get rid of the name [test test please ignore](old_name)"
    - "from now on [that](pointer) [lock](device) is [Keep Out the Cold](new_name)"
    - "no longer in [kitchen](old_room) the [Meross](brand) [socket](device)"
    - "give the [hub](device) a sensible name"

edit_shopping_list:
  description: change a shopping list
  slots:
    action: ["operation", "verb saying what to do with the list entry"]
    item: ["item", "product to be bought"]
    quantity: ["number", "figure for how many or how much to buy"]
    pack: ["unit", "container or measure the product is bought in"]
    list_name: ["list", "title of the shopping list"]
    whose: ["owner", "possessive word saying whose list it is"]
    brand: ["brand", "brand of the product"]
    shop: ["store", "shop where the product should be bought"]
    quality: ["modifier", "adjective for the sort of product preferred"]
  rows:
    - "[add](action) [two](quantity) [tins](pack) of [chickpeas](item) to [Weekly Big Shop](list_name)"
    - "[remove](action) [bleach](item) from [my](whose) list"
    - "[Barilla](brand) [penne](item) [3](quantity) [boxes](pack) [Lidl](shop)"
    - "[Stuff We Always Forget](list_name) needs [bin bags](item)"
    - "open the shopping list"
    - "[put](action) [organic](quality) [carrots](item) on [our](whose) [sunday roast](list_name) list"
    - "we're out of [unsalted](quality) [butter](item), the [Kerrygold](brand) one"
    - "[cross off](action) [eggs](item) and [flour](item) i got them at [Mercadona](shop)"
    - "could you [increase](action) the [oat milk](item) to [six](quantity) [cartons](pack)"
    - "[sparklers](item) onto [Before the Guests Arrive](list_name)"
    - "on [his](whose) list the brand should be [Gillette](brand)"
    - "[1.5](quantity) [kilos](pack) [ripe](quality) [plantains](item) from [Mama Efua's Market](shop)"
    - "[delete](action) everything on [camping with no fridge](list_name)"
    - "is there a bottle opener on the list or did i only write [wine](item)"
    - "for [H Mart](shop) [write](action) [Ottogi](brand) [sesame oil](item)"
    - "[her](whose) [back to school](list_name) [glue sticks](item) [4](quantity)"
    - "one more item please, a [jar](pack) of [crunchy](quality) [peanut butter](item)"
    - "[tick](action) the [Yorkshire Tea](brand)"
    - "i need buy [twelve](quantity) [rolls](pack) [kitchen paper](item) in [Costco](shop)"
    - "[copy](action) [limes](item) over to [their](whose) list"
    - "make sure the [coffee](item) on [Only If It's On Offer](list_name) says [decaffeinated](quality)"
    - "whichever store has [Amul](brand) [ghee](item), probably [Patel Brothers](shop)"
    - "[frozen](quality) [peas](item) [5](quantity) [bags](pack)"
    - "[clear](action) [my](whose) [payday treats](list_name)"

dispute_charge:
  description: dispute a charge on a bank card
  slots:
    merchant: ["merchant", "business that made the charge"]
    bank: ["issuer", "bank that issued the card"]
    card_type: ["type", "kind of payment card"]
    digits: ["number", "final digits of the card"]
    charged: ["amount", "sum that was actually charged"]
    expected: ["correct amount", "sum that should have been charged"]
    date: ["date", "day the charge was made"]
    problem: ["category", "adjective saying what is wrong with the charge"]
    place: ["location", "town where the charge was made"]
  rows:
    - "[Shell](merchant) took [$84](charged) instead of [$48](expected)"
    - "dispute an [unauthorised](problem) payment on my [Monzo](bank) [debit](card_type) card"
    - "card ending [4417](digits) [Zalando](merchant) [last friday](date)"
    - "i've never been to [Reno](place) so that [212.40](charged) isn't mine"
    - "there's a charge on my statement i want the bank to look at"
    - "it should have been [nine euros](expected) but [Café Lumen](merchant) billed [ninety](charged)"
    - "[duplicate](problem) [Uber](merchant) charge [yesterday](date)"
    - "please tell [Banco Itaú](bank) the [12 May](date) transaction in [Curitiba](place) is [fraudulent](problem)"
    - "[prepaid](card_type) [0926](digits) [£35](charged) [unrecognised](problem)"
    - "the receipt says [17.99](expected) the app says [27.99](charged)"
    - "who is [BRT Holdings](merchant) and why are they on my [credit](card_type) card"
    - "does [Chase](bank) let me contest something from [three weeks ago](date)"
    - "the merchant was [Okafor Electrical](merchant) in [Enugu](place) and we agreed on [15000 naira](expected)"
    - "flag [60 dollars](charged) as [incorrect](problem) on [8830](digits)"
    - "two odd ones, [Etsy](merchant) and [Grab](merchant), both [on sunday](date)"
    - "my [Rabobank](bank) card was used in [Split](place) while i was asleep"
    - "they charge me [500](charged) but price is [350](expected) only"
    - "last digits [7102](digits) it's the [corporate](card_type) one from [DBS](bank)"
    - "[Iron Temple Gym](merchant) [october 1st](date) [excessive](problem) fee"
    - "would you open a chargeback for [€129](charged) at [MediaMarkt](merchant) [Linz](place)"
    - "correct amount is [forty two pounds](expected)"
    - "[Kiwibank](bank) [virtual](card_type) card [5563](digits) dispute"
    - "something [suspicious](problem) went through [this morning](date) in [Cebu](place)"
    - "was quoted [$110](expected) by [Delgado Towing](merchant) and paid with the [3309](digits) card"

medication_reminder:
  description: set a reminder to take medicine
  slots:
    medicine: ["medication", "name of the medicine to take"]
    count: ["quantity", "number of doses taken each time"]
    form: ["unit", "form in which one dose comes"]
    frequency: ["frequency", "rate at which the reminder repeats"]
    time: ["time", "clock time of the reminder"]
    course: ["period", "length of the course of treatment"]
    timing: ["relation", "preposition placing the dose relative to a meal"]
    meal: ["event", "meal the dose is tied to"]
    label: ["text", "wording the reminder should show"]
  rows:
    - "remind me to take [two](count) [ibuprofen](medicine) [after](timing) [lunch](meal)"
    - "[doxycycline](medicine) [twice a day](frequency) for [ten days](course)"
    - "at [9pm](time) show [you know you'll forget otherwise](label)"
    - "[1](count) [sachet](form) [before](timing) [breakfast](meal) [daily](frequency)"
    - "i keep missing doses, can you help with a reminder"
    - "set [little white one now](label) for [7:15](time) [every morning](frequency)"
    - "the doctor wants me on [prednisone](medicine) [with](timing) [dinner](meal) for [a week](course)"
    - "[four](count) [drops](form) [latanoprost](medicine) [22:00](time)"
    - "please nudge me [every six hours](frequency) about the [paracetamol](medicine)"
    - "[Heart Pills Then Walk](label) [8 am](time) and [8 pm](time)"
    - "what time is my [folic acid](medicine) reminder, it should be [noon](time)"
    - "for the next [3 months](course) it's [half](count) a [tablet](form) [on alternate days](frequency)"
    - "[Creon](medicine) [during](timing) [supper](meal)"
    - "have the alert say [breathe out first](label) when my [2](count) [puffs](form) are due"
    - "i must to drink [Gaviscon](medicine) [three](count) [spoonfuls](form) [after](timing) [tea](meal)"
    - "[Ozempic](medicine) [injection](form) [weekly](frequency)"
    - "the course runs [14 days](course) so stop reminding me after that"
    - "ping me [don't skip it today](label) just [before](timing) [brunch](meal)"
    - "[iron](medicine) and [vitamin C](medicine) [quarter to eleven](time)"
    - "could i get a [nightly](frequency) alarm for [melatonin](medicine) lasting [a fortnight](course)"
    - "it's [one](count) [capsule](form) of [fluoxetine](medicine) and i never remember"
    - "[five day](course) [azithromycin](medicine) reminder named [finish the whole box](label)"
    - "not with a meal, just at [6.30](time)"
    - "[lozenge](form) reminder [hourly](frequency) please"

book_court:
  description: book a sports court or pitch
  slots:
    sport: ["sport", "sport that will be played"]
    venue: ["facility", "name of the sports centre or club"]
    surface: ["type", "playing surface wanted"]
    setting: ["option", "adjective for how sheltered or lit the court is"]
    start: ["from", "time the session starts"]
    finish: ["until", "time the session ends"]
    day: ["day", "day of the session"]
    players: ["size", "number of people playing"]
    court_no: ["number", "identifier of the particular court"]
  rows:
    - "book a [squash](sport) court at [Meadowbank](venue) [tonight](day) [7](start) to [8](finish)"
    - "[indoor](setting) [futsal](sport) for [ten](players)"
    - "is court [3](court_no) free [on saturday](day) for [4](players) of us"
    - "[clay](surface) if possible at [Club Atlético Belgrano](venue)"
    - "we fancy a game so find us a court"
    - "[padel](sport) [tomorrow](day) [18:30](start) [covered](setting)"
    - "we need to be done by [nine](finish) and can't start before [half seven](start)"
    - "reserve [astroturf](surface) pitch [B](court_no) for [14](players) players"
    - "what surface do they have at [Kallang Sports Hub](venue), i prefer [acrylic](surface)"
    - "could you please get us a [floodlit](setting) [netball](sport) court until [10pm](finish)"
    - "[six](players) people court [two](court_no) [volleyball](sport)"
    - "[Riverside Leisure Centre](venue) [badminton](sport) [the 14th](day)"
    - "from [noon](start) on [grass](surface) [next sunday](day)"
    - "me and the lads, [eight](players) in all, want [outdoor](setting) [basketball](sport)"
    - "extend number [11](court_no) to [4:45](finish)"
    - "any sport is fine, [pickleball](sport) or [table tennis](sport), at [the YMCA](venue)"
    - "i want play [handball](sport) [wednesday](day) [5 pm](start) on [parquet](surface)"
    - "courts [5](court_no) and [6](court_no) at [Tapiola Tennispuisto](venue)"
    - "[heated](setting) hall [9am](start) till [11am](finish) [12](players) kids"
    - "does [Hollins Park Rec](venue) have [sand](surface) for [korfball](sport)"
    - "same as last time but [friday](day)"
    - "[open-air](setting) [tennis](sport) finishing at [sunset](finish)"
    - "kick off [20:15](start) pitch [4A](court_no) [Powerleague](venue)"
    - "there'll be [three](players) of us for [racquetball](sport) [2 August](day)"

report_lost_pet:
  description: report a lost pet
  slots:
    pet_name: ["pet", "name the missing animal answers to"]
    animal: ["kind", "kind of animal that is missing"]
    coat: ["colour", "colour of the animal itself"]
    collar: ["accessory colour", "colour of the collar or harness"]
    street: ["address", "street where the animal was last seen"]
    town: ["town", "town where the animal went missing"]
    heading: ["direction", "direction the animal was moving in"]
    contact: ["contact", "name of the person to call if it is found"]
    temperament: ["trait", "adjective for the animal's character"]
  rows:
    - "our [ginger](coat) [cat](animal) [Marmalade](pet_name) is missing from [Alder Road](street)"
    - "lost [dog](animal) [black](coat) with [red](collar) collar"
    - "he bolted [north](heading) along [Rua das Flores](street) in [Braga](town)"
    - "if anyone sees [Juno](pet_name) ring [Farida Haddad](contact)"
    - "my pet has got out and i don't know what to do"
    - "[timid](temperament) [grey](coat) [cockatiel](animal) [Whangārei](town)"
    - "the collar colour is [turquoise](collar) and the fur colour is [cream](coat)"
    - "[Dave](pet_name) is a [tortoise](animal) and he belongs to [Niamh](contact)"
    - "last seen on [Fifth Street](street) going [uphill](heading) in a [yellow](collar) harness"
    - "please post an alert around [Hebden Bridge](town) for [Pickle](pet_name) and [Onion](pet_name)"
    - "mention she's [friendly](temperament) but [skittish](temperament)"
    - "[Kirchgasse](street) [Tübingen](town) [kitten](animal) [white](coat)"
    - "contact person [Mr Balogun](contact), animal is a [goat](animal)"
    - "[Lady Fluffington](pet_name) slipped out wearing her [pink](collar) collar and ran [left](heading)"
    - "my [puppy](animal) he run [south](heading) he is [brindle](coat)"
    - "has anybody found a [chinchilla](animal) near [Cobden Terrace](street)"
    - "put [Esteban](contact) on the poster and warn people [Rocco](pet_name) can be [snappy](temperament)"
    - "[green](collar) collared [tan](coat) [terrier](animal) missing [Moose Jaw](town)"
    - "not sure of the street but she flew [east](heading)"
    - "[Suki](pet_name) [shy](temperament) call [Grace Lim](contact)"
    - "we were visiting [Ooty](town) when [Bholu](pet_name) wandered off [downstream](heading)"
    - "a very [curious](temperament) [ferret](animal) escaped on [Jalan Ampang](street)"
    - "sightings to [Annika Berg](contact) please"
    - "update the notice, his harness is [orange](collar) not what i said"

schedule_watering:
  description: schedule garden watering
  slots:
    action: ["command", "verb saying what to do with the watering"]
    zone: ["area", "part of the garden to be watered"]
    crop: ["plant", "kind of plant being watered"]
    equipment: ["device", "kind of watering equipment"]
    length: ["number", "figure for how long the water runs"]
    length_unit: ["unit", "unit of time for the run"]
    frequency: ["repeat", "interval at which the watering recurs"]
    manner: ["mode", "adverb for how heavily to water"]
    program: ["program", "name of the saved watering plan"]
  rows:
    - "[run](action) the [sprinklers](equipment) on the [front lawn](zone) for [20](length) [minutes](length_unit)"
    - "water the [ferns](crop) [lightly](manner) [every evening](frequency)"
    - "[pause](action) [While We Are Away](program)"
    - "[greenhouse](zone) [misters](equipment) [45](length) [seconds](length_unit) [hourly](frequency)"
    - "is the garden getting enough water"
    - "the [courgettes](crop) in the [raised beds](zone) look sad so soak them [thoroughly](manner)"
    - "switch to [thirsty summer veg](program) [twice a week](frequency)"
    - "[skip](action) the [orchard](zone) this once"
    - "could you give the [hydrangeas](crop) [one](length) [hour](length_unit) on the [soaker hose](equipment)"
    - "[Keep the New Turf Alive](program) should go [daily](frequency)"
    - "[drip line](equipment) [sparingly](manner) [succulents](crop)"
    - "which zone has the [blueberries](crop) and [raspberries](crop)"
    - "[stop](action) the [hose](equipment) it's flooding the [patio](zone)"
    - "[every third day](frequency) do the [rockery](zone) [ten](length) [mins](length_unit)"
    - "please [resume](action) [dawn patrol](program) in the [side yard](zone)"
    - "i want the [citrus trees](crop) watered [deeply](manner) but only [monthly](frequency)"
    - "how many minutes does the [bubbler](equipment) get"
    - "save this plan as [Just the Pots](program), [3](length) [min](length_unit)"
    - "make wet the [okra](crop) [evenly](manner)"
    - "[start](action) [herb bed](zone) and [balcony](zone)"
    - "[two](length) [hours](length_unit) is plenty for the [hedge](crop)"
    - "[cancel](action) the [rotor heads](equipment) in [Low Bill Mode](program)"
    - "[allotment](zone) [on weekends](frequency) [generously](manner)"
    - "can you [delay](action) watering the [seed potatoes](crop)"

control_cooker:
  description: control a kitchen appliance while cooking
  slots:
    appliance: ["device", "kitchen appliance to use"]
    method: ["mode", "verb for the way the food is cooked"]
    food: ["item", "food being cooked"]
    temperature: ["value", "figure for the cooking temperature"]
    scale: ["unit", "scale the temperature is measured on"]
    cook_time: ["duration", "length of time the food cooks"]
    delay: ["delay", "length of time to wait before starting"]
    doneness: ["preference", "adjective for how the food should turn out"]
    shelf: ["position", "word saying which shelf or rack to use"]
  rows:
    - "[roast](method) the [parsnips](food) at [200](temperature) [celsius](scale) for [35 minutes](cook_time)"
    - "[air fryer](appliance) [wings](food) [crispy](doneness)"
    - "in [an hour](delay) start the [slow cooker](appliance) and let it go [six hours](cook_time)"
    - "set the [oven](appliance) to [425](temperature) [F](scale)"
    - "what temperature is it cooking at right now"
    - "i've put the [focaccia](food) on the [top](shelf) shelf please [bake](method) it until [golden](doneness)"
    - "[defrost](method) [mince](food) [microwave](appliance) [4 min](cook_time)"
    - "wait [ten minutes](delay) then [steam](method) the [dumplings](food) for [eight minutes](cook_time)"
    - "i like my [steak](food) [medium rare](doneness) so set the [sous vide](appliance) accordingly"
    - "[middle](shelf) rack [180](temperature) degrees [25 mins](cook_time)"
    - "could you [reheat](method) the [biryani](food) [half an hour](delay) from now"
    - "[gas mark](scale) [6](temperature) for the [scones](food)"
    - "[grill](method) [halloumi](food) and [peppers](food) on the [upper](shelf) level"
    - "hold off for [2 hours](delay) before the [rice cooker](appliance) comes on"
    - "make [egg](food) [runny](doneness) not like last time"
    - "[three fifty](temperature) [fahrenheit](scale) [bottom](shelf) element [pecan pie](food)"
    - "[90 seconds](cook_time) should do it"
    - "which mode gets [lamb shanks](food) [tender](doneness) in the [pressure cooker](appliance)"
    - "[simmer](method) [45 minutes](cook_time) after a [15 minute](delay) delay"
    - "[smoker](appliance) [110](temperature) [C](scale) [brisket](food) [overnight](cook_time)"
    - "use the [lowest](shelf) shelf to [dehydrate](method) the [apple rings](food)"
    - "we're stuck in traffic so push the [casserole](food) start back [40 mins](delay)"
    - "[toast](method) the [bagel](food) [dark](doneness) please"
    - "is the [hob](appliance) still on"

find_used_car:
  description: look for a used car to buy
  slots:
    make: ["brand", "manufacturer of the car wanted"]
    model: ["product name", "model name of the car wanted"]
    body: ["type", "body style of the car"]
    fuel: ["fuel", "kind of fuel or power the car runs on"]
    oldest_year: ["year from", "earliest acceptable year of manufacture"]
    newest_year: ["year to", "latest acceptable year of manufacture"]
    mileage: ["limit", "figure for the most distance the car may have covered"]
    distance_unit: ["unit", "unit in which the mileage is counted"]
    dealer: ["seller", "name of the dealership"]
  rows:
    - "used [Mazda](make) [CX-5](model) [2017](oldest_year) to [2020](newest_year)"
    - "any [diesel](fuel) [estate](body) under [80,000](mileage) [miles](distance_unit)"
    - "what has [Arnold Clark](dealer) got from [Volvo](make)"
    - "nothing older than [2015](oldest_year) please"
    - "i'm after a second hand car with low mileage"
    - "[Yaris](model) [hybrid](fuel) [50k](mileage) [km](distance_unit) max"
    - "a classic [convertible](body) built no later than [1974](newest_year)"
    - "does [Nakamura Auto Sales](dealer) still have that [electric](fuel) [hatchback](body)"
    - "[Hyundai](make) or [Suzuki](make), the model doesn't matter"
    - "up to [2012](newest_year) but not before [2008](oldest_year) [Defender](model)"
    - "we've got a third kid coming so it's a [minivan](body), maybe an [Odyssey](model)"
    - "[Tata](make) [Nexon](model) [CNG](fuel) [Sai Krupa Cars](dealer)"
    - "cap the odometer at [ninety thousand](mileage) [kilometres](distance_unit)"
    - "could you list every [pickup](body) at [Big Sky Motors](dealer) from [2019](oldest_year) on"
    - "fuel type [petrol](fuel) body type [saloon](body)"
    - "i search [Renault](make) [Kangoo](model) less of [120000](mileage) [kms](distance_unit)"
    - "[Miata](model) [1997](newest_year) or earlier"
    - "is [CarMax](dealer) selling a [2021](oldest_year) or newer [Rivian](make)"
    - "[coupe](body) with at most [30000](mileage) on the clock"
    - "show [Alfa Romeo](make) between [2004](oldest_year) and [2010](newest_year)"
    - "[Autohaus Brückner](dealer) [Golf](model) stock"
    - "something that runs on [LPG](fuel) and has done under [100k](mileage) [mi](distance_unit)"
    - "how many miles is too many for a [Crown Victoria](model)"
    - "[SUV](body) year [2016](newest_year) at the latest"

redirect_delivery:
  description: change where or when a parcel is delivered
  slots:
    tracking: ["code", "tracking number of the parcel"]
    courier: ["company", "firm that is delivering the parcel"]
    retailer: ["sender", "shop the parcel was ordered from"]
    old_day: ["old date", "day the delivery was originally due"]
    new_day: ["new date", "day the delivery should come instead"]
    relation: ["position", "preposition saying where to leave it relative to an object"]
    spot: ["place", "object or spot where the parcel should be left"]
    neighbour: ["person", "name of the neighbour who can take the parcel"]
    note: ["instructions", "message to be passed to the driver"]
  rows:
    - "move my [Evri](courier) delivery from [tuesday](old_day) to [friday](new_day)"
    - "leave [JD0146620](tracking) [behind](relation) the [recycling bin](spot)"
    - "[Mrs Castellanos](neighbour) can sign for the [IKEA](retailer) boxes"
    - "tell the driver [bell is broken so knock hard](note)"
    - "i won't be home for the parcel"
    - "[saturday](new_day) would be better than [tomorrow](old_day)"
    - "[1Z84F302](tracking) [UPS](courier) [under](relation) [bench](spot)"
    - "[the dog is loud but harmless](note) add that to the [Wayfair](retailer) delivery"
    - "give it to [Bogdan](neighbour) or [Mei](neighbour) next door"
    - "the [Uniqlo](retailer) package [Yamato](courier) is bringing [today](old_day) needs to come [the 6th](new_day)"
    - "could they pop it [inside](relation) the [shed](spot) please"
    - "tracking number is [RR552019CN](tracking) new date [11 April](new_day)"
    - "let [Aramex](courier) know [use the side entrance](note)"
    - "i'm away [on the 30th](old_day) but my neighbour [Tevita](neighbour) is in"
    - "[beside](relation) the [gas meter](spot) is a safe place for [GLS](courier)"
    - "reschedule [9400 1118 22](tracking) for [next week](new_day)"
    - "[Mercado Libre](retailer) order [please do not bend](note)"
    - "not [monday](old_day) i am working, bring [wednesday](new_day)"
    - "if [old Mr Pruitt](neighbour) doesn't answer then [on](relation) the [back step](spot)"
    - "can [Canada Post](courier) hold the thing from [Lee Valley](retailer) until [july 2](new_day)"
    - "driver note [baby asleep, text me](note) for [TBA30771](tracking)"
    - "cancel the [thursday](old_day) drop and hand it to [Shirin Daneshvar](neighbour)"
    - "hide the [Sephora](retailer) bag [in](relation) the [barbecue](spot)"
    - "they always get lost so say [blue door past the church](note)"

book_babysitter:
  description: book a babysitter
  slots:
    sitter: ["provider", "name of the babysitter"]
    child: ["child", "name of the child to be looked after"]
    age: ["age", "figure for how old the child is"]
    kids: ["count", "number of children to be looked after"]
    rate: ["price", "hourly pay offered"]
    language: ["language", "language the sitter should speak"]
    quality: ["attribute", "adjective for what the sitter should be like"]
    day: ["date", "day the sitter is needed"]
    whose_home: ["location", "possessive word saying whose home the sitting is at"]
  rows:
    - "ask [Maribel](sitter) to watch [Otto](child) [on saturday](day)"
    - "sitter for [two](kids) kids aged [3](age) and [7](age)"
    - "[experienced](quality) [Cantonese](language) speaker [$22](rate) an hour"
    - "can [Isla](child) go to [Deepa](sitter) at [her](whose_home) place"
    - "we desperately need a night out without the children"
    - "[tonight](day) [our](whose_home) house [3](kids) children"
    - "someone [patient](quality) for my [four](age) year old"
    - "is [Joss Whitaker](sitter) free [new year's eve](day) for [£15](rate)"
    - "[Idris](child) only understands [Somali](language) so the sitter must too"
    - "i'd prefer they come to [my](whose_home) flat, it's just [one](kids) baby"
    - "book [Nana Abena](sitter) [14 feb](day) [Kofi](child) and [Esi](child)"
    - "the rate is [eighteen euros](rate) and the language is [Dutch](language)"
    - "[Luna](child) [9](age) needs [energetic](quality) sitter"
    - "would [Callum](sitter) mind having [four](kids) of them over at [his](whose_home) house"
    - "find a [qualified](quality) nanny for [next thursday](day) please"
    - "i pay [12](rate) per hour for [2](kids) boys"
    - "need babysitter who talk [Ukrainian](language) child is [five](age)"
    - "[Theodora](child) adored [Miss Patience](sitter) so her again"
    - "drop off at [their](whose_home) home is fine [sunday](day)"
    - "what age will [Hye-jin](sitter) take, mine is [18](age) months"
    - "[Spanish](language) or [Portuguese](language) speaking and [reliable](quality)"
    - "offer [Anouk](sitter) [twenty bucks](rate) to cover [tomorrow](day)"
    - "[six](kids) cousins youngest [2](age) somebody [unflappable](quality)"
    - "who can mind [Rafferty](child)"

alter_clothes:
  description: get clothes altered by a tailor
  slots:
    garment: ["item", "piece of clothing to be altered"]
    fabric: ["material", "fabric the garment is made of"]
    alteration: ["action", "verb for the alteration wanted"]
    part: ["part", "part of the garment to work on"]
    amount: ["number", "figure for how much to alter by"]
    unit: ["unit", "unit of length for the alteration"]
    current_size: ["old size", "size the garment is now"]
    target_size: ["new size", "size the garment should become"]
    tailor: ["shop", "name of the tailor or alterations shop"]
  rows:
    - "[shorten](alteration) the [sleeves](part) on my [jacket](garment) by [2](amount) [cm](unit)"
    - "this [dress](garment) is a [14](current_size) and i need a [10](target_size)"
    - "can [Stitch in Time](tailor) [mend](alteration) [cashmere](fabric)"
    - "[jeans](garment) [waist](part) [one](amount) [inch](unit)"
    - "nothing fits since the summer so i need a tailor"
    - "[take in](alteration) the [waistcoat](garment) from [XL](current_size) to [M](target_size)"
    - "please ask [Mr Demirci](tailor) to [replace](alteration) the [zip](part)"
    - "make it a size [38](target_size), the label says [42](current_size)"
    - "[silk](fabric) [sari blouse](garment) [let out](alteration) [half](amount) [inch](unit)"
    - "the [lining](part) of my grandad's [overcoat](garment) is in shreds"
    - "how much does [Atelier Noémie](tailor) charge to [lengthen](alteration) a [skirt](garment)"
    - "[three](amount) [centimetres](unit) off the [hem](part) would be perfect"
    - "bought a [large](current_size) by mistake could it become a [small](target_size)"
    - "[patch](alteration) [elbows](part) and [cuffs](part) [corduroy](fabric) [shirt](garment)"
    - "which tailor handles a fabric like [leather](fabric)"
    - "send the [kilt](garment) to [MacRae and Son](tailor) to go up to a [36](target_size)"
    - "my [trousers](garment) too wide pls [taper](alteration) [15](amount) [mm](unit)"
    - "[bridesmaid gown](garment) currently [UK 8](current_size) wanted [UK 12](target_size)"
    - "[Golden Needle](tailor) [linen](fabric) [suit](garment) [shoulders](part)"
    - "would it ruin the [velvet](fabric) to [raise](alteration) the [neckline](part) [1.5](amount) [inches](unit)"
    - "the size on the [blazer](garment) is [44R](current_size) and i'm swimming in it"
    - "[resize](alteration) to [XS](target_size) at [Zip Yard](tailor)"
    - "just [4](amount) more on the [straps](part)"
    - "i'd like my [áo dài](garment) and [cardigan](garment) looked at"

review_camera_footage:
  description: review home security camera footage
  slots:
    action: ["action", "verb saying what to do with the footage"]
    camera: ["source", "location of the camera that recorded it"]
    subject: ["object", "kind of thing or visitor seen in the footage"]
    from_time: ["start", "time where the footage should begin"]
    to_time: ["end", "time where the footage should stop"]
    day: ["date", "day the footage was recorded"]
    which: ["order", "word that picks one clip out of the sequence"]
    folder: ["collection", "name of the folder the clip is kept in"]
    screen: ["output", "device the footage should be viewed on"]
  rows:
    - "[show](action) the [driveway](camera) from [2am](from_time) to [4am](to_time)"
    - "[save](action) the [latest](which) [fox](subject) clip to [Things That Go Bump](folder)"
    - "[back door](camera) [yesterday](day) [tablet](screen)"
    - "was there a [van](subject) outside before [9:15](to_time) [on monday](day)"
    - "did the cameras record anything at all"
    - "[delete](action) the [oldest](which) recording in [false alarms](folder)"
    - "i'd like the [carport](camera) footage on the [tv](screen) please"
    - "everything after [midnight](from_time) with a [person](subject) in it"
    - "that one belongs in [For the Insurance People](folder)"
    - "[replay](action) the [previous](which) clip on my [phone](screen)"
    - "[13:00](from_time) [13:30](to_time) [front gate](camera) [5 november](day)"
    - "which camera caught the [postman](subject) [this morning](day)"
    - "could you [export](action) [stairwell](camera) and [lobby](camera) up to [six](to_time)"
    - "open [hedgehog visits](folder) on the [laptop](screen)"
    - "someone moved my bins [last night](day) so [rewind](action) to [ten thirty](from_time)"
    - "[first](which) [cyclist](subject) on the [alley](camera) cam"
    - "i want see until [dawn](to_time) starting [11 pm](from_time)"
    - "[download](action) all of [Builders Week Two](folder)"
    - "[cast](action) the [nursery](camera) to the [projector](screen)"
    - "any [raccoon](subject) or [deer](subject) near the [compost heap](camera) camera"
    - "go to the [next](which) video from [halloween](day)"
    - "[archive](action) [noon](from_time) through [quarter to one](to_time) under [who dented the car](folder)"
    - "the screen in here is tiny use the [office monitor](screen)"
    - "just the [final](which) clip thanks"

buy_gift_card:
  description: buy and send a gift card
  slots:
    shop: ["store", "shop where the gift card can be spent"]
    value: ["number", "figure for how much the card is worth"]
    currency: ["currency", "currency of the card's value"]
    giver: ["from", "name of the person giving the card"]
    receiver: ["to", "name of the person getting the card"]
    occasion: ["event", "occasion the gift is for"]
    greeting: ["text", "message to be written on the card"]
    channel: ["method", "way the card is to be delivered"]
    promo: ["code", "discount code to apply to the purchase"]
  rows:
    - "get [Leilani](receiver) a [50](value) [dollar](currency) [REI](shop) card"
    - "write [spend it on something silly](greeting) and sign it [Uncle Bram](giver)"
    - "[Fnac](shop) voucher [30](value) [euros](currency) by [email](channel)"
    - "it's from [Chidi](giver) for [Margaux](receiver), a [graduation](occasion) present"
    - "i never know what to buy so a gift card it is"
    - "apply [SPRING15](promo) to the [Lush](shop) gift card"
    - "[we will miss you terribly](greeting) on a [retirement](occasion) card for [Mr Abernathy](receiver)"
    - "can it go by [post](channel) in time for [Diwali](occasion)"
    - "[Soo-ah](receiver) [Olive Young](shop) [40000](value) [won](currency)"
    - "[Dad](giver) wants to send [Pilar](receiver) [twenty five](value) [pounds](currency)"
    - "does code [GIFT4U](promo) work at [The Tinkers Cupboard](shop)"
    - "[housewarming](occasion) voucher saying [may your shelves be level](greeting)"
    - "please deliver it over [WhatsApp](channel) with [Ravi](giver) and [Joanne](giver) as senders"
    - "make the value [200](value) [zloty](currency) and use [XK9-22](promo)"
    - "send [Tariq](receiver) [sorry I missed the big day](greeting) with [75](value) at [Foot Locker](shop)"
    - "what designs are there for an occasion like a [bar mitzvah](occasion)"
    - "[sms](channel) delivery promo [WELCOME10](promo)"
    - "i like buy card of [Takealot](shop) for [Sipho](receiver) his [birthday](occasion)"
    - "the message is [ten years and still laughing](greeting)"
    - "[Ottoline](receiver) should see that [Wes Carmody](giver) paid for it"
    - "[one hundred](value) in [CHF](currency) by [courier](channel) for their [wedding](occasion)"
    - "i've got a coupon somewhere, try [bf2024](promo)"
    - "[Muji](shop) [you earned this](greeting) from [Katya](giver)"
    - "forget the message and just do [in-store pickup](channel)"

set_savings_goal:
  description: set up or change a savings goal
  slots:
    goal: ["name", "title of the savings goal"]
    target: ["total", "full sum to be saved in the end"]
    deposit: ["instalment", "sum to be put aside each time"]
    frequency: ["interval", "rate at which money is put aside"]
    deadline: ["date", "date by which the goal should be reached"]
    bank: ["institution", "bank that holds the savings"]
    change: ["direction", "word saying which way the regular payment should change"]
    partner: ["shared with", "name of the person who saves along with the user"]
    risk: ["profile", "adjective for how the money should be invested"]
  rows:
    - "start [New Roof Before Winter](goal) with a target of [£6000](target)"
    - "put away [$40](deposit) [every week](frequency) until i hit [$2,000](target)"
    - "[Japan or Bust](goal) [150](deposit) [monthly](frequency) [Revolut](bank)"
    - "i need [ten grand](target) by [next june](deadline)"
    - "i'd like to get better at saving"
    - "nudge the payments on [rainy day](goal) [up](change) a bit"
    - "let [Anselm](partner) chip in to [one day a boat](goal)"
    - "keep it [cautious](risk) because we need the money by [2027](deadline)"
    - "does [Nordea](bank) allow a goal shared with [Tuuli](partner)"
    - "[lower](change) my deposit to [25 euros](deposit) please"
    - "[Quit the Day Job](goal) should be [aggressive](risk)"
    - "[50000](target) total [500](deposit) [each payday](frequency)"
    - "me and [Rukhsana](partner) are saving [fortnightly](frequency) with [Meezan Bank](bank)"
    - "will [a fiver](deposit) [daily](frequency) get me to [£900](target) by [christmas](deadline)"
    - "i can afford [more](change) now that the car's paid off"
    - "open a [balanced](risk) pot at [Ally](bank) called [braces for the twins](goal)"
    - "deadline [31 March](deadline) goal [tax I forgot about](goal)"
    - "i want pay [less](change) and only [quarterly](frequency)"
    - "add [Joaquín](partner) and [Bea](partner) to the [3k](target) one"
    - "could you move [Our Tiny Wedding](goal) over to [Triodos](bank) and make it [ethical](risk)"
    - "what's the total if i save [80](deposit) till [the end of the year](deadline)"
    - "[Capitec](bank) [conservative](risk) plan [R15000](target)"
    - "[Wendell Oakes](partner) says the amount should come [down](change)"
    - "[higher](change) contributions so we finish by [easter](deadline)"

log_symptom:
  description: record a symptom in a health diary
  slots:
    symptom: ["problem", "symptom being experienced"]
    body_part: ["location", "part of the body affected"]
    side: ["side", "word saying which side or section of the body part"]
    severity: ["level", "adjective for how bad the symptom is"]
    trend: ["change", "comparative word for how the symptom has developed"]
    onset: ["start", "time when the symptom began"]
    duration: ["duration", "length of time the symptom lasted"]
    trigger: ["cause", "thing that seems to bring the symptom on"]
    remedy: ["treatment", "thing used to relieve the symptom"]
  rows:
    - "log [mild](severity) [swelling](symptom) in my [left](side) [ankle](body_part)"
    - "[migraine](symptom) since [this morning](onset) probably the [red wine](trigger)"
    - "[lower](side) [back](body_part) is [worse](trend)"
    - "had [hiccups](symptom) for [two hours](duration) and [peppermint tea](remedy) fixed it"
    - "open my symptom diary"
    - "[rash](symptom) [forearm](body_part) [washing powder](trigger) [calamine](remedy)"
    - "it started [on sunday](onset) and the [cough](symptom) is [better](trend) now"
    - "please note [severe](severity) [cramp](symptom) lasting [ten minutes](duration)"
    - "[cold air](trigger) gives me [wheezing](symptom) and [dizziness](symptom)"
    - "put an [ice pack](remedy) on the [right](side) [knee](body_part)"
    - "severity [moderate](severity) symptom [nausea](symptom) onset [3am](onset)"
    - "the [ringing](symptom) in [both](side) [ears](body_part) seems [louder](trend)"
    - "took [aspirin](remedy) for a [toothache](symptom) that went on [all night](duration)"
    - "i have [slight](severity) [numbness](symptom) from [typing](trigger)"
    - "my [stomach](body_part) it hurt since [yesterday](onset)"
    - "[upper](side) [arm](body_part) [sorer](trend) despite [stretching](remedy)"
    - "[palpitations](symptom) [30 seconds](duration) after [espresso](trigger)"
    - "not sure of the cause but the [itching](symptom) is [unbearable](severity)"
    - "would you record that [saline spray](remedy) made my [nose](body_part) [clearer](trend)"
    - "[last tuesday](onset) i got [heartburn](symptom) and it stayed [three days](duration)"
    - "[pollen](trigger) again, [eyes](body_part) and [throat](body_part)"
    - "[inner](side) [thigh](body_part) [bruising](symptom) [faint](severity)"
    - "the [tremor](symptom) that began [in january](onset) is getting [stronger](trend)"
    - "that episode was about [a quarter of an hour](duration)"

record_match_result:
  description: record the result of an amateur sports match
  slots:
    winner: ["winner", "name of the team that won"]
    loser: ["loser", "name of the team that lost"]
    winning_score: ["high score", "number of points the winning team got"]
    losing_score: ["low score", "number of points the losing team got"]
    sport: ["type", "sport that was played"]
    competition: ["event name", "name of the league or tournament"]
    best_player: ["mvp", "name of the player of the match"]
    referee: ["official", "name of the person who refereed"]
    age_group: ["division", "code for the age group or division"]
  rows:
    - "[Ashby Rovers](winner) beat [Dynamo Kelmscott](loser) [3](winning_score) [1](losing_score)"
    - "[Red Kites](loser) lost to [Sporting Almada](winner) in the [Harvest Cup](competition)"
    - "[U14](age_group) [hockey](sport) result, [Nia Prosser](best_player) player of the match"
    - "[Gustavo Pinheiro](referee) had the whistle and it ended [27](winning_score) to [19](losing_score)"
    - "i need to enter a score for the league"
    - "record a [water polo](sport) win for [Tidal Wave](winner)"
    - "we went down [nil](losing_score) [four](winning_score) against [Old Boys United](winner)"
    - "[Tuesday Night Social League](competition) [dodgeball](sport) mvp [Kenny](best_player)"
    - "please put [Ms Oduya](referee) as referee for the [U9](age_group) game"
    - "[Not Fast Just Furious](winner) [58](winning_score) [Hoop Dreamers](loser) [52](losing_score)"
    - "[Arjun Gill](best_player) was unstoppable and poor [Malton Tigers](loser) only managed [12](losing_score)"
    - "which team won the [Copa del Barrio](competition), wasn't it [Los Halcones](winner)"
    - "[rugby](sport) [Div 2](age_group) ref [Hemi Walker](referee)"
    - "another defeat for [The Late Starters](loser) at [softball](sport)"
    - "star player [Zofia](best_player) umpire [Clive Marsh](referee)"
    - "the winners scored [twenty one](winning_score) in the [Bellamy Shield](competition) final"
    - "[Kestrel Ladies](loser) were knocked out by [Østerbro IF](winner) [O35](age_group)"
    - "my team [Jaffna Stars](winner) is win the [kabaddi](sport)"
    - "give the award to [Moussa](best_player) and [Little Pete](best_player) jointly"
    - "[Winter Indoor Series](competition) [U18](age_group) losers [St Olave's](loser)"
    - "correct the losing side's score to [7](losing_score)"
    - "could you log the [lacrosse](sport) match that [Agnieszka Wrona](referee) officiated"
    - "[2](winning_score) - [0](losing_score) in [B1](age_group) with [Imani Clarke](best_player) best on the pitch"
    - "add our result to [Race to the Rusty Trophy](competition)"

order_pet_food:
  description: order pet food on subscription
  slots:
    animal: ["pet type", "kind of animal the food is for"]
    brand: ["brand", "maker of the pet food"]
    product: ["item name", "name of the product line"]
    flavour: ["flavour", "main ingredient the food tastes of"]
    life_stage: ["stage", "word for the animal's stage of life"]
    size: ["size", "figure for the weight of one pack"]
    size_unit: ["unit", "unit of the pack weight"]
    packs: ["quantity", "number of packs to order"]
    frequency: ["schedule", "interval between deliveries"]
  rows:
    - "order [two](packs) [12](size) [kg](size_unit) bags of [Acana](brand) [dog](animal) food"
    - "[salmon](flavour) for a [senior](life_stage) [cat](animal) [every month](frequency)"
    - "[Purina](brand) [Gentle Tummy Bites](product) x [3](packs)"
    - "does [Call of the Meadow](product) come in [duck](flavour)"
    - "the pet food is nearly gone"
    - "[hamster](animal) mix [500](size) [g](size_unit) [every six weeks](frequency)"
    - "he's an [adult](life_stage) now so switch to [Big Bowl Energy](product)"
    - "what flavour does [Oxbow](brand) make for a [chinchilla](animal)"
    - "[24](packs) cans [5.5](size) [oz](size_unit) [rabbit](flavour)"
    - "my [rabbit](animal) will only touch [Burgess](brand) the [mint](flavour) one"
    - "please deliver [Feathers and Fields](product) [quarterly](frequency)"
    - "[Hikari](brand) [koi](animal) pellets [juvenile](life_stage)"
    - "make it [four](packs) sacks rather than the usual, [lamb](flavour) or [venison](flavour)"
    - "is there a [thirty](size) [pound](size_unit) size of [Hill's](brand)"
    - "i need [one](packs) tub for [baby](life_stage) [gecko](animal)"
    - "[weekly](frequency) box of [just like home cooking](product) in [turkey](flavour)"
    - "any brand will do for an [elderly](life_stage) [horse](animal)"
    - "[Josera](brand) [2](size) [kilo](size_unit) [6](packs) packs"
    - "she turned her nose up at [Ocean Supper](product) so try [chicken](flavour)"
    - "could the [budgie](animal) seed come [every other month](frequency)"
    - "subscribe me to [Ziwi](brand) [tripe](flavour) [fortnightly](frequency)"
    - "the small pouch, [85](size) [grams](size_unit), and [forty](packs) of them"
    - "[junior](life_stage) formula [Ready Steady Grow](product)"
    - "how many bags does a [pig](animal) get through"

treat_garden_pest:
  description: get advice on treating a garden pest
  slots:
    pest: ["problem", "pest or disease doing the damage"]
    plant: ["host", "plant that is under attack"]
    plant_part: ["part", "part of the plant that is affected"]
    look: ["condition", "adjective for how the damaged plant looks"]
    product: ["product", "substance or product used as treatment"]
    method: ["action", "verb for how the treatment is put on"]
    approach: ["preference", "adjective for the kind of treatment preferred"]
    region: ["region", "region or state where the garden is"]
    month: ["time", "month or season of the treatment"]
  rows:
    - "[aphids](pest) all over my [broad beans](plant)"
    - "should i [spray](method) [neem oil](product) on the [leaves](plant_part) in [april](month)"
    - "[organic](approach) fix for [blight](pest) [Cornwall](region)"
    - "the [cucumber](plant) [stems](plant_part) have gone [mushy](look)"
    - "some pest is eating every plant i own"
    - "is [Sluggo](product) any good against [snails](pest) and [earwigs](pest)"
    - "we garden in [Queensland](region) and the [mango](plant) [fruit](plant_part) is [spotted](look)"
    - "how do i [sprinkle](method) [diatomaceous earth](product) round [cabbages](plant)"
    - "[vine weevil](pest) [roots](plant_part) [heuchera](plant) [autumn](month)"
    - "i'd prefer something [pet-safe](approach) for the [moles](pest)"
    - "[yellow](look) and [curled](look) [foliage](plant_part) what is it"
    - "can you buy [Bordeaux mixture](product) in [Bavaria](region)"
    - "is [february](month) too early to [paint](method) the [bark](plant_part) of a [plum tree](plant)"
    - "my [chilli](plant) is [wilted](look) maybe [spider mite](pest)"
    - "[homemade](approach) remedy please, could i [wipe](method) them with [soapy water](product)"
    - "when do [japanese beetles](pest) show up in [Ohio](region)"
    - "[drench](method) [nematodes](product) [september](month)"
    - "which part of the [boxwood](plant) do [caterpillars](pest) hide in"
    - "i've had enough, give me the [chemical](approach) option for [bindweed](pest)"
    - "[Western Cape](region) [winter](month) [protea](plant) treatment"
    - "the [buds](plant_part) on grandma's [peony](plant) look [sticky](look)"
    - "[dust](method) the [grapevine](plant) with [sulphur](product) for [mildew](pest) yes or no"
    - "what [natural](approach) product works in [Hokkaido](region) during [july](month)"
    - "anything [cheap](approach) that stops [pigeons](pest)"

save_family_recipe:
  description: save a home recipe into a personal collection
  slots:
    title: ["title", "name the recipe is saved under"]
    collection: ["folder", "name of the collection the recipe goes into"]
    source: ["author", "name of the person the recipe came from"]
    share_with: ["recipient", "name of the person the recipe is shared with"]
    course: ["category", "course of the meal the recipe is for"]
    servings: ["number", "number of people the recipe feeds"]
    prep_time: ["prep", "time needed to prepare the ingredients"]
    cook_time: ["cook", "time the dish spends cooking"]
    difficulty: ["level", "adjective for how hard the recipe is"]
  rows:
    - "save [Clear the Fridge Soup](title) to [Cheap Weeknights](collection)"
    - "this one is from [Nonna Pina](source) and serves [eight](servings)"
    - "[sticky plum ribs](title) prep [15 minutes](prep_time) cook [3 hours](cook_time)"
    - "send [Halvard](share_with) the [dessert](course) i got from [Mrs Ito](source)"
    - "i want to write down a recipe before i forget it"
    - "[Things the Kids Will Eat](collection) could use [hidden veg sauce](title)"
    - "mark it [easy](difficulty) and put it down as a [starter](course)"
    - "[40 mins](cook_time) in the oven after [ten minutes](prep_time) of chopping"
    - "[Bisi](source) taught me [pepper stew](title), share it with [Caroline](share_with)"
    - "new [side](course) for [4](servings) [fiddly](difficulty)"
    - "please file [The Cake That Never Fails](title) under [birthdays and bake sales](collection)"
    - "credit [Yotam](source) and let [Sunniva](share_with) and [Raj](share_with) see it"
    - "what course is [midnight noodles](title), make it a [snack](course)"
    - "feeds [12](servings) simmers [all afternoon](cook_time) pretty [simple](difficulty)"
    - "in [From the Old Country](collection) keep the [pierogi](title) by [Babcia Zosia](source)"
    - "the prep time is more like [an hour](prep_time) so call it [advanced](difficulty)"
    - "i make [green breakfast pancakes](title) for [two](servings) person save it"
    - "[main](course) [5 min](prep_time) to assemble [25 min](cook_time) to bake"
    - "would you give [Oluwaseun](share_with) a copy of [Better Than the Takeaway](title)"
    - "add a [tricky](difficulty) [appetiser](course) to [showing off](collection)"
    - "[Farrukh Aliev](source) [wedding plov](title) [30](servings) portions"
    - "allow [half an hour](prep_time) for peeling and grating"
    - "my collection [one pot only](collection) needs to go to [Delphine](share_with)"
    - "note that [lazy loaf](title) bakes for [fifty minutes](cook_time) and makes [6](servings) servings"

request_roadside_help:
  description: call roadside assistance for a broken-down vehicle
  slots:
    trouble: ["issue", "thing that has gone wrong with the vehicle"]
    vehicle: ["type", "kind of vehicle"]
    road: ["road", "name or number of the road"]
    heading: ["direction", "direction of travel on the road"]
    proximity: ["relation", "word or words placing the vehicle relative to a landmark"]
    landmark: ["poi", "named place close to the breakdown"]
    tow_to: ["destination", "town the vehicle should be taken to"]
    member_id: ["id", "membership number of the breakdown cover"]
    people: ["number", "number of people with the vehicle"]
  rows:
    - "[flat tyre](trouble) on the [M6](road) [northbound](heading)"
    - "my [camper](vehicle) died [outside](proximity) [Tebay Services](landmark) tow it to [Kendal](tow_to)"
    - "member [RA-209981](member_id) [dead battery](trouble)"
    - "there are [five](people) of us stuck on [Route 9](road)"
    - "help i've broken down on some road in the dark"
    - "[motorbike](vehicle) [snapped chain](trouble) [near](proximity) [Lake Bled](landmark)"
    - "can you get us to [Albury](tow_to), we were going [south](heading) on the [Hume Highway](road)"
    - "[I-80](road) [westbound](heading) [past](proximity) [Donner Summit](landmark)"
    - "my membership number is [6620 4413](member_id) and it's a [van](vehicle)"
    - "[overheating](trouble) and an [oil leak](trouble), [2](people) passengers"
    - "i'm [opposite](proximity) [Mercy General Hospital](landmark) with my [keys locked in](trouble)"
    - "please recover the [minibus](vehicle) to [Thiès](tow_to) with all [eleven](people) aboard"
    - "car no start i am in [Avenida Libertador](road)"
    - "does policy [GF77120](member_id) cover a tow as far as [Inverness](tow_to)"
    - "[clockwise](heading) on the [ring road](road) just [before](proximity) [Brent Cross](landmark)"
    - "only [one](people) person and a [scooter](vehicle) with an [empty tank](trouble)"
    - "[Tampere](tow_to) is home so take it there"
    - "send someone to the [truck](vehicle) [behind](proximity) [Gurdwara Singh Sabha](landmark)"
    - "[AAA4381](member_id) [E45](road) [3](people) adults"
    - "not sure which direction, [inbound](heading) i think, there's [smoke](trouble)"
    - "we can see [Château de Foix](landmark) from here and need a lift to [Pamiers](tow_to)"
    - "the vehicle is a [taxi](vehicle) and the problem is a [jammed gearbox](trouble)"
    - "how long for a patrol to reach [Snake Pass](road), card [00-5528-K](member_id)"
    - "[four](people) in the car heading [east](heading) account [M314159](member_id)"

forward_mail:
  description: have post forwarded to a new address
  slots:
    resident: ["name", "name of the person whose post is forwarded"]
    old_street: ["old address", "street address being left"]
    new_street: ["new address", "street address the post should go to"]
    old_town: ["from city", "town being moved away from"]
    new_town: ["to city", "town being moved to"]
    postcode: ["code", "postal code of the new address"]
    mail_type: ["type", "kind of post to be forwarded"]
    start: ["start", "day the forwarding begins"]
    period: ["term", "length of time the forwarding lasts"]
  rows:
    - "forward my post from [12 Larch Close](old_street) to [8 Quay Street](new_street)"
    - "we're leaving [Derby](old_town) for [Truro](new_town) [on 1 May](start)"
    - "redirect [letters](mail_type) for [Imogen Achterberg](resident) for [six months](period)"
    - "[Storgata 41](new_street) [9008](postcode) [Tromsø](new_town) is the new address"
    - "i'm moving house what happens to my mail"
    - "[Hassan Warsame](resident) no longer lives at [77 Pine Avenue](old_street)"
    - "only [parcels](mail_type) and [magazines](mail_type) need to go to [BS7 8QT](postcode)"
    - "[one year](period) redirection starting [monday](start)"
    - "to [Oaxaca](new_town) from [Puebla](old_town) in the name of [Ximena Ruiz](resident)"
    - "anything arriving at [3 Mill Cottages](old_street) [Ludlow](old_town) should follow me"
    - "please send [bank statements](mail_type) on to [450 Ocean Parkway](new_street) [11218](postcode)"
    - "can it begin [the 15th](start) and run [90 days](period)"
    - "my late mother [Edith Crane](resident) still gets [catalogues](mail_type) at [Rose Villa](old_street)"
    - "new town [Nelson](new_town) old town [Timaru](old_town)"
    - "the postcode there is [K1N 5T5](postcode)"
    - "i shift to [22 MG Road](new_street) [Kochi](new_town) from [next week](start)"
    - "[Björn](resident) and [Aiko](resident) [three months](period) [Lindenallee 6](new_street)"
    - "use [19 Chapel Row](new_street) instead of [5 Gasworks Lane](old_street) as of [today](start)"
    - "what type of post can follow me out of [Anchorage](old_town), does [registered mail](mail_type)"
    - "extend the forwarding to [75011](postcode) by [eight weeks](period)"
    - "[Tulsa](old_town) to [Boise](new_town) [83702](postcode) effective [august 20](start)"
    - "would you stop delivering to [Via Roma 14](old_street) for [Signor Bassi](resident)"
    - "i'll be in [Galway](new_town) for [the whole summer](period) so send [bills](mail_type) there"
    - "set up a redirect for [Precious Dlamini](resident)"

track_homework:
  description: add or update a child's homework task
  slots:
    pupil: ["student", "name of the child who has the homework"]
    teacher: ["assigned by", "name of the teacher who set the homework"]
    subject: ["subject", "school subject the homework belongs to"]
    task_type: ["type", "kind of assignment"]
    title: ["item name", "title of the assignment"]
    set_day: ["issued", "day the homework was given out"]
    due_day: ["due", "day the homework must be handed in"]
    first_page: ["from page", "page number where the work starts"]
    last_page: ["to page", "page number where the work ends"]
  rows:
    - "[Amelie](pupil) has a [history](subject) [essay](task_type) due [friday](due_day)"
    - "add [A Day in My Street](title) for [Jonah](pupil)"
    - "[maths](subject) pages [34](first_page) to [37](last_page)"
    - "[Mr Osei](teacher) gave out a [worksheet](task_type) [yesterday](set_day) and wants it back [tomorrow](due_day)"
    - "is there any homework due or not"
    - "[Why Do Leaves Change Colour](title) [biology](subject) [poster](task_type)"
    - "up to page [112](last_page) starting at [98](first_page) for [Madame Girard](teacher)"
    - "set [on monday](set_day) hand in [the 23rd](due_day) [Tuan](pupil)"
    - "the subject is [geography](subject) and the title is [where our water comes from](title)"
    - "please note that [Dr Lindgren](teacher) assigned [Farah](pupil) a [lab report](task_type)"
    - "[Ezra](pupil) and [Noa](pupil) both have [French](subject) from page [twelve](first_page)"
    - "he only just told me about the [diorama](task_type) he got [three weeks ago](set_day)"
    - "[If I Ran the School](title) has to be in by [next wednesday](due_day)"
    - "[chemistry](subject) [Ms Kaur](teacher) p [201](first_page) - [205](last_page)"
    - "my son must do [presentation](task_type) name [the oldest person I know](title)"
    - "which page does [Sasha](pupil) stop at, is it [sixty](last_page)"
    - "[today](set_day) they were given [exercises](task_type) in [Latin](subject)"
    - "push [Bridges and How They Stand](title) back to [6 December](due_day)"
    - "[Miss Fairweather](teacher) says carry on from [45](first_page)"
    - "due [after the holidays](due_day) issued [last thursday](set_day) [art](subject) [portfolio](task_type)"
    - "could you tick off the [quiz](task_type) for [Makoa](pupil)"
    - "they need to get as far as [88](last_page) for [PSHE](subject)"
    - "[Sensei Morita](teacher) set [my family in ten sentences](title) [on the 2nd](set_day)"
    - "[Wanjiru](pupil) [7](first_page) through [19](last_page) [tonight](due_day)"

shop_for_clothes:
  description: shop for clothes online
  slots:
    garment: ["item", "kind of clothing wanted"]
    label: ["brand", "fashion label that makes the clothing"]
    retailer: ["site", "shop to search in"]
    colour: ["colour", "colour the clothing should be"]
    avoid_colour: ["exclude", "colour the shopper does not want"]
    size: ["size", "size of the clothing"]
    fit: ["style", "adjective for the cut of the clothing"]
    wearer: ["for", "word for the person who will wear it"]
    comparison: ["refine", "comparative word for how the next results should differ"]
  rows:
    - "find a [navy](colour) [raincoat](garment) in size [12](size)"
    - "[Levi's](label) [bootcut](fit) [jeans](garment) [32x30](size) on [Vinted](retailer)"
    - "a [jumper](garment) for my [husband](wearer), anything but [beige](avoid_colour)"
    - "like that but [longer](comparison)"
    - "i've got nothing to wear in any colour or size"
    - "does [Nordstrom](retailer) carry [Marimekko](label)"
    - "no [black](avoid_colour) this time i want [mustard](colour)"
    - "[oversized](fit) [hoodie](garment) [XXL](size) [teenager](wearer)"
    - "what colours does the [Patagonia](label) [fleece](garment) come in apart from [purple](avoid_colour)"
    - "could you show me [warmer](comparison) [pyjamas](garment) for [grandma](wearer)"
    - "[olive](colour) or [rust](colour) [chinos](garment) [slim](fit)"
    - "my [niece](wearer) hates [pink](avoid_colour) and takes an [age 8](size)"
    - "search [Myntra](retailer) for a [Fabindia](label) [kurta](garment)"
    - "these are lovely but have you got any [cheaper](comparison) at [ASOS](retailer)"
    - "i look for [abaya](garment) colour [emerald](colour) size [medium](size)"
    - "[high-waisted](fit) [leggings](garment) not [white](avoid_colour)"
    - "something [smarter](comparison) by [Maxhosa](label) please"
    - "[scarf](garment) and [gloves](garment) for the [toddler](wearer)"
    - "the fit should be [relaxed](fit) and the brand [Armor Lux](label)"
    - "[Second Time Around](retailer) [charcoal](colour) [waistcoat](garment) [40](size)"
    - "hide everything [brown](avoid_colour) and go [brighter](comparison)"
    - "would [Kiabi](retailer) have [dungarees](garment) my [sister](wearer) might like"
    - "same [cropped](fit) [cardigan](garment) in [S](size)"
    - "i need a [looser](comparison) one in [sky blue](colour)"
