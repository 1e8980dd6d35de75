import { sumSimple } from "simple-statistics";
import type { Period, Rise } from "../../result/insights.js";
import { fisherTail } from "./significance.js";

/** The chance of reporting any rise for a product where nothing changed. */
const falseAlarmRate = 0.05;
/** Fewer complaints than this are anecdotes, whatever a test says. */
const leastComplaints = 5;
/** With enough reviews any drift is significant; a rise worth reporting is by half or more. */
const leastRatio = 1.5;
/** Each stretch tried holds this many times the reviews of the last: closer ones would only repeat the same test. */
const stretchGrowth = 1.5;
/** The recent stretch leaves at least a third of the reviews to be compared with. */
const mostRecentShare = 2 / 3;

type Stretch = Rise["recent"];

function isHigher(recent: Stretch, before: Stretch): boolean {
  return recent.complaints > 0 && recent.complaints * before.reviews >= leastRatio * before.complaints * recent.reviews;
}

/** The periods at which a recent stretch may start, latest first. */
function startsOf(reviews: number[]): number[] {
  const starts: number[] = [];
  const most = sumSimple(reviews) * mostRecentShare;
  let least = 0;
  for (let start = reviews.length - 1; start > 0; start--) {
    const recent = sumSimple(reviews.slice(start));
    if (recent < least || (recent > most && starts.length > 0)) continue;
    starts.push(start);
    least = recent * stretchGrowth;
  }
  return starts;
}

/**
 * Finds complaints that a larger share of recent reviews make than earlier ones did. Each is tried from several
 * starting periods with Fisher's exact test, and Bonferroni's correction pays for all the tries.
 */
export function findRises(features: Pick<Rise, "feature" | "complaints">[], periods: Period[]): Rise[] {
  const reviews = periods.map((period) => period.reviews);
  const starts = startsOf(reviews);
  const candidates = features.filter(({ complaints }) => sumSimple(complaints) >= leastComplaints);
  const tries = candidates.length * starts.length;

  const rises = candidates.flatMap(({ feature, complaints }) => {
    const stretch = (from: number, to?: number): Stretch => ({
      reviews: sumSimple(reviews.slice(from, to)),
      complaints: sumSimple(complaints.slice(from, to)),
    });
    const all = stretch(0);
    const found = starts.flatMap((start): Rise[] => {
      const before = stretch(0, start);
      const recent = stretch(start);
      // A burst that has died down is not rising, so the last third of the stretch must be high too.
      const latest = stretch(Math.floor((start + 2 * periods.length) / 3));
      if (recent.complaints < leastComplaints || !isHigher(recent, before) || !isHigher(latest, before)) return [];
      const pValue = tries * fisherTail(recent.complaints, recent.reviews, all.complaints, all.reviews);
      return [{ feature, since: periods[start].from, before, recent, complaints, pValue }];
    });
    return found.sort((a, b) => a.pValue - b.pValue).slice(0, 1);
  });

  return rises
    .filter(({ pValue }) => pValue <= falseAlarmRate)
    .sort((a, b) => a.pValue - b.pValue)
    .map((rise) => ({ ...rise, pValue: Number(rise.pValue.toPrecision(2)) }));
}
