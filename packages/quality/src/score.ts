import { createColumn, type Method, transform } from "./dimensions/method.js";
import { paper, rescale } from "./dimensions/paper.js";
import { substance } from "./dimensions/substance.js";
import { QualityError } from "./error.js";
import type { Review, ReviewList } from "./review.js";

/** How to score. Every field is optional. */
export interface QualityOptions<R extends Review = Review> {
  /** `substance` (default), or `paper` for Equation 8 of Zhang, Weng and Ni (2019). */
  method?: "substance" | "paper";
  /** The weight of a dimension by name, in place of its default. 0 leaves it out. */
  weights?: Record<string, number>;
  /** Your own dimensions, more being better. Each is rescaled to run from 0 to 1 and has a default weight of 1. */
  dimensions?: Record<string, (review: R) => number | undefined>;
  /** Called now and then with the fraction of the reviews that are done. */
  onProgress?: (fraction: number) => void;
  /** Stops the work by throwing the signal's reason. */
  signal?: AbortSignal;
}

/** The qualities of one product's reviews. Every list is in the order of the reviews, and every value is from 0 to 1. */
export interface Qualities {
  /** The weighted mean of the parts, times the penalties. */
  scores: number[];
  /** Each dimension that the reviews have. A review that lacks what others have gets 0. */
  parts: Record<string, number[]>;
  /** Factors that are 1 for a review without the fault. The `paper` method has none. */
  penalties: Record<string, number[]>;
}

/** About a tenth of a second of plain texts. */
const REVIEWS_PER_REPORT = 10_000;

const methods = new Map([
  ["substance", substance],
  ["paper", paper],
]);

function checked(value: number | undefined, name: string, position: number, least = -Infinity): number {
  if (value === undefined || value === null) return Number.NaN;
  if (Number.isFinite(value) && value >= least) return value;
  const expected = least === 0 ? "a number of 0 or more" : "a finite number";
  throw new QualityError("invalid-review", `At position ${position}, ${name} must be ${expected}, not ${value}.`);
}

function check(review: Review | undefined, position: number): asserts review {
  if (typeof review !== "object" || review === null) {
    throw new QualityError("invalid-review", `At position ${position}, a review must be an object such as { text }.`);
  }
  const { text } = review;
  if (text && typeof text !== "string" && !Array.isArray(text.fingerprint)) {
    throw new QualityError("invalid-review", `At position ${position}, text must be a string or from measureText.`);
  }
  checked(review.features, "features", position, 0);
  checked(review.opinionWords, "opinionWords", position, 0);
  checked(review.rating, "rating", position);
  checked(review.helpful, "helpful", position);
}

function resolveWeights(method: Method, custom: string[], given: Record<string, number>): Map<string, number> {
  const weights = new Map(method.weights);
  for (const name of custom) weights.set(name, weights.get(name) ?? 1);
  for (const [name, weight] of Object.entries(given)) {
    if (!weights.has(name)) {
      const known = [...weights.keys()].join(", ");
      throw new QualityError("unknown-dimension", `There is no dimension "${name}" to weigh. Use one of ${known}.`);
    }
    if (!(Number.isFinite(weight) && weight >= 0)) {
      throw new QualityError("invalid-option", `The weight of ${name} must be 0 or more, not ${weight}.`);
    }
    weights.set(name, weight);
  }
  return weights;
}

/** Scores the reviews of one product. Each is read once and not kept, and time and memory are linear in their number. */
export function scoreReviews<R extends Review>(reviews: ReviewList<R>, options: QualityOptions<R> = {}): Qualities {
  if (typeof reviews?.at !== "function") throw new QualityError("invalid-review", "Pass the reviews as an array.");
  const { length } = reviews;
  const method = methods.get(options.method ?? "substance")?.(length);
  if (!method) throw new QualityError("invalid-option", `method must be substance or paper, not ${options.method}.`);
  const custom = Object.entries(options.dimensions ?? {}).map(([name, of]) => ({
    name,
    of,
    column: createColumn(length),
  }));
  const weights = resolveWeights(method, Object.keys(options.dimensions ?? {}), options.weights ?? {});

  for (let position = 0; position < length; position++) {
    if (position % REVIEWS_PER_REPORT === 0) {
      options.signal?.throwIfAborted();
      options.onProgress?.(position / length);
    }
    const review = reviews.at(position);
    check(review, position);
    method.note(review, position);
    for (const { name, of, column } of custom) column[position] = checked(of(review), name, position);
  }

  const { dimensions, penalties } = method.finish();
  for (const { name, column } of custom) dimensions[name] = rescale(column);
  const parts = Object.entries(dimensions).filter(([, column]) => !column.every(Number.isNaN));
  const total = parts.reduce((sum, [name]) => sum + (weights.get(name) ?? 0), 0);
  const scores = createColumn(length).fill(0);
  for (const [name, column] of parts) {
    const weight = weights.get(name) ?? 0;
    transform(column, (value) => value || 0);
    for (let at = 0; at < scores.length; at++) scores[at] += weight * column[at];
  }
  transform(scores, (sum) => (total > 0 ? sum / total : 0));
  for (const column of Object.values(penalties)) {
    for (let at = 0; at < scores.length; at++) scores[at] *= column[at];
  }
  options.onProgress?.(1);
  return { scores, parts: Object.fromEntries(parts), penalties };
}
