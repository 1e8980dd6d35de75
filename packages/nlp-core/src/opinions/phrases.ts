import type { Token } from "../text/document.js";
import { denials } from "./data/shifters.js";

/** A table's value for the words that begin at some token, and the index just past them. */
export interface PhraseMatch<Value> {
  /** The entry as it is listed, without its tag. */
  phrase: string;
  value: Value;
  to: number;
}

interface Entry<Value> {
  phrase: string;
  /** The words after the first. */
  rest: string[];
  tag?: string;
  /** True where it is filed under a denial only because it begins with "not". */
  general: boolean;
  value: Value;
}

/** The entries that begin with one word, longest first. */
interface Openings<Value> {
  all: Entry<Value>[];
  /** Common words begin many entries. Where the next word is none of `seconds`, only the few `others` can match. */
  seconds: Set<string>;
  others: Entry<Value>[];
}

/** Entries by their first word. */
export type PhraseTable<Value> = Map<string, Openings<Value>>;

/** Enough for "blew my whole family away"; wider gaps join words that have nothing to do with each other. */
const WIDEST_GAP = 3;

/** The entries of a comma-separated list. */
export function entriesOf(list: string): string[] {
  return list ? list.trim().split(/,\s+/) : [];
}

const DENIALS = new Set(entriesOf(denials));

/**
 * Adds an entry, which wins over any earlier one of the same words. Each word matches a token's spelling or its lemma.
 * "like/VERB" needs that tag, "*" is a gap of up to three words, "not" is any denial ("never", "cant"),
 * "get the/FIRST" must open a sentence, and "top-notch" also matches with a space or nothing for its hyphen.
 */
export function addPhrase<Value>(table: PhraseTable<Value>, listed: string, value: Value): void {
  const [, phrase = listed, tag] = listed.includes("/") ? (/^(.+)\/([A-Z]+)$/.exec(listed) ?? []) : [];
  const hyphenated = phrase.includes("-") && /\w-\w/.test(phrase);
  for (const spelling of hyphenated ? [phrase, phrase.replaceAll("-", " "), phrase.replaceAll("-", "")] : [phrase]) {
    const [first, ...rest] = spelling.split(" ");
    for (const word of first === "not" ? new Set([first, ...DENIALS]) : [first]) {
      const openings: Openings<Value> = table.get(word) ?? { all: [], seconds: new Set(), others: [] };
      table.set(word, openings);
      const entry = { phrase, rest, tag, value, general: word !== first };
      insert(openings.all, entry);
      if (rest.length === 0 || rest[0] === "*" || rest[0] === "not") insert(openings.others, entry);
      else openings.seconds.add(rest[0]);
    }
  }
}

/** Before those of its length, except that an entry for any denial yields to one that spells this denial. */
function insert<Value>(entries: Entry<Value>[], entry: Entry<Value>): void {
  const { length } = entry.rest;
  const place = entries.findIndex(
    ({ rest, general }) => rest.length < length || (rest.length === length && (general || !entry.general)),
  );
  entries.splice(place < 0 ? entries.length : place, 0, entry);
}

/** A table of comma-separated lists, each with the value that all its entries have. */
export function createPhraseTable<Value>(lists: [list: string, value: Value][]): PhraseTable<Value> {
  const table: PhraseTable<Value> = new Map();
  for (const [list, value] of lists) {
    for (const entry of entriesOf(list)) addPhrase(table, entry, value);
  }
  return table;
}

/** The longest entry that begins at token `at` and ends by token `end`. */
export function matchPhrase<Value>(
  table: PhraseTable<Value>,
  tokens: Token[],
  at: number,
  end: number,
): PhraseMatch<Value> | undefined {
  const { word, lemma } = tokens[at];
  const spelled = firstMatch(table.get(word), tokens, at, end);
  const inflected = lemma === word ? undefined : firstMatch(table.get(lemma), tokens, at, end);
  return inflected && (!spelled || inflected.to > spelled.to) ? inflected : spelled;
}

function hasTag(tokens: Token[], at: number, tag: string): boolean {
  return tag === "FIRST" ? at === 0 || /^[.!?]/.test(tokens[at - 1].word) : tokens[at].tag === tag;
}

function firstMatch<Value>(
  openings: Openings<Value> | undefined,
  tokens: Token[],
  at: number,
  end: number,
): PhraseMatch<Value> | undefined {
  if (!openings) return undefined;
  const { word, lemma } = tokens[at + 1 < end ? at + 1 : at];
  const { seconds } = openings;
  const continues = seconds.size > 0 && (word === "-" || seconds.has(word) || (lemma !== word && seconds.has(lemma)));
  for (const entry of continues ? openings.all : openings.others) {
    if (entry.tag && !hasTag(tokens, at, entry.tag)) continue;
    const to = endOfWords(entry.rest, 0, tokens, at + 1, end);
    if (to) return { phrase: entry.phrase, value: entry.value, to };
  }
  return undefined;
}

/** The index just past `words`, from the one at `next` on, where they begin at token `at`; 0 where they do not. */
function endOfWords(words: string[], next: number, tokens: Token[], at: number, end: number): number {
  if (next === words.length) return at;
  if (at >= end) return 0;
  const wanted = words[next];
  if (wanted === "*") {
    for (let after = at; after < end && after <= at + WIDEST_GAP; after++) {
      const to = endOfWords(words, next + 1, tokens, after, end);
      if (to) return to;
      if (tokens[after].tag === "PUNCT" || tokens[after].tag === "CCONJ" || DENIALS.has(tokens[after].word)) break;
    }
    return 0;
  }
  const { word, lemma } = tokens[at];
  if (word === wanted || lemma === wanted || (wanted === "not" && DENIALS.has(word))) {
    return endOfWords(words, next + 1, tokens, at + 1, end);
  }
  return word === "-" ? endOfWords(words, next, tokens, at + 1, end) : 0;
}
