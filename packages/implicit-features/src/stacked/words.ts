import type { Document, Token } from "@reviewsift/nlp-core";

const letterOrSymbol = /[\p{L}\p{N}\p{Sc}\p{Extended_Pictographic}]/u;
const unspacedScript = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** The segmenter's time grows with the square of its input, so it gets a long run in pieces. */
const piece = /.{1,200}/gsu;
let segmenter: Intl.Segmenter | undefined;

/** The words of a run of Chinese, Japanese or Thai, which the tagger leaves as one token. */
function segment(token: Token, text: string): Token[] {
  segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
  const words: Token[] = [];
  for (const match of text.slice(token.start, token.end).matchAll(piece)) {
    for (const { segment, index } of segmenter.segment(match[0])) {
      const [word, start] = [segment.toLowerCase(), token.start + match.index + index];
      words.push({ word, lemma: word, tag: "X", start, end: start + segment.length });
    }
  }
  return words;
}

/** A document's words in any script, with its numbers, currency signs and emoji but no punctuation. */
export function wordsOf({ text, tokens }: Document): Token[] {
  return tokens
    .flatMap((token) => (unspacedScript.test(token.word) ? segment(token, text) : token))
    .filter(({ word }) => letterOrSymbol.test(word));
}
