import readSheets from "read-excel-file/node";
import type { Row, Table, TableOptions } from "../table.js";
import { gridTable } from "./grid.js";
import { cellOf } from "./records.js";

function* inBatches(rows: unknown[][]): Generator<Row[]> {
  while (rows.length > 0) yield rows.splice(0, 1000).map((row) => row.map(cellOf));
}

/** Reads each sheet of an Excel workbook that has cells. */
export async function* readWorkbook(name: string, bytes: Buffer, options: TableOptions): AsyncGenerator<Table> {
  // A whole number stays as written, since an id may have more digits than a double.
  const parseNumber = (digits: string): string | number => (/^\d+$/.test(digits) ? digits : Number(digits));
  const sheets = (await readSheets(bytes, { parseNumber })).filter(({ data }) => data.length > 0);
  const sibling = sheets.length > 1;
  for (const { sheet, data } of sheets) {
    yield { ...gridTable(sibling ? `${name}/${sheet}` : name, inBatches(data), options), sibling };
  }
}
