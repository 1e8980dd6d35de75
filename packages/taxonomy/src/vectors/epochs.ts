import { sum } from "../arithmetic.js";

/** A short text is passed over more often, up to about this many tokens in all. */
const TRAINED_TOKENS = 2_400_000;
const MAX_EPOCHS = 20;

/** Enough passes for a sample of reviews. After word2vec's usual five, words are alike mainly for being as frequent. */
export function epochsFor(sentences: string[][]): number {
  return Math.min(MAX_EPOCHS, Math.ceil(TRAINED_TOKENS / sum(sentences.map(({ length }) => length))));
}
