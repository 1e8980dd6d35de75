import type { Review, TreeNode } from "@reviewsift/selection";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { AnalyzeResult } from "reviewsift";

/** A review as the command line hands it to the selection library. */
export type Candidate = Required<Review> & { text: string };

/** One product to select from. */
export interface Problem {
  product: string;
  reviews: Candidate[];
  tree: TreeNode[];
}

/** The selection problem of each product of an analysis that was run with `details`. */
export function problemsOf({ products, domains }: AnalyzeResult): Problem[] {
  const known = domains.domains.flatMap(({ features }) => features);
  const wholes = new Set(["product", ...known.filter(({ product }) => product).map(({ name }) => name)]);
  return products.map(({ id, features, reviews = [] }) => ({
    product: id,
    tree: features.map(({ name, parent }) => ({ name, parent, whole: wholes.has(name) })),
    reviews: reviews.map(({ id, text, quality, mentions }) => ({
      id,
      text,
      quality,
      words: text.match(/\S+/g)?.length ?? 0,
      mentions: mentions.map(({ feature, polarity, certainty }) => ({ feature, polarity, confidence: certainty })),
    })),
  }));
}

/** A seeded stream of numbers from 0 up to 1. */
export function createRandom(seed: number): () => number {
  const generator = xoroshiro128plus(seed);
  // The generator's first numbers follow a small seed closely.
  generator.jump();
  return () => uniformFloat64(generator);
}

/** As many words as k average reviews have. */
export function budgetOf(reviews: Candidate[], k: number): number {
  return Math.round((k * reviews.reduce((sum, { words }) => sum + words, 0)) / reviews.length);
}
