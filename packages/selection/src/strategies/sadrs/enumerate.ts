import type { Subset } from "./subset.js";

/** The number of ways to choose `size` of `count`. */
export function countSets(count: number, size: number): number {
  let sets = 1;
  for (let chosen = 1; chosen <= size; chosen++) sets *= (count - size + chosen) / chosen;
  return sets;
}

/** Tries every way to bring the subset up to `size` from the open reviews, and returns the best. */
export function enumerate(subset: Subset, open: readonly number[], size: number): number[] {
  let best = { reviews: [...subset.reviews], value: -1 };
  function extend(from: number): void {
    const places = size - subset.reviews.length;
    for (let at = from; at <= open.length - places; at++) {
      const review = open[at];
      if (places === 1) {
        const value = subset.valueWith(review);
        if (value > best.value && subset.admits(review)) best = { reviews: [...subset.reviews, review], value };
      } else if (subset.admits(review)) {
        subset.add(review);
        extend(at + 1);
        subset.removeAt(subset.reviews.length - 1);
      }
    }
  }
  extend(0);
  return best.reviews;
}
