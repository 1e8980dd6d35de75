import type { Document, Tag, Token } from "@reviewsift/nlp-core";

/** The parts of speech that a filter can keep, by the paper's names: nouns, verbs, adjectives and adverbs. */
export const wordClasses = ["NN", "VB", "JJ", "RB"] as const;

/** One of the parts of speech that a filter can keep. */
export type WordClass = (typeof wordClasses)[number];

/** For each lemma, the share of its uses that were in a sentence of each category: c / o in Equation 1. */
export type Shares = Map<string, number[]>;

const classOf = new Map<Tag, WordClass>([
  ["NOUN", "NN"],
  ["PROPN", "NN"],
  ["VERB", "VB"],
  ["AUX", "VB"],
  ["ADJ", "JJ"],
  ["ADV", "RB"],
]);

/** The words that pass a part-of-speech filter. An empty filter is no filter. */
export function filterWords({ tokens }: Document, filter: readonly WordClass[]): Token[] {
  if (filter.length === 0) return tokens.filter(({ tag }) => tag !== "PUNCT");
  return tokens.filter(({ tag }) => filter.some((kept) => kept === classOf.get(tag)));
}

/** Algorithm 1 of Dosoula et al.: counts lemmas, and their co-occurrences with each sentence's categories. */
export function countShares(sentences: Token[][], labels: number[][], categoryCount: number): Shares {
  const counts = new Map<string, { uses: number; together: number[] }>();
  for (const [row, words] of sentences.entries()) {
    for (const { lemma } of words) {
      let count = counts.get(lemma);
      if (!count) {
        count = { uses: 0, together: new Array(categoryCount).fill(0) };
        counts.set(lemma, count);
      }
      count.uses++;
      for (const category of labels[row]) count.together[category]++;
    }
  }
  const shares: Shares = new Map();
  for (const [lemma, { uses, together }] of counts)
    shares.set(
      lemma,
      together.map((count) => count / uses),
    );
  return shares;
}

/** Equation 1: each category's score, the mean of its shares over the words. An unknown word counts as 0. */
export function scoreCategories(shares: Shares, words: Token[], categoryCount: number): number[] {
  const scores = new Array<number>(categoryCount).fill(0);
  for (const { lemma } of words) {
    const own = shares.get(lemma);
    for (let category = 0; own && category < categoryCount; category++) scores[category] += own[category];
  }
  return scores.map((sum) => sum / Math.max(1, words.length));
}
