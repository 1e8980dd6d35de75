import type { Row } from "../table.js";

/** Lines that one review may be broken over. */
const maxPieces = 30;

/**
 * Joins rows that an unquoted line break split, as simple scrapers write them. Left apart, the later cells would fall
 * into other columns. Rows that merely omit their last cells are told by their shape, and left alone.
 */
export class BrokenLines {
  private readonly pieces: Row[] = [];

  /** Adds to `rows` whatever `row` completes, in a table that is `width` cells wide. */
  add(row: Row, width: number, rows: Row[]): void {
    const { pieces } = this;
    if (pieces.length > 0) {
      const joinedWidth = pieces[0].length + row.length - 1;
      // What follows the text shows itself by a number: the rating or the date.
      if (row.length < width && joinedWidth === width && row.slice(1).some((cell) => /^\d\S*$/.test(cell))) {
        const [first, ...middle] = pieces.splice(0);
        const text = [first.at(-1), ...middle.flat(), row[0]].join("\n");
        rows.push([...first.slice(0, -1), text, ...row.slice(1)]);
        return;
      }
      if (row.length === 1 && pieces.length < maxPieces) {
        pieces.push(row);
        return;
      }
      this.flush(rows);
    }
    const endsInWords = row.length > 1 && row.length < width && /\p{L} \S/u.test(row[row.length - 1]);
    (endsInWords ? pieces : rows).push(row);
  }

  /** Adds to `rows` the pieces that are still held, as they are. */
  flush(rows: Row[]): void {
    rows.push(...this.pieces.splice(0));
  }
}
