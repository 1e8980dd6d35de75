import type { Context, Section, Suite } from "../harness/suite.js";
import { betaCurve, coefficientTable, subsampleTable } from "../reproduction/classifier.js";
import { loadCorpus } from "../reproduction/corpus.js";
import { labelFigures } from "../reproduction/labels.js";
import { filterFigure, headline, tTest } from "../reproduction/results.js";
import { validateFilters } from "../reproduction/validation.js";

async function run(context: Context): Promise<Section[]> {
  const corpus = await loadCorpus(context);
  const [runs, subsamples] = context.quick ? [2, 50] : [10, 1000];
  context.log(`${runs} runs of ten-fold validation for each filter`);
  const results = validateFilters(corpus, runs);
  context.log(`${subsamples} regressions`);
  return [
    headline(results),
    ...labelFigures(corpus),
    coefficientTable(corpus),
    subsampleTable(corpus, subsamples),
    betaCurve(corpus),
    filterFigure(results),
    tTest(results),
  ];
}

export const suite: Suite = { about: "The tables and figures of Dosoula et al., beside the published ones", run };
