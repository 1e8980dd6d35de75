import type { MentionRecord, ProductReviews } from "../record.js";

/** A review as the insights see it. Opinions are written "+strap", "-zipper" or, if neutral, "=lid". */
export interface Sketch {
  rating?: number;
  date?: string;
  opinions?: string[];
}

/** A bag with a strap, and a pocket that has a zipper. */
export const tree = [
  { name: "bag", parent: null },
  { name: "strap", parent: "bag" },
  { name: "pocket", parent: "bag" },
  { name: "zipper", parent: "pocket" },
];

/** Turns sketches into the records of a product. */
export function productOf(sketches: Sketch[]): ProductReviews {
  const mentionOf = (opinion: string): MentionRecord => ({
    feature: opinion.slice(1),
    polarity: opinion[0] === "+" ? "positive" : opinion[0] === "-" ? "negative" : "neutral",
    implicit: false,
    confidence: 1,
    polarityConfidence: 1,
    field: "text",
    start: 0,
    end: 0,
    sentenceStart: 0,
    sentenceEnd: 0,
  });
  return {
    length: sketches.length,
    review: (index) => ({ id: String(index), text: "" }),
    record(index) {
      const { rating, date, opinions = [] } = sketches[index];
      const day = date === undefined ? undefined : Date.parse(date) / 86_400_000;
      return { rating, day, words: 0, signals: [], mentions: opinions.map(mentionOf) };
    },
  };
}

/** `count` sketches, each made from its index. */
export function times(count: number, sketch: (index: number) => Sketch): Sketch[] {
  return Array.from({ length: count }, (_, index) => sketch(index));
}

/** The date so many days after 1 January 2023. */
export function dayOf(offset: number): string {
  return new Date(Date.UTC(2023, 0, 1 + offset)).toISOString().slice(0, 10);
}
