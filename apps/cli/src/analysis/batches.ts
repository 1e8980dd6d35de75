import type { Product } from "./catalogue.js";

/** Small enough that a batch's tokens die young and a thread is never long deaf; large enough to be worth sending. */
const batchCharacters = 64_000;
/** What a review costs before its first character, so that a batch of one-word reviews is no more work. */
const reviewOverhead = 50;

/** Catalogue positions to extract together. `first` is the product of the first; all are of its category. */
export interface PlannedBatch {
  first: Product;
  positions: number[];
}

/**
 * Splits the products' reviews that are `wanted` into batches of about equal work, in the products' order.
 * `needs` says, for each product, how many batches from the first must be done for it to be complete.
 */
export function schedule(
  products: Product[],
  lengths: number[],
  wanted: (position: number) => boolean,
): { batches: PlannedBatch[]; needs: number[] } {
  const batches: PlannedBatch[] = [];
  const open = new Map<string | undefined, { positions: number[]; room: number }>();
  const needs = products.map((product) => {
    let batch = open.get(product.category);
    for (const position of product.positions.filter(wanted)) {
      if (!batch || batch.room <= 0) {
        batch = { positions: [], room: batchCharacters };
        batches.push({ first: product, positions: batch.positions });
        open.set(product.category, batch);
      }
      batch.positions.push(position);
      batch.room -= lengths[position] + reviewOverhead;
    }
    return batches.length;
  });
  return { batches, needs };
}
