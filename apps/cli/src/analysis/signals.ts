import { countOpinionWords, type Document } from "@reviewsift/nlp-core";
import { measureText, type TextMeasures } from "@reviewsift/quality";
import type { MentionRecord } from "./record.js";

/** What quality and selection need of a review's text, as a few numbers that a record can hold. */
export function signalsOf(document: Document, title?: Document, mentions: readonly MentionRecord[] = []): number[] {
  // A title stands in for an empty text. Otherwise it is left out, as it mostly repeats the text or the stars.
  const [field, body] = title && document.tokens.length === 0 ? ["title", title] : ["text", document];
  const onTopic = mentions
    .filter((mention) => mention.field === field)
    .map(({ sentenceStart, sentenceEnd }) => ({ start: sentenceStart, end: sentenceEnd }));
  const { words, informative, shouted, fingerprint } = measureText(body.text, onTopic);
  return [countOpinionWords(body), words, informative, shouted, ...fingerprint];
}

/** Names the numbers that `signalsOf` gave. */
export function readSignals(signals: ArrayLike<number>): { opinionWords: number; text: TextMeasures } {
  return {
    opinionWords: signals[0],
    text: {
      words: signals[1],
      informative: signals[2],
      shouted: signals[3],
      fingerprint: [signals[4], signals[5], signals[6]],
    },
  };
}
