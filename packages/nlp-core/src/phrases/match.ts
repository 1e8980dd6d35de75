import type { Token } from "../text/document.js";
import { DENIALS, type Entry, type Openings, type PhraseTable } from "./table.js";

/** A table's value for the words that begin at some token, and the index just past them. */
export interface PhraseMatch<Value> {
  /** The entry as it is listed, without its tag. */
  phrase: string;
  value: Value;
  to: number;
}

/**
 * Enough for "blew my whole family away"; wider gaps join words that have nothing to do with each other. See sieve.ts.
 */
const WIDEST_GAP = 3;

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

function candidatesBefore<Value>({ all, bySecond, open }: Openings<Value>, { word, lemma }: Token): Entry<Value>[] {
  if (!bySecond) return open;
  const spelled = bySecond.get(word);
  const inflected = lemma === word ? undefined : bySecond.get(lemma);
  return (spelled && inflected) || word === "-" ? all : (spelled ?? inflected ?? open);
}

function firstMatch<Value>(
  openings: Openings<Value> | undefined,
  tokens: Token[],
  at: number,
  end: number,
): PhraseMatch<Value> | undefined {
  if (!openings) return undefined;
  const entries = at + 1 < end ? candidatesBefore(openings, tokens[at + 1]) : openings.open;
  for (let index = 0; index < entries.length; index++) {
    const entry = entries[index];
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
