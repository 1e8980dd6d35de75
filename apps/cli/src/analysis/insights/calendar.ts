import type { Timeline } from "../../result/insights.js";

/** Dated reviews, divided into periods. */
export interface Calendar {
  unit: Timeline["unit"];
  /** The days that have reviews, ascending, and how many reviews there are, for each period. */
  periods: { days: number[]; reviews: number }[];
}

const millisecondsPerDay = 86_400_000;
/** With fewer, one review moves a period's shares by over ten points. */
const leastReviews = 10;
/** A unit is used only if its periods hold this many reviews on average, so that few need joining. */
const usualReviews = 15;
/** As many bars as can be told apart on a phone. */
const mostPeriods = 48;

function monthOf(day: number): number {
  const date = new Date(day * millisecondsPerDay);
  return date.getUTCFullYear() * 12 + date.getUTCMonth();
}

/** Finest first. Day 0 was a Thursday, and weeks start on Monday. */
const units: [Timeline["unit"], (day: number) => number][] = [
  ["day", (day) => day],
  ["week", (day) => Math.floor((day + 3) / 7)],
  ["month", monthOf],
  ["quarter", (day) => Math.floor(monthOf(day) / 3)],
  ["year", (day) => Math.floor(monthOf(day) / 12)],
];

/** A count of days since 1970, as YYYY-MM-DD. */
export function dateOf(day: number): string {
  return new Date(day * millisecondsPerDay).toISOString().slice(0, 10);
}

/** Whether days, which ascend, fall in no more than `limit` periods. */
function hasAtMost(limit: number, days: number[], keyOf: (day: number) => number): boolean {
  let periods = 0;
  let last = Number.NaN;
  for (let at = 0; at < days.length && periods <= limit; at++) {
    const key = keyOf(days[at]);
    if (key !== last) periods++;
    last = key;
  }
  return periods <= limit;
}

/**
 * Divides reviews by the finest unit that they can fill. A thin period is joined to the next, so a slow start or a
 * stray date takes no room. There is no calendar unless that leaves two periods.
 */
export function calendarOf(reviewDays: Float64Array): Calendar | undefined {
  const dated = reviewDays.filter((day) => !Number.isNaN(day));
  if (dated.length < 2 * usualReviews) return undefined;
  const counts = new Map<number, number>();
  for (const day of dated) counts.set(day, (counts.get(day) ?? 0) + 1);
  const days = [...counts.keys()].sort((a, b) => a - b);

  const limit = Math.min(mostPeriods, dated.length / usualReviews);
  const [unit, keyOf] = units.find(([, key]) => hasAtMost(limit, days, key)) ?? units[units.length - 1];

  const periods: Calendar["periods"] = [];
  let remaining = dated.length;
  days.forEach((day, index) => {
    const reviews = counts.get(day) ?? 0;
    const open = periods.at(-1);
    const canClose = open && open.reviews >= leastReviews && remaining >= leastReviews;
    if (!open || (canClose && keyOf(day) !== keyOf(days[index - 1]))) {
      periods.push({ days: [day], reviews });
    } else {
      open.days.push(day);
      open.reviews += reviews;
    }
    remaining -= reviews;
  });
  return periods.length >= 2 ? { unit, periods } : undefined;
}
