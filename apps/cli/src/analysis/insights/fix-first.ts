import type { Estimate, Fix } from "../../result/insights.js";
import type { Evidence } from "./evidence.js";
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
/** Doubling, because each further point of praise says less about the rating. */
const praiseSteps = [1, 2, 4];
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

/** Those of `rated` that praise at least one feature, two, and so on. */
function praiseColumns(own: Evidence["own"], rated: number[], reviewCount: number): number[][] {
  const praised = new Uint32Array(reviewCount);
  for (const { positive } of own.values()) for (const review of positive) praised[review]++;
  return praiseSteps.map((step) => rated.filter((review) => praised[review] >= step));
}

function totalError(effects: Effect[]): number {
  return effects.reduce((sum, { error }) => sum + error, 0);
}

/**
 * Ranks features by the stars that their complaints take from the mean rating. Ratings are regressed on all complaints
 * at once, so a small annoyance is not charged for the breakdown that it is often mentioned with. Praise is allowed
 * for too, or the long, happy reviews that list every flaw would make those flaws look free.
 */
export function rankFixes({ ratings, own }: Evidence): Fix[] {
  const isRated = (review: number): boolean => !Number.isNaN(ratings[review]);
  const rated = Array.from(ratings.keys()).filter(isRated);
  if (rated.length < leastRatings) return [];

  const features: { feature: string; reviews: number[] }[] = [];
  own.forEach(({ negative }, feature) => {
    if (negative.length > 0) features.push({ feature, reviews: negative.filter(isRated) });
  });
  features.sort((a, b) => b.reviews.length - a.reviews.length || (a.feature < b.feature ? -1 : 1));
  const common = features
    .filter(({ reviews }) => reviews.length >= leastComplaints)
    .slice(0, Math.min(mostFeatures, rated.length / ratingsPerFeature));
  if (common.length === 0) return [];
  const rare = new Set(features.slice(common.length).flatMap(({ reviews }) => reviews));

  const complaints = common.map(({ reviews }) => reviews);
  const fit = (controls: number[][]): Effect[] =>
    regress(ratings, rated, [...complaints, ...controls]).slice(0, common.length);
  const plain = fit([[...rare]]);
  const withPraise = fit([[...rare], ...praiseColumns(own, rated, ratings.length)]);
  // Where reviews praise exactly when they do not complain, the two cannot be told apart, and the errors show it.
  const effects = totalError(withPraise) < totalError(plain) ? withPraise : plain;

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
