import { isKnownHeader } from "../columns/names.js";
import { maxColumns, overLimit } from "../limits.js";
import { atLeast, peek } from "../peek.js";
import { englishShare } from "../screening/language.js";
import { commonest, type Row, type Table, type TableOptions } from "../table.js";

/** Rows among which the header is looked for. Reports put a handful of title rows above it. */
const searchedRows = 40;

const filled = (row: Row): string[] => row.map((cell) => cell.trim()).filter(Boolean);
const isValue = (cell: string): boolean => /^\d[\d\s.,/:TZ+-]*$/.test(cell);
const isRemark = (cell: string): boolean =>
  !/[?:]$/.test(cell) && (cell.split(" ", 6).length > 5 || (/[\s.!]/.test(cell) && englishShare(cell) > 0.5));

/** Where the rows begin, and whether the first of them is a header. */
function findStart(rows: Row[], headers: string[]): { start: number; header: boolean } {
  const cells = rows.slice(0, searchedRows).map(filled);
  const known = cells.map((row) => row.filter((cell) => isKnownHeader(cell, headers)).length);
  const widths = cells.map((row) => row.length);
  const width = Math.max(commonest(widths), widths[known.indexOf(Math.max(...known))]);
  const isWide = (row: string[]): boolean => row.length > width / 2;
  // A header has more names that we know than numbers, or it is the first full row and holds only labels.
  const scores = cells.map((row, index) => (isWide(row) ? known[index] - row.filter(isValue).length : 0));
  const first = cells.findIndex(isWide);
  const best = scores.indexOf(Math.max(...scores));
  if (scores[best] > (best === first || width > 1 ? 0 : 1) && (best === first || known[best] > 1 || best < 5)) {
    return { start: best, header: true };
  }
  const isLabels = known[first] > 0 || !cells[first].some((cell) => isValue(cell) || isRemark(cell));
  return { start: isLabels ? first : 0, header: isLabels };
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
    const { start, header } = findStart(top, options.headers);
    const width = header ? top[start].length : commonest(top.map((row) => row.length));
    if (width > maxColumns) throw overLimit(name, "the header", maxColumns, "columns", "Check that it is a table.");
    columns.push(...namesOf(header ? top[start] : Array(width).fill("")));
    let above = header ? start + 1 : start;
    for await (const rows of all) {
      if (above < rows.length) yield above > 0 ? rows.slice(above) : rows;
      above -= rows.length;
    }
  }
  return { name, columns, batches: batches() };
}
