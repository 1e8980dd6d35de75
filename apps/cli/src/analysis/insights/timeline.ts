import type { Insights, Period } from "../../result/insights.js";
import { calendarOf, dateOf } from "./calendar.js";
import type { Evidence } from "./gather.js";
import { findRises } from "./rising.js";
import { round } from "./round.js";

/** A feature with fewer opinions has no shape over time, and hundreds of them would swell the JSON. */
const leastOpinions = 5;

/** Each feature over time, and the complaints that are rising. */
export function trendsOf({ days, ratings, own, total }: Evidence): Pick<Insights, "timeline" | "rising"> {
  const calendar = calendarOf(days);
  if (!calendar) return { rising: [] };

  const periodOfDay = new Map(calendar.periods.flatMap((period, index) => period.days.map((day) => [day, index])));
  const periodOfReview = new Int32Array(days.length).map((_, review) => periodOfDay.get(days[review]) ?? -1);
  const perPeriod = (reviews: number[], weightOf: (review: number) => number = () => 1): number[] => {
    const sums = calendar.periods.map(() => 0);
    for (const review of reviews) if (periodOfReview[review] >= 0) sums[periodOfReview[review]] += weightOf(review);
    return sums;
  };

  const rated = Array.from(ratings.keys()).filter((review) => !Number.isNaN(ratings[review]));
  const ratingCounts = perPeriod(rated);
  const ratingSums = perPeriod(rated, (review) => ratings[review]);
  const periods = calendar.periods.map(
    (period, index): Period => ({
      from: dateOf(period.days[0]),
      to: dateOf(period.days[period.days.length - 1]),
      reviews: period.reviews,
      ...(ratingCounts[index] > 0 && { rating: round(ratingSums[index] / ratingCounts[index]) }),
    }),
  );

  const features = [...total]
    .map(([feature, sides]) => ({ feature, sides, opinions: sides.positive.length + sides.negative.length }))
    .filter(({ opinions }) => opinions >= leastOpinions)
    .sort((a, b) => b.opinions - a.opinions || (a.feature < b.feature ? -1 : 1))
    .map(({ feature, sides }) => ({
      feature,
      positive: perPeriod(sides.positive),
      negative: perPeriod(sides.negative),
    }));
  const complaints = Array.from(own, ([feature, { negative }]) => ({ feature, complaints: perPeriod(negative) }));

  return { timeline: { unit: calendar.unit, periods, features }, rising: findRises(complaints, periods) };
}
