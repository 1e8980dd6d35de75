// Model-written from general knowledge of English. These words show how the noun or verb beside them is being used.

/** Verbs that join a subject to a judgement of it. */
export const linkingVerbs = "be look feel seem taste sound smell get work";

/** "Easy to clean". */
export const effortAdjectives = "easy hard difficult simple quick slow impossible";

/** Verbs whose object is the product itself. */
export const buyingVerbs = "buy purchase own recommend return";

/** Words before something that the reviewer has already. */
export const owners = "my our her his your";

/** Words before something that belongs to the product or the business. */
export const definites = "the its their";

/** Prepositions before the place where something happens. */
export const places =
  "in on at to from into onto under over near by through around up down behind beside outside across";

/** Expressions in which the last word is a figure of speech. */
export const idioms = `in-case any-case in-charge in-light in-view in-style in-shape in-control by-design at-length on-board
  on-top in-place first-place into-place take-place takes-place took-place into-account in-response no-room more-room
  much-room any-room enough-room of-room of-the-box in-the-box on-the-box off-the-bat across-the-board on-the-fence
  in-the-mail out-the-door out-the-window down-the-drain down-the-road fit-the-bill fits-the-bill all-cost all-costs
  any-cost`;

/** Verbs too general to be a feature, however they are praised. */
export const emptyVerbs = `be have do make get go come take give put keep let use work look feel seem appear become turn run
  say tell ask call talk speak see watch hear find know think believe understand mean want need like love enjoy hate
  try buy purchase order pay spend cost sell return recommend start stop begin end finish stay leave wait arrive sit stand
  hold help show move bring happen last live eat drink serve treat wear play read write expect decide choose pick add
  change break fall die fail suit match meet beat offer provide include receive send check figure learn notice miss
  please thank price size weigh build handle set open close carry pull function operate act walk`;

/** "They did not charge us" is about people, and "it does not charge" about the product. */
export const people = "i we you they he she";

/** Prepositions before what a product is used or worn with. */
export const companions = "with over under";

/** Words before something that is not the thing under review. */
export const indefinites = "a an some any";
