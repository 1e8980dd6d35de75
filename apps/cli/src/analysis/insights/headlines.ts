import type { Headline } from "../../result/insights.js";
import type { Sides } from "../tally.js";

/** As many as fit on a first screen. */
const headlineCount = 5;
/** Beside a point that forty reviews make, one that a single review makes is not a main one. */
const leastShareOfTop = 0.05;

/**
 * The features that most reviews praise, or complain of. What more people fault than praise is no strength, however
 * much it is discussed; a complaint matters even where it is the minority view.
 */
export function headlinesOf(features: Map<string, Sides>, side: "positive" | "negative"): Headline[] {
  const headlines: Headline[] = [];
  let top = 1;
  features.forEach((sides, feature) => {
    const reviews = sides[side].length;
    top = Math.max(top, reviews);
    if (reviews > 0 && reviews >= sides.negative.length) headlines.push({ feature, reviews });
  });
  return headlines
    .filter(({ reviews }) => reviews >= top * leastShareOfTop)
    .sort((a, b) => b.reviews - a.reviews || (a.feature < b.feature ? -1 : 1))
    .slice(0, headlineCount);
}
