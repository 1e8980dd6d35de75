export type { Feature, FeatureMatch } from "./feature.js";
export { createFeatureFinder } from "./finder.js";
export { type LearnFeaturesOptions, learnFeatures } from "./learn.js";
export { mergeSynonyms } from "./merge.js";
