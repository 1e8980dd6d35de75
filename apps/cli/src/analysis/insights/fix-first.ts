import type { Estimate, Fix } from "../../result/insights.js";
import type { Evidence } from "./gather.js";
import { type Effect, regress } from "./regression.js";
import { round } from "./round.js";
import { discoveries, normalTail } from "./significance.js";

/** Below these sizes a mean of ratings is too far from normal for its interval to hold. */
const leastRatings = 30;
const leastComplaints = 6;
/** The usual rule of thumb for a regression: ten rows for each column. */
const ratingsPerFeature = 10;
/** Bounds the work. Rarer complaints are allowed for together, in one column. */
const mostFeatures = 40;
/** One tail of a 95% interval, and the standard errors from the estimate to its end. */
const tail = 0.025;
const reach = 1.96;

function costOf({ value, error }: Effect, scale: number): Estimate {
  return {
    estimate: round(-value * scale),
    low: round((-value - reach * error) * scale),
    high: round((-value + reach * error) * scale),
  };
}

/**
 * Ranks features by the stars that their complaints take from the mean rating. Ratings are regressed on all complaints
 * at once, so a small annoyance is not charged for the breakdown that it is often mentioned with.
 */
export function rankFixes({ ratings, own }: Evidence): Fix[] {
  const isRated = (review: number): boolean => !Number.isNaN(ratings[review]);
  const rated = Array.from(ratings.keys()).filter(isRated);
  if (rated.length < leastRatings) return [];

  const features = Array.from(own, ([feature, { negative }]) => ({ feature, reviews: negative.filter(isRated) }));
  features.sort((a, b) => b.reviews.length - a.reviews.length || (a.feature < b.feature ? -1 : 1));
  const common = features
    .filter(({ reviews }) => reviews.length >= leastComplaints)
    .slice(0, Math.min(mostFeatures, rated.length / ratingsPerFeature));
  if (common.length === 0) return [];
  const rare = new Set(features.slice(common.length).flatMap(({ reviews }) => reviews));

  const effects = regress(ratings, rated, [...common.map(({ reviews }) => reviews), [...rare]]);
  const findings = common.map(({ feature, reviews }, index) => {
    const effect = effects[index];
    const fix: Fix = {
      feature,
      complaints: reviews.length,
      starsPerComplaint: costOf(effect, 1),
      starsLost: costOf(effect, reviews.length / rated.length),
    };
    // Where all ratings are equal, effect and error are both rounding noise, and their ratio means nothing.
    return { fix, pValue: fix.starsPerComplaint.low > 0 ? normalTail(-effect.value / effect.error) : 1 };
  });
  return discoveries(findings, tail)
    .map(({ fix }) => fix)
    .sort((a, b) => b.starsLost.estimate - a.starsLost.estimate);
}
