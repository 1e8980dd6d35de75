export { QualityError } from "./error.js";
export type { Review, ReviewList } from "./review.js";
export { type Qualities, type QualityOptions, scoreReviews } from "./score.js";
export { areNearDuplicates, type Fingerprint } from "./text/fingerprint.js";
export { measureText, type Passage, type TextMeasures } from "./text/measure.js";
