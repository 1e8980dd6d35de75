import type { Context } from "../harness/suite.js";
import { frequentWords, taggedReviews } from "../harness/tagged-reviews.js";

/** Documents to fit a topic model to, and others to score it on. */
export interface SplitCorpus {
  training: string[][];
  heldOut: string[][];
}

/** The size at which the slowest peer still takes only seconds. */
const TRAINING_TOKENS = 106_000;
const MIN_COUNT = 5;

/** Each review's nouns and adjectives, without the rare ones. Every tenth review is held out. */
export async function splitCorpus(context: Context): Promise<SplitCorpus> {
  const reviews = (await taggedReviews(context)).map(({ tokens }) =>
    tokens.filter(({ tag }) => tag === "NOUN" || tag === "ADJ").map(({ lemma }) => lemma),
  );
  const vocabulary = new Set(frequentWords(reviews, MIN_COUNT));
  const corpus: SplitCorpus = { training: [], heldOut: [] };
  let tokens = 0;
  for (const [index, review] of reviews.entries()) {
    const words = review.filter((word) => vocabulary.has(word));
    if (words.length === 0) continue;
    if (index % 10 === 0) {
      corpus.heldOut.push(words);
    } else {
      corpus.training.push(words);
      tokens += words.length;
    }
    if (tokens >= TRAINING_TOKENS) break;
  }
  return corpus;
}
