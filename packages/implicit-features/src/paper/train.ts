import type { TrainingSet } from "../model/example.js";
import { formatVersion } from "../model/head.js";
import { trainThreshold } from "./assign.js";
import { countShares, filterWords, scoreCategories, type WordClass } from "./cooccurrence.js";
import { allowsSeveral } from "./detect.js";
import { fitSeveral } from "./fit-several.js";
import type { CooccurrenceModel } from "./model.js";
import { severalScore, trainSeveralThreshold, traitsOf } from "./several.js";

/** The filter that the paper found best. */
const filter: WordClass[] = ["NN", "JJ"];

function trainClassifier({ documents, labels }: TrainingSet): CooccurrenceModel["several"] {
  const traits = documents.map(traitsOf);
  const counts = labels.map(({ length }) => length);
  const coefficients = fitSeveral(
    traits,
    counts.map((count) => count > 1),
  );
  const scores = traits.map((own) => severalScore(coefficients, own));
  return { coefficients, threshold: trainSeveralThreshold(scores, counts) };
}

/** Trains a co-occurrence method. Unlike the paper, it fits Equation 2 on the training data alone. */
export function trainCooccurrence(set: TrainingSet, method: CooccurrenceModel["method"]): CooccurrenceModel {
  const { documents, categories, labels } = set;
  const sentences = documents.map((document) => filterWords(document, filter));
  const shares = countShares(sentences, labels, categories.length);
  const several = method === "paper" ? trainClassifier(set) : undefined;
  const threshold = trainThreshold(
    sentences.map((words) => scoreCategories(shares, words, categories.length)),
    documents.map((document) => allowsSeveral({ method, several }, document)),
    labels,
  );
  return {
    formatVersion,
    method,
    categories,
    settings: { threshold, filter: [...filter] },
    ...(several && { several }),
    words: [...shares].filter(([, own]) => own.some((share) => share > 0)),
  };
}
