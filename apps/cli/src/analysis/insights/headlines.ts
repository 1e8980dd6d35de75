import type { Headline } from "../../result/insights.js";
import type { Sides } from "./gather.js";

/** As many as fit on a first screen. */
const headlineCount = 5;
/** Beside a point that forty reviews make, one that a single review makes is not a main one. */
const leastShareOfTop = 0.05;

/**
 * The features that most reviews praise, or complain of. What more people fault than praise is no strength, however
 * much it is discussed; a complaint matters even where it is the minority view.
 */
export function headlinesOf(features: Map<string, Sides>, side: keyof Sides): Headline[] {
  const top = [...features.values()].reduce((most, sides) => Math.max(most, sides[side].length), 1);
  return [...features]
    .filter(([, sides]) => sides[side].length >= Math.max(top * leastShareOfTop, sides.negative.length))
    .map(([feature, sides]) => ({ feature, reviews: sides[side].length }))
    .sort((a, b) => b.reviews - a.reviews || (a.feature < b.feature ? -1 : 1))
    .slice(0, headlineCount);
}
