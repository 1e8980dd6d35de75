import type { Span, Token } from "./document.js";

/** The sentences of a text: each ends at a run of closing punctuation, or at a line break. */
export function splitSentences(text: string, tokens: Token[]): Span[] {
  const sentences: Span[] = [];
  let from = 0;
  for (let to = 1; to <= tokens.length; to++) {
    const [last, next] = [tokens[to - 1], tokens[to]];
    const closes = next && /^[.!?]/.test(last.word) && !/^[.!?)]/.test(next.word);
    if (!next || closes || text.slice(last.end, next.start).includes("\n")) {
      sentences.push({ from, to });
      from = to;
    }
  }
  return sentences;
}
