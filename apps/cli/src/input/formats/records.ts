import { maxColumns, maxNesting, overLimit } from "../limits.js";
import type { Row, Table } from "../table.js";
import { isRecord, reviewsIn } from "./wrappers.js";

/** A value of a typed format as a cell's text. */
export function cellOf(value: unknown): string {
  if (typeof value === "string") return value;
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? "" : value.toISOString();
  if (!Array.isArray(value)) return value === undefined || typeof value === "object" ? "" : String(value);
  return value.map((item) => (typeof item === "object" ? "" : `${item}\n`)).join("");
}

/** The refusal for JSON or XML that is nested too deeply. */
export function tooDeep(name: string): Error {
  return overLimit(name, "the nesting", maxNesting, "levels", "Export the reviews as a flat list.");
}

/** Makes a table of records. A nested field becomes a column named by its path, such as `reviewRating.ratingValue`. */
export function recordTable(name: string, records: AsyncIterable<unknown[]>): Table {
  const columns: string[] = [];
  const positions = new Map<string, number>();

  function positionOf(path: string): number {
    const known = positions.get(path);
    if (known !== undefined) return known;
    if (columns.length === maxColumns) {
      throw overLimit(name, "the number of fields", maxColumns, "columns", "Export the reviews as a flat list.");
    }
    positions.set(path, columns.length);
    return columns.push(path) - 1;
  }

  function fill(row: Row, record: Record<string, unknown>, prefix: string, depth: number): Row {
    if (depth > maxNesting) throw tooDeep(name);
    for (const key in record) {
      const value = record[key];
      if (isRecord(value)) fill(row, value, `${prefix}${key}.`, depth + 1);
      else row[positionOf(prefix + key)] = cellOf(value);
    }
    return row;
  }

  async function* batches(): AsyncGenerator<Row[]> {
    for await (const batch of records) {
      const rows = batch.flatMap((value) => reviewsIn(value)).map((record) => fill([], record, "", 1));
      if (rows.length > 0) yield rows;
    }
  }
  return { name, columns, batches: batches() };
}
