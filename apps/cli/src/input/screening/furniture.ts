import { averageLabel, totalsLabel } from "../data/no-content.js";
import type { Row } from "../table.js";

/** Whether a row sums up the others: it opens with a label such as "Total", and has only counts besides. */
export function isTotalsRow(row: Row): boolean {
  const first = row.find((cell) => cell?.trim())?.trim() ?? "";
  const label = (totalsLabel.exec(first) ?? averageLabel.exec(first))?.[0];
  if (!label) return false;
  const rest = row.join(" ").replace(label, "");
  if (/\p{L}/u.test(rest.replace(/\b(reviews|rows|total)\b/gi, ""))) return false;
  // "Average" with 3 or 3.5 stars is a review; with 3.8 it is not.
  return totalsLabel.test(first) || /(?<![\d.])\d[.,](\d\d+|[1-46-9])(?![\d.])/.test(rest);
}

/** Whether a row repeats the header, as it does where files were joined end to end. */
function isHeaderRow(row: Row, columns: string[]): boolean {
  const last = columns.length - 1;
  if (row[last]?.trim() !== columns[last] && row[0]?.trim() !== columns[0]) return false;
  return columns.every((header, index) => !row[index] || row[index].trim() === header);
}

/** Why a row is no review at all, if it is not. */
export function flawOf(row: Row, columns: string[]): "totals" | "header" | "malformed" | undefined {
  if (isTotalsRow(row)) return "totals";
  if (isHeaderRow(row, columns)) return "header";
  return row.length > columns.length && row.slice(columns.length).some((cell) => cell.trim()) ? "malformed" : undefined;
}
