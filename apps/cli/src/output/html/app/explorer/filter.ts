import type { Polarity } from "@reviewsift/nlp-core";
import { nearestStar } from "../../../../analysis/insights/ratings.js";
import type { ProductPage, ShownMention, ShownReview } from "../../contents.js";

/** Which reviews to read. What is absent does not narrow them. */
export interface Filter {
  feature?: string;
  /** Leaves out the features under `feature`. */
  own?: boolean;
  polarity?: Polarity;
  /** A number of stars, or "any" for the reviews that have a rating. */
  stars?: number | "any";
  /** The first and last day, as YYYY-MM-DD. */
  from?: string;
  to?: string;
  search?: string;
}

/** A review that passes a filter. */
export interface Match {
  review: ShownReview;
  /** The mentions asked for. Absent where the filter asks for none, and the whole review matches. */
  mentions?: ShownMention[];
}

/** A feature and all under it. */
function branchOf(features: ProductPage["features"], feature: string): Set<string> {
  const branch = new Set([feature]);
  // A set's loop also visits what is added during it.
  for (const name of branch) for (const child of features) if (child.parent === name) branch.add(child.name);
  return branch;
}

function hasStars({ rating }: ShownReview, { stars }: Filter): boolean {
  return !stars || (rating !== undefined && (stars === "any" || nearestStar(rating) === stars));
}

function isWithin({ date }: ShownReview, { from, to }: Filter): boolean {
  return (!from || (date !== undefined && date >= from)) && (!to || (date !== undefined && date <= to));
}

function certaintyOf({ mentions = [] }: Match): number {
  return mentions.reduce((most, [, , , , , , , , certainty]) => Math.max(most, certainty), 0);
}

/**
 * The reviews that pass a filter, the clearest cases first. Words are searched for in what is shown: the sentences, or
 * else the whole review.
 */
export function findMatches({ features, reviews }: Pick<ProductPage, "features" | "reviews">, filter: Filter): Match[] {
  const names = filter.feature && (filter.own ? new Set([filter.feature]) : branchOf(features, filter.feature));
  const words = filter.search?.toLowerCase().match(/\S+/g) ?? [];
  const hasWords = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));

  const matches = reviews.flatMap((review): Match[] => {
    if (!hasStars(review, filter) || !isWithin(review, filter)) return [];
    if (!names && !filter.polarity) return hasWords(`${review.title ?? ""} ${review.text}`) ? [{ review }] : [];
    const mentions = review.mentions.filter(
      ([feature, polarity, , field, , , sentenceStart, sentenceEnd]) =>
        (!names || names.has(feature)) &&
        (!filter.polarity || polarity === filter.polarity) &&
        hasWords(review[field]?.slice(sentenceStart, sentenceEnd) ?? ""),
    );
    return mentions.length > 0 ? [{ review, mentions }] : [];
  });
  return matches.sort((a, b) => certaintyOf(b) - certaintyOf(a));
}
