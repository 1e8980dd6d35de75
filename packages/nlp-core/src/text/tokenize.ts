import { bareContractions, prefixes } from "./data/function-words.js";
import { entryOf } from "./lexicon.js";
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
const CUTS = new Map(wordsOf(bareContractions).map((cut) => [cut.replace("|", ""), cut.indexOf("|")]));

const [SPACE, HYPHEN, SMALL_A, SMALL_Z] = Array.from(" -az", (character) => character.charCodeAt(0));

/** Calls `emit` with each token's lower-case word and its place in the text. */
export function tokenize(text: string, emit: (word: string, start: number, end: number) => void): void {
  // "İ" is the one letter whose lower case is longer, which would shift every later offset.
  const lower = text.replace(/[İ’‘`´]/g, (character) => (character === "İ" ? "i" : "'")).toLowerCase();
  for (let start = 0, end = 0; start < lower.length; start = end) {
    while (end < lower.length && isSmallLetter(lower.charCodeAt(end))) end++;
    const next = end < lower.length ? lower.charCodeAt(end) : SPACE;
    if (end > start) {
      // Four tokens in five are plain letters before a space, and need no regular expression.
      if (next !== SPACE) end = (next === HYPHEN && endOfHyphenated(lower, start, end)) || endOf(TOKEN, lower, start);
      const word = lower.slice(start, end);
      const cut = CUTS.get(word);
      if (cut) emit(word.slice(0, cut), start, start + cut);
      emit(cut ? word.slice(cut) : word, start + (cut ?? 0), end);
    } else if (next === SPACE || endOf(BLANK, lower, start)) {
      end = next === SPACE ? start + 1 : BLANK.lastIndex;
    } else {
      end = endOf(TOKEN, lower, start);
      emit(shortened(lower.slice(start, end)), start, end);
    }
  }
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
