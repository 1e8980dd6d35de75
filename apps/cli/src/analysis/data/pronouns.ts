// Model-written from general knowledge.

/** Words that carry on talking about a thing from the sentence before. */
export const backReferences = new Set(["it", "its", "they", "them"]);

/** Words that mean the product itself when a review opens with them. */
export const pointers = new Set(["this", "these"]);

/** Verbs whose subject need stand for nothing: "it was Tuesday", "it snowed", "this is a story". */
export const impersonalVerbs = new Set(["be", "seem", "happen", "rain", "snow", "hail", "drizzle", "thunder"]);
