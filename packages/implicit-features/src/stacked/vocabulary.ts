import type { Token } from "@reviewsift/nlp-core";
import { pairTerm } from "./terms.js";

/**
 * Numbers the terms of training sentences as they are asked for, in `terms`. A pair of words that occurs
 * once gets no number: such pairs are most of all terms, and teach next to nothing.
 */
export function createVocabulary(sentences: Token[][]): { terms: string[]; idOf(term: string): number | undefined } {
  const pairCounts = new Map<string, number>();
  for (const words of sentences) {
    for (const [at, word] of words.entries()) {
      const [pair] = pairTerm(words[at - 1], word);
      pairCounts.set(pair, (pairCounts.get(pair) ?? 0) + 1);
    }
  }
  const terms: string[] = [];
  const ids = new Map<string, number>();
  return {
    terms,
    idOf(term) {
      const known = ids.get(term);
      if (known !== undefined || pairCounts.get(term) === 1) return known;
      ids.set(term, terms.length);
      return terms.push(term) - 1;
    },
  };
}
