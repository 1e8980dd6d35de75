import { denials } from "../opinions/data/shifters.js";
import type { FormValues } from "../text/forms.js";
import { ownCopy } from "../text/word-cache.js";

/** One spelling of a listed word or idiom. */
export interface Entry<Value> {
  phrase: string;
  /** The words after the first. */
  rest: string[];
  tag: string | undefined;
  /** True where it is filed under a denial only because it begins with "not". */
  general: boolean;
  value: Value;
}

/** The entries that begin with one word. Each list has the longest first. */
export interface Openings<Value> {
  all: Entry<Value>[];
  /** Those that can match whatever comes next: the word alone, or with a gap after it. */
  open: Entry<Value>[];
  /** Common words begin many entries. These are the few that can match before each second word that is listed. */
  bySecond: Map<string, Entry<Value>[]> | undefined;
}

/** Words and idioms, each with a value, by their first word. */
export type PhraseTable<Value> = Map<string, Openings<Value>>;

/** Each table's sieve, which sieve.ts makes when it is first needed. */
export const sieves = new WeakMap<PhraseTable<unknown>, FormValues>();

/** The entries of a comma-separated list. */
export function entriesOf(list: string): string[] {
  return list ? list.trim().split(/,\s+/) : [];
}

/** The words that "not" stands for. */
export const DENIALS = new Set(entriesOf(denials));

/** The words that a word of an entry matches. */
export function spellingsOf(word: string): string[] {
  return word === "not" ? [...DENIALS] : [word];
}

/**
 * Adds an entry, which wins over any earlier one of the same words. Each word matches a token's spelling or its lemma.
 * "like/VERB" needs that tag, "*" is a gap of up to three words, "not" is any denial ("never", "cant"),
 * "get the/FIRST" must open a sentence, and "top-notch" also matches with a space or nothing for its hyphen.
 */
export function addPhrase<Value>(table: PhraseTable<Value>, listed: string, value: Value): void {
  const tagged = listed.includes("/") ? /^(.+)\/([A-Z]+)$/.exec(listed) : null;
  const phrase = tagged ? tagged[1] : listed;
  const tag = tagged ? ownCopy(tagged[2]) : undefined;
  const hyphenated = phrase.includes("-") && /\w-\w/.test(phrase);
  for (const spelling of hyphenated ? [phrase, phrase.replaceAll("-", " "), phrase.replaceAll("-", "")] : [phrase]) {
    const words = spelling.split(" ");
    const rest = words.slice(1).map(ownCopy);
    for (const first of spellingsOf(words[0])) {
      const openings = table.get(first) ?? { all: [], open: [], bySecond: undefined };
      table.set(first, openings);
      file(openings, { phrase, rest, tag, value, general: first !== words[0] });
    }
  }
  sieves.delete(table);
}

function file<Value>(openings: Openings<Value>, entry: Entry<Value>): void {
  insert(openings.all, entry);
  if (entry.rest.length === 0 || entry.rest[0] === "*") {
    insert(openings.open, entry);
    openings.bySecond?.forEach((entries) => {
      insert(entries, entry);
    });
    return;
  }
  openings.bySecond ??= new Map();
  for (const second of spellingsOf(entry.rest[0])) {
    const entries = openings.bySecond.get(second) ?? openings.open.slice();
    openings.bySecond.set(second, entries);
    insert(entries, entry);
  }
}

/** Before those of its length, except that an entry for any denial yields to one that spells this denial. */
function insert<Value>(entries: Entry<Value>[], entry: Entry<Value>): void {
  const { length } = entry.rest;
  const place = entries.findIndex(
    ({ rest, general }) => rest.length < length || (rest.length === length && (general || !entry.general)),
  );
  if (place < 0) entries.push(entry);
  else entries.splice(place, 0, entry);
}

/** A table of comma-separated lists, each with the value that all its entries have. */
export function createPhraseTable<Value>(lists: [list: string, value: Value][]): PhraseTable<Value> {
  const table: PhraseTable<Value> = new Map();
  for (const [list, value] of lists) {
    for (const entry of entriesOf(list)) addPhrase(table, entry, value);
  }
  return table;
}
