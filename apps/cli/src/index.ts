export * from "./browser.js";
export { type EncoderOptions, type LoadedEncoder, loadEncoder } from "./encoder/load.js";
export { type InputSummary, type ReadOptions, readReviews, streamReviews } from "./input/read.js";
export { readSentences, type Sentence } from "./input/sentences.js";
