import type { Token } from "../text/document.js";

/** The paper sets no limit, but here a feature is sought in every review and takes a place in the tree. */
const MAX_INFREQUENT = 250;

interface NounPhrase {
  name: string;
  /** Index of its first token, and of its last. */
  first: number;
  last: number;
}

function nounPhrases(sentence: Token[]): NounPhrase[] {
  const phrases: NounPhrase[] = [];
  for (const [at, { tag, lemma }] of sentence.entries()) {
    if (tag !== "NOUN") continue;
    const open = phrases.at(-1);
    if (open?.last === at - 1) Object.assign(open, { name: `${open.name} ${lemma}`, last: at });
    else phrases.push({ name: lemma, first: at, last: at });
  }
  return phrases;
}

/**
 * Hu and Liu's infrequent features, most often found first. Adjectives in a sentence with a frequent feature are
 * opinion words. In a sentence with an opinion word and no frequent feature, the noun phrase nearest to it is a feature.
 */
export function infrequentFeatures(sentences: Token[][], frequent: Set<string>): string[] {
  const opinionWords = new Set<string>();
  const others: { sentence: Token[]; phrases: NounPhrase[] }[] = [];
  for (const sentence of sentences) {
    const phrases = nounPhrases(sentence);
    const isCovered = phrases.some(({ name }) => [name, ...name.split(" ")].some((term) => frequent.has(term)));
    if (!isCovered) others.push({ sentence, phrases });
    else for (const { tag, lemma } of sentence) if (tag === "ADJ") opinionWords.add(lemma);
  }
  const counts = new Map<string, number>();
  for (const { sentence, phrases } of others) {
    const at = sentence.findIndex(({ tag, lemma }) => tag === "ADJ" && opinionWords.has(lemma));
    if (at < 0 || phrases.length === 0) continue;
    const distance = ({ first, last }: NounPhrase): number => Math.max(first - at, at - last);
    const { name } = phrases.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_INFREQUENT)
    .map(([name]) => name);
}
