import { assignFolds, paper } from "@reviewsift/implicit-features";
import type { Token } from "@reviewsift/nlp-core";
import { mean } from "simple-statistics";
import type { Corpus } from "./corpus.js";

/** Who says whether a sentence has several features: nobody, Equation 2, or the labels. */
export type Variant = "single" | "classifier" | "perfect classifier";

/** Mean F1 over the folds in percent, for each run. */
export interface Results {
  filters: Map<string, Record<Variant, number[]>>;
  /** It needs no words, so no filter changes it. */
  perfectDetector: number[];
}

interface Fold {
  training: number[];
  tests: number[];
  /** Each variant's answer for every sentence of the corpus. */
  several: Record<Variant, boolean[]>;
}

const foldCount = 10;
/** Every subset of the four word classes. The empty one stands for no filter. */
const filters = Array.from({ length: 2 ** paper.wordClasses.length }, (_, bits) =>
  paper.wordClasses.filter((_, at) => bits & (1 << at)),
);

const pick = <T>(items: T[], rows: number[]): T[] => rows.map((row) => items[row]);

function foldsOf({ texts, counts, several, severalScores }: Corpus, seed: number): Fold[] {
  const folds = assignFolds(texts, foldCount, seed);
  const rows = [...texts.keys()];
  return Array.from({ length: foldCount }, (_, fold) => {
    const training = rows.filter((row) => folds[row] !== fold);
    const threshold = paper.trainSeveralThreshold(pick(severalScores, training), pick(counts, training));
    return {
      training,
      tests: rows.filter((row) => folds[row] === fold),
      several: {
        single: rows.map(() => false),
        classifier: severalScores.map((score) => score > threshold),
        "perfect classifier": several,
      },
    };
  });
}

/** Counts and scores once for a fold, and gives the F1 of any variant on it. */
function testFold({ labels, categories }: Corpus, words: Token[][], fold: Fold): (variant: Variant) => number {
  const trainingLabels = pick(labels, fold.training);
  const shares = paper.countShares(pick(words, fold.training), trainingLabels, categories.length);
  const scores = words.map((own) => paper.scoreCategories(shares, own, categories.length));
  return (variant) => {
    const several = fold.several[variant];
    const threshold = paper.trainThreshold(pick(scores, fold.training), pick(several, fold.training), trainingLabels);
    let [right, saidOrGold] = [0, 0];
    for (const row of fold.tests) {
      const said = paper.assignCategories(scores[row], several[row], threshold);
      right += said.filter((category) => labels[row].includes(category)).length;
      saidOrGold += said.length + labels[row].length;
    }
    return (200 * right) / saidOrGold;
  };
}

function perfectDetectorF1({ counts }: Corpus, { tests, several }: Fold): number {
  const { precision, recall } = paper.perfectDetection(pick(several.classifier, tests), pick(counts, tests));
  return (200 * precision * recall) / (precision + recall);
}

/** Runs of ten-fold validation for each part-of-speech filter, all filters on the same folds. */
export function validateFilters(corpus: Corpus, runCount: number): Results {
  const runs = Array.from({ length: runCount }, (_, run) => foldsOf(corpus, run + 1));
  const results: Results["filters"] = new Map();
  for (const filter of filters) {
    const words = corpus.documents.map((document) => paper.filterWords(document, filter));
    const own: Record<Variant, number[]> = { single: [], classifier: [], "perfect classifier": [] };
    for (const folds of runs) {
      const tested = folds.map((fold) => testFold(corpus, words, fold));
      for (const [variant, f1s] of Object.entries(own)) f1s.push(mean(tested.map((f1Of) => f1Of(variant as Variant))));
    }
    results.set(filter.join("+") || "all words", own);
  }
  return {
    filters: results,
    perfectDetector: runs.map((folds) => mean(folds.map((fold) => perfectDetectorF1(corpus, fold)))),
  };
}
