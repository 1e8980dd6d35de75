import type { Review } from "../review.js";
import { COPY, findCopies, ORIGINAL } from "../text/copies.js";
import { measureText, type TextMeasures } from "../text/measure.js";
import { createColumn, type Method, toDeviations, transform } from "./method.js";

/** Chosen by rank correlation with helpful votes; votes themselves get little, since they mostly reward age. */
const weights = new Map([
  ["substance", 6],
  ["completeness", 0.5],
  ["believability", 1],
  ["deviation", 2.5],
]);

// The amounts that earn half marks: those of a useful paragraph that some readers have noticed.
const HALF_INFORMATIVE = 30;
const HALF_FEATURES = 3;
const HALF_VOTES = 5;
/** One star against a mean of 4.25, which is typical of shops, earns full marks. */
const WIDEST_DEVIATION = 3.25;
/** Texts with fewer informative words ("Works great, fast shipping") coincide without being copied. */
const SHORTEST_COPY = 5;
/** Nothing proves which of several copies is the original, so even the likeliest loses a little. */
const originalities = new Map([
  [ORIGINAL, 0.85],
  [COPY, 0.5],
]);

/** Rises from 0 towards 1, so that no amount, however large, changes the scale for other reviews. */
function saturate(amount: number, half: number): number {
  return amount / (amount + half);
}

/**
 * Falls from 1 towards a half as faulty words outnumber informative ones, slowly at first. Other words do not count,
 * so padding cannot dilute a fault. The few informative words granted to all keep a short text from being judged harshly.
 */
function markDown(faults: number, { informative }: TextMeasures, tolerance: number): number {
  return 1 - 0.5 * saturate(faults / (informative + 5), tolerance) ** 2;
}

/** Ordinary prose has two or three words for each informative one, which costs it about 2%. */
function concision(text: TextMeasures): number {
  return markDown(text.words, text, 8);
}

/** An acronym or two costs next to nothing, and a text all in capitals about a quarter. */
function restraint(text: TextMeasures): number {
  return markDown(text.shouted, text, 0.75);
}

/** Scores what a review tells a reader on fixed scales, and marks down copying, filler and shouting. */
export function substance(length: number): Method {
  const informative = createColumn(length);
  const features = createColumn(length);
  const votes = createColumn(length);
  const ratings = createColumn(length);
  const concisions = createColumn(length);
  const restraints = createColumn(length);
  const fingerprints = new Float64Array(3 * length).fill(Number.NaN);
  return {
    weights,
    note(review: Review, position: number): void {
      const text = typeof review.text === "string" ? measureText(review.text) : review.text;
      informative[position] = text?.informative ?? Number.NaN;
      features[position] = review.features ?? Number.NaN;
      votes[position] = review.helpful ?? Number.NaN;
      ratings[position] = review.rating ?? Number.NaN;
      concisions[position] = text ? concision(text) : 1;
      restraints[position] = text ? restraint(text) : 1;
      if (text && text.informative >= SHORTEST_COPY) fingerprints.set(text.fingerprint, 3 * position);
    },
    finish: () => ({
      dimensions: {
        substance: transform(informative, (count) => saturate(count, HALF_INFORMATIVE)),
        completeness: transform(features, (count) => saturate(count, HALF_FEATURES)),
        believability: transform(votes, (count) => saturate(Math.max(0, count), HALF_VOTES)),
        deviation: transform(toDeviations(ratings), (distance) => Math.min(1, distance / WIDEST_DEVIATION) ** 2),
      },
      penalties: {
        originality: transform(findCopies(fingerprints, concisions), (mark) => originalities.get(mark) ?? 1),
        concision: concisions,
        restraint: restraints,
      },
    }),
  };
}
