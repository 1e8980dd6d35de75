import type { Quote } from "../result/picks.js";
import type { ProductReviews } from "./record.js";

/** Each feature's best short quote for and against. */
export function findQuotes(
  reviews: ProductReviews,
  qualities: Float64Array,
): Map<string, { positive?: Quote; negative?: Quote }> {
  const best = new Map<string, { score: number; index: number; mention: number }>();
  for (let index = 0; index < reviews.length; index++) {
    for (const [mention, each] of reviews.record(index).mentions.entries()) {
      if (each.polarity === "neutral") continue;
      const length = each.sentenceEnd - each.sentenceStart;
      const score = (each.confidence * each.polarityConfidence * (1 + qualities[index])) / (60 + Math.abs(length - 60));
      const key = `${each.polarity} ${each.feature}`;
      if (score > (best.get(key)?.score ?? 0)) best.set(key, { score, index, mention });
    }
  }
  const quotes = new Map<string, { positive?: Quote; negative?: Quote }>();
  for (const { index, mention } of best.values()) {
    const { feature, polarity, field, sentenceStart, sentenceEnd } = reviews.record(index).mentions[mention];
    const review = reviews.review(index);
    const quote = { id: review.id, index, text: (review[field] ?? "").slice(sentenceStart, sentenceEnd) };
    quotes.set(feature, { ...quotes.get(feature), [polarity]: quote });
  }
  return quotes;
}
