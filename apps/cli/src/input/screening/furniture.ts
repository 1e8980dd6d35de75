import { totalsLabel } from "../data/no-content.js";
import type { Row } from "../table.js";

/** Whether a row sums up the others: it opens with a label such as "Total", and has only labels and numbers. */
export function isTotalsRow(row: Row): boolean {
  const isLabel = (cell: string): boolean => cell.length < 60 && totalsLabel.test(cell.trim());
  const first = row.find((cell) => cell?.trim());
  return first !== undefined && isLabel(first) && row.every((cell) => isLabel(cell) || !/\p{L}/u.test(cell));
}

/** Whether a row repeats the header, as it does where files were joined end to end. */
export function isHeaderRow(row: Row, columns: string[]): boolean {
  const last = columns.length - 1;
  if (row[last]?.trim() !== columns[last] && row[0]?.trim() !== columns[0]) return false;
  return columns.every((header, index) => !row[index] || row[index].trim() === header);
}
