import { type Mapping, mapColumns } from "./columns/mapping.js";
import type { ReadOptions } from "./options.js";
import { atLeast, peek } from "./peek.js";
import { flawOf } from "./screening/furniture.js";
import { type Row, type Table, valuesOf } from "./table.js";
import { findDateOrder } from "./values/date.js";
import { parseRating } from "./values/rating.js";

/** Rows from which the columns are decided. */
const sampleRows = 2000;

/** Characters that are held back at most, counting each cell as a few more for its own weight in memory. */
const maxHeld = 48_000_000;
const cellWeight = 16;

/** A table with its columns decided, and none of its rows used yet. */
export interface Survey {
  mapping: Mapping;
  /** How many columns the table had when they were decided. */
  width: number;
  /** The first rows: enough to tell the rating scale and the order of dates. Empty if the table has no rows. */
  sample: Row[];
  batches: AsyncIterable<Row[]>;
}

/** Watches batches go by, and says when nothing more is to be learned about the scale and the order of dates. */
function watchForDoubt({ rating, date }: Mapping): (rows: Row[]) => boolean {
  // In a file sorted by rating, the top of the scale comes last.
  let rising = Boolean(rating?.values.length);
  let previous = 0;
  let orderOpen = findDateOrder(date?.values ?? []) === "open";
  return (rows) => {
    for (const cell of rating && rising ? valuesOf(rows, rating.index) : []) {
      const value = parseRating(cell)?.value ?? previous;
      rising &&= value >= previous;
      previous = value;
    }
    if (date && orderOpen) orderOpen = ["open", undefined].includes(findDateOrder(valuesOf(rows, date.index)));
    return !rising && !orderOpen;
  };
}

/** Holds batches back until `enough` is met or too much is held. */
async function lookAhead(
  table: Table,
  batches: AsyncIterable<Row[]>,
  enough: (rows: Row[]) => boolean,
): Promise<Pick<Survey, "sample" | "batches">> {
  let held = 0;
  const { head, all } = await peek(batches, (rows) => {
    for (const row of rows) held += row.reduce((sum, cell) => sum + cell.length, row.length * cellWeight);
    return enough(rows) || held > maxHeld;
  });
  const sample = head.flat().filter((row) => ["malformed", undefined].includes(flawOf(row, table.columns)));
  return { sample, batches: all };
}

/** Reads far enough into a table to decide what its columns are and how their values are written. */
export async function surveyTable(table: Table, given: ReadOptions["columns"]): Promise<Survey> {
  const first = await lookAhead(table, table.batches, atLeast(sampleRows));
  const width = table.columns.length;
  if (first.sample.length === 0) return { ...first, width, mapping: { text: [], notices: [] } };
  const mapping = mapColumns(table, first.sample.slice(0, sampleRows), given);
  const [isSettled, isSampled] = [watchForDoubt(mapping), atLeast(sampleRows)];
  const enough = (rows: Row[]): boolean => [isSettled(rows), isSampled(rows)].every(Boolean);
  return { mapping, width, ...(await lookAhead(table, first.batches, enough)) };
}
