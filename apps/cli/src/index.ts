export * from "./browser.js";
export { type InputSummary, type ReadOptions, readReviews, streamReviews } from "./input/read.js";
