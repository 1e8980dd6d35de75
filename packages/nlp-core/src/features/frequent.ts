import type { Document, Token } from "../text/document.js";
import type { Feature } from "./feature.js";
import { infrequentFeatures } from "./infrequent.js";

// The four constants are those of Hu and Liu (2004), "Mining Opinion Features in Customer Reviews".
const MIN_SUPPORT = 0.01;
const MAX_WORDS = 3;
const MIN_COMPACT_SENTENCES = 2;
const MIN_PURE_SUPPORT = 3;

/** For each noun or run of nouns, the numbers of the sentences that hold it. */
type Occurrences = Map<string, Set<number>>;

/**
 * Hu and Liu's frequent features: sets of up to three nouns that 1% of the sentences hold, less those whose words do
 * not stand together (compactness pruning) and single words that hardly occur outside a phrase (redundancy pruning).
 * Their infrequent features follow.
 *
 * A mention is one run of words here, so "together" means adjacent, where the paper allows a distance of three.
 */
export function frequentFeatures(documents: Document[], known: Feature[]): Feature[] {
  const sentences = documents.flatMap(({ tokens, sentences }) =>
    sentences.map(({ from, to }) => tokens.slice(from, to)),
  );
  const occurrences = nounRuns(sentences);
  const frequent = [...occurrences]
    .filter(([phrase, compact]) => !phrase.includes(" ") || compact.size >= MIN_COMPACT_SENTENCES)
    .filter(([phrase]) => support(phrase, occurrences) >= MIN_SUPPORT * sentences.length);
  const phrases = frequent.filter(([phrase]) => phrase.includes(" "));
  const taken = new Set(known.flatMap(({ name, aliases }) => [name, ...aliases]));
  const kept = frequent.filter(([term, own]) => !taken.has(term) && !isRedundant(term, own, phrases));
  const names = new Set(kept.map(([name]) => name));
  const rarer = infrequentFeatures(sentences, names).filter((name) => !taken.has(name));
  return [...[...names, ...rarer].map((name) => ({ name, aliases: [] })), ...known];
}

function nounRuns(sentences: Token[][]): Occurrences {
  const occurrences: Occurrences = new Map();
  for (const [number, tokens] of sentences.entries()) {
    for (let from = 0; from < tokens.length; from++) {
      let phrase = "";
      for (let at = from; at < from + MAX_WORDS && tokens[at]?.tag === "NOUN"; at++) {
        phrase += at === from ? tokens[at].lemma : ` ${tokens[at].lemma}`;
        occurrences.set(phrase, (occurrences.get(phrase) ?? new Set<number>()).add(number));
      }
    }
  }
  return occurrences;
}

/** How many sentences hold every word of a phrase, in any order. */
function support(phrase: string, occurrences: Occurrences): number {
  const [rarest, ...others] = phrase
    .split(" ")
    .map((word) => occurrences.get(word) ?? new Set<number>())
    .sort((a, b) => a.size - b.size);
  return [...rarest].filter((number) => others.every((sentences) => sentences.has(number))).length;
}

function isRedundant(word: string, own: Set<number>, phrases: [string, Set<number>][]): boolean {
  const supersets = phrases.filter(([phrase]) => phrase.split(" ").includes(word));
  const pure = [...own].filter((number) => !supersets.some(([, sentences]) => sentences.has(number)));
  return supersets.length > 0 && pure.length < MIN_PURE_SUPPORT;
}
