export { hyponyms, type Link, linkedSenses, related } from "./links.js";
export { isWord, nounClasses, type Sense, senses } from "./senses.js";
export { describeSense, hypernyms, type Relative, synonyms } from "./synsets.js";
