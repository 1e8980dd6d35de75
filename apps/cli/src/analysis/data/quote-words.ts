// Model-written from general knowledge.

/** Where a sentence turns to something else, so that either side can stand alone. */
export const turns = ["but", "however", "although", "even though", "whereas", "except that"];

/** Openings that only link a sentence to the one before, and can be dropped. */
export const links = [
  ...["and", "also", "so", "plus", "anyway", "yet", "though", "then", "finally", "lastly", "well", "oh", "ok", "okay"],
  ...["that said", "in addition", "additionally", "besides", "on the other hand", "in fact", "as well as", "or"],
];

/** Openings that lean on an earlier sentence. */
export const danglers = [
  ...["he", "she", "that", "which", "those", "because", "since", "when", "while", "as", "with", "for", "to", "in"],
  ...["probably", "otherwise", "instead", "both", "even", "now", "not only", "at least", "other than", "despite"],
];

/** Signs that the words are a hope, a condition or hearsay, and not the writer's verdict. */
export const suppositions = [
  ...["if", "unless", "hope", "hoped", "hoping", "hopefully", "maybe", "might", "perhaps", "whether", "supposed"],
  ...["wanted", "needed", "looking for", "expected", "expecting", "thought", "worried", "afraid", "at first"],
  ...["reviews", "reviewers", "reviewer", "people", "heard", "said", "says", "claims", "advertised"],
];

/** Signs that the words are about another product. */
export const rivals = [
  ...["my old", "our old", "the old", "my last", "previous", "my other", "another", "others", "other brands"],
  ...["used to", "i had", "had a", "unlike", "most other"],
];
