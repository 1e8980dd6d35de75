import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import type { Subset } from "./subset.js";

// The schedule that Zhang, Weng and Ni (2019) state, which comes to 16,111 steps.
const FIRST_TEMPERATURE = 10_000;
const COOLING = 0.999;
const LAST_TEMPERATURE = 0.001;

/**
 * Simulated annealing (SADRS): swaps a random member for a random open review, keeps a worse set with probability
 * exp(δ / T) (Equation 12), and returns the best set met. The first `fixed` members stay.
 */
export function anneal(subset: Subset, open: readonly number[], fixed: number, random: RandomGenerator): number[] {
  let best = { reviews: [...subset.reviews], value: subset.value };
  for (let temperature = FIRST_TEMPERATURE; temperature > LAST_TEMPERATURE; temperature *= COOLING) {
    const before = subset.value;
    const leaving = subset.removeAt(uniformInt(random, fixed, subset.reviews.length - 1));
    const coming = open[uniformInt(random, 0, open.length - 1)];
    const chance = Math.exp((subset.valueWith(coming) - before) / temperature);
    subset.add(uniformFloat64(random) < chance && subset.admits(coming) ? coming : leaving);
    if (subset.value > best.value) best = { reviews: [...subset.reviews], value: subset.value };
  }
  return best.reviews;
}
