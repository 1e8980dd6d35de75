import { QualityError } from "../error.js";
import { filler } from "./data/filler.js";
import { type Fingerprint, fingerprintOf } from "./fingerprint.js";
import { readWords } from "./words.js";

/** All that the score needs of a text, so that the text itself need not be kept. */
export interface TextMeasures {
  words: number;
  /** Different words that carry meaning, in the passages that are about the product. */
  informative: number;
  /** Words that repeat a run of three from earlier in the text. */
  repeated: number;
  /** Words in capitals or followed by a run of exclamation marks. */
  shouted: number;
  fingerprint: Fingerprint;
}

/** A stretch of a text, from character `start` up to but not including `end`. */
export interface Passage {
  start: number;
  end: number;
}

// Shifted to 30 bits, which JavaScript engines store in a Set without boxing.
const fillerHashes = new Set(readWords(filler.join(" ")).hashes.map((hash) => hash >> 2));

function countRepeated(hashes: readonly number[]): number {
  const runs = new Set<number>();
  for (let at = 2; at < hashes.length; at++) {
    runs.add((Math.imul(hashes[at - 2], 961) + Math.imul(hashes[at - 1], 31) + hashes[at]) >> 2);
  }
  return Math.max(0, hashes.length - 2) - runs.size;
}

/**
 * Measures a review's text, in time linear in its length.
 *
 * @param onTopic The passages that are about the product, such as the sentences that mention a feature. Words outside
 * them earn nothing. Default: the whole text.
 */
export function measureText(text: string, onTopic?: readonly Passage[]): TextMeasures {
  if (typeof text !== "string") throw new QualityError("invalid-review", `A text must be a string, not ${text}.`);
  const { hashes, starts, shouted } = readWords(text);
  const informative = new Set<number>();
  let at = 0;
  for (const { start, end } of onTopic?.toSorted((a, b) => a.start - b.start) ?? [{ start: 0, end: text.length }]) {
    for (; at < hashes.length && starts[at] < end; at++) {
      if (starts[at] >= start && !fillerHashes.has(hashes[at] >> 2)) informative.add(hashes[at] >> 2);
    }
  }
  return {
    words: hashes.length,
    informative: informative.size,
    repeated: countRepeated(hashes),
    shouted,
    fingerprint: fingerprintOf(hashes),
  };
}
