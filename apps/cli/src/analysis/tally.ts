import type { Counts } from "../result/result.js";
import type { ProductReviews } from "./record.js";

/**
 * How many reviews mention, praise and criticise each feature, in order of first mention. A mention also counts for
 * every ancestor that `parents` gives, and a review counts once on each side however often it says so.
 */
export function tally(reviews: ProductReviews, parents?: Map<string, string | null>): Map<string, Counts> {
  const tallies = new Map<string, { counts: Counts; lastReview: Counts }>();
  for (let index = 0; index < reviews.length; index++) {
    for (const { feature, polarity } of reviews.record(index).mentions) {
      for (let name: string | null | undefined = feature; name; name = parents?.get(name)) {
        let entry = tallies.get(name);
        if (!entry) {
          entry = { counts: noReviews(), lastReview: { reviews: -1, positive: -1, negative: -1 } };
          tallies.set(name, entry);
        }
        const { counts, lastReview } = entry;
        if (lastReview.reviews !== index) counts.reviews++;
        lastReview.reviews = index;
        if (polarity === "neutral") continue;
        if (lastReview[polarity] !== index) counts[polarity]++;
        lastReview[polarity] = index;
      }
    }
  }
  return new Map([...tallies].map(([name, { counts }]) => [name, counts]));
}

/** The counts of a feature that nobody mentions. */
export function noReviews(): Counts {
  return { reviews: 0, positive: 0, negative: 0 };
}
