import { type Review, scoreReviews as score } from "@reviewsift/quality";
import type { ProductReviews } from "./record.js";
import { readSignals } from "./signals.js";

function* factsOf(reviews: ProductReviews): Generator<Review> {
  for (let index = 0; index < reviews.length; index++) {
    const { signals, mentions, rating, helpful } = reviews.record(index);
    const { text, opinionWords } = readSignals(signals);
    const features = new Set<string>();
    for (const { feature } of mentions) features.add(feature);
    yield { text, opinionWords, features: features.size, rating, helpful };
  }
}

/** The quality of each of a product's reviews, from 0 to 1. */
export function scoreReviews(reviews: ProductReviews, { paper }: { paper?: boolean }): Float64Array {
  return new Float64Array(score(factsOf(reviews), { method: paper ? "paper" : "substance" }).scores);
}
