import type { Document, FeatureMatch } from "@reviewsift/nlp-core";
import type { Detection, Detector, Encoder, Evidence } from "../detector.js";
import { sigmoid } from "../logistic.js";
import { checkSentences, documentOf, textOf } from "../model/example.js";
import { encodeAll } from "../stacked/encoding.js";
import { learnAssociations } from "./associations.js";
import { checkCategories, type NamedCategory } from "./category.js";
import { learnCloseness } from "./closeness.js";
import { type ClueFinder, chanceOf, knownClues, withWords } from "./clues.js";

/** Settings of `learnNamedDetector`. */
export interface NamedOptions {
  /** Adds the likeness of whole sentences to the evidence of their words. */
  encoder?: Encoder;
  /** Called with the part of the work that is done, from 0 to 1. */
  onProgress?: (fraction: number) => void;
  signal?: AbortSignal;
}

/** About 300,000 tokens of text. More changes little that is learned. */
const SAMPLE_CHARACTERS = 1_400_000;
/** Enough for a mean and three weights, and encoding is slow. */
const ENCODED_SENTENCES = 3000;
/** A category is reported from this score up. */
const THRESHOLD = 0.5;
// Chosen on restaurant and laptop sentences. Words miss a category now and then, so their silence is no veto.
const CHANCE_WITHOUT_CLUES = 0.1;
const ENCODER_BIAS = 0.25;

/** An even spread of the items, of about the given share of them. */
function thin<Item>(items: Item[], share: number): Item[] {
  return share >= 1 ? items : items.filter((_, i) => Math.ceil((i + 1) * share) > Math.ceil(i * share));
}

/** The chance from words and the log-odds from the encoder, averaged as log-odds. */
function blend(chance: number, logOdds: number): number {
  const softened = CHANCE_WITHOUT_CLUES + (1 - CHANCE_WITHOUT_CLUES) * chance;
  return sigmoid((Math.log(softened / (1 - softened)) + logOdds) / 2 + ENCODER_BIAS);
}

function evidenceFor(name: string, clues: FeatureMatch[], { text, tokens }: Document): Evidence[] {
  return clues
    .filter(({ feature }) => feature === name)
    .sort((a, b) => b.confidence - a.confidence)
    .map(({ from, to }) => {
      const [start, end] = [tokens[from].start, tokens[to - 1].end];
      return { word: text.slice(start, end), start, end };
    });
}

/** Learns a function that gives each text the encoder's log-odds of each category. */
async function learnJudge(
  encoder: Encoder,
  categories: NamedCategory[],
  sample: Document[],
  findClues: ClueFinder,
): Promise<(texts: string[]) => Promise<number[][]>> {
  const documents = thin(sample, ENCODED_SENTENCES / sample.length);
  const labels = categories.map(({ name, seeds = [] }) => [name, ...seeds].join(", "));
  const learned = await encodeAll(encoder, [...labels, ...documents.map(textOf)]);
  const vectorsOf = (texts: string[], more = learned): Float32Array[] =>
    texts.flatMap((text) => learned.get(text) ?? more.get(text) ?? []);
  const vectors = vectorsOf(documents.map(textOf));
  const clues = documents.map(findClues);
  const judges = vectorsOf(labels).map((label, i) => {
    const hasClues = clues.map((own) => chanceOf(categories[i].name, own) >= THRESHOLD);
    return learnCloseness(label, vectors, hasClues);
  });
  return async (texts) => {
    const unseen = texts.filter((text) => !learned.has(text));
    return vectorsOf(texts, await encodeAll(encoder, unseen)).map((vector) => judges.map((judge) => judge(vector)));
  };
}

/**
 * Makes a detector from the names of categories alone. General knowledge of words gives the first clues, and the
 * unlabelled sentences show which other words go with them. Nothing in it is random.
 */
export async function learnNamedDetector(
  texts: (string | Document)[],
  categories: NamedCategory[],
  { encoder, onProgress, signal }: NamedOptions = {},
): Promise<Detector> {
  checkSentences(texts);
  checkCategories(categories);
  const reach = (fraction: number): void => {
    signal?.throwIfAborted();
    onProgress?.(fraction);
  };
  reach(0);
  const names = categories.map(({ name }) => name);
  const characters = texts.reduce((sum, text) => sum + textOf(text).length, 0);
  const sample = thin(texts, SAMPLE_CHARACTERS / characters).map(documentOf);
  const findKnown = knownClues(categories, sample);
  const associations = learnAssociations(names, sample, sample.map(findKnown));
  const findClues = withWords(findKnown, ({ lemma }) => associations.get(lemma));
  reach(0.5);

  const judge = encoder && (await learnJudge(encoder, categories, sample, findClues));
  reach(1);

  function detect(document: Document, logOdds?: number[]): Detection[] {
    const clues = findClues(document);
    return names
      .map((name, i) => {
        const chance = chanceOf(name, clues);
        return { name, score: logOdds ? blend(chance, logOdds[i]) : chance };
      })
      .filter(({ score }) => score >= THRESHOLD)
      .sort((a, b) => b.score - a.score)
      .map(({ name, score }) => ({ name, score, evidence: evidenceFor(name, clues, document) }));
  }

  return async (sentences) => {
    checkSentences(sentences);
    const logOdds = await judge?.(sentences.map(textOf));
    return sentences.map((sentence, i) => detect(documentOf(sentence), logOdds?.[i]));
  };
}
