import type { InputSummary } from "../result/input.js";
import { counted, figure } from "./figures.js";
import { printable } from "./printable.js";

const reasons: Record<keyof InputSummary["skipped"], string> = {
  empty: "empty",
  duplicate: "repeated",
  language: "not in English",
  totals: "of totals",
  header: "with the header again",
  malformed: "with more cells than the header",
};

/** The rows that were not used, by reason, and whatever else the reader has to tell. */
export function readingNotices({ skipped, rows, reviews, notices = [] }: InputSummary): string[] {
  const counts = Object.entries(skipped).map(
    ([reason, count]) => `${figure(count)} ${reasons[reason as keyof typeof reasons]}`,
  );
  const summary = `Skipped ${figure(rows - reviews)} of ${counted(rows, "row")}: ${counts.join(", ")}.`;
  return [...(rows > reviews ? [summary] : []), ...notices].map(printable);
}
