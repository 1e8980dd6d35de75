export type { Feature, FeatureMatch } from "./feature.js";
