import type { TextMeasures } from "./text/measure.js";

/** What is known of a review. Every field is optional: a dimension that no review has is left out of the score. */
export interface Review {
  /** The text, or what `measureText` made of it. */
  text?: string | TextMeasures;
  /** How many different features it mentions. */
  features?: number;
  /** How many opinion words it has. */
  opinionWords?: number;
  /** Its stars. The `substance` method takes them to be out of five. */
  rating?: number;
  /** How many readers voted it helpful. */
  helpful?: number;
}

/** An array of reviews, or anything that fetches them by position, so that a million need not be objects at once. */
export interface ReviewList<R extends Review = Review> {
  readonly length: number;
  at(position: number): R | undefined;
}
