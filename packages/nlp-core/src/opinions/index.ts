export { countOpinionWords } from "./lexicon.js";
export type { Polarity, Target } from "./polarity.js";
