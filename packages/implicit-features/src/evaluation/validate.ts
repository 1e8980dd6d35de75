import type { Detector } from "../detector.js";
import { fixable } from "../errors.js";
import { checkExamples, checkLearnable, documentOf, type Example, textOf } from "../model/example.js";
import { assignFolds } from "./folds.js";
import { type Evaluation, measureCategories } from "./measures.js";

/** Any way to get a detector from labelled sentences. */
export type Learner = (examples: Example[]) => Promise<Detector>;

async function namesFound(detect: Detector, examples: Example[]): Promise<string[][]> {
  if (typeof detect !== "function") {
    throw fixable("bad-detector", "A detector is a function. Make one from a model with `createDetector`.");
  }
  const found = await detect(examples.map(({ text }) => text));
  return found.map((detections) => detections.map(({ name }) => name));
}

/** Measures a detector on labelled sentences. */
export async function evaluateDetector(detect: Detector, examples: Example[]): Promise<Evaluation> {
  checkExamples(examples);
  return measureCategories(
    examples.map(({ categories }) => categories),
    await namesFound(detect, examples),
  );
}

/** Measures a learner on each fold after training on the others, and pools the results. Default: 10 folds. */
export async function crossValidate(
  learn: Learner,
  examples: Example[],
  { folds = 10, seed }: { folds?: number; seed?: number } = {},
): Promise<Evaluation> {
  checkLearnable(examples);
  const texts = examples.map(({ text }) => textOf(text));
  const distinct = new Set(texts).size;
  if (!Number.isInteger(folds) || folds < 2 || folds > distinct) {
    throw fixable(
      "bad-folds",
      `Cannot make ${folds} folds. Choose from 2 to the number of distinct sentences, ${distinct}.`,
    );
  }
  const tagged = examples.map(({ text, categories }) => ({ text: documentOf(text), categories }));
  const foldOf = assignFolds(texts, folds, seed);
  const [gold, found]: string[][][][] = [[], []];
  for (let fold = 0; fold < folds; fold++) {
    const detect = await learn(tagged.filter((_, row) => foldOf[row] !== fold));
    const heldOut = tagged.filter((_, row) => foldOf[row] === fold);
    gold.push(heldOut.map(({ categories }) => categories));
    found.push(await namesFound(detect, heldOut));
  }
  return measureCategories(gold.flat(), found.flat());
}
