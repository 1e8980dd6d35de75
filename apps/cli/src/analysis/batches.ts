import type { Product } from "./catalogue.js";

/** Small enough that a batch's tokens die young and a thread is never long deaf; large enough to be worth sending. */
const batchCharacters = 64_000;
/** What a review costs before its first character, so that a batch of one-word reviews is no more work. */
const reviewOverhead = 50;

/**
 * Splits the positions of the products' reviews that are `wanted` into batches of about equal work, in the products'
 * order. `needs` says, for each product, how many batches from the first must be done for it to be complete.
 */
export function schedule(
  products: Product[],
  lengths: number[],
  wanted: (position: number) => boolean,
): { batches: number[][]; needs: number[] } {
  const batches: number[][] = [];
  let room = 0;
  const needs = products.map(({ positions }) => {
    for (const position of positions.filter(wanted)) {
      if (room <= 0) {
        batches.push([]);
        room = batchCharacters;
      }
      batches[batches.length - 1].push(position);
      room -= lengths[position] + reviewOverhead;
    }
    return batches.length;
  });
  return { batches, needs };
}
