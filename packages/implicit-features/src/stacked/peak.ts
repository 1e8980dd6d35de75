import { sigmoid } from "../logistic.js";
import type { Reading } from "./reading.js";
import { dot, type Linear } from "./sparse.js";

// Chosen by cross-validation on training data. Stopping after few passes is what keeps the weights small.
const passes = 3;
const rate = 0.5;
const biasRate = 0.02;
const damping = 0.3;
/** Gives a sentence of twenty neutral words a chance of about one in four. */
const firstBias = -4;
/** A word with less of the blame than this is not worth an update. */
const leastBlame = 0.01;

/** Fills `strengths` with the exponential of each word's score, and returns their sum. */
function weighWords(weights: ArrayLike<number>, { sequence, starts }: Reading, strengths: number[]): number {
  // Starts as if at one neutral word, so that a sentence with none has a finite score.
  let sum = 1;
  for (let word = 0; word + 1 < starts.length; word++) {
    strengths[word] = Math.exp(dot(weights, sequence, starts[word], starts[word + 1]));
    sum += strengths[word];
  }
  return sum;
}

/** The log-odds of a category by its strongest words: a soft maximum, which a long sentence does not dilute. */
export function peakScore({ bias, weights }: Linear, reading: Reading): number {
  return bias + Math.log(weighWords(weights, reading, []));
}

/** Fits `peakScore` by logistic loss and AdaGrad. Readings should come in random order. */
export function fitPeak(readings: Reading[], labels: boolean[], size: number): Linear {
  const weights = new Float64Array(size);
  const squares = new Float64Array(size).fill(damping);
  const strengths: number[] = [];
  let bias = firstBias;
  for (let pass = 0; pass < passes; pass++) {
    for (const [row, reading] of readings.entries()) {
      const sum = weighWords(weights, reading, strengths);
      const error = sigmoid(bias + Math.log(sum)) - Number(labels[row]);
      const {
        starts,
        sequence: { ids, values },
      } = reading;
      bias -= biasRate * error;
      for (let word = 0; word + 1 < starts.length; word++) {
        const blame = (error * strengths[word]) / sum;
        if (Math.abs(blame) < leastBlame) continue;
        for (let at = starts[word]; at < starts[word + 1]; at++) {
          const gradient = blame * values[at];
          squares[ids[at]] += gradient * gradient;
          weights[ids[at]] -= (rate * gradient) / Math.sqrt(squares[ids[at]]);
        }
      }
    }
  }
  return { bias, weights };
}
