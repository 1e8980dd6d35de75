import type { Column } from "../columns/column.js";
import type { Row } from "../table.js";
import { cleanLabel, detached } from "./text.js";

/** Different cells of one column whose reading is remembered, and the longest that is. */
const remembered = 20_000;
const longestRemembered = 300;

/** Reads one column's cells, and counts those that it could not. */
export class ColumnValues<T> {
  readonly column: Column;
  /** Cells that held anything. */
  filled = 0;
  /** Cells that held something other than a value or a word for "none". */
  unread = 0;
  /** Ratings, days and products repeat all the time, so each spelling is parsed once. */
  private readonly known = new Map<string, T>();
  private readonly parse: (cell: string) => T | undefined;

  constructor(column: Column, parse: (cell: string) => T | undefined) {
    this.column = column;
    this.parse = parse;
  }

  /** This column's value in a row. */
  of(row: Row): T | undefined {
    const cell = row[this.column.index]?.trim();
    if (!cell) return undefined;
    this.filled++;
    const known = this.known.get(cell);
    if (known !== undefined) return known;
    const value = this.parse(cell);
    if (value === undefined) this.unread += cleanLabel(cell) ? 1 : 0;
    else if (this.known.size < remembered && cell.length < longestRemembered) this.known.set(detached(cell), value);
    return value;
  }
}
