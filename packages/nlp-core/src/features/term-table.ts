import type { Document, Span } from "../text/document.js";
import { entryOf } from "../text/lexicon.js";
import { tokenize } from "../text/tokenize.js";
import type { Feature } from "./feature.js";
import { isNoun } from "./noun-phrases.js";

/** A trie of words. */
interface Node {
  next: Map<string, Node>;
  /** The feature that the words up to here name. */
  feature: Feature | undefined;
  /** A single word that can be a noun must be one: "handle" is not found in "they handle it well". */
  needsNoun: boolean;
}

/** The names and aliases of features, ready to be matched. */
export interface TermTable {
  root: Node;
  /** By the verb's lemma. */
  verbs: Map<string, Feature>;
}

/** A name or alias in a document. */
export interface Term extends Span {
  feature: Feature;
}

const createNode = (): Node => ({ next: new Map(), feature: undefined, needsNoun: false });

/** Indexes features. Where two share a term, a name wins over an alias, and then the earlier feature. */
export function createTermTable(features: Feature[]): TermTable {
  const table: TermTable = { root: createNode(), verbs: new Map() };
  const terms = [
    ...features.map((feature) => ({ words: wordsOfTerm(feature.name), feature })),
    ...features.flatMap((feature) => feature.aliases.map((alias) => ({ words: wordsOfTerm(alias), feature }))),
  ].filter(({ words }) => words.length > 0);
  const isVerb = (words: string[]): boolean => words.length === 2 && words[0] === "to";
  for (const { words, feature } of terms) {
    if (!isVerb(words)) add(table.root, words, feature);
    else if (!table.verbs.has(words[1])) table.verbs.set(words[1], feature);
  }
  // A term written in the plural also matches its singular, unless that is a term of its own.
  for (const { words, feature } of terms) {
    const singular = nounLemma(words[words.length - 1]);
    if (singular && !isVerb(words)) add(table.root, words.with(-1, singular), feature);
  }
  return table;
}

function wordsOfTerm(term: string): string[] {
  return tokenize(term)
    .tokens.map(({ word }) => word)
    .filter((word) => word !== "-");
}

function nounLemma(word: string): string | undefined {
  return entryOf(word).readings.find(({ tag }) => tag === "NOUN")?.lemma;
}

function add(root: Node, words: string[], feature: Feature): void {
  let node = root;
  for (const word of words) {
    const next = node.next.get(word) ?? createNode();
    node.next.set(word, next);
    node = next;
  }
  node.feature ??= feature;
  node.needsNoun = words.length === 1 && entryOf(words[0]).known && nounLemma(words[0]) !== undefined;
}

/** The longest term that begins at token `from`. Its words may be inflected or hyphenated, but are on one line. */
export function longestTerm({ root }: TermTable, { text, tokens }: Document, from: number): Term | undefined {
  let found: Term | undefined;
  let node: Node | undefined = root;
  for (let at = from; node && node.next.size > 0 && at < tokens.length; at++) {
    const { word, lemma, start } = tokens[at];
    if (at > from) {
      const gap = text.slice(tokens[at - 1].end, start);
      if (gap.includes("\n")) break;
      if (word === "-" && gap === "") continue;
    }
    const spelled: Node | undefined = node.next.get(word);
    const inflected: Node | undefined = lemma === word ? undefined : node.next.get(lemma);
    node = spelled ?? inflected;
    const named = spelled?.feature ? spelled : inflected;
    if (named?.feature && (!named.needsNoun || isNoun(tokens[at])))
      found = { feature: named.feature, from, to: at + 1 };
  }
  return found;
}
