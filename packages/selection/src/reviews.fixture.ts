import fc from "fast-check";
import type { Review, SelectOptions, TreeNode } from "./index.js";
import { selectReviews } from "./index.js";

/** A review from shorthand such as "lid+ spout- base+0.4", where a number is a confidence. */
export function review(opinions: string, more: Partial<Review> = {}): Review {
  const mentions = [...opinions.matchAll(/(\w+)([+-])([\d.]*)/g)].map(([, feature, sign, confidence]) => ({
    feature,
    polarity: sign === "+" ? ("positive" as const) : ("negative" as const),
    confidence: confidence ? Number(confidence) : undefined,
  }));
  return { mentions, words: 20, ...more };
}

export const times = (count: number, opinions: string, more?: Partial<Review>) =>
  Array.from({ length: count }, () => review(opinions, more));

export const picked = (reviews: Review[], options?: SelectOptions) =>
  selectReviews(reviews, options).picks.map(({ index }) => index);

export const tree: TreeNode[] = [
  { name: "kettle", parent: null },
  { name: "item", parent: "kettle", whole: true },
  { name: "lid", parent: "kettle" },
  { name: "hinge", parent: "lid" },
  { name: "latch", parent: "lid" },
  { name: "base", parent: "kettle" },
  { name: "cord", parent: "base" },
  { name: "plug", parent: "cord" },
  { name: "price", parent: "kettle" },
  { name: "noise", parent: "kettle" },
];

const fraction = fc.integer({ min: 1, max: 100 }).map((percent) => percent / 100);

/** Reviews that each hold at least one specific opinion. */
export const anyReviews = (minLength: number, maxLength: number) =>
  fc
    .array(
      fc.record({
        mentions: fc.array(
          fc.record({
            feature: fc.constantFrom(...tree.slice(2).map(({ name }) => name)),
            polarity: fc.constantFrom("positive" as const, "negative" as const),
            confidence: fraction,
          }),
          { minLength: 1, maxLength: 5 },
        ),
        quality: fraction,
        words: fc.integer({ min: 3, max: 150 }),
      }),
      { minLength, maxLength, size: "max" },
    )
    .map((reviews) => reviews.map((each, index) => ({ ...each, id: `r${index}` })));
