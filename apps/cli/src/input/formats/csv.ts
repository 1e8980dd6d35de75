import Papa from "papaparse";
import { InputError } from "../../errors.js";
import { maxRowLength, overLimit } from "../limits.js";
import { isTotalsRow } from "../screening/furniture.js";
import type { Row, Table, TableOptions } from "../table.js";
import { RowShape } from "./csv-repair.js";
import { gridTable } from "./grid.js";

function lineBreaksIn(text: string, end: number): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0 && at < end; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** Splits text into rows as it arrives, mending those that a stray quote or an unquoted comma would spoil. */
class CsvSplitter {
  private pending = "";
  private line = 1;
  private readonly name: string;
  private readonly shape: RowShape;

  constructor(name: string, delimiter: string) {
    this.name = name;
    this.shape = new RowShape(delimiter);
  }

  /** The rows that `chunk` completes. */
  write(chunk: string): Row[] {
    this.pending += chunk;
    const rows = this.takeClosedRows();
    if (this.pending.length > maxRowLength) {
      const row = this.takeStrayLine();
      if (!row) throw overLimit(this.place(), "the row", maxRowLength, "characters", "Shorten or remove it.");
      return [...rows, row, ...this.write("")];
    }
    return rows;
  }

  /** The remaining rows. Throws if the text stops in the middle of one. */
  end(): Row[] {
    const unterminated = this.pending.trim() !== "" && !this.pending.endsWith("\n");
    let rows = this.write("\n");
    while (this.pending.trim()) {
      const lastLine = this.pending.indexOf("\n") === this.pending.length - 1;
      const row = this.takeStrayLine();
      if (!row || (unterminated && lastLine && row.at(-1)?.startsWith('"'))) throw this.cutShort("a quoted field");
      rows = rows.concat([row], this.takeClosedRows());
    }
    const last = rows.at(-1);
    if (unterminated && last && this.shape.isOnlyShortRow(last) && !isTotalsRow(last)) {
      this.line--;
      throw this.cutShort("a row");
    }
    return rows;
  }

  private takeClosedRows(): Row[] {
    const rows: Row[] = [];
    for (let mended = true; mended; ) {
      mended = false;
      const text = this.pending;
      let start = 0;
      const step = ({ data: [row], errors, meta }: Papa.ParseStepResult<Row[]>): void => {
        const lineEnd = text.indexOf("\n", start) + 1;
        const own = lineEnd < meta.cursor && this.shape.swallower(text.slice(start, meta.cursor), errors.length > 0);
        rows.push(this.shape.accept(own || row));
        start = own ? lineEnd : meta.cursor;
        mended = Boolean(own);
        if (mended) parser.abort();
      };
      const parser: Papa.Parser = new Papa.Parser({
        delimiter: this.shape.delimiter,
        newline: "\n",
        step,
        fastMode: false,
      });
      parser.parse(text, 0, true);
      this.advance(start);
    }
    return rows;
  }

  /** The first pending line as a row, if it is one once its unclosed quote is taken as text. */
  private takeStrayLine(): Row | undefined {
    const end = this.pending.indexOf("\n");
    const row = end < 0 ? undefined : this.shape.wholeRow(this.pending.slice(0, end));
    if (row) this.advance(end + 1);
    return row;
  }

  private advance(length: number): void {
    this.line += lineBreaksIn(this.pending, length);
    this.pending = this.pending.slice(length);
  }

  private place(): string {
    return `${this.name}, line ${this.line}`;
  }

  private cutShort(inside: string): InputError {
    const advice = "Export or download it again, or remove that row.";
    return new InputError("damaged-file", `${this.place()}: the file is cut short, inside ${inside}. ${advice}`);
  }
}

/** Reads text whose cells are separated by `delimiter`. */
export function readCsv(name: string, text: AsyncIterable<string>, delimiter: string, options: TableOptions): Table {
  async function* batches(): AsyncGenerator<Row[]> {
    const splitter = new CsvSplitter(name, delimiter);
    for await (const chunk of text) yield splitter.write(chunk);
    yield splitter.end();
  }
  return gridTable(name, batches(), options);
}
