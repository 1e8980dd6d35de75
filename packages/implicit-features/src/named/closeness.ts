import { fitLogistic, weightedSum } from "../logistic.js";

// Log-odds from a constant, closeness to the category's sentences and closeness to its name. The mean is about
// what restaurant and laptop categories are fitted to when only the name counts, and serves where there is no fit.
const PRIOR = { mean: [-4, 0, 12], precision: 0.05 };
/** With fewer sentences than this on either side, their mean says more about them than about the category. */
const LEAST_EXAMPLES = 10;

function meanOf(vectors: Float32Array[]): number[] {
  const mean = new Array<number>(vectors[0].length).fill(0);
  for (const vector of vectors) for (let i = 0; i < mean.length; i++) mean[i] += vector[i] / vectors.length;
  return mean;
}

/**
 * Learns the log-odds of a category from a sentence's vector, given the sentences that word clues put in it.
 * One direction is all that is learned: a model with more freedom would repeat the clues' mistakes.
 */
export function learnCloseness(
  nameVector: Float32Array,
  vectors: Float32Array[],
  hasClues: boolean[],
): (vector: Float32Array) => number {
  const name = Array.from(nameVector);
  const members = vectors.filter((_, i) => hasClues[i]);
  if (Math.min(members.length, vectors.length - members.length) < LEAST_EXAMPLES) {
    return (vector) => weightedSum(PRIOR.mean, [1, 0, weightedSum(name, vector)]);
  }
  const centre = meanOf(vectors);
  const direction = meanOf(members).map((value, i) => value - centre[i]);
  const [origin, length] = [weightedSum(direction, centre), Math.hypot(...direction) || 1];
  const inputsOf = (vector: Float32Array): number[] => [
    1,
    (weightedSum(direction, vector) - origin) / length,
    weightedSum(name, vector),
  ];
  const { weights } = fitLogistic(vectors.map(inputsOf), hasClues, PRIOR);
  return (vector) => weightedSum(weights, inputsOf(vector));
}
