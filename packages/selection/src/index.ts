export { describeObjective, type ObjectiveTerms } from "./describe.js";
export type { Coverage, SelectedReview } from "./opinions/coverage.js";
export type { Shortfall } from "./request/candidates.js";
export { SelectionError } from "./request/error.js";
export { type SelectOptions, strategyNames } from "./request/options.js";
export type { Mention, Opinion, Polarity, Review, ReviewList, TreeNode } from "./review.js";
export { createSetScorer, type Selection, selectReviews } from "./select.js";
