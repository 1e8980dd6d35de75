import type { Document, FeatureMatch } from "@reviewsift/nlp-core";
import { chanceOf, isContentWord, type Leaning } from "./clues.js";

// The three were chosen on restaurant and laptop sentences; results change little around them.
/** Every word starts as if seen in this many average sentences, so that a rare one needs strong evidence. */
const PRIOR_SENTENCES = 3;
const LEAST_CONFIDENCE = 0.2;
const MOST_CONFIDENCE = 0.8;

interface Tally {
  sentences: number;
  /** For each category, its summed chance in those sentences. */
  chances: number[];
}

/**
 * The words that keep company with a category's clues, by lemma. A word's confidence is how far it raises the
 * category's chance from its usual level towards certainty. `clues` holds each sentence's own.
 */
export function learnAssociations(
  names: string[],
  sentences: Document[],
  clues: FeatureMatch[][],
): Map<string, Leaning> {
  const emptyTally = (): Tally => ({ sentences: 0, chances: names.map(() => 0) });
  const overall = emptyTally();
  const tallies = new Map<string, Tally>();
  for (const [index, { tokens }] of sentences.entries()) {
    const chances = names.map((name) => chanceOf(name, clues[index]));
    // A word that is a clue here would only vouch for itself.
    const own = new Set(clues[index].flatMap(({ from, to }) => tokens.slice(from, to)));
    const lemmas = new Set(tokens.filter((token) => isContentWord(token) && !own.has(token)).map(({ lemma }) => lemma));
    for (const lemma of lemmas) {
      const tally = tallies.get(lemma) ?? emptyTally();
      tallies.set(lemma, tally);
      for (const counts of [tally, overall]) {
        counts.sentences++;
        for (const [i, chance] of chances.entries()) counts.chances[i] += chance;
      }
    }
  }

  const usual = overall.chances.map((sum) => sum / overall.sentences);
  const leanings = new Map<string, Leaning>();
  for (const [lemma, { sentences: count, chances }] of tallies) {
    const gains = usual.map((level, i) => (chances[i] - count * level) / (count + PRIOR_SENTENCES) / (1 - level));
    const gain = Math.max(...gains);
    if (gain >= LEAST_CONFIDENCE) {
      leanings.set(lemma, { feature: names[gains.indexOf(gain)], confidence: Math.min(gain, MOST_CONFIDENCE) });
    }
  }
  return leanings;
}
