import Papa from "papaparse";
import { InputError } from "../../errors.js";
import { maxRowLength, overLimit } from "../limits.js";
import { isTotalsRow } from "../screening/furniture.js";
import type { Row, Table, TableOptions } from "../table.js";
import { BrokenLines } from "./broken-lines.js";
import { RowShape } from "./csv-repair.js";
import type { Dialect } from "./dialect.js";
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
  private readonly rows: Row[] = [];
  private readonly broken = new BrokenLines();
  private readonly name: string;
  private readonly dialect: Dialect;
  private readonly shape: RowShape;

  constructor(name: string, dialect: Dialect) {
    this.name = name;
    this.shape = new RowShape(dialect.delimiter);
    this.dialect = dialect;
  }

  /** The rows that `chunk` completes. */
  write(chunk: string): Row[] {
    this.pending += chunk;
    this.takeClosedRows();
    while (this.pending.length > maxRowLength) {
      if (!this.takeStrayLine()) {
        throw overLimit(this.place(), "the row", maxRowLength, "characters", "Shorten or remove it.");
      }
      this.takeClosedRows();
    }
    return this.rows.splice(0);
  }

  /** The remaining rows. Throws if the text stops in the middle of one. */
  end(): Row[] {
    const unterminated = this.pending !== "" && !this.pending.endsWith("\n");
    this.pending += "\n";
    for (this.takeClosedRows(); this.pending; this.takeClosedRows()) {
      const error = this.cutShort(this.line, "a quoted field");
      if (!this.takeStrayLine()) throw error;
      if (unterminated && !this.pending && this.rows.at(-1)?.at(-1)?.startsWith('"')) throw error;
    }
    this.broken.flush(this.rows);
    const last = this.rows.at(-1);
    if (unterminated && last && this.shape.isOnlyShortRow(last) && !isTotalsRow(last)) {
      throw this.cutShort(this.line - 1, "a row");
    }
    return this.rows;
  }

  /** Takes every row that is complete. After a stray quote it looks only a little ahead, to stay linear among many. */
  private takeClosedRows(): void {
    for (let reach = this.pending.length; ; ) {
      const everything = reach >= this.pending.length;
      const stray = this.parse(this.pending.slice(0, this.pending.lastIndexOf("\n", reach) + 1));
      if (stray && this.takeStrayLine()) reach = 256;
      else if (everything) return;
      else reach *= 2;
    }
  }

  /** Takes the rows of `text`, which begins what is pending. Says whether it stopped at what may be a stray quote. */
  private parse(text: string): boolean {
    let start = 0;
    let swallows = false;
    const step = ({ data: [row], errors, meta: { cursor } }: Papa.ParseStepResult<Row[]>): void => {
      const severalLines = text.indexOf("\n", start) + 1 < cursor;
      swallows = severalLines && this.shape.swallowsRows(text.slice(start, cursor), errors.length > 0);
      if (swallows) parser.abort();
      else {
        this.take(row);
        start = cursor;
      }
    };
    const config = { ...this.dialect, newline: "\n", step, fastMode: false } as const;
    const parser: Papa.Parser = new Papa.Parser(config);
    const { errors } = parser.parse(text, 0, true);
    this.advance(start);
    return swallows || errors.length > 0;
  }

  /** Takes the first pending line, if it is a row once its unclosed quote is read as text. */
  private takeStrayLine(): boolean {
    const end = this.pending.indexOf("\n");
    const row = end >= 0 && this.shape.wholeRow(this.pending.slice(0, end));
    if (!row) return false;
    this.take(row);
    this.advance(end + 1);
    return true;
  }

  private take(row: Row): void {
    this.broken.add(this.shape.accept(row), this.shape.width, this.rows);
  }

  private advance(length: number): void {
    this.line += lineBreaksIn(this.pending, length);
    this.pending = this.pending.slice(length);
  }

  private place(line = this.line): string {
    return `${this.name}, line ${line}`;
  }

  private cutShort(line: number, inside: string): InputError {
    const advice = "Export or download it again, or remove that row.";
    return new InputError("damaged-file", `${this.place(line)}: the file is cut short, inside ${inside}. ${advice}`);
  }
}

/** Reads text whose cells are separated by commas, tabs or the like. */
export function readCsv(name: string, text: AsyncIterable<string>, dialect: Dialect, options: TableOptions): Table {
  async function* batches(): AsyncGenerator<Row[]> {
    const splitter = new CsvSplitter(name, dialect);
    for await (const chunk of text) yield splitter.write(chunk);
    yield splitter.end();
  }
  return gridTable(name, batches(), options);
}
