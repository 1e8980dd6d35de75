import { prefixes } from "./data/function-words.js";
import type { Token } from "./document.js";
import { type Entry, entries, entryOf } from "./lexicon.js";
import { hashStep } from "./word-cache.js";
import { wordsOf } from "./word-list.js";

const LETTER = String.raw`[\p{L}\p{N}\p{M}]`;

// Every part that can fail after reading ahead is bounded, which keeps a long unbroken run linear.
const TOKEN = new RegExp(
  [
    String.raw`(?:https?://|www\.)[^\s<>()"]*[\w/]`,
    String.raw`\w[\w.+-]{0,63}@[\w-]{1,63}(?:\.[a-z]{2,24})+`,
    String.raw`(?:[a-z]\.){2,6}(?![a-z])`,
    String.raw`\d+(?:[.,:/]\d+)+[a-z]{0,4}(?![a-z])`,
    `${LETTER}+?(?=n't(?![a-z]))`,
    `(?<=[a-z0-9])(?:n't|'(?:s|m|d|re|ve|ll))(?![a-z])`,
    `${LETTER}+(?:'(?!(?:s|m|d|re|ve|ll)(?![a-z]))[a-z]+|(?<=\\b[a-z]{1,2})&[a-z]\\b)?`,
    String.raw`[:;=]'?-?(?:\)+|\(+|[dp/](?![\w/]))|</?3(?!\d)`,
    String.raw`\p{Extended_Pictographic}(?:\ufe0f|\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic})*`,
    String.raw`[!?][!?.]*|\.+|(?<mark>\P{L})\k<mark>*`,
  ].join("|"),
  "uy",
);

const HYPHENATED = /[a-z]{1,20}(?:-[a-z]{1,20}){1,3}(?![a-z])/y;
const BLANK = /[\s\p{C}]|\p{Variation_Selector}/uy;
const PREFIXES = new Set(wordsOf(prefixes));

const [SPACE, HYPHEN, COMMA, STOP, SMALL_A, SMALL_Z] = Array.from(" -,.az", (character) => character.charCodeAt(0));

/** A text's tokens, not yet tagged, and the entry of each. */
export interface Words {
  tokens: Token[];
  entries: Entry[];
}

function add(words: Words, entry: Entry, start: number, end: number): void {
  words.entries.push(entry);
  words.tokens.push({ word: entry.word, lemma: entry.word, tag: "X", start, end });
}

/** Past the end of a text there is a space. */
function codeAt(text: string, at: number): number {
  return at < text.length ? text.charCodeAt(at) : SPACE;
}

/** Whether a comma or full stop at `at` has a space after it, and so is a token by itself. */
function isLoneMark(text: string, at: number, code: number): boolean {
  return (code === COMMA || code === STOP) && codeAt(text, at + 1) === SPACE;
}

/** Splits a text into tokens, each with its lower-case word and its place. */
export function tokenize(text: string): Words {
  const words: Words = { tokens: [], entries: [] };
  // "İ" is the one letter whose lower case is longer, which would shift every later offset.
  const lower = text.replace(/[İ’‘`´]/g, (character) => (character === "İ" ? "i" : "'")).toLowerCase();
  for (let start = 0, end = 0; start < lower.length; start = end) {
    let hash = 0;
    let next = lower.charCodeAt(end);
    for (; isSmallLetter(next); next = codeAt(lower, ++end)) hash = hashStep(hash, next);
    if (end > start) {
      let entry: Entry;
      // Most tokens are plain letters or a lone mark, and need no regular expression.
      if (next === SPACE || isLoneMark(lower, end, next)) entry = entries.get(lower, start, end, hash);
      else {
        end = (next === HYPHEN && endOfHyphenated(lower, start, end)) || endOf(TOKEN, lower, start);
        entry = entryOf(lower.slice(start, end));
      }
      const { word, cut } = entry;
      if (cut > 0) add(words, entryOf(word.slice(0, cut)), start, start + cut);
      add(words, cut > 0 ? entryOf(word.slice(cut)) : entry, start + cut, end);
      if (codeAt(lower, end) === SPACE) end++;
    } else if (next === SPACE) {
      end++;
    } else if (isLoneMark(lower, start, next)) {
      add(words, entries.get(lower, start, start + 1, next), start, start + 1);
      end += 2;
    } else if (endOf(BLANK, lower, start)) {
      end = BLANK.lastIndex;
    } else {
      end = endOf(TOKEN, lower, start);
      add(words, entryOf(shortened(lower.slice(start, end))), start, end);
    }
  }
  return words;
}

function isSmallLetter(code: number): boolean {
  return code >= SMALL_A && code <= SMALL_Z;
}

/** Where a match that begins at `start` ends, or 0 if there is none. */
function endOf(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** The end of a word that keeps its hyphen ("super-user", "non-stick"), or 0 for one that splits ("high-quality"). */
function endOfHyphenated(text: string, start: number, hyphen: number): number {
  const end = endOf(HYPHENATED, text, start);
  return end && (PREFIXES.has(text.slice(start, hyphen)) || entryOf(text.slice(start, end)).known) ? end : 0;
}

/** A run of one mark says what the mark says: "!!!" is "!", "?!" is "?", and any run of dots is "...". */
function shortened(token: string): string {
  if (token.length === 1) return token === "…" ? "..." : token;
  if (token[0] === ".") return "...";
  if (token[0] === "!" || token[0] === "?") return token.includes("?") ? "?" : "!";
  return token[0] === token[1] && /^[\p{P}\p{S}]/u.test(token) && token[0] !== "$" ? token[0] : token;
}
