import type { Token } from "@reviewsift/nlp-core";
import type { Evidence } from "../detector.js";

const mostWords = 3;
/** A word with less than this part of the strongest one's strength did not make the decision. */
const leastPart = 0.4;

/** The few words that spoke most for a category, as the text has them. A word of no strength is never one. */
export function strongestWords(text: string, words: Token[], strengths: number[]): Evidence[] {
  const order = [...words.keys()].filter((at) => strengths[at] > 0).sort((a, b) => strengths[b] - strengths[a]);
  return order
    .slice(0, mostWords)
    .filter((at) => strengths[at] >= leastPart * strengths[order[0]])
    .map((at) => ({ word: text.slice(words[at].start, words[at].end), start: words[at].start, end: words[at].end }));
}
