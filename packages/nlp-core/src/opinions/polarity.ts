import type { FeatureMatch } from "../features/feature.js";
import type { Document } from "../text/document.js";

/** How the writer feels about a feature. A plain statement is neutral. */
export type Polarity = "positive" | "negative" | "neutral";

/** A match whose polarity is wanted. */
export interface Target extends FeatureMatch {
  /** True where the words imply the feature without naming it; they then often carry the opinion themselves. */
  implicit?: boolean;
  /** The sign that those words have by themselves ("overpriced"), before negation, "too" and the like. */
  prior?: Polarity;
}

/** The sign of a word or idiom, which overrides the built-in one. */
export interface OpinionWord {
  /** In its dictionary form, which also matches its inflections. */
  word: string;
  /** The feature for which it has this sign. Without one, it has it for all. */
  feature?: string;
  polarity: Polarity;
}

/** A stretch of a text, in characters, that is known to list pros or cons. */
export interface Section {
  start: number;
  end: number;
  polarity: Polarity;
}

/** What is known of a review besides its words. */
export interface ReviewContext {
  /** Stars, from 1 to 5. They settle wording that could go either way, and never turn a plain statement into an opinion. */
  rating?: number;
  sections?: Section[];
}

/** The polarity of one target. */
export interface Verdict {
  polarity: Polarity;
  /** How likely it is that the polarity is right, between 0 and 1. */
  confidence: number;
}

/** Gives a verdict for each target of a document, in their order. */
export type PolarityJudge = (document: Document, targets: Target[], context?: ReviewContext) => Verdict[];

/** Each polarity as a number. */
export const SIGNS: Record<Polarity, number> = { positive: 1, negative: -1, neutral: 0 };
