import { createDetector, paper, trainModel } from "@reviewsift/implicit-features";
import { createPolarityJudge, type Document } from "@reviewsift/nlp-core";
import type { Baseline } from "./baseline.js";

/** Learns from each sentence's number of categories to say whether a sentence has several. */
type SeveralLearner = (documents: Document[], counts: number[]) => Promise<(document: Document) => Promise<boolean>>;

/** Where F1.8, the paper's measure for its classifier, peaks for calibrated probabilities: near F / (1 + 1.8²). */
const recallThreshold = 0.2;
const judge = createPolarityJudge();

/** The paper's method with another several-features classifier. */
function withClassifier(learnSeveral: SeveralLearner): Baseline {
  return async (documents, names) => {
    const categories = [...new Set(names.flat())];
    const labels = names.map((own) => own.map((name) => categories.indexOf(name)));
    const hasSeveral = await learnSeveral(
      documents,
      names.map(({ length }) => length),
    );
    const wordsOf = (document: Document): Document["tokens"] => paper.filterWords(document, ["NN", "JJ"]);
    const shares = paper.countShares(documents.map(wordsOf), labels, categories.length);
    const scoresOf = (document: Document): number[] =>
      paper.scoreCategories(shares, wordsOf(document), categories.length);
    const threshold = paper.trainThreshold(
      documents.map(scoresOf),
      await Promise.all(documents.map(hasSeveral)),
      labels,
    );
    return async (document) =>
      paper.assignCategories(scoresOf(document), await hasSeveral(document), threshold).map((at) => categories[at]);
  };
}

function hasOppositeSentiments(document: Document): boolean {
  const nouns = document.tokens.flatMap(({ tag, lemma }, from) =>
    tag === "NOUN" || tag === "PRON" ? { feature: lemma, from, to: from + 1, confidence: 1 } : [],
  );
  const polarities = judge(document, nouns).map(({ polarity }) => polarity);
  return polarities.includes("positive") && polarities.includes("negative");
}

/** Equation 2 with a fifth predictor: whether the sentence praises one thing and faults another. */
export const oppositeSentiments: Baseline = withClassifier(async (documents, counts) => {
  const inputsOf = (document: Document): number[] => [
    ...paper.traitsOf(document),
    Number(hasOppositeSentiments(document)),
  ];
  const inputs = documents.map(inputsOf);
  const { weights } = paper.fitLogistic(
    inputs.map((own) => [1, ...own]),
    counts.map((count) => count > 1),
  );
  const threshold = paper.trainSeveralThreshold(
    inputs.map((own) => paper.severalScore(weights, own)),
    counts,
  );
  return async (document) => paper.severalScore(weights, inputsOf(document)) > threshold;
});

/** The stacked method, with its support vector machine on the sentence's words, in place of Equation 2. */
export const strongerClassifier: Baseline = withClassifier(async (documents, counts) => {
  if (counts.every((count) => count > 1)) return async () => true;
  const model = await trainModel(
    documents.map((text, row) => ({ text, categories: counts[row] > 1 ? ["several"] : [] })),
  );
  model.settings.threshold = recallThreshold;
  const detect = createDetector(model);
  return async (document) => (await detect([document]))[0].length > 0;
});
