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
  /** Opinions of each feature itself. Words for the whole product are left out: they name nothing to act on. */
  own: Map<string, Sides>;
  /** Opinions of each feature or any under it. */
  total: Map<string, Sides>;
}

/** A feature in a product's tree. */
export interface ProductNode extends TreeNode {
  /** True for a word that names the product, as the root does. */
  whole?: boolean;
}

/** Adds a review to a list, and says whether it was new there. */
function note(reviews: number[], review: number): boolean {
  if (reviews.length > 0 && reviews[reviews.length - 1] === review) return false;
  reviews.push(review);
  return true;
}

/** Reads each record once, since unpacking one costs more than all that is done with it. */
export function gatherEvidence(reviews: ProductReviews, tree: ProductNode[]): Evidence {
  const noSides = (): Sides => ({ positive: [], negative: [] });
  const nodes = new Map(tree.map(({ name, parent }) => [name, { parent, own: noSides(), total: noSides() }]));
  const ratings = new Float64Array(reviews.length);
  const days = new Float64Array(reviews.length);
  for (let index = 0; index < reviews.length; index++) {
    const { rating, day, mentions } = reviews.record(index);
    ratings[index] = rating ?? Number.NaN;
    days[index] = day ?? Number.NaN;
    for (const { feature, polarity } of mentions) {
      let node = nodes.get(feature);
      if (!node || polarity === "neutral") continue;
      note(node.own[polarity], index);
      // A feature that already has this review has passed it on to all above.
      while (node && note(node.total[polarity], index))
        node = node.parent === null ? undefined : nodes.get(node.parent);
    }
  }
  const own = new Map(Array.from(nodes, ([name, node]) => [name, node.own]));
  for (const { name, parent, whole } of tree) if (whole || parent === null) own.delete(name);
  return { ratings, days, own, total: new Map(Array.from(nodes, ([name, node]) => [name, node.total])) };
}
