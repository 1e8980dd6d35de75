import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { fixable } from "../errors.js";
import { checkSentences } from "../model/example.js";

/** The seed of all random work that is given none. */
export const defaultSeed = 1;

/** The items in a random order that depends on the seed alone. */
export function shuffled<T>(items: Iterable<T>, seed: number): T[] {
  const random = xoroshiro128plus(seed);
  // The first numbers from nearby seeds are alike.
  random.jump();
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = uniformInt(random, 0, last);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

/**
 * Deals texts at random into `count` folds and gives each text's fold, from 0.
 * Copies of a text share a fold, or a method would be tested on what it was trained on.
 */
export function assignFolds(texts: string[], count: number, seed = defaultSeed): number[] {
  checkSentences(texts);
  if (!Number.isInteger(count) || count < 1) throw fixable("bad-folds", `Cannot make ${count} folds. Give a count.`);
  const folds = new Map(shuffled(new Set(texts), seed).map((text, index) => [text, index % count]));
  return texts.map((text) => folds.get(text) as number);
}
