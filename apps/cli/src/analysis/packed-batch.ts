import type { Polarity } from "@reviewsift/nlp-core";
import type { MentionRecord, ReviewRecord } from "./record.js";

/** The records of a batch of reviews as two flat arrays, to be kept in bulk or sent between threads and machines. */
export interface PackedBatch {
  /** How many numbers of `reviews` each review takes. */
  stride: number;
  /** Per review: where its mentions start and end, its rating, votes, day (NaN if absent), words and signals. */
  reviews: Float64Array;
  /** Per mention: the feature's index, four offsets, and a byte each for two confidences, the polarity and flags. */
  mentions: Int32Array;
}

const fixedNumbers = 6;
const mentionNumbers = 6;
const polarities: Polarity[] = ["neutral", "positive", "negative"];
const [implicitFlag, titleFlag] = [1 << 24, 1 << 25];

/** Confidences are kept in hundredths; none rounds down to impossible. */
const percent = (confidence: number): number => Math.max(1, Math.min(100, Math.round(confidence * 100)));
const present = (value: number): number | undefined => (Number.isNaN(value) ? undefined : value);

/** Packs records, given each feature's index in the domain. */
export function pack(records: ReviewRecord[], indexOf: Map<string, number>): PackedBatch {
  const stride = fixedNumbers + (records[0]?.signals.length ?? 0);
  const reviews = new Float64Array(records.length * stride);
  const mentions: number[] = [];
  for (const [slot, record] of records.entries()) {
    const first = mentions.length;
    for (const mention of record.mentions) {
      const bytes =
        percent(mention.confidence) |
        (percent(mention.polarityConfidence) << 8) |
        (polarities.indexOf(mention.polarity) << 16) |
        (mention.implicit ? implicitFlag : 0) |
        (mention.field === "title" ? titleFlag : 0);
      const feature = indexOf.get(mention.feature) as number;
      mentions.push(feature, mention.start, mention.end, mention.sentenceStart, mention.sentenceEnd, bytes);
    }
    const { rating = NaN, helpful = NaN, day = NaN, words, signals } = record;
    reviews.set([first, mentions.length, rating, helpful, day, words], slot * stride);
    reviews.set(signals, slot * stride + fixedNumbers);
  }
  return { stride, reviews, mentions: Int32Array.from(mentions) };
}

/** The record in one slot of a batch, given the names of the domain's features. */
export function unpack(batch: PackedBatch, slot: number, names: string[]): ReviewRecord {
  const { reviews, mentions: numbers } = batch;
  const row = slot * batch.stride;
  // A view of the array would cost more than the copy.
  const signals: number[] = [];
  for (let at = row + fixedNumbers; at < row + batch.stride; at++) signals.push(reviews[at]);
  const mentions: MentionRecord[] = [];
  for (let at = reviews[row] | 0; at < reviews[row + 1]; at += mentionNumbers) {
    const bytes = numbers[at + 5];
    mentions.push({
      feature: names[numbers[at]],
      polarity: polarities[(bytes >> 16) & 0xff],
      implicit: (bytes & implicitFlag) !== 0,
      confidence: (bytes & 0xff) / 100,
      polarityConfidence: ((bytes >> 8) & 0xff) / 100,
      field: bytes & titleFlag ? "title" : "text",
      start: numbers[at + 1],
      end: numbers[at + 2],
      sentenceStart: numbers[at + 3],
      sentenceEnd: numbers[at + 4],
    });
  }
  return {
    rating: present(reviews[row + 2]),
    helpful: present(reviews[row + 3]),
    day: present(reviews[row + 4]),
    words: reviews[row + 5],
    signals,
    mentions,
  };
}
