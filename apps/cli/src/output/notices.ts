import { skipReasons } from "../input/ledger.js";
import type { InputSummary } from "../result/input.js";
import { counted, figure } from "./figures.js";
import { printable } from "./printable.js";

/** The rows that were not used, by reason, and whatever else the reader has to tell. */
export function readingNotices({ skipped, rows, reviews, notices = [] }: InputSummary): string[] {
  const counts = Object.entries(skipped).map(
    ([reason, count]) => `${figure(count)} ${skipReasons[reason as keyof typeof skipReasons]}`,
  );
  const summary = `Skipped ${figure(rows - reviews)} of ${counted(rows, "row")}: ${counts.join(", ")}.`;
  return [...(rows > reviews ? [summary] : []), ...notices].map(printable);
}
