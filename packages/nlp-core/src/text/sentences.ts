import { abbreviations, titles } from "./data/function-words.js";
import type { Span, Token } from "./document.js";
import { wordsOf } from "./word-list.js";

const TITLES = new Set(wordsOf(titles));
const ABBREVIATIONS = new Set(wordsOf(abbreviations));
const STOPS = new Set([".", "!", "?", "..."]);
const CLOSERS = new Set([")", "]", '"', "”", "'"]);

/**
 * The sentences of a text. One ends at a line break, or at ".", "!" or "?" with or without a space after it. Closing
 * brackets and quotes stay with the sentence that they close.
 */
export function splitSentences(text: string, tokens: Token[]): Span[] {
  const sentences: Span[] = [];
  let from = 0;
  let stopped = false;
  let lineBreak = text.indexOf("\n");
  for (let to = 1; to < tokens.length; to++) {
    const last = tokens[to - 1];
    const next = tokens[to];
    if (lineBreak >= 0 && lineBreak < last.end) lineBreak = text.indexOf("\n", last.end);
    stopped ||= (last.tag === "PUNCT" || last.tag === "SYM") && isStop(text, tokens, to - 1);
    if ((stopped && !trails(last, next)) || (lineBreak >= 0 && lineBreak < next.start)) {
      sentences.push({ from, to });
      from = to;
      stopped = false;
    }
  }
  if (tokens.length > 0) sentences.push({ from, to: tokens.length });
  return sentences;
}

function isStop(text: string, tokens: Token[], at: number): boolean {
  const { word, tag } = tokens[at];
  const before = at > 0 ? tokens[at - 1].word : "";
  if (word === "." && TITLES.has(before)) return false;
  const isDoubtful = tag === "SYM" ? isFace(word) : word === "..." || (word === "." && ABBREVIATIONS.has(before));
  return isDoubtful ? /\p{Lu}/u.test(text[tokens[at + 1].start]) : STOPS.has(word);
}

/** Whether a token after a sentence's last mark still belongs to that sentence. */
function trails(last: Token, next: Token): boolean {
  if (next.tag === "SYM") return isFace(next.word);
  return next.tag === "PUNCT" && (STOPS.has(next.word) || (CLOSERS.has(next.word) && next.start === last.end));
}

function isFace(symbol: string): boolean {
  return /^(?:[:;=<].|(?![®™©])\p{Extended_Pictographic})/u.test(symbol);
}
