export { InputError, UsageError } from "./errors.js";
export { type InputSummary, type ReadOptions, readReviews, streamReviews } from "./input/read.js";
export type { Review, Section } from "./review.js";
