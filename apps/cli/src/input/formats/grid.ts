import { isKnownHeader, isTextHeader } from "../columns/names.js";
import { maxColumns, overLimit } from "../limits.js";
import { atLeast, peek } from "../peek.js";
import { englishShare } from "../screening/language.js";
import { commonest, type Row, shareOf, type Table, type TableOptions, valuesOf } from "../table.js";

/** Rows among which the header is looked for. Reports put a handful of title rows above it. */
export const searchedRows = 40;

const filled = (row: Row): string[] => row.map((cell) => cell.trim()).filter(Boolean);
const isValue = (cell: string): boolean => /^\d[\d\s.,/:TZ+-]*$/.test(cell);
const isRemark = (cell: string): boolean =>
  !/[?:]$/.test(cell) && (cell.split(" ", 6).length > 5 || (/[\s.!]/.test(cell) && englishShare(cell) > 0.5));

/** How surely a row is the header: known names count for it, the text's most, and numbers and remarks against it. */
function headerScore(cells: string[], headers: string[]): number {
  const count = (test: (cell: string) => boolean): number => cells.filter(test).length;
  const known = count((cell) => isKnownHeader(cell, headers));
  const unlike = count((cell) => !isKnownHeader(cell, headers) && (isValue(cell) || isRemark(cell)));
  return known + 2 * Math.sign(count((cell) => isTextHeader(cell, headers))) - (known > 2 ? 0 : 2 * unlike);
}

/** Whether a row has no number, yet stands above a column of numbers. */
function headsNumbers(row: Row, below: Row[]): boolean {
  const isNumeric = (column: number): boolean => shareOf(valuesOf(below, column), isValue) === 1;
  return !filled(row).some(isValue) && row.some((cell, column) => cell.trim() && isNumeric(column));
}

/** The header's place among the first rows, or -1 if there is none. */
function findHeader(rows: Row[], headers: string[]): number {
  const cells = rows.slice(0, searchedRows).map(filled);
  const scores = cells.map((row) => headerScore(row, headers));
  const surest = Math.max(...scores);
  const namedWidth = surest > 2 ? cells[scores.indexOf(surest)].length : 0;
  const width = Math.max(commonest(cells.map((row) => row.length)), namedWidth);
  // Title rows are narrower than the table, or else less like a header than the row that is one.
  const wide = [...cells.keys()].filter((index) => cells[index].length > width / 2);
  const best = wide.reduce((a, b) => (scores[b] > scores[a] ? b : a));
  if (scores[best] > 2) return best;
  const heading = wide.slice(0, 5).find((index) => headsNumbers(rows[index], rows.slice(index + 1, index + 4)));
  if (heading !== undefined) return heading;
  const [first] = wide;
  if (cells[first].some((cell) => isTextHeader(cell, headers))) return first;
  // Alone in its row, even "Excellent" is a review.
  return scores[first] >= 0 && (width > 1 || englishShare(cells[first][0]) === 0) ? first : -1;
}

/** Headers that can be told apart: an empty one is named for its position, and a repeated one is numbered. */
function namesOf(header: Row): string[] {
  const counts = new Map<string, number>();
  return header.map((cell, index) => {
    const name = cell.trim().replace(/\s+/g, " ") || `column ${index + 1}`;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  });
}

async function* withoutBlankRows(grid: AsyncIterable<Row[]> | Iterable<Row[]>): AsyncGenerator<Row[]> {
  for await (const batch of grid) {
    const rows = batch.filter((row) => row.some((cell) => cell.trim()));
    if (rows.length > 0) yield rows;
  }
}

/** Makes a table of rows of cells, which may have title rows above the header, or no header at all. */
export function gridTable(name: string, grid: AsyncIterable<Row[]> | Iterable<Row[]>, options: TableOptions): Table {
  const columns: string[] = [];
  async function* batches(): AsyncGenerator<Row[]> {
    const { head, all } = await peek(withoutBlankRows(grid), atLeast(searchedRows));
    const top = head.flat();
    if (top.length === 0) return;
    const start = findHeader(top, options.headers);
    const header = start >= 0;
    const width = header ? top[start].length : commonest(top.map((row) => row.length));
    if (width > maxColumns) throw overLimit(name, "the header", maxColumns, "columns", "Check that it is a table.");
    columns.push(...namesOf(header ? top[start] : Array(width).fill("")));
    let above = start + 1;
    for await (const rows of all) {
      if (above < rows.length) yield above > 0 ? rows.slice(above) : rows;
      above -= rows.length;
    }
  }
  return { name, columns, batches: batches() };
}
