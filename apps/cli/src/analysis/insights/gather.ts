import type { TreeNode } from "@reviewsift/taxonomy";
import type { ProductReviews } from "../record.js";

/** The reviews on each side of a feature, by index, ascending and each once. */
export interface Sides {
  positive: number[];
  negative: number[];
}

/** All that the insights need of a product's reviews. */
export interface Evidence {
  /** By review; NaN where it has none. */
  ratings: Float64Array;
  /** By review, in days since 1970; NaN where it has none. */
  days: Float64Array;
  /** Opinions of each feature itself. The root is left out: it is the product as a whole, not a point about it. */
  own: Map<string, Sides>;
  /** Opinions of each feature or any under it. */
  total: Map<string, Sides>;
}

function note(features: Map<string, Sides>, feature: string, side: keyof Sides, review: number): void {
  let sides = features.get(feature);
  if (!sides) {
    sides = { positive: [], negative: [] };
    features.set(feature, sides);
  }
  if (sides[side].at(-1) !== review) sides[side].push(review);
}

/** Reads each record once, since unpacking one costs more than all that is done with it. */
export function gatherEvidence(reviews: ProductReviews, tree: TreeNode[]): Evidence {
  const parents = new Map(tree.map(({ name, parent }) => [name, parent]));
  const ratings = new Float64Array(reviews.length);
  const days = new Float64Array(reviews.length);
  const own = new Map<string, Sides>();
  const total = new Map<string, Sides>();
  for (let index = 0; index < reviews.length; index++) {
    const { rating, day, mentions } = reviews.record(index);
    ratings[index] = rating ?? Number.NaN;
    days[index] = day ?? Number.NaN;
    for (const { feature, polarity } of mentions) {
      if (polarity === "neutral") continue;
      if (parents.get(feature) !== null) note(own, feature, polarity, index);
      for (let name: string | null | undefined = feature; name; name = parents.get(name)) {
        note(total, name, polarity, index);
      }
    }
  }
  return { ratings, days, own, total };
}
