import { countOpinionWords, type Document, type Token } from "@reviewsift/nlp-core";
import { measureText, type Passage, type TextMeasures } from "@reviewsift/quality";
import { backReferences, impersonalVerbs, pointers } from "./data/pronouns.js";
import type { MentionRecord } from "./record.js";

/** How many tokens after its subject a verb may stand, as in "it has been". */
const VERB_REACH = 2;

/** Whether a pronoun goes on about a thing. One that only holds a verb's place ("it was raining") does not. */
function refersBack(sentence: Token[], opensReview: boolean): boolean {
  return sentence.some(({ word }, at) => {
    if (!(backReferences.has(word) || (opensReview && pointers.has(word)))) return false;
    return !sentence.slice(at + 1, at + 1 + VERB_REACH).some(({ lemma }) => impersonalVerbs.has(lemma));
  });
}

/** The sentences that mention a feature, and those that go on about one, or about the product, by a pronoun. */
function passagesOnTopic({ tokens, sentences }: Document, mentions: readonly MentionRecord[]): Passage[] {
  const mentioning = new Set(mentions.map(({ sentenceStart }) => sentenceStart));
  const passages: Passage[] = [];
  let onTopic = true;
  for (const { from, to } of sentences) {
    const { start } = tokens[from];
    onTopic = mentioning.has(start) || (onTopic && refersBack(tokens.slice(from, to), from === 0));
    if (onTopic) passages.push({ start, end: tokens[to - 1].end });
  }
  return passages;
}

/** What quality and selection need of a review's text, as a few numbers that a record can hold. */
export function signalsOf(document: Document, title?: Document, mentions: readonly MentionRecord[] = []): number[] {
  // A title stands in for an empty text. Otherwise it is left out, as it mostly repeats the text or the stars.
  const [field, body] = title && document.tokens.length === 0 ? ["title", title] : ["text", document];
  const onTopic = passagesOnTopic(
    body,
    mentions.filter((mention) => mention.field === field),
  );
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
