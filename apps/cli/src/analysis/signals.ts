import { countOpinionWords, type Document, type Token } from "@reviewsift/nlp-core";
import { measureText, type Passage, type TextMeasures } from "@reviewsift/quality";
import { backReferences, impersonalVerbs, pointers } from "./data/pronouns.js";
import type { MentionRecord } from "./record.js";

/** How many tokens after its subject a verb may stand, as in "it has been". */
const VERB_REACH = 2;

/** Whether a pronoun goes on about a thing. One that only holds a verb's place ("it was raining") does not. */
function refersBack(tokens: Token[], from: number, to: number): boolean {
  for (let at = from; at < to; at++) {
    const { word } = tokens[at];
    if (!(backReferences.has(word) || (from === 0 && pointers.has(word)))) continue;
    const following = tokens.slice(at + 1, Math.min(to, at + 1 + VERB_REACH));
    if (!following.some(({ lemma }) => impersonalVerbs.has(lemma))) return true;
  }
  return false;
}

/**
 * The sentences that have one of the mentions, which are in order, and those that go on about a feature, or about the
 * product, by a pronoun.
 */
function passagesOnTopic({ tokens, sentences }: Document, mentions: readonly MentionRecord[]): Passage[] {
  let next = 0;
  const passages: Passage[] = [];
  let onTopic = true;
  for (const { from, to } of sentences) {
    const { start } = tokens[from];
    while (next < mentions.length && mentions[next].sentenceStart < start) next++;
    const mentioning = next < mentions.length && mentions[next].sentenceStart === start;
    onTopic = mentioning || (onTopic && refersBack(tokens, from, to));
    if (onTopic) passages.push({ start, end: tokens[to - 1].end });
  }
  return passages;
}

/** What quality and selection need of a review's text, as a few numbers that a record can hold. */
export function signalsOf(document: Document, title?: Document, mentions: readonly MentionRecord[] = []): number[] {
  // A title stands in for an empty text. Otherwise it is left out, as it mostly repeats the text or the stars.
  const body = title && document.tokens.length === 0 ? title : document;
  const field = body === title ? "title" : "text";
  const onTopic = passagesOnTopic(
    body,
    mentions.filter((mention) => mention.field === field),
  );
  const { words, informative, shouted, fingerprint } = measureText(body.text, onTopic);
  return [countOpinionWords(body), words, informative, shouted, ...fingerprint];
}

/** Names the numbers that `signalsOf` gave. */
export function readSignals(signals: number[]): { opinionWords: number; text: TextMeasures } {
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
