import { QualityError } from "../error.js";
import { filler } from "./data/filler.js";
import { type Fingerprint, fingerprintOf } from "./fingerprint.js";
import { readWords, type Words } from "./words.js";

/** All that the score needs of a text, so that the text itself need not be kept. */
export interface TextMeasures {
  words: number;
  /** Different words that carry meaning, in the passages that are about the product. */
  informative: number;
  /** Words in capitals or followed by a run of exclamation marks. */
  shouted: number;
  /** Of the passages that are about the product, so that padding does not disguise a copy. */
  fingerprint: Fingerprint;
}

/** A stretch of a text, from character `start` up to but not including `end`. */
export interface Passage {
  start: number;
  end: number;
}

// Shifted to 30 bits, which JavaScript engines store in a Set without boxing.
const fillerHashes = new Set(readWords(filler).hashes.map((hash) => hash >> 2));

function within({ hashes, starts }: Words, passages: readonly Passage[]): number[] {
  const inside: number[] = [];
  let at = 0;
  for (const { start, end } of passages.toSorted((a, b) => a.start - b.start)) {
    for (; at < hashes.length && starts[at] < end; at++) if (starts[at] >= start) inside.push(hashes[at]);
  }
  return inside;
}

/**
 * Measures a review's text, in time linear in its length.
 *
 * @param onTopic The passages that are about the product, such as the sentences that mention a feature. Words outside
 * them earn nothing. Default: the whole text.
 */
export function measureText(text: string, onTopic?: readonly Passage[]): TextMeasures {
  if (typeof text !== "string") throw new QualityError("invalid-review", `A text must be a string, not ${text}.`);
  const words = readWords(text);
  const relevant = onTopic ? within(words, onTopic) : words.hashes;
  const informative = new Set<number>();
  for (const hash of relevant) if (!fillerHashes.has(hash >> 2)) informative.add(hash >> 2);
  return {
    words: words.hashes.length,
    informative: informative.size,
    shouted: words.shouted,
    fingerprint: fingerprintOf(relevant.length > 0 ? relevant : words.hashes),
  };
}
