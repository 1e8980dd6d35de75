import { months } from "../data/calendar.js";

/** Which comes first in a date such as 03/04/2015. */
export type DateOrder = "day" | "month";

const yearFirst = /(?<!\d)(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)(?!\d)|^((?:19|20)\d\d)(\d\d)(\d\d)$/;
const yearLast = /(?<![\d:./-])(\d\d?)([-/. ]) ?(\d\d?)(?:\2|,) ?(\d{4}|\d\d)(?![\d:])/;
const timeOfDay = /\d\d?:\d\d(:\d\d)?(\.\d+)?( ?[+-]\d\d:?\d\d)?/;
const relative = /\bago\b|^(today|yesterday|just now)\b/i;

/** Longer than "Reviewed in the United Arab Emirates on 19 September 2025" by a wide margin. */
const longestDate = 100;
const msPerDay = 86_400_000;
/** Spreadsheets count days from 30 December 1899, so this is their 1 January 1970. */
const spreadsheetEpoch = 25_569;

function dayOf(year: number, month: number, day: number): string | undefined {
  const fullYear = year < 100 ? year + (year < 70 ? 2000 : 1900) : year;
  const exists =
    month >= 1 && month <= 12 && day >= 1 && Date.UTC(fullYear, month - 1, day) < Date.UTC(fullYear, month);
  if (!exists || fullYear < 1971 || fullYear > 2200) return undefined;
  return `${fullYear}-${String(month).padStart(2, "0")}-${String(day).padStart(2, "0")}`;
}

/** A spreadsheet's day number, or seconds since 1970 in any power of a thousand. Each is taken from the 1980s on. */
function fromNumber(number: number): string | undefined {
  const readings = [(number - spreadsheetEpoch) * msPerDay, number * 1e3, number, number / 1e3, number / 1e6];
  const time = readings.find((ms) => ms > 4e11 && ms < 4e12);
  return time === undefined ? undefined : new Date(time).toISOString().slice(0, 10);
}

/** A date with its month in words, wherever it stands in the cell. A month with no day gives its first. */
function fromWords(cell: string): string | undefined {
  const text = cell.toLowerCase().replace(timeOfDay, "");
  const month = text
    .match(/\p{L}+/gu)
    ?.map((word) => months.get(word))
    .findLast(Boolean);
  const numbers: string[] = text.match(/\d+/g) ?? [];
  const year = numbers.find((digits) => digits.length === 4) ?? numbers[1];
  if (!month || !year || numbers.length > 2) return undefined;
  return dayOf(Number(year), month, Number(numbers[1 - numbers.lastIndexOf(year)] ?? 1));
}

/** The day in a cell, as YYYY-MM-DD. Without an `order`, a date that could be read both ways is unknown. */
export function parseDate(cell: string, order?: DateOrder): string | undefined {
  if (cell.length > longestDate) return undefined;
  const iso = yearFirst.exec(cell)?.slice(1).filter(Boolean).map(Number);
  if (iso) return dayOf(iso[0], iso[1], iso[2]);
  if (/^\d+([.,]\d+)?$/.test(cell)) return fromNumber(Number(cell.replace(",", ".")));
  const numeric = yearLast.exec(cell);
  if (!numeric) return fromWords(cell);
  const [first, , second, year] = numeric.slice(1).map(Number);
  const dayFirst = first > 12 || first === second || (second <= 12 && order === "day");
  if (dayFirst) return dayOf(year, second, first);
  return second > 12 || order ? dayOf(year, first, second) : undefined;
}

/** Whether a cell tells a time, even one such as "2 hours ago" that fixes no day. */
export function isDate(cell: string): boolean {
  return parseDate(cell, "day") !== undefined || (cell.length < longestDate && relative.test(cell));
}

/** The order of a column's dates, from those that can be read only one way; "open" if it matters and none can. */
export function findDateOrder(cells: string[]): DateOrder | "open" | undefined {
  const dates = cells.map((cell) => yearLast.exec(cell.slice(0, longestDate))).filter((date) => date !== null);
  const lead = dates.reduce((sum, [, first, , second]) => sum + Number(+first > 12) - Number(+second > 12), 0);
  if (lead !== 0) return lead > 0 ? "day" : "month";
  // No country writes the month first with dots, and only Amazon's "03 6, 2004" has spaces.
  if (dates[0]?.[2] === ".") return "day";
  if (dates[0]?.[2] === " ") return "month";
  return dates.some(([, first, , second]) => +first !== +second) ? "open" : undefined;
}
