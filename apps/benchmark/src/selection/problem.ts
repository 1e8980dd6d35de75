import type { Review, TreeNode } from "@reviewsift/selection";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { ProductResult } from "reviewsift";

/** A review as the command line hands it to the selection library. */
export type Candidate = Required<Review> & { text: string };

/** One product to select from. */
export interface Problem {
  reviews: Candidate[];
  tree: TreeNode[];
}

/** The selection problem of a product that was analysed with `details`. */
export function problemOf({ features, reviews = [] }: ProductResult): Problem {
  return {
    tree: features.map(({ name, parent, whole }) => ({ name, parent, whole })),
    reviews: reviews.map(({ id, text, quality, mentions }) => ({
      id,
      text,
      quality,
      words: text.match(/\S+/g)?.length ?? 0,
      mentions: mentions.map(({ feature, polarity, confidence, polarityConfidence }) => ({
        feature,
        polarity,
        confidence: confidence * polarityConfidence,
      })),
    })),
  };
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
