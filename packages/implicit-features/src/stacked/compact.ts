import type { Classifier, StackedModel } from "./model.js";
import type { Linear } from "./sparse.js";

/** A term whose weights all stay under this changes no decision. */
const leastWeight = 0.01;

/** Three decimals, and never the -0 that JSON would lose. */
export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}

/** Drops the terms that no category uses and rounds the weights, so that the saved model is small. */
export function compact(terms: string[], classifiers: Classifier[]): Pick<StackedModel, "terms" | "classifiers"> {
  const lexical = classifiers.flatMap(({ bag, peak }) => [bag.weights, peak.weights]);
  const kept = [...terms.keys()].filter((id) => lexical.some((weights) => Math.abs(weights[id]) >= leastWeight));
  const shrink = ({ bias, weights }: Linear, ids = Array.from(weights, (_, id) => id)): Linear => ({
    bias: rounded(bias),
    weights: ids.map((id) => rounded(weights[id])),
  });
  return {
    terms: kept.map((id) => terms[id]),
    classifiers: classifiers.map(({ blend, bag, peak, meaning }) => ({
      blend: blend.map(rounded),
      bag: shrink(bag, kept),
      peak: shrink(peak, kept),
      ...(meaning && { meaning: shrink(meaning) }),
    })),
  };
}
