import type { Document } from "@reviewsift/nlp-core";
import { bestOf, PairCounts } from "./baseline.js";
import { categoriesOf, countModifiers, type Explicit, type Inference, notionalWords } from "./explicit.js";

interface Rule {
  word: string;
  category: string;
  support: number;
  confidence: number;
  /** The support that chance would give. */
  expected: number;
}

// The paper names neither the five sets nor any limit; these are usual ones for collocations.
const [leastSupport, leastConfidence, rulesPerSet, shortestSubstring] = [3, 0.6, 50, 5];
const measures: ((rule: Rule) => number)[] = [
  ({ support }) => support,
  ({ confidence }) => confidence,
  ({ support, expected }) => Math.log(support / expected),
  ({ support, expected }) => support * Math.log(support / expected),
  ({ support, expected }) => (support - expected) / Math.sqrt(support),
];

/** The rules from words to categories that are frequent and confident enough. */
function mineRules(sentences: { words: string[]; categories: string[] }[]): Rule[] {
  const [counts, totals] = [new PairCounts(), new PairCounts()];
  for (const { words, categories } of sentences) {
    counts.add(words, categories);
    totals.add(["any"], categories);
  }
  return counts
    .keys()
    .flatMap((word) =>
      counts.with(word).map(([category, support]) => {
        const expected = counts.uses(word) * totals.share("any", category);
        return { word, category, support, confidence: counts.share(word, category), expected };
      }),
    )
    .filter(({ support, confidence }) => support >= leastSupport && confidence >= leastConfidence);
}

function dependencyRules(documents: Document[], explicit: Explicit): Rule[] {
  const modified = countModifiers(documents, explicit);
  const pairs = modified
    .keys()
    .flatMap((word) =>
      modified
        .with(word)
        .flatMap(([noun, count]) => new Array(count).fill({ words: [word], categories: [explicit.get(noun)] })),
    );
  return mineRules(pairs);
}

/**
 * Wang, Xu and Wan (2013): the best of five sets of rules, then substring, dependency and topic rules. The topic
 * model has one topic for each category, is constrained by the explicit features, and takes one round to fit.
 */
export const wang: Inference = (documents, explicit) => {
  const sentences = documents.map((one) => ({ words: notionalWords(one), categories: categoriesOf(one, explicit) }));
  const rules = new Map<string, Rule>();
  function adopt(found: Rule[]): void {
    for (const rule of found) if (!rules.has(rule.word)) rules.set(rule.word, rule);
  }
  const infer = (words: string[]): string | undefined =>
    bestOf(words.flatMap((word) => rules.get(word) ?? []).map(({ category, confidence }) => [category, confidence]));

  const mined = mineRules(sentences);
  for (const measure of measures) adopt(mined.toSorted((a, b) => measure(b) - measure(a)).slice(0, rulesPerSet));

  const vocabulary = [...new Set(sentences.flatMap(({ words }) => words))];
  for (const rule of [...rules.values()].filter(({ word }) => word.length >= shortestSubstring)) {
    adopt(vocabulary.filter((word) => word.includes(rule.word)).map((word) => ({ ...rule, word })));
  }
  adopt(dependencyRules(documents, explicit));
  const topics = sentences.map(({ words, categories }) => ({
    words,
    categories: categories.length > 0 ? categories : [infer(words) ?? []].flat(),
  }));
  adopt(mineRules(topics));

  return (document) => infer(notionalWords(document));
};
