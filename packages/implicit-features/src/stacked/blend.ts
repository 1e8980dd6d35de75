import { fitLogistic } from "../logistic.js";

/** The margin of a clear no, which stands in where there are too few rivals. */
const absentRival = -1;
// Round figures near what training files of thousands of sentences give.
const [usualRival, usualSlope] = [-1, 4];
/** How firmly a fit is held to its prior: about as firmly as by twenty sentences. */
const priorPrecision = 5;

/**
 * What each category's probability is worked out from: a constant, the mean margins of its two strongest
 * rivals, and its own margins. The rivals let it learn how many categories a sentence tends to have.
 */
export function blendInputs(margins: number[][]): number[][] {
  const means = margins.map((own) => own.reduce((sum, margin) => sum + margin) / own.length);
  const leaders = [...means.keys()].sort((a, b) => means[b] - means[a]).slice(0, 3);
  return margins.map((own, category) => {
    const [first = absentRival, second = absentRival] = leaders.filter((c) => c !== category).map((c) => means[c]);
    return [1, first, second, ...own];
  });
}

/** Held-out blend inputs of one category, and whether each sentence has it. */
export interface Trials {
  inputs: number[][];
  labels: boolean[];
}

/**
 * Fits the weights that turn blend inputs into calibrated log-odds. Each category starts from a fit to all
 * of them together, and that from a fixed one, so a rare category or a tiny file still gets sane weights.
 */
export function fitBlends(trials: Trials[], scorerCount: number): number[][] {
  const usual = [0, usualRival, 0, ...new Array<number>(scorerCount).fill(usualSlope / scorerCount)];
  const shared = fitLogistic(
    trials.flatMap(({ inputs }) => inputs),
    trials.flatMap(({ labels }) => labels),
    { mean: usual, precision: priorPrecision },
  ).weights;
  return trials.map(
    ({ inputs, labels }) => fitLogistic(inputs, labels, { mean: shared, precision: priorPrecision }).weights,
  );
}
