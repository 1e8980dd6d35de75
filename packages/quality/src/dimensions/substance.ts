import type { Review } from "../review.js";
import { FIRST, findCopies, LATER } from "../text/copies.js";
import { measureText, type TextMeasures } from "../text/measure.js";
import { type Column, type Method, toDeviations, transform } from "./method.js";

/** Chosen by rank correlation with helpful votes; votes themselves get little, since they mostly reward age. */
const weights = new Map([
  ["substance", 6],
  ["completeness", 1],
  ["believability", 1],
  ["deviation", 1.5],
]);

// The amounts that earn half marks: those of a useful paragraph that some readers have noticed.
const HALF_INFORMATIVE = 15;
const HALF_FEATURES = 3;
const HALF_VOTES = 5;
/** The furthest that a rating out of five can be from the mean. */
const WIDEST_DEVIATION = 4;
/** Shorter texts ("Works great, fast shipping") coincide without being copied. */
const SHORTEST_COPY = 8;
/** The first of several copies may be the original, but the order of a file is no proof of it. */
const originalities = new Map([
  [FIRST, 0.85],
  [LATER, 0.5],
]);
const NO_FINGERPRINT = [Number.NaN, Number.NaN, Number.NaN];

/** Rises from 0 towards 1, so that no amount, however large, changes the scale for other reviews. */
function saturate(amount: number, half: number): number {
  return amount / (amount + half);
}

/** Falls with each repeated word, to a half for a text that is all repetition. */
function concision({ words, repeated }: TextMeasures): number {
  return words === 0 ? 1 : 1 - (0.5 * repeated) / words;
}

/**
 * Falls towards a half as more is shouted. Shouting is held against the informative words and not against all words,
 * so that padding cannot dilute it, and one acronym costs next to nothing.
 */
function restraint({ shouted, informative }: TextMeasures): number {
  return 1 - 0.5 * Math.min(1, shouted / (informative + 1)) ** 2;
}

/** Scores what a review tells a reader on fixed scales, and marks down copying, repetition and shouting. */
export function substance(): Method {
  const informative: Column = [];
  const features: Column = [];
  const votes: Column = [];
  const ratings: Column = [];
  const concisions: Column = [];
  const restraints: Column = [];
  const fingerprints: number[] = [];
  return {
    weights,
    add(review: Review): void {
      const text = typeof review.text === "string" ? measureText(review.text) : review.text;
      informative.push(text?.informative ?? Number.NaN);
      features.push(review.features ?? Number.NaN);
      votes.push(review.helpful ?? Number.NaN);
      ratings.push(review.rating ?? Number.NaN);
      concisions.push(text ? concision(text) : 1);
      restraints.push(text ? restraint(text) : 1);
      fingerprints.push(...(text && text.words >= SHORTEST_COPY ? text.fingerprint : NO_FINGERPRINT));
    },
    finish: () => ({
      dimensions: {
        substance: transform(informative, (count) => saturate(count, HALF_INFORMATIVE)),
        completeness: transform(features, (count) => saturate(count, HALF_FEATURES)),
        believability: transform(votes, (count) => saturate(Math.max(0, count), HALF_VOTES)),
        deviation: transform(toDeviations(ratings), (distance) => Math.min(1, distance / WIDEST_DEVIATION)),
      },
      penalties: {
        originality: Array.from(findCopies(fingerprints), (mark) => originalities.get(mark) ?? 1),
        concision: concisions,
        restraint: restraints,
      },
    }),
  };
}
