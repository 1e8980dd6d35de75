import Papa from "papaparse";
import { isKnownHeader, isTextHeader } from "../columns/names.js";
import { commonest, shareOf } from "../table.js";

/** The delimiter of a table with one column: a character that no text has. */
const noDelimiter = "\x1f";

const delimiters = ["\t", ",", ";", "|"];

/** How well a delimiter explains the text: the share of rows of one width, plus 1 if it reveals a header. */
function fitOf(head: string, delimiter: string, headers: string[]): number {
  const rows = Papa.parse<string[]>(head, { delimiter, newline: "\n", preview: 60, skipEmptyLines: "greedy" }).data;
  const split = rows.filter((row) => row.length > 1);
  const width = commonest(split.map((row) => row.length));
  const regular = shareOf(rows, (row) => row.length === width);
  const isHeader = (row: string[]): boolean => {
    const known = shareOf(row, (cell) => isKnownHeader(cell, headers));
    return known > 0.5 || (known > 0 && row.length === width && row === split[0] && !row[1].startsWith(" "));
  };
  if (split.slice(0, 20).some(isHeader)) return 1 + regular;
  // In prose, a space follows a comma or a semicolon.
  const prose = shareOf(split, (row) => row.slice(1).every((cell) => /^ \D/.test(cell))) > 0.5;
  return regular >= 0.5 && (!prose || delimiter === "\t" || delimiter === "|") ? regular : 0;
}

/** How a table is written as text. */
export interface Dialect {
  delimiter: string;
  /** What stands before a quote inside a quoted cell. */
  escapeChar: string;
  /** Whether a known header bears the delimiter out. */
  headed: boolean;
}

/** The dialect of the table that `head` begins, or undefined if it is plain text with a review a line. */
export function findDialect(head: string, headers: string[], namedAsTable: boolean): Dialect | undefined {
  // Databases write \" where spreadsheets write "".
  const escapeChar = /[^\\]\\"\w/.test(head) && !/\w""|""\w/.test(head) ? "\\" : '"';
  const fits = delimiters.map((delimiter) => fitOf(head, delimiter, headers));
  const best = Math.max(...fits);
  const lines = head.split("\n", best > 0 ? 1 : 5);
  const padded = /^[^,]+(, [^,]+)+$/.test(lines[0]) && head.includes(', "') && !/[^ ],"/.test(head) && fits[1] > 1;
  const delimiter = padded ? ", " : delimiters[fits.indexOf(best)];
  if (best > 1) return { delimiter, escapeChar, headed: true };
  const headed = lines.some((line) => !/[\t,;|.!]/.test(line) && isTextHeader(line, headers));
  if (best > 0 && !headed) return { delimiter, escapeChar, headed };
  return headed || namedAsTable ? { delimiter: noDelimiter, escapeChar, headed } : undefined;
}
