/** One row's cells, as text, in the order of the table's columns. A list is a cell with each item on its own line. */
export type Row = string[];

/** What every format is read into. */
export interface Table {
  /** The file, with the archive member or sheet if it has several. */
  name: string;
  /** The headers. They are filled in as batches are read, since a JSON field may first appear in any record. */
  columns: string[];
  /** The rows below the header, without blank ones. No batch is empty. */
  batches: AsyncIterable<Row[]>;
  /** One of several in an archive or workbook, so it may hold something other than reviews. */
  sibling?: boolean;
}

/** What a format's reader is told. */
export interface TableOptions {
  /** Headers that the user named, which help to find the header row. */
  headers: string[];
  /** What a row is, in a format that has both. */
  unit: "review" | "sentence";
}

/** The cells of one column that hold something, trimmed. */
export function valuesOf(rows: Row[], column: number): string[] {
  return rows.map((row) => row[column]?.trim() ?? "").filter(Boolean);
}

/** The share of `items` that pass `test`; 0 if there are none. */
export function shareOf<T>(items: T[], test: (item: T) => unknown): number {
  return items.filter(test).length / (items.length || 1);
}

/** The most frequent number, the largest if several tie; 0 if there are none. */
export function commonest(numbers: number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}
