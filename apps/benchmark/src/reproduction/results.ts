import { barX, ruleX, tickX } from "@observablehq/plot";
import { mean, tTestTwoSample } from "simple-statistics";
import type { Section } from "../harness/suite.js";
import type { Results, Variant } from "./validation.js";

/** Section 6 of the paper, with the NN+JJ filter. */
const published: [Variant, number][] = [
  ["single", 62.9],
  ["classifier", 64.5],
  ["perfect classifier", 69.3],
];
const [publishedPerfectDetector, publishedT] = [85.2, 12];
const publishedFilters = new Map([
  ["NN+JJ", 64.5],
  ["NN", 64.1],
]);
/** What another tagger and other folds may move a figure by, in points. */
const tolerance = 2.5;

const bestFilter = ({ filters }: Results): Record<Variant, number[]> =>
  filters.get("NN+JJ") as Record<Variant, number[]>;

/** The paper's main figures beside ours. */
export function headline(results: Results): Section {
  const rows = published.map(([variant, figure]) => ({
    variant,
    F1: mean(bestFilter(results)[variant]),
    published: figure,
  }));
  return {
    title: "F1 with the NN+JJ filter",
    method:
      `The mean of ${results.perfectDetector.length} runs of ten-fold validation. As in the paper, Equation 2 is ` +
      "fitted on all sentences, and both thresholds on the training folds.",
    rows: [
      ...rows,
      { variant: "perfect detector", F1: mean(results.perfectDetector), published: publishedPerfectDetector },
    ],
    failures: rows
      .filter((row) => Math.abs(row.F1 - row.published) > tolerance)
      .map((row) => `${row.variant} is more than ${tolerance} points from ${row.published}`),
  };
}

/** Figure 5: every part-of-speech filter, with the two bounds. */
export function filterFigure({ filters, perfectDetector }: Results): Section {
  const rows = Array.from(filters, ([filter, runs]) => ({
    filter,
    single: mean(runs.single),
    classifier: mean(runs.classifier),
    published: publishedFilters.get(filter),
    "perfect classifier": mean(runs["perfect classifier"]),
    "perfect detector": mean(perfectDetector),
  })).sort((a, b) => b.classifier - a.classifier);
  const marks = [
    barX(rows, { y: "filter", x: "classifier", fill: "steelblue", sort: { y: "-x" } }),
    tickX(rows, { y: "filter", x: "perfect classifier", stroke: "red", strokeWidth: 2 }),
    ruleX([mean(perfectDetector)], { stroke: "green", strokeWidth: 2 }),
  ];
  return {
    title: "Figure 5: part-of-speech filters",
    method: "Bars are the paper's method, red ticks a perfect classifier, and the green line a perfect detector.",
    rows,
    plot: { marginLeft: 110, x: { label: "F1" }, marks },
  };
}

/** The two-sample t-test of the runs with the classifier against those without. */
export function tTest(results: Results): Section {
  const { single, classifier } = bestFilter(results);
  return {
    title: "The classifier's gain",
    method:
      "A two-sample t-test over the runs; with ten of each, 2.88 is significant at 1%. The runs share their " +
      "sentences, so this shows that the gain is no accident of the folds, not that it holds on other data.",
    rows: [
      { figure: "gain in points", ours: mean(classifier) - mean(single), published: 1.6 },
      { figure: "t", ours: tTestTwoSample(classifier, single) ?? undefined, published: publishedT },
    ],
  };
}
