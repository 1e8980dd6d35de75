import { isTextHeader } from "../columns/names.js";
import type { Row } from "../table.js";
import { searchedRows } from "./grid.js";

const numeric = /^\s*\d[\d.,/:-]*\s*$/;

/** The cells of one line, where a quote that does not close at a cell's end is ordinary text. */
function splitLine(line: string, delimiter: string): Row {
  const cell = new RegExp(`(?:"([^"]*(?:""[^"]*)*)" *|(.*?))${delimiter.replace("|", "\\|")}`, "gys");
  return Array.from(`${line}${delimiter}`.matchAll(cell), ([, quoted, bare]) => bare ?? quoted.replaceAll('""', '"'));
}

/** What the rows of a CSV file look like, learned as they pass, and the mending of those that do not. */
export class RowShape {
  private readonly delimiter: string;
  /** The latest row of the usual width, and how many more rows have had that width than any other. */
  private model: Row = [];
  private lead = 0;
  private count = 0;
  private shortRows = 0;

  constructor(delimiter: string) {
    this.delimiter = delimiter;
  }

  /** The number of cells that most rows have had. */
  get width(): number {
    return this.model.length;
  }

  /** Learns from a row, and gives it back with any cell that was split at an unquoted ", " joined again. */
  accept(split: Row): Row {
    if (split.length === 1 && !split[0].trim()) return split;
    const row = this.rejoined(split);
    const header = this.count++ < searchedRows && row.length > this.width && row.some((cell) => isTextHeader(cell, []));
    // Boyer and Moore's majority vote, so that title rows and ragged rows do not set the width.
    this.lead += row.length === this.width ? 1 : -1;
    if (header || this.lead < 0 || (this.lead === 0 && row.length > this.width)) {
      this.lead = header && row.length > 1 ? searchedRows : 1;
      this.shortRows = 0;
      this.model = row;
    } else if (row.length === this.width) this.model = row;
    else if (row.length < this.width) this.shortRows++;
    return row;
  }

  /** Whether this row, already accepted, is the only one that lacks cells. */
  isOnlyShortRow(row: Row): boolean {
    return row.length < this.model.length && this.shortRows === 1;
  }

  /** A line's cells, if the line is a whole row by itself. */
  wholeRow(line: string): Row | undefined {
    const row = this.rejoined(splitLine(line, this.delimiter));
    const fits = (cell: string, column: number): boolean =>
      !numeric.test(this.model[column]) || !/\S \S+ \S/.test(cell);
    return this.model.length === 0 || (row.length === this.model.length && row.every(fits)) ? row : undefined;
  }

  /**
   * Whether a record of several lines is really several rows, run together by a stray quote in the first.
   * A record with no flaw in its quoting is doubted only if all its lines are rows with numbers in the same columns.
   */
  swallowsRows(record: string, flawed: boolean): boolean {
    const first = this.wholeRow(record.slice(0, record.indexOf("\n")));
    if (!first || flawed) return first !== undefined;
    const numbers = first.flatMap((cell, column) => (numeric.test(cell) ? [column] : []));
    if (numbers.length === 0 && (this.delimiter !== "\t" || first.length === 1)) return false;
    const isRow = (line: string): boolean => {
      const row = this.wholeRow(line);
      return row !== undefined && (numbers.length === 0 || numbers.some((column) => numeric.test(row[column])));
    };
    return record.split("\n").filter(Boolean).every(isRow);
  }

  private rejoined(row: Row): Row {
    if (row.length <= this.model.length || this.model.length < 2) return row;
    const joined: Row = [];
    for (const cell of row) {
      if (joined.length > 0 && cell.startsWith(" ")) joined[joined.length - 1] += this.delimiter + cell;
      else joined.push(cell);
    }
    return joined.length === this.model.length ? joined : row;
  }
}
