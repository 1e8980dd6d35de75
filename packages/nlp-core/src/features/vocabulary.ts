import { wordsOf } from "../text/word-list.js";
import * as cueWords from "./data/cue-words.js";
import * as generalNouns from "./data/general-nouns.js";

function setsOf<Name extends string>(lists: Record<Name, string>): Record<Name, Set<string>> {
  const entries = Object.entries<string>(lists).map(([name, list]) => [name, new Set(wordsOf(list))]);
  return Object.fromEntries(entries);
}

/** The lists of data/general-nouns.ts, as sets. */
export const nouns = setsOf(generalNouns);

/** The lists of data/cue-words.ts, as sets. */
export const cues = setsOf(cueWords);

/** The last word of a term, which says what kind of thing it names. */
export function headOf(term: string): string {
  return term.slice(term.lastIndexOf(" ") + 1);
}
