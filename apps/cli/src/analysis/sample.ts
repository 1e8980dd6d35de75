import type { Product } from "./catalogue.js";

/** About 230,000 tokens. */
export const sampleCharacters = 1_000_000;
/** Steps of this size fill [0, 1) evenly, so any cut-off takes reviews from all over a file. */
const goldenRatio = (Math.sqrt(5) - 1) / 2;

/**
 * The positions of the reviews to learn from, in file order: all of them where they fit the budget.
 *
 * Otherwise a product gives reviews in proportion to the square root of its count, so that a best seller leads but
 * does not drown the rest of the catalogue.
 */
export function drawSample(products: Product[], lengths: number[], budget: number = sampleCharacters): number[] {
  const positions = products.flatMap((product) => product.positions);
  const keys = new Float64Array(positions.length);
  let filled = 0;
  for (const product of products) {
    const crowding = Math.sqrt(product.positions.length);
    for (const position of product.positions) keys[filled++] = ((position * goldenRatio) % 1) * crowding;
  }
  const sample: number[] = [];
  let characters = 0;
  for (const index of positions.map((_, index) => index).sort((a, b) => keys[a] - keys[b])) {
    if (characters >= budget) break;
    sample.push(positions[index]);
    characters += lengths[positions[index]];
  }
  return sample.sort((a, b) => a - b);
}
