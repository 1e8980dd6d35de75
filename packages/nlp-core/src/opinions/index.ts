export { createPolarityJudge } from "./judge.js";
export { learnOpinionWords, type OpinionExample } from "./learn.js";
export { countOpinionWords } from "./lexicon.js";
export type { OpinionWord, Polarity, PolarityJudge, ReviewContext, Target, Verdict } from "./polarity.js";
