import type { Readable } from "node:stream";
import { maxCells, overLimit } from "../limits.js";

/** A cell that has contents, and its column and row. */
const filledCell = /<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>/]*>/g;

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/**
 * Refuses a workbook whose sheets span too many cells. The reader fills in the whole rectangle of each sheet,
 * so one forgotten cell in a far corner can take more memory than there is.
 */
export async function checkSpan(name: string, parts: AsyncIterable<Readable>): Promise<void> {
  let cells = 0;
  for await (const part of parts) {
    let rows = 0;
    let lastColumn = "";
    let tail = "";
    for await (const chunk of part) {
      const text: string = tail + chunk.toString("latin1");
      for (let cell = filledCell.exec(text); cell; cell = filledCell.exec(text)) {
        const column = cell[1];
        rows = Math.max(rows, Number(cell[2]));
        if (column.length > lastColumn.length || (column.length === lastColumn.length && column > lastColumn))
          lastColumn = column;
      }
      tail = text.slice(-200);
    }
    cells += rows * columnNumber(lastColumn);
    if (cells > maxCells) {
      const advice = `A sheet reaches column ${lastColumn} and row ${rows}. Delete stray cells, or save it as CSV.`;
      throw overLimit(name, "the workbook", maxCells, "cells", advice);
    }
  }
}
