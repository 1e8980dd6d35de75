import { type Document, type Target, tag } from "@reviewsift/nlp-core";
import type { Review } from "../review.js";

/** The text or the title of a review, tagged. */
export interface Passage {
  review: Review;
  field: "text" | "title";
  document: Document;
  /** Set once it is marked. */
  targets?: Target[];
}

/** A passage with the places where it names or implies a feature, in order. */
export interface MarkedPassage extends Passage {
  targets: Target[];
}

/** Tags a review: its text, even if empty, and then its title if it has one. */
export function passagesOf(review: Review): Passage[] {
  const passages: Passage[] = [{ review, field: "text", document: tag(review.text), targets: undefined }];
  if (review.title) passages.push({ review, field: "title", document: tag(review.title), targets: undefined });
  return passages;
}
