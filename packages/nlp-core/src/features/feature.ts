import type { Span } from "../text/document.js";

/** Something that customers discuss, with the other words they use for it. */
export interface Feature {
  name: string;
  /** Synonyms, plurals and misspellings, and verbs as "to ship". Inflections also match without being listed. */
  aliases: string[];
  /** True for a word that names a product as a whole ("dryer", "hotel") and not a part or attribute of one. */
  product?: boolean;
}

/** One feature in one place of a document. */
export interface FeatureMatch extends Span {
  /** The feature's name, whichever alias matched. */
  feature: string;
  /** How likely it is that these words are about the feature, above 0 and up to 1. */
  confidence: number;
  /** True where the feature is a product as a whole. */
  product?: boolean;
}
