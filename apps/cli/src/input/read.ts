import type { InputSummary } from "../result/input.js";
import type { Review } from "../review.js";
import { Ledger } from "./ledger.js";
import type { ReadOptions } from "./options.js";
import { readReviewTable } from "./review-table.js";
import { Register } from "./screening/register.js";
import { openTables } from "./sources/files.js";

export type { InputSummary } from "../result/input.js";
export type { ReadOptions, Role } from "./options.js";
export { readSentences } from "./sentences.js";

/**
 * Reads review files ("-" is standard input) and calls `onReview` with each English review that has something to say,
 * once, in the files' order. Memory does not grow with their text. Rejects with an `InputError` if a file is damaged or
 * none holds a review; reviews handed over before then are not the whole.
 */
export async function streamReviews(
  paths: string[],
  options: ReadOptions,
  onReview: (review: Review) => void,
): Promise<InputSummary> {
  const ledger = new Ledger();
  const run = { columns: options.columns, severalFiles: paths.length > 1, ledger, register: new Register(), onReview };
  for await (const table of openTables(paths, options, "review")) await readReviewTable(table, run);
  return ledger.summary(paths);
}

/**
 * Reads the reviews in one or more files of any supported format, finding their columns itself.
 * `input` names the columns used and accounts for every row.
 */
export async function readReviews(
  paths: string | string[],
  options: ReadOptions = {},
): Promise<{ reviews: Review[]; input: InputSummary }> {
  const reviews: Review[] = [];
  const input = await streamReviews([paths].flat(), options, (review) => reviews.push(review));
  return { reviews, input };
}
