import type { Document, Tag, Token } from "@reviewsift/nlp-core";
import type { Detection, Encoder } from "../detector.js";
import { sigmoid, weightedSum } from "../logistic.js";
import { strongestWords } from "../model/evidence.js";
import { blendInputs } from "./blend.js";
import { checkEncoder, encodeAll } from "./encoding.js";
import type { StackedModel } from "./model.js";
import { createReader } from "./reading.js";
import { marginsOf, wordStrength } from "./scorers.js";
import type { Linear } from "./sparse.js";
import { wordsOf } from "./words.js";

const grammarTags = new Set<Tag>(["ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ"]);
/** A word that adds less than this to a category's margins is there by chance. */
const leastStrength = 0.05;

/** A parsed list may hold each number as an object of its own. */
const packed = ({ bias, weights }: Linear): Linear => ({ bias, weights: Float64Array.from(weights) });

const isContent = ({ tag }: Token): boolean => !grammarTags.has(tag);

/**
 * Detects with a stacked model. A category needs both a probability over the threshold and a content word that
 * speaks for it, so that being common in the training data is never enough.
 */
export function createStackedDetector(
  model: StackedModel,
  encoder: Encoder | undefined,
): (documents: Document[]) => Promise<Detection[][]> {
  const { terms, categories, settings } = model;
  const classifiers = model.classifiers.map(({ blend, bag, peak, meaning }) => {
    return { blend, bag: packed(bag), peak: packed(peak), meaning: meaning && packed(meaning) };
  });
  const ids = new Map(terms.map((term, id) => [term, id]));
  const read = createReader((term) => ids.get(term));
  let checked: Promise<void> | undefined;

  function detect(text: string, words: Token[], vectors?: Map<string, Float32Array>): Detection[] {
    const reading = read(words, vectors?.get(text));
    const inputs = blendInputs(classifiers.map((classifier) => marginsOf(classifier, reading)));
    return classifiers.flatMap((classifier, category) => {
      const score = sigmoid(weightedSum(classifier.blend, inputs[category]));
      if (score < settings.threshold) return [];
      const strengths = words.map((token, at) => {
        const vector = vectors?.get(token.word);
        const likeness = vector && classifier.meaning ? weightedSum(classifier.meaning.weights, vector) : 0;
        const strength = wordStrength(classifier, reading, at) + likeness;
        return isContent(token) && strength >= leastStrength ? strength : 0;
      });
      const evidence = strongestWords(text, words, strengths);
      return evidence.length > 0 ? [{ name: categories[category], score, evidence }] : [];
    });
  }

  /** Vectors of the sentences, and of their words alone, so that a word unseen in training can be evidence. */
  async function encode(documents: Document[], words: Token[][]): Promise<Map<string, Float32Array> | undefined> {
    if (!encoder) return undefined;
    checked ??= checkEncoder(encoder, model);
    await checked;
    const contentWords = words.flat().filter(isContent);
    return encodeAll(encoder, [...documents.map(({ text }) => text), ...contentWords.map(({ word }) => word)]);
  }

  return async (documents) => {
    const words = documents.map(wordsOf);
    const vectors = await encode(documents, words);
    return documents.map(({ text }, at) => detect(text, words[at], vectors));
  };
}
