// Words that change what the opinion words near them say, model-written from general knowledge of English.
// See phrases/table.ts for the notation.

/** Single words of denial, also as they are typed without an apostrophe. */
export const denials = `
not, n't, nt, no, never, none, nothing, nobody, neither, nor, nowhere, cannot, cant, dont, doesnt, didnt, isnt,
wasnt, arent, werent, wont, wouldnt, couldnt, shouldnt, hasnt, havent, hadnt, aint, hardly, barely, scarcely,
rarely, seldom, dosent, doesent, dnt, didn, doesn, isn, wasn`;

/** Other ways to say that something is absent: "lacks flavor" complains and "eliminates frizz" praises. */
export const absences = `
lack, lack of, lacks, lacking in, devoid of, free of, free from, far from, anything but, fail to, unable to,
refuse to, yet to, no longer, short on, zero`;

/** Words that take away what follows, but say nothing where no opinion word does. */
export const remedies = `
less, least, fewer, eliminate, reduce, prevent, minimize, minimise, minimal, get rid of, cut down on, relieve,
tame, cure, protect * from, protect * against, resist, resistant to, block out, rather than, very little,
very few, less than, instead of, no more, without, w/o`;

/** Ways to ask for what is not there, which is a complaint whatever is asked for. */
export const wishes = `
wish, if only, would * be nice, would * be * if, would have been, would have liked, would have loved,
would * prefer, would rather, would like * more, would like to see, would love to see, should be, should have,
should make, should come, should include, should offer, they should, could use, could have used, could do with,
could stand to, ought to, need to be, need * more, need * better, need * work, need improvement, need to improve,
need updating, please fix, please add, please make, please bring, please improve, please stop, bring back,
hope * fix, hope * improve, expect * more, expect * better, would be better, would like to have,
would love to have, would love a, would like a, needs a, needs to, needs longer, if they could, they need to`;

/** What was looked forward to, which a review brings up when things turned out otherwise. */
export const expectations = `
supposed to, expected, expecting, hoped, hoping, thought * would, you would think, claim to, advertised as,
used to, afraid, worried, so-called, supposedly, allegedly, anticipating, promised`;

/** What follows these is not said to be so. */
export const conditions = "if, unless, whether, in case, hope, hopefully, wanted, was looking for";

/** Openings of a recommendation, which only look like conditions: "if you want great pizza, go". */
export const invitations = "if you * want, if you * look for, if you * love, if you * enjoy, if you * need, even if";

/** What might be: with a comparative it falls short ("could be softer"), or cannot be topped ("couldn't be softer"). */
export const modals = "could, can, might, should";

/** After these, a denial stresses: "never been so happy", "never had such slow service". */
export const superlativeDegrees = "so, such, this";

/** An adjective after one of these evaluates, even where its sign is unknown. */
export const intensifiers = `
very, really, so, extremely, incredibly, super, quite, totally, absolutely, truly, utterly, highly, seriously`;

/** An adjective after one of these is, unless it is known as praise, a polite complaint. */
export const hedges = "a bit, a little, a little bit, a tad, slightly, somewhat, kind of, kinda, sort of, rather";

/** Words of excess, a complaint whatever there is too much of. */
export const excesses = "too, overly, excessively, unnecessarily, needlessly";

/** Words at which a sentence turns to another view. */
export const contrasts = "but, however, although, though, yet, whereas, except, despite, while, otherwise, unlike";

/** Subjects that point back to something already named. */
export const backPointers = "it, its, they, which, that, this, these, those, both, he, she, who";

/** Comparatives that the tagger does not trace to a plain form. */
export const comparatives = "better, worse, more, less, longer, faster, easier, sooner, quicker, harder, lower, higher";

/** Prepositions that set the scene: in "great wine at dinner", dinner is not what is judged. */
export const settings =
  "for, at, in, on, to, from, during, after, before, into, onto, by, through, via, until, under, near";

/** Words that stand before a noun as "the" does. */
export const possessives = "my, our, your, their, its, his, her, 's";

/** Headings under which a review lists what it likes. */
export const prosHeadings =
  "pro, pros, plus, pluses, positives, likes, liked, the good, advantages, strengths, upsides";

/** Headings under which a review lists what it dislikes. */
export const consHeadings = `
con, cons, minus, minuses, negatives, dislikes, disliked, the bad, disadvantages, weaknesses, downsides, drawbacks`;

/** Words that open a new statement, which a denial before them does not reach. */
export const subordinators = "and, because, since, when, until, which, cause, plus";

/** Adjectives that count or point, and never evaluate. */
export const determinatives = `
few, several, much, more, most, little, only, own, other, same, such, first, second, third, last, next, past, previous`;

/** Verbs that say an adjective of their subject. */
export const copulas = "be, feel, look, seem, sound, taste, smell, get, become";

/** Verbs that only link a product to its parts. */
export const possessions = "have, include, offer, provide";

/** Verbs that put a condition contrary to fact: "if it were longer". */
export const unrealVerbs = "were, was, had";
