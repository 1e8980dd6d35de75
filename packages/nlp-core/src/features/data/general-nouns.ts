// Model-written from general knowledge of English and of how people write reviews.

/** Nouns that are never a feature of anything. A phrase may still end in one, as "battery life" does. */
export const empty = `
  thing stuff something nothing anything everything one other way kind sort type lot ton bit piece part couple pair bunch
  load dozen hundred thousand million half rest plenty amount number percent majority variety range set series total
  handful pile tad hint touch level degree extent point side end bottom front middle back edge left right inside
  outside center line row list group class category form version etc ect ok okay

  time moment second sec minute min hour hr day night morning afternoon evening noon midnight today tonight tomorrow
  yesterday week weekend weekday month year yr decade season spring summer fall autumn winter date period while past future
  beginning start life lifetime age occasion holiday vacation birthday anniversary christmas xmas wedding visit trip
  monday tuesday wednesday thursday friday saturday sunday january february march april june july august september october
  november december am pm

  dollar buck cent euro pound lb rupee rs peso php usd penny dime money cash fortune budget inch foot ft mile meter metre cm
  mm km oz ounce gram kg gallon watt volt hz khz ghz mhz gb mb tb gig gigabyte block xxs xs xl xxl small medium large petite regular

  people person man woman guy gal girl boy lady gentleman folk kid child baby toddler teen teenager adult wife husband hubby
  spouse partner girlfriend boyfriend fiance mom mother mum dad father parent son daughter sister brother aunt uncle cousin
  niece nephew grandma grandmother grandpa grandson granddaughter grandchild grandkid family friend buddy neighbor
  colleague coworker boss roommate companion relative customer client consumer buyer shopper user guest patron diner
  reviewer visitor tourist traveler local fan lover beginner expert student stranger individual member god sir

  review star rating comment feedback opinion recommendation suggestion advice thank thanks thx compliment complaint
  pro con plus minus positive negative upside downside drawback advantage disadvantage benefit bonus perk highlight gripe
  problem issue trouble difficulty flaw defect fault mistake concern worry hassle pain headache nightmare disaster mess
  disappointment surprise shame pity joke waste garbage junk crap trash rubbish shit hell heck damn scam fraud bargain
  steal deal winner keeper favorite fave gem treat delight pleasure joy fun love hate like dislike luck success failure
  perfection regret satisfaction happiness frustration annoyance inconvenience excellence miracle dream heaven wonder wow
  notch crystal must old good bad best worst great super awesome cool nice beauty charm breeze blast hit miss rave hype kudos bang worth

  fact reason idea thought mind sense matter question answer case example instance exception situation circumstance chance
  possibility opportunity difference comparison alternative option choice decision preference expectation hope wish need purpose
  goal intention plan attempt try effort result outcome conclusion impression feeling experience interest attention
  doubt truth reality secret clue guess note word name term detail feature system section aspect factor element regard respect addition
  course order spot world earth planet country state city town home house neighborhood street market business company
  job work task use usage change improvement step move run go turn shot look view means manner basis ability
  requirement standard average minimum maximum limit lack excess risk help care advance return exchange favor sake
  explanation excuse promise claim statement mention notice warning reminder story news research search trick habit routine
  purchase purchasing buy buying sale gift present investment brand model make replacement original copy competition competitor
  pandemic process event activity action effect cause sign condition position direction distance stage round status concept
  hand eye heart face head mouth body self soul need info information person area
  pls plz please hi hello dear yes no sorry`;

/** Words for whatever was bought, which say nothing of what it is. */
export const anyProduct = "product item unit device gadget appliance place establishment joint";

/** Those of them that are said of a business. */
export const anyBusiness = "place establishment joint";

/** Things that are often reviewed whole. */
export const commonProducts = `hotel hostel motel resort apartment restaurant cafe app game book movie film magazine phone
  tablet laptop computer camera tv monitor printer headphone earphone watch guitar dress shirt jacket shoe backpack
  mattress car bike toy vacuum blender kettle`;

/** What buyers and guests judge across many kinds of product and service. One mention of these is enough. */
export const aspects = `
  quality design style color material fabric texture finish build construction workmanship craftsmanship stitching shape
  fit length width height thickness capacity strength power performance efficiency accuracy stability safety security
  privacy portability compatibility connectivity connection signal reception coverage volume sound audio bass treble
  clarity brightness resolution graphics temperature heat pressure smell scent taste flavor freshness consistency
  portion ingredient menu selection presentation atmosphere ambience ambiance decor vibe music seating view location
  parking service staff support management manager owner host hostess waiter waitress server bartender chef driver
  technician seller reservation booking wait delivery shipping shipment packaging warranty guarantee refund repair
  maintenance installation setup assembly instruction manual documentation subscription membership renewal fee bill billing
  payment discount checkout transaction transfer account login password verification notification update upgrade ad
  advertising bug error crash download registration interface navigation software function functionality setting control mode accessory attachment
  battery charging memory storage screen display content article plot character writing gameplay
  amenity facility internet wifi bluetooth lighting`;

/** The same, but only where people eat or stay. */
export const hospitality = "breakfast lunch dinner brunch meal drink room";

/** A phrase that ends in one of these is about what comes before it: "screen quality" is about the screen. */
export const facets = "quality feature function functionality option capability performance level";

/** Nouns that are empty alone but make a feature of what comes before them: "battery life", "wine list". */
export const completers = `life time list range line center feature system section access option policy code process card number experience hour set variety area
  point head rate care room shot`;
