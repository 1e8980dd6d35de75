export { type JudgedDocument, learnPolarityAxes, type PolarityAxes, refineVerdicts } from "./axes.js";
export { createPolarityJudge } from "./judge.js";
export { learnOpinionWords, type OpinionExample } from "./learn.js";
export { countOpinionWords } from "./lexicon.js";
export { addPhrase, createPhraseTable, entriesOf, matchPhrase, type PhraseTable } from "./phrases.js";
export type { OpinionWord, Polarity, PolarityJudge, ReviewContext, Target, Verdict } from "./polarity.js";
