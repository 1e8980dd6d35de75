import type { FeatureMatch } from "../features/feature.js";

/** How the writer feels about a feature. A plain statement is neutral. */
export type Polarity = "positive" | "negative" | "neutral";

/** A match whose polarity is wanted. */
export interface Target extends FeatureMatch {
  /** True where the words imply the feature without naming it; they then often carry the opinion themselves. */
  implicit?: boolean;
  /** The sign that those words have by themselves ("overpriced"), before negation, "too" and the like. */
  prior?: Polarity;
}
