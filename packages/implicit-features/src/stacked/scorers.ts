import { fitPeak, peakScore } from "./peak.js";
import type { Reading } from "./reading.js";
import { dot, type Linear, meanLinear, type Sparse } from "./sparse.js";
import { fitSvm, termRelevance } from "./svm.js";

/** Separate views of whether a sentence has one category. They err in different ways, so together they err less. */
export interface Scorers {
  /** Adds up all the sentence's terms. */
  bag: Linear;
  /** Goes by its strongest words. */
  peak: Linear;
  /** Goes by the encoder's vector. */
  meaning?: Linear;
}

/** Log-odds divided by this are on about the scale of a support vector machine's margins. */
const logOddsPerMargin = 3;
// The cost of an error to each machine, chosen by cross-validation on training files of about this size.
const [bagCost, meaningCost, tunedSize] = [0.06, 0.2, 3000];

/** Fits the scorers of one category. `size` is the number of terms, and `dimensions` that of the encoder's vectors. */
export function fitScorers(readings: Reading[], labels: boolean[], size: number, dimensions = 0): Scorers {
  const bags = readings.map(({ bag }) => bag);
  const meanings = readings.flatMap(({ meaning }) => meaning ?? []);
  // With few sentences, each must count for more, or no margin would leave zero.
  const boost = Math.sqrt(tunedSize / readings.length);
  const scorers: Scorers = {
    bag: fitSvm(bags, labels, termRelevance(bags, labels, size), bagCost * boost),
    peak: fitPeak(readings, labels, size),
  };
  if (dimensions === 0) return scorers;
  return { ...scorers, meaning: fitSvm(meanings, labels, new Float64Array(dimensions).fill(1), meaningCost * boost) };
}

/** The scorers whose weights are the means of these. */
export function meanScorers(all: Scorers[]): Scorers {
  const meanings = all.flatMap(({ meaning }) => meaning ?? []);
  return {
    bag: meanLinear(all.map(({ bag }) => bag)),
    peak: meanLinear(all.map(({ peak }) => peak)),
    meaning: meanings.length > 0 ? meanLinear(meanings) : undefined,
  };
}

/** Each scorer's margin for a sentence: above 0 for the category, below 0 against. */
export function marginsOf({ bag, peak, meaning }: Scorers, reading: Reading): number[] {
  const margins = [bag.bias + dot(bag.weights, reading.bag), peakScore(peak, reading) / logOddsPerMargin];
  return meaning ? [...margins, meaning.bias + dot(meaning.weights, reading.meaning as Sparse)] : margins;
}

/** How much one word of a sentence adds to a category's margins by its terms. */
export function wordStrength({ bag, peak }: Scorers, { sequence, starts }: Reading, word: number): number {
  const [from, to] = [starts[word], starts[word + 1]];
  return dot(bag.weights, sequence, from, to) + dot(peak.weights, sequence, from, to) / logOddsPerMargin;
}
