import type { Polarity } from "@reviewsift/nlp-core";
import type { Review } from "../review.js";

/** One feature in one place of one review. */
export interface MentionRecord {
  /** The feature's name in the domain. */
  feature: string;
  polarity: Polarity;
  implicit: boolean;
  /** How likely it is that the words are about this feature. */
  confidence: number;
  /** How likely it is that the polarity is right. */
  polarityConfidence: number;
  field: "text" | "title";
  /** Character offsets into the field: the words that name or imply the feature. */
  start: number;
  end: number;
  /** Character offsets of the sentence that holds them. */
  sentenceStart: number;
  sentenceEnd: number;
}

/** What `extract` keeps of a review: no text, so that a million fit in memory. */
export interface ReviewRecord {
  rating?: number;
  helpful?: number;
  /** Days since 1970-01-01. */
  day?: number;
  /** Whitespace-separated words of the text, as `--max-words` counts them. */
  words: number;
  /** The numbers that `signalsOf` measured on the text, in its order. */
  signals: number[];
  /** Those of the text in order, then those of the title. */
  mentions: MentionRecord[];
}

/**
 * The reviews of one product, in file order. A record is unpacked anew at each call, so go through them and keep
 * numbers; a review's text may be read from disk, so fetch it only for what is shown.
 */
export interface ProductReviews {
  length: number;
  record(index: number): ReviewRecord;
  review(index: number): Review;
}
