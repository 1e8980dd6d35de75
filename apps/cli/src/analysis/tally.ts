import type { TreeNode } from "@reviewsift/taxonomy";
import type { Counts } from "../result/result.js";
import type { ProductReviews } from "./record.js";

/** The reviews that mention, praise and criticise a feature, by index. Each is there once, however often it says so. */
export type Sides = Record<keyof Counts, number[]>;

/** What the counts and the insights need of a product's reviews. */
export interface Tally {
  /** By review; NaN where it has none. */
  ratings: Float64Array;
  /** By review, in days since 1970; NaN where it has none. */
  days: Float64Array;
  /** Of each feature itself, in order of first mention. The lists ascend. */
  own: Map<string, Sides>;
}

function note(reviews: number[], review: number): void {
  if (reviews.length === 0 || reviews[reviews.length - 1] !== review) reviews.push(review);
}

/** Reads each record once, since unpacking one costs more than all that is done with it. */
export function tally(reviews: ProductReviews): Tally {
  const own = new Map<string, Sides>();
  const ratings = new Float64Array(reviews.length);
  const days = new Float64Array(reviews.length);
  for (let index = 0; index < reviews.length; index++) {
    const { rating, day, mentions } = reviews.record(index);
    ratings[index] = rating ?? Number.NaN;
    days[index] = day ?? Number.NaN;
    for (let at = 0; at < mentions.length; at++) {
      const { feature, polarity } = mentions[at];
      let sides = own.get(feature);
      if (!sides) {
        sides = { reviews: [], positive: [], negative: [] };
        own.set(feature, sides);
      }
      note(sides.reviews, index);
      if (polarity !== "neutral") note(polarity === "positive" ? sides.positive : sides.negative, index);
    }
  }
  return { ratings, days, own };
}

/** The reviews that are in any of the lists. `seen` has a place for each review, and is all 0 before and after. */
function unionOf(lists: number[][], seen: Uint8Array): number[] {
  const union: number[] = [];
  for (const list of lists) {
    for (let at = 0; at < list.length; at++) {
      if (seen[list[at]] === 0) union.push(list[at]);
      seen[list[at]] = 1;
    }
  }
  for (let at = 0; at < union.length; at++) seen[union[at]] = 0;
  return union;
}

/** The sides of each feature of a tree together with all those under it, in no order. */
export function totalsOf({ own, ratings }: Tally, tree: TreeNode[]): Map<string, Sides> {
  const nodes = new Map<string | null, { parent: string | null; members: Sides[] }>();
  for (const { name, parent } of tree) nodes.set(name, { parent, members: [] });
  own.forEach((sides, name) => {
    for (let node = nodes.get(name); node; node = nodes.get(node.parent)) node.members.push(sides);
  });
  const seen = new Uint8Array(ratings.length);
  const totals = new Map<string, Sides>();
  for (const { name } of tree) {
    const members = nodes.get(name)?.members ?? [];
    const join = (side: keyof Sides): number[] =>
      unionOf(
        members.map((sides) => sides[side]),
        seen,
      );
    const isLeaf = members.length === 1;
    totals.set(
      name,
      isLeaf ? members[0] : { reviews: join("reviews"), positive: join("positive"), negative: join("negative") },
    );
  }
  return totals;
}

/** How many reviews are on each side. Without sides, nobody mentions the feature. */
export function countsOf(sides: Sides | undefined): Counts {
  return {
    reviews: sides?.reviews.length ?? 0,
    positive: sides?.positive.length ?? 0,
    negative: sides?.negative.length ?? 0,
  };
}
