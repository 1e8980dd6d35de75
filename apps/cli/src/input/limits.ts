import { InputError } from "../errors.js";

/** Characters in one review. Shops allow 5,000 to 30,000. */
export const maxReviewLength = 1_000_000;

/** Characters in one row or line, which may hold much besides its review. */
export const maxRowLength = 4_000_000;

/** Characters of JSON that are held at once, such as one product with all its reviews. */
export const maxJsonLength = 32_000_000;

/** Levels of JSON or XML. Exports use under ten. */
export const maxNesting = 64;

/** Columns in a table, nested fields included. A spreadsheet has 16,384. */
export const maxColumns = 16_384;

/** Archives inside one another, as in a gzipped file in a zip. */
export const maxPacking = 3;

/** Unpacked bytes of what cannot be streamed: a workbook, or one row group of a Parquet file. */
export const maxWholeBytes = 150_000_000;

/** Cells in a workbook, counting the empty ones between those that are filled. */
export const maxCells = 10_000_000;

/** The refusal for input past a limit, e.g. `overLimit("a.csv, line 4", "the row", maxRowLength, "characters", …)`. */
export function overLimit(place: string, what: string, limit: number, unit: string, advice: string): InputError {
  return new InputError(
    "over-limit",
    `${place}: ${what} is over the limit of ${limit.toLocaleString("en-US")} ${unit}. ${advice}`,
  );
}
