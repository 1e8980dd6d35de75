import { boxY, line, ruleX, selectLast, text } from "@observablehq/plot";
import { assignFolds, paper } from "@reviewsift/implicit-features";
import { errorFunction, mean, median, sampleStandardDeviation } from "simple-statistics";
import type { Section } from "../harness/suite.js";
import type { Corpus } from "./corpus.js";

/** Tables 1 and 2 of the paper. */
const published = [
  { predictor: "constant", coefficient: -3.019479, p: 0 },
  { predictor: "nouns", coefficient: 0.116899, p: 0.0002, mean: 0.117361, median: 0.11768, deviation: 0.011342 },
  { predictor: "adjectives", coefficient: 0.33553, p: 0, mean: 0.335538, median: 0.33536, deviation: 0.014345 },
  { predictor: "commas", coefficient: 0.216417, p: 0.0004, mean: 0.216409, median: 0.21672, deviation: 0.023185 },
  { predictor: "and", coefficient: 0.399415, p: 0, mean: 0.399507, median: 0.39892, deviation: 0.023409 },
];

/** Table 1: the coefficients of Equation 2, with the p-values of Wald tests. */
export function coefficientTable({ traits, several, coefficients }: Corpus): Section {
  const { weights, standardErrors } = paper.fitLogistic(
    traits.map((own) => [1, ...own]),
    several,
  );
  return {
    title: "Table 1: coefficients of Equation 2",
    method:
      "Fitted by ml-logistic-regression on all sentences. Newton's method checks that fit and gives the p-values.",
    digits: 4,
    rows: published.map(({ predictor, coefficient, p }, at) => ({
      predictor,
      coefficient: coefficients[at],
      "by Newton": weights[at],
      published: coefficient,
      "p-value": (1 - errorFunction(Math.abs(weights[at] / standardErrors[at]) / Math.SQRT2)).toFixed(4),
      "published p": p.toFixed(4),
    })),
  };
}

/** Table 2 and Figure 3: how far the coefficients move between subsamples. */
export function subsampleTable({ texts, traits, several }: Corpus, subsamples: number): Section {
  const inputs = traits.map((own) => [1, ...own]);
  const fits = Array.from({ length: subsamples }, (_, seed) => {
    const folds = assignFolds(texts, 10, seed);
    const isKept = (_: unknown, row: number): boolean => folds[row] > 0;
    return paper.fitLogistic(inputs.filter(isKept), several.filter(isKept)).weights;
  });
  const predictors = published.map((row, at) => ({ ...row, values: fits.map((weights) => weights[at]) })).slice(1);
  const points = predictors.flatMap(({ predictor, values }) =>
    values.map((coefficient) => ({ predictor, coefficient })),
  );
  return {
    title: "Table 2 and Figure 3: coefficients on subsamples",
    method: `${subsamples} fits by Newton's method, each on a random 90% of the sentences.`,
    digits: 4,
    rows: predictors.map(({ values, ...row }) => ({
      predictor: row.predictor,
      mean: mean(values),
      "published mean": row.mean,
      median: median(values),
      "published median": row.median,
      deviation: sampleStandardDeviation(values),
      "published deviation": row.deviation,
    })),
    plot: { marks: [boxY(points, { x: "predictor", y: "coefficient" })] },
  };
}

/** Figure 4: the classifier's precision and recall when its threshold is trained for each F-beta. */
export function betaCurve({ severalScores, counts }: Corpus): Section {
  const rows = Array.from({ length: 15 }, (_, step) => {
    const beta = (step + 1) / 5;
    const threshold = paper.trainSeveralThreshold(severalScores, counts, beta);
    const { precision, recall } = paper.perfectDetection(
      severalScores.map((score) => score > threshold),
      counts,
    );
    return { beta, threshold, precision: 100 * precision, recall: 100 * recall };
  });
  const curves = (["precision", "recall"] as const).flatMap((measure) => [
    line(rows, { x: "beta", y: measure }),
    text(rows, selectLast({ x: "beta", y: measure, text: () => measure, textAnchor: "start", dx: 6 })),
  ]);
  return {
    title: "Figure 4: the classifier for each beta",
    method: "With perfect detection, so that only the classifier errs. The paper settles on 1.8.",
    rows,
    plot: { marginRight: 60, y: { label: "%" }, marks: [...curves, ruleX([1.8], { stroke: "gray" })] },
  };
}
