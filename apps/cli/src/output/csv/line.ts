import Papa from "papaparse";

/** What a table's cell may hold. */
export type Cell = string | number | boolean | null | undefined;

/**
 * Text that a spreadsheet would run or rewrite, and so gets an apostrophe before it: a formula, an id that would lose
 * its zeros or its last digits, and what would be taken for an exponent or a day ("12E4", "10/10"). Papa Parse's own
 * pattern misses a formula of several lines.
 */
const notKeptAsText = /^(?:\s*[=+\-@＝＋－＠]|[\t\r]|(?:0\d+|\d{12,}|\d+e\d+|\d\d?[-/]\d{1,4})$)/i;

/** Where Excel expects semicolons, it ignores our quotes and starts a cell after each semicolon or line break. */
const innerFormula = /(?<=[;\r\n])(?="*(?:[=@]|[+-][^;\r\n]*(?:\w\(|\|)))/g;

/** Excel's cells end at 32,767 characters, and it spills the rest into a new row. */
const longestText = 32_000;

function defuse(text: string): string {
  const defused = text.replace(innerFormula, "'");
  return defused.length > longestText ? `${defused.slice(0, longestText)}…` : defused;
}

/** A row as a line of CSV in which text stays text. */
export function lineOf(row: Cell[]): string {
  const cells = row.map((cell) => (typeof cell === "string" ? defuse(cell) : cell));
  return `${Papa.unparse([cells], { escapeFormulae: notKeptAsText })}\r\n`;
}
