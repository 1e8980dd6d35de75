import { wordsOf } from "../text/word-list.js";
import * as cueWords from "./data/cue-words.js";
import * as generalNouns from "./data/general-nouns.js";

import { featureVerbs, soundAlikes, synonymLines } from "./data/synonyms.js";

function setsOf<Name extends string>(lists: Record<Name, string>): Record<Name, Set<string>> {
  const entries = Object.entries<string>(lists).map(([name, list]) => [name, new Set(wordsOf(list))]);
  return Object.fromEntries(entries);
}

function pairsOf(list: string): Map<string, string> {
  return new Map(wordsOf(list).map((pair) => pair.split("=") as [string, string]));
}

/** The lists of data/general-nouns.ts, as sets. */
export const nouns = setsOf(generalNouns);

/** The lists of data/cue-words.ts, as sets. */
export const cues = setsOf(cueWords);

/** Groups of terms that mean the same. */
export const synonymGroups = synonymLines
  .trim()
  .split(/\n\s*/)
  .map((line) => line.split(", "));

/** The feature that each listed verb names. */
export const nounOfVerb = pairsOf(featureVerbs);

/** The word that is often meant by each of some real words. */
export const meantBy = pairsOf(soundAlikes);

/** The last word of a term, which says what kind of thing it names. */
export function headOf(term: string): string {
  return term.slice(term.lastIndexOf(" ") + 1);
}

/** A phrase's first word, and the rest of it. */
export function splitFirst(phrase: string): [first: string, rest: string] {
  const space = phrase.indexOf(" ");
  return [phrase.slice(0, space), phrase.slice(space + 1)];
}
