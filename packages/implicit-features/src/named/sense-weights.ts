import type { Document, Tag } from "@reviewsift/nlp-core";
import { type Sense, senses } from "@reviewsift/nlp-core/knowledge";

/** A word's senses, with shares that suit one body of text. */
export type SenseLookup = (lemma: string, tag?: Tag) => Sense[];

/** As if every class had been seen this often, so that a few sentences change the dictionary's shares little. */
const PRIOR_COUNT = 2;

/**
 * Reweighs the senses of nouns by how much the text speaks of each class of thing. Among dishes, "duck" and
 * "bass" are food; the dictionary's own counts, from general prose, are only half trusted (their square root).
 */
export function adaptSenses(documents: Document[]): SenseLookup {
  const nouns = new Set<string>();
  for (const { tokens } of documents) for (const { lemma, tag } of tokens) if (tag === "NOUN") nouns.add(lemma);
  const counts = new Map<string, number>();
  for (const noun of nouns) {
    for (const { className, share } of senses(noun, "NOUN"))
      counts.set(className, (counts.get(className) ?? 0) + share);
  }
  return (lemma, tag) => {
    const found = senses(lemma, tag);
    if (tag !== "NOUN") return found;
    const weights = found.map(
      ({ className, share }) => Math.sqrt(share) * ((counts.get(className) ?? 0) + PRIOR_COUNT),
    );
    const total = weights.reduce((a, b) => a + b, 0);
    return found.map((sense, i) => ({ ...sense, share: weights[i] / total }));
  };
}
