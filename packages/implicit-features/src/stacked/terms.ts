import type { Tag, Token } from "@reviewsift/nlp-core";
import { describeSense, linkedSenses, senses } from "@reviewsift/nlp-core/knowledge";
import { themesOf } from "./themes.js";

/**
 * Something about a word that a model can weigh, and how strongly it holds.
 * Saved models are keyed by these names, so a name never changes its meaning.
 */
export type Term = [name: string, value: number];

// The values were chosen by cross-validation on training data, with a lemma counting 1.
const formValue = 0.5;
const pairValue = 0.8;
const pieceValue = 0.45;
const conceptValue = 0.6;
const themeValue = 1;
const pieceLength = 4;
/** Senses rarer than this add more noise than knowledge. */
const leastShare = 0.15;
/** Beyond this a token is an address or a key held down, and more pieces tell nothing more. */
const longestWord = 30;

const dictionaryTags = new Map<Tag, Tag>([
  ["NOUN", "NOUN"],
  ["PROPN", "NOUN"],
  ["VERB", "VERB"],
  ["ADJ", "ADJ"],
  ["ADV", "ADV"],
]);

/** Kept because most senses share their ancestors. The dictionary's size bounds it. */
const lineages = new Map<number, string[]>();

/** The terms of a sense and of all that it is a kind of. */
function lineageOf(id: number): string[] {
  let lineage = lineages.get(id);
  if (!lineage) {
    const { words, parents } = describeSense(id);
    // Named by its words, because ids differ between versions of the dictionary.
    lineage = [`kind:${words.slice(0, 2).join("/")}`, ...parents.flatMap(lineageOf)];
    lineages.set(id, lineage);
  }
  return lineage;
}

/** What WordNet says that a word is or comes from, so that "risotto" gains from what "pizza" taught. */
function conceptTerms({ lemma, tag }: Token): Term[] {
  if (!dictionaryTags.has(tag)) return [];
  const tagged = senses(lemma, dictionaryTags.get(tag));
  const shares = new Map<string, number>();
  for (const { id, className, share } of tagged.length > 0 ? tagged : senses(lemma)) {
    // A derived sense is a step away already, so only it and its parent count.
    const derived = linkedSenses(id, ["derived"]).flatMap((other) => lineageOf(other).slice(0, 2));
    const names = new Set([`class:${className}`, ...lineageOf(id), ...derived]);
    for (const name of names) shares.set(name, (shares.get(name) ?? 0) + share);
  }
  return [...shares]
    .filter(([, share]) => share > leastShare)
    .map(([name, share]) => [name, conceptValue * Math.sqrt(share)]);
}

/** What a word is known to speak of in reviews, which a dictionary does not say. */
function themeTerms({ word, lemma }: Token): Term[] {
  return Array.from(new Set([...themesOf(word), ...themesOf(lemma)]), (theme) => [`theme:${theme}`, themeValue]);
}

/** Runs of letters, which stand in for a stemmer in any language and survive misspelling. */
function pieceTerms(word: string): Term[] {
  const marked = `<${word.slice(0, longestWord)}>`;
  const count = Math.max(0, marked.length - pieceLength + 1);
  return Array.from({ length: count }, (_, at) => [`piece:${marked.slice(at, at + pieceLength)}`, pieceValue]);
}

/** The terms that a word has wherever it stands. */
export function ownTerms(token: Token): Term[] {
  return [
    [`lemma:${token.lemma}`, 1],
    [`form:${token.word}`, formValue],
    ...pieceTerms(token.word),
    ...conceptTerms(token),
    ...themeTerms(token),
  ];
}

/** The term of a word together with the one before it, or with the start of the sentence. */
export function pairTerm(previous: Token | undefined, token: Token): Term {
  return [`pair:${previous?.lemma ?? "^"} ${token.lemma}`, pairValue];
}
