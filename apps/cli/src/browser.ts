export { type AnalyzeOptions, type AnalyzeResult, analyze, type ReviewInput } from "./analysis/analyze.js";
export type { Domain, DomainFeature, SavedDomains } from "./domain/domain.js";
export { InputError, UsageError } from "./errors.js";
export type { FeatureResult, ProductResult, Result, ReviewResult } from "./result/result.js";
export type { Review, Section } from "./review.js";
