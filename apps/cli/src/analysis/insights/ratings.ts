import type { Ratings } from "../../result/insights.js";
import { round } from "./round.js";

/** The whole number of stars, 1 to 5, under which a rating is counted. */
export function nearestStar(rating: number): number {
  return Math.min(5, Math.max(1, Math.round(rating)));
}

/** The mean and spread of the ratings that are not NaN, if there are any. */
export function summariseRatings(ratings: Float64Array): Ratings | undefined {
  const stars = [0, 0, 0, 0, 0];
  let reviews = 0;
  let sum = 0;
  for (const rating of ratings) {
    if (Number.isNaN(rating)) continue;
    stars[nearestStar(rating) - 1]++;
    reviews++;
    sum += rating;
  }
  return reviews > 0 ? { reviews, mean: round(sum / reviews), stars } : undefined;
}
