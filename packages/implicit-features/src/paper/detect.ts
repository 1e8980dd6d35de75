import type { Document } from "@reviewsift/nlp-core";
import type { Detection } from "../detector.js";
import { strongestWords } from "../model/evidence.js";
import { assignCategories } from "./assign.js";
import { filterWords, scoreCategories } from "./cooccurrence.js";
import type { CooccurrenceModel } from "./model.js";
import { severalScore, traitsOf } from "./several.js";

/** Whether a model lets a sentence have several categories. */
export function allowsSeveral(model: Pick<CooccurrenceModel, "method" | "several">, document: Document): boolean {
  const { method, several } = model;
  return several ? severalScore(several.coefficients, traitsOf(document)) > several.threshold : method === "threshold";
}

/** Detects with a co-occurrence model. A score is that of Equation 1, and no probability. */
export function createCooccurrenceDetector(model: CooccurrenceModel): (documents: Document[]) => Detection[][] {
  const { categories, settings } = model;
  const shares = new Map(model.words);

  function detect(document: Document): Detection[] {
    const words = filterWords(document, settings.filter);
    const scores = scoreCategories(shares, words, categories.length);
    return assignCategories(scores, allowsSeveral(model, document), settings.threshold).map((category) => {
      const strengths = words.map(({ lemma }) => shares.get(lemma)?.[category] ?? 0);
      return {
        name: categories[category],
        score: scores[category],
        evidence: strongestWords(document.text, words, strengths),
      };
    });
  }

  return (documents) => documents.map(detect);
}
