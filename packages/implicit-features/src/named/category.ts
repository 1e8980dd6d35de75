import { entriesOf, tag } from "@reviewsift/nlp-core";
import { isWord, senses } from "@reviewsift/nlp-core/knowledge";
import type { Cue } from "../attributes/cue.js";
import { attributes, generalCues } from "../attributes/knowledge.js";
import { fixable } from "../errors.js";
import { themes, vagueHeads } from "./data/themes.js";

/** A category that is known only by its name. */
export interface NamedCategory {
  name: string;
  /** A few words or phrases that speak of it. They outweigh everything else that is known or learned. */
  seeds?: string[];
}

/** What general knowledge makes of a category's name. */
export interface Reading {
  /** Phrases that speak of it. Their feature is the category's name. */
  cues: Cue[];
  /** Words whose dictionary relatives speak of it too. */
  roots: string[];
}

// What the user typed beats what the name is known to go with, which beats one word of an unknown compound:
// "parental controls" needs more than "control".
const CONFIDENCE = { seed: 0.99, name: 0.98, otherName: 0.92, theme: 0.85, looseWord: 0.4 };

const allThemes = [
  ...themes.map(([names, words]) => ({ names: entriesOf(names), words: entriesOf(words) })),
  ...attributes.map(({ name, aliases }) => ({ names: [name, ...aliases], words: [] })),
];

const VAGUE_HEADS = new Set(entriesOf(vagueHeads));

const themesOf = (term: string): typeof allThemes => allThemes.filter(({ names }) => names.includes(term));
const isKnown = (term: string): boolean => isWord(term) || themesOf(term).length > 0;

/** A typed phrase in lower case and in the singular, as the dictionary and the lemmas of a text have it. */
function termOf(typed: string): string {
  const words = tag(typed).tokens.filter((token) => token.tag !== "PUNCT");
  return words.map(({ word, lemma }, i) => (i === words.length - 1 && word.endsWith("s") ? lemma : word)).join(" ");
}

/** The terms that a name joins: "price/value" has two. "Food quality" is about food. */
function termsOf(name: string): string[] {
  return name
    .split(/[/#&+]| and /)
    .map((part) => termOf(part.replaceAll("_", " ")))
    .map((term) => {
      const words = term.split(" ");
      return !isKnown(term) && words.length > 1 && VAGUE_HEADS.has(words[words.length - 1])
        ? termOf(words.slice(0, -1).join(" "))
        : term;
    });
}

/** The cues that general knowledge has for a term, the surest last. */
function cuesForTerm(term: string, feature: string): Cue[] {
  const own = themesOf(term);
  const otherNames = own.flatMap(({ names }) => names);
  return [
    ...generalCues().filter((cue) => otherNames.includes(cue.feature)),
    ...own.flatMap(({ words }) => words).map((phrase) => ({ phrase, confidence: CONFIDENCE.theme })),
    ...otherNames.map((phrase) => ({ phrase, confidence: CONFIDENCE.otherName })),
    { phrase: term, confidence: CONFIDENCE.name },
  ].map((cue) => ({ ...cue, feature }));
}

/** Reads a name such as "rooms", "battery life" or "price/value", and its seeds. */
export function readCategory({ name, seeds = [] }: NamedCategory): Reading {
  const terms = termsOf(name);
  const looseWords = terms.filter((term) => term.includes(" ") && !isKnown(term)).flatMap((term) => term.split(" "));
  // Another name with one sense pins the meaning down: "beverage" for "drink".
  const plainNames = terms
    .flatMap(themesOf)
    .flatMap(({ names }) => names.filter((other) => senses(other).length === 1));
  const seedTerms = seeds.map(termOf);
  return {
    cues: [
      ...looseWords
        .filter((word) => word.length > 2 && isWord(word))
        .flatMap((word) => cuesForTerm(termOf(word), name))
        .map((cue) => ({ ...cue, confidence: CONFIDENCE.looseWord })),
      ...terms.flatMap((term) => cuesForTerm(term, name)),
      ...seedTerms.map((phrase) => ({ phrase, feature: name, confidence: CONFIDENCE.seed })),
    ].filter(({ phrase }) => phrase !== ""),
    roots: [...terms, ...plainNames, ...seedTerms],
  };
}

/** Throws unless there is a category, and each has a name of its own. */
export function checkCategories(categories: NamedCategory[]): void {
  const refuse = (message: string): never => {
    throw fixable("invalid-categories", message);
  };
  if (!Array.isArray(categories) || categories.length === 0) refuse("Name at least one category.");
  const names = new Set<string>();
  for (const [index, category] of categories.entries()) {
    const { name, seeds = [] } = category ?? {};
    if (typeof name !== "string" || name.trim() === "") refuse(`Category ${index + 1} has no name. Give it one.`);
    if (!Array.isArray(seeds) || seeds.some((seed) => typeof seed !== "string")) {
      refuse(`The seeds of "${name}" are not words. Give a list of strings.`);
    }
    if (names.has(name.toLowerCase())) refuse(`The category "${name}" is named twice. Keep one.`);
    names.add(name.toLowerCase());
  }
}
