import type { ReviewResult } from "../result/result.js";
import { certaintyOf } from "./certainty.js";
import type { ProductAnalysis } from "./reduce.js";

/** Every review of a product with its quality and mentions, one at a time: together they may not fit in memory. */
export function* detailsOf({ reviews, qualities }: ProductAnalysis): Generator<ReviewResult> {
  for (let index = 0; index < reviews.length; index++) {
    const { id, title, text, rating, helpful, date } = reviews.review(index);
    const mentions = reviews.record(index).mentions.map((mention) => {
      const { feature, polarity, implicit, confidence, polarityConfidence, field, start, end } = mention;
      const certainty = certaintyOf(mention, rating);
      return { feature, polarity, implicit, confidence, polarityConfidence, certainty, field, start, end };
    });
    yield { id, title, text, rating, helpful, date, quality: qualities[index], mentions };
  }
}
