import { type Review, scoreReviews as score } from "@reviewsift/quality";
import type { ProductReviews, ReviewRecord } from "./record.js";
import { readSignals } from "./signals.js";

function factsOf({ signals, mentions, rating, helpful }: ReviewRecord): Review {
  const { text, opinionWords } = readSignals(signals);
  const features = new Set<string>();
  for (const { feature } of mentions) features.add(feature);
  return { text, opinionWords, features: features.size, rating, helpful };
}

/** The quality of each of a product's reviews, from 0 to 1. */
export function scoreReviews(reviews: ProductReviews, { paper }: { paper?: boolean }): Float64Array {
  const facts = { length: reviews.length, at: (index: number): Review => factsOf(reviews.record(index)) };
  return new Float64Array(score(facts, { method: paper ? "paper" : "substance" }).scores);
}
