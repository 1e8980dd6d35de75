import type { Document } from "@reviewsift/nlp-core";
import { weightedSum } from "../logistic.js";

/** The paper's weight of recall against precision when it trains the classifier's threshold. */
const paperBeta = 1.8;
/** The paper's search: from -3 to 3 in steps of 0.1. */
const thresholds = Array.from({ length: 61 }, (_, step) => (step - 30) / 10);

/** The predictors of Equation 2: a sentence's numbers of common nouns, adjectives, commas and "and"s. */
export function traitsOf({ tokens }: Document): number[] {
  return [
    tokens.filter(({ tag }) => tag === "NOUN").length,
    tokens.filter(({ tag }) => tag === "ADJ").length,
    tokens.filter(({ word }) => word === ",").length,
    tokens.filter(({ word }) => word === "and").length,
  ];
}

/** Equation 2 of Dosoula et al.: the log-odds that a sentence has several categories. The constant comes first. */
export function severalScore(coefficients: number[], traits: number[]): number {
  return weightedSum(coefficients, [1, ...traits]);
}

/**
 * Precision and recall over categories if detection were perfect, so that only the classifier errs. A sentence
 * wrongly taken to have one category loses the rest; one wrongly taken to have several gains one too many.
 */
export function perfectDetection(several: boolean[], counts: number[]): { precision: number; recall: number } {
  let [right, extra, gold] = [0, 0, 0];
  for (let row = 0; row < counts.length; row++) {
    gold += counts[row];
    right += several[row] ? counts[row] : Math.min(1, counts[row]);
    if (several[row] && counts[row] < 2) extra++;
  }
  return { precision: right / (right + extra), recall: right / gold };
}

/** The threshold on `severalScore` with the best F-beta under perfect detection, given each sentence's category count. */
export function trainSeveralThreshold(scores: number[], counts: number[], beta = paperBeta): number {
  const results = thresholds.map((threshold) => {
    const { precision, recall } = perfectDetection(
      scores.map((score) => score > threshold),
      counts,
    );
    return ((1 + beta ** 2) * precision * recall) / (beta ** 2 * precision + recall);
  });
  return thresholds[results.indexOf(Math.max(...results))];
}
