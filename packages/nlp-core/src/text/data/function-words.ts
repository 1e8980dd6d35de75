// Model-written from general knowledge of English.
import type { Role } from "./grammar.js";

/**
 * Words whose readings replace the lexicon's: function words, and a few that reviews use unlike other prose.
 * An entry is `word`, then `=lemma` where that differs, then `:percent` where the word has several roles.
 */
export const listedWords: Partial<Record<Role, string>> = {
  article: "the a an=a every",
  determiner: `this:60 that:15 these:65 those:60 some:75 any:90 no:90 each:70 all:55 both:60 another:80 either:30
    neither:40 such:50 what:15 which:5 whatever:30 whose`,
  possessive: "my your his her:55 our their its ur=your",
  genitive: "'s:30",
  we: "i we they you:75 u=you these:25 those:25 who:40",
  it: "it:65 he she this:40 that:40 which:95 who:60 what:85 there:55 everything:50 everyone:70 everybody nobody whoever",
  object: `me him us them it:35 you:25 her:45 'em=them em=them whom mine yours hers ours theirs myself yourself himself
    herself itself ourselves themselves something anything nothing everything:50 someone anyone everyone:30 somebody
    anybody none these:10 those:15 some:25 any:5 each:30 all:30 both:30 another:20 whatever:70`,
  be: "be am=be is=be are=be was=be were=be been=be being=be 'm=be m=be 're=be re=be 's=be:65 s=be ai=be",
  have: "have:45 has=have:45 had=have:35 having=have:10 've=have ve=have 's=have:5",
  modal: `can:98 ca=can could will wo=will would shall should may might must ought 'll=will ll=will 'd=would d=would
    do:65 does=do:70 did=do:70`,
  not: "not n't=not nt=not",
  to: "to:60",
  preposition: `to:40 of in:95 on:90 at by for with without from into onto about:65 above:70 below:60 under over:55 between
    among amongst through thru=through throughout during against across along:60 around:55 behind beside besides beyond
    near:70 toward towards upon within via per than like:55 unlike despite except as:45 after:75 before:40 since:35
    until:45 till:45 til:45 off:20 up:8 down:15 out:15 inside:35 outside:35 past:20 versus vs w=with plus:20 due:70`,
  particle: "up:92 out:85 off:80 down:60 over:25 on:10 in:5",
  and: "and or but nor & n=and yet:40 plus:35 either:25 neither:60 both:10",
  subordinator: `that:45 if because cuz=because coz=because although though:25 while:85 whilst whereas unless whether as:30
    after:20 before:30 since:55 until:55 till:55 til:55 when whenever where wherever why how once:30 like:8`,
  degree:
    "very too:65 so:60 quite:90 pretty:65 super:70 extremely fairly rather:50 as:25 more:40 most:40 less:45 way:10 real:15",
  adverb: `too:35 so:40 quite:10 rather:50 more:20 most:10 less:15 there:45 here yet:60 though:75 once:70 before:30 since:10
    about:35 around:45 above:30 below:40 along:40 over:20 down:25 inside:35 outside:35 all:15 any:5 either:45 no:3 just
    even still also only:80 well:90 never ever always again then now however else much:60 back:80 enough:60 maybe
    instead away far ago better=well:25 best=well:8 fast:55 long:25 right:40 first:25 overall:60 alot atleast everytime`,
  adjective: `pretty:35 super:30 real:85 more:40 most:50 less:40 only:20 much:40 enough:40 such:50 near:30 past:50 due:30
    better=good:75 best=good:92 worse=bad worst=bad good great nice fine fast:45 long:75 right:55 first:75 overall:40
    cool:85 light:60 ok okay other own:80 few many several same next last:65 perfect free worth fun:75 top:40 amazing
    awesome outstanding lightweight cheap cute bad poor small little low high cold:85 wet fancy dryer=dry:1 drier=dry:10`,
  noun: `can:2 while:15 way:90 back:18 inside:30 outside:30 plus:45 right:5 light:37 fun:25 top:60 love:8 fit:35 dryer:99
    drier:90 one:60 sound:85 setting:85 display:90 review:90 return:40 charge:55 price:99 bass`,
  nouns: `ones=one pants jeans shorts:90 leggings tights trousers pajamas fries:90 graphics electronics clothes ships=ship:40 highs mids lows lyrics`,
  verb: `have:55 do:35 like:37 love:92 own:20 last:35 cool:15 light:3 fit:65 back:2 sound:15 display:10 review:10 return:60
    charge:45 price:1 please:10`,
  verbs: "has=have:55 does=do:30 loves=love likes=like ships=ship:60",
  ed: "had=have:65 did=do:30",
  ing: "having=have:90 setting=set:15",
  number: `one:40 zero two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty sixty
    hundred thousand million`,
  interjection: "no:7 well:10 please:90 yes yeah yep nope oh ah wow ugh hey hi hello lol omg haha hmm yay meh btw imo",
};

/** Contractions typed with no apostrophe, cut where the apostrophe would split them. */
export const bareContractions = `do|nt does|nt did|nt ca|nt wo|nt is|nt are|nt was|nt were|nt has|nt have|nt had|nt
  could|nt would|nt should|nt ai|nt can|not i|m i|ve you|re you|ve you|ll they|re they|ve that|s there|s what|s`;

/** A hyphen after one of these does not split a word. */
export const prefixes = "anti bi co de e ex hi mid mini multi non pre re semi sub t un v wi x";

/** A full stop after one of these never ends a sentence. */
export const titles = "mr mrs ms dr prof st mt vs approx";

/** A full stop after one of these ends a sentence only before a capital. */
export const abbreviations = "etc lb lbs oz ft min mins hr hrs yr yrs mo sec esp apt ave rd blvd inc co jr sr sz qty";

/** These open a clause wherever they stand. */
export const clauseOpeners = "but although however because cuz coz whereas unless except despite if";

/** Regular endings: what replaces each in the dictionary form, and the role that it turns each of that form's into. */
export const inflections: [ending: RegExp, replacement: string, forms: Partial<Record<Role, Role>>][] = [
  [/(?<=..)ies$/, "y", { noun: "nouns", verb: "verbs" }],
  [/(?<=..[^s])s$/, "", { noun: "nouns", verb: "verbs" }],
  [/(?<=..[hosxz])es$/, "", { noun: "nouns", verb: "verbs" }],
  [/(?<=...)ed$/, "e", { verb: "ed" }],
  [/(?<=...)ed$/, "", { verb: "ed" }],
];

/** The roles of a word that the lexicon lacks, by its ending; the first that fits decides. */
export const unknownWords: [ending: RegExp, percentages: Partial<Record<Role, number>>][] = [
  [/^\d[\d.,:/]*$/, { number: 100 }],
  [/^\d+(st|nd|rd|th)$/, { adjective: 100 }],
  [/^\d/, { number: 70, noun: 30 }],
  [/^([.!?]|\.\.\.)$/, { stop: 100 }],
  [/^[^\P{P}%#@*]$/u, { pause: 100 }],
  [/^[^\p{L}]|[/@]/u, { symbol: 100 }],
  [/...ing$/, { ing: 55, noun: 25, adjective: 20 }],
  [/...ed$/, { ed: 65, adjective: 30, noun: 5 }],
  [/...ly$/, { adverb: 85, adjective: 10, noun: 5 }],
  [/^non|...(able|ible|ous|ful|full|less|ish|ive|iest|ier|proof|[kpstz]y)$/, { adjective: 80, noun: 20 }],
  [/..[^siu]s$/, { nouns: 90, verbs: 10 }],
  [/^/, { noun: 85, adjective: 10, verb: 5 }],
];
