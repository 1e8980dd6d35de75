import type { Encoder } from "../detector.js";
import { assignFolds, shuffled } from "../evaluation/folds.js";
import type { TrainingSet } from "../model/example.js";
import { formatVersion } from "../model/head.js";
import { blendInputs, fitBlends, type Trials } from "./blend.js";
import { compact, rounded } from "./compact.js";
import { encodeAll, probeText } from "./encoding.js";
import type { StackedModel } from "./model.js";
import { createReader, type Reading } from "./reading.js";
import { fitScorers, marginsOf, meanScorers, type Scorers } from "./scorers.js";
import { createVocabulary } from "./vocabulary.js";
import { wordsOf } from "./words.js";

interface StackedOptions {
  encoder?: Encoder;
  encoderName: string;
  seed: number;
  /** Reports progress, and rejects if the work is to stop. */
  reach(fraction: number): Promise<void>;
}

/** F1 peaks at a cut below one half. This one was chosen by cross-validation. */
const threshold = 0.35;
/** Four folds are quick; a set under this size can afford more, and cannot spare a quarter of itself. */
const [smallSet, foldsIfSmall, foldsIfLarge] = [600, 8, 4];
/** Texts encoded between two reports of progress. */
const encodedAtOnce = 2048;
/** About the part of the time that goes to an encoder, where there is one. */
const encodingShare = 0.9;

/**
 * Fits a category's scorers once for each fold, without that fold. Their mean is as good as a fit to everything,
 * and their margins on the sentences that they never saw show how far to trust them.
 */
function fitByFolds(
  readings: Reading[],
  labels: boolean[],
  folds: number[],
  size: number,
): { scorers: Scorers; margins: number[][] } {
  const fits = new Map<number, Scorers>();
  for (const fold of new Set(folds)) {
    const isKept = (_: unknown, row: number): boolean => folds[row] !== fold;
    fits.set(fold, fitScorers(readings.filter(isKept), labels.filter(isKept), size, readings[0].meaning?.ids.length));
  }
  return {
    scorers: meanScorers([...fits.values()]),
    margins: readings.map((reading, row) => marginsOf(fits.get(folds[row]) as Scorers, reading)),
  };
}

/** The held-out trials of a category, but for a fold whose scorers had no example of it and so never had a chance. */
function fairTrials(inputs: number[][], labels: boolean[], folds: number[]): Trials {
  const foldsWithExamples = new Set(folds.filter((_, row) => labels[row]));
  const isFair = (_: unknown, row: number): boolean => foldsWithExamples.size > 1 || !foldsWithExamples.has(folds[row]);
  return { inputs: inputs.filter(isFair), labels: labels.filter(isFair) };
}

/**
 * Stacked generalisation (Wolpert, 1992): fits the scorers of each category, then learns from their held-out
 * margins how to blend them into probabilities. The time grows with sentences times categories.
 */
export async function trainStacked(set: TrainingSet, options: StackedOptions): Promise<StackedModel> {
  const { encoder, encoderName, seed, reach } = options;
  const order = shuffled(set.documents.keys(), seed);
  const texts = order.map((row) => set.documents[row].text);
  const sentences = order.map((row) => wordsOf(set.documents[row]));
  const labels = set.categories.map((_, category) => order.map((row) => set.labels[row].includes(category)));

  const vectors = new Map<string, Float32Array>();
  const unencoded = encoder ? [...new Set([probeText, ...texts])] : [];
  for (let from = 0; encoder && from < unencoded.length; from += encodedAtOnce) {
    await reach((encodingShare * from) / unencoded.length);
    for (const entry of await encodeAll(encoder, unencoded.slice(from, from + encodedAtOnce))) vectors.set(...entry);
  }
  const probe = vectors.get(probeText);

  const { terms, idOf } = createVocabulary(sentences);
  const read = createReader(idOf);
  const readings = sentences.map((words, row) => read(words, vectors.get(texts[row])));
  const folds = assignFolds(texts, texts.length < smallSet ? foldsIfSmall : foldsIfLarge, seed);

  const scorers: Scorers[] = [];
  const margins: number[][][] = [];
  const start = encoder ? encodingShare : 0;
  for (const [category, own] of labels.entries()) {
    await reach(start + ((1 - start) * category) / labels.length);
    const fit = fitByFolds(readings, own, folds, terms.length);
    scorers.push(fit.scorers);
    margins.push(fit.margins);
  }
  const inputs = readings.map((_, row) => blendInputs(margins.map((own) => own[row])));
  const trials = labels.map((own, category) =>
    fairTrials(
      inputs.map((all) => all[category]),
      own,
      folds,
    ),
  );
  const blends = fitBlends(trials, margins[0][0].length);

  return {
    formatVersion,
    method: "stacked",
    categories: set.categories,
    settings: { threshold, seed },
    ...(probe && { encoder: encoderName, encoderProbe: Array.from(probe, rounded) }),
    ...compact(
      terms,
      scorers.map((own, category) => ({ ...own, blend: blends[category] })),
    ),
  };
}
