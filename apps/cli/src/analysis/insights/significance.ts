import { errorFunction, gammaln } from "simple-statistics";

/** The chance that a standard normal variable exceeds `z`. */
export function normalTail(z: number): number {
  return (1 - errorFunction(z / Math.SQRT2)) / 2;
}

function logChoose(n: number, k: number): number {
  return gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1);
}

/**
 * Fisher's exact test, one-sided: the chance that `drawn` of `total` items, taken at random, include `hits` or more of
 * the `marked` ones. `hits` must be above the number expected.
 */
export function fisherTail(hits: number, drawn: number, marked: number, total: number): number {
  let term = Math.exp(logChoose(marked, hits) + logChoose(total - marked, drawn - hits) - logChoose(total, drawn));
  let tail = 0;
  for (let k = hits; term > tail * Number.EPSILON; k++) {
    tail += term;
    term *= ((marked - k) * (drawn - k)) / ((k + 1) * (total - marked - drawn + k + 1));
  }
  return tail;
}

/** The findings that stand when the expected share of false ones is held to `rate` (Benjamini and Hochberg, 1995). */
export function discoveries<Finding extends { pValue: number }>(findings: Finding[], rate: number): Finding[] {
  const ranked = findings.toSorted((a, b) => a.pValue - b.pValue);
  const last = ranked.findLastIndex(({ pValue }, rank) => pValue <= (rate * (rank + 1)) / ranked.length);
  return ranked.slice(0, last + 1);
}
