import type { Insights, Period, Rise } from "../../result/insights.js";
import type { Sides } from "../tally.js";
import { calendarOf, dateOf } from "./calendar.js";
import type { Evidence } from "./evidence.js";
import { findRises } from "./rising.js";
import { round } from "./round.js";

/** A feature with fewer opinions has no shape over time, and hundreds of them would swell the JSON. */
const leastOpinions = 5;

/** Each feature over time, and the complaints that are rising. */
export function trendsOf({ days, ratings, own, total }: Evidence): Pick<Insights, "timeline" | "rising"> {
  const calendar = calendarOf(days);
  if (!calendar) return { rising: [] };

  const periodCount = calendar.periods.length;
  const periodOfDay = new Map<number, number>();
  calendar.periods.forEach((period, index) => {
    for (const day of period.days) periodOfDay.set(day, index);
  });
  const periodOfReview = Array.from(days, (day) => periodOfDay.get(day) ?? -1);
  function perPeriod(reviews: number[], weights?: Float64Array): number[] {
    const sums = new Array<number>(periodCount).fill(0);
    for (let at = 0; at < reviews.length; at++) {
      const period = periodOfReview[reviews[at]];
      if (period >= 0) sums[period] += weights ? weights[reviews[at]] : 1;
    }
    return sums;
  }

  const rated = Array.from(ratings.keys()).filter((review) => !Number.isNaN(ratings[review]));
  const ratingCounts = perPeriod(rated);
  const ratingSums = perPeriod(rated, ratings);
  const periods = calendar.periods.map(
    (period, index): Period => ({
      from: dateOf(period.days[0]),
      to: dateOf(period.days[period.days.length - 1]),
      reviews: period.reviews,
      ...(ratingCounts[index] > 0 && { rating: round(ratingSums[index] / ratingCounts[index]) }),
    }),
  );

  const discussed: { feature: string; sides: Sides; opinions: number }[] = [];
  total.forEach((sides, feature) => {
    const opinions = sides.positive.length + sides.negative.length;
    if (opinions >= leastOpinions) discussed.push({ feature, sides, opinions });
  });
  const features = discussed
    .sort((a, b) => b.opinions - a.opinions || (a.feature < b.feature ? -1 : 1))
    .map(({ feature, sides }) => ({
      feature,
      positive: perPeriod(sides.positive),
      negative: perPeriod(sides.negative),
    }));
  const complaints: Pick<Rise, "feature" | "complaints">[] = [];
  own.forEach(({ negative }, feature) => {
    if (negative.length > 0) complaints.push({ feature, complaints: perPeriod(negative) });
  });

  return { timeline: { unit: calendar.unit, periods, features }, rising: findRises(complaints, periods) };
}
