import { paper } from "@reviewsift/implicit-features";
import { type Document, tag } from "@reviewsift/nlp-core";
import { paperSentences } from "../categories/data.js";
import type { Context } from "../harness/suite.js";

/** The paper's sentences, with what every part of the reproduction needs of them. Lists are by sentence. */
export interface Corpus {
  categories: string[];
  documents: Document[];
  texts: string[];
  /** Positions in `categories`. */
  labels: number[][];
  counts: number[];
  several: boolean[];
  traits: number[][];
  /** Of Equation 2, fitted on all sentences, as the paper does. */
  coefficients: number[];
  severalScores: number[];
}

/** Reads and tags the paper's data, and fits Equation 2. */
export async function loadCorpus(context: Context): Promise<Corpus> {
  const sentences = await paperSentences(context);
  const categories = [...new Set(sentences.flatMap((sentence) => sentence.categories))].sort();
  const texts = sentences.map(({ text }) => text);
  const documents = texts.map((text) => tag(text));
  const labels = sentences.map((sentence) => sentence.categories.map((name) => categories.indexOf(name)));
  const counts = labels.map(({ length }) => length);
  const several = counts.map((count) => count > 1);
  const traits = documents.map(paper.traitsOf);
  const coefficients = paper.fitSeveral(traits, several);
  const severalScores = traits.map((own) => paper.severalScore(coefficients, own));
  return { categories, documents, texts, labels, counts, several, traits, coefficients, severalScores };
}
