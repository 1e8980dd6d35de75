import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { ProductReviews } from "../../analysis/record.js";
import type { ShownReview } from "./contents.js";

/** Reviews kept for each side of each feature before any other, so that a rare opinion still leads to sentences. */
const examplesPerOpinion = 5;
/** About what a mention takes as JSON. */
const mentionBytes = 50;

/** One review as the report holds it. */
export function showReview(reviews: ProductReviews, index: number): ShownReview {
  const { id, text, title, rating, date } = reviews.review(index);
  const mentions = reviews
    .record(index)
    .mentions.map((m): ShownReview["mentions"][number] => [
      m.feature,
      m.polarity,
      m.implicit,
      m.field,
      m.start,
      m.end,
      m.sentenceStart,
      m.sentenceEnd,
      Math.round(10 * m.confidence * m.polarityConfidence),
    ]);
  return { id, text, title, rating, date, mentions };
}

function bytesOf(review: ShownReview): number {
  return Buffer.byteLength(JSON.stringify({ ...review, mentions: [] })) + mentionBytes * review.mentions.length;
}

function shuffledIndices(length: number): Uint32Array {
  const random = xoroshiro128plus(1);
  const indices = new Uint32Array(length);
  for (let index = 0; index < length; index++) {
    const other = uniformInt(random, 0, index);
    indices[index] = indices[other];
    indices[other] = index;
  }
  return indices;
}

/** The reviews in random order, but with a few examples of every opinion moved to the front. */
function* byPriority(reviews: ProductReviews): Generator<number> {
  const examples = new Map<string, number>();
  const rest: number[] = [];
  for (const index of shuffledIndices(reviews.length)) {
    const opinions = new Set(reviews.record(index).mentions.map(({ feature, polarity }) => `${polarity} ${feature}`));
    const wanted = [...opinions].filter((opinion) => (examples.get(opinion) ?? 0) < examplesPerOpinion);
    for (const opinion of wanted) examples.set(opinion, (examples.get(opinion) ?? 0) + 1);
    if (wanted.length > 0) yield index;
    else rest.push(index);
  }
  yield* rest;
}

/** As many of a product's reviews as fill about `bytes` of JSON, best first. */
export function sampleReviews(reviews: ProductReviews, qualities: Float64Array, bytes: number): ShownReview[] {
  const sample: { index: number; review: ShownReview }[] = [];
  let room = bytes;
  for (const index of byPriority(reviews)) {
    const review = showReview(reviews, index);
    const size = bytesOf(review);
    // One enormous review must not crowd out all the others.
    if (size > bytes / 2) continue;
    room -= size;
    if (room < 0) break;
    sample.push({ index, review });
  }
  return sample
    .sort((a, b) => qualities[b.index] - qualities[a.index] || a.index - b.index)
    .map(({ review }) => review);
}
