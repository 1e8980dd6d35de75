// A table is one long string of records, sorted by key. An engine loads a string far faster than the
// same data as objects, and a binary search reads only the records that are asked for.

/** Stands before and after every record. */
export const recordMark = "|";
/** Stands between a record's key and its value. It sorts below every digit. */
export const valueMark = "!";

// Digits are the printable ASCII characters between the two marks.
const firstDigit = 35;
const base = 88;

/** How many digits each kind of number takes. */
export const widths = { sense: 3, wordOffset: 4 };

/** A whole number as `width` digits, which sort as the numbers do. */
export function writeNumber(value: number, width = 1): string {
  if (!(value >= 0 && value < base ** width)) throw new RangeError(`${value} does not fit in ${width} digits`);
  const last = String.fromCharCode(firstDigit + (value % base));
  return width === 1 ? last : writeNumber(Math.floor(value / base), width - 1) + last;
}

/** The number that `writeNumber` put at `start`. */
export function readNumber(text: string, start: number, width = 1): number {
  let value = 0;
  for (let i = start; i < start + width; i++) value = value * base + text.charCodeAt(i) - firstDigit;
  return value;
}

/** A frequency from 1/16 to 10,000 as one digit, in steps of a fifth of an octave. */
export function writeFrequency(frequency: number): string {
  return writeNumber(Math.min(base - 1, Math.max(0, Math.round(5 * Math.log2(16 * frequency)))));
}

/** The frequency that `writeFrequency` put at `start`. */
export function readFrequency(text: string, start: number): number {
  return 2 ** (readNumber(text, start) / 5) / 16;
}

/** The key of the record that starts at `start`. */
export function keyAt(table: string, start: number): string {
  return table.slice(start, table.indexOf(valueMark, start));
}

/** The value stored under `key`, or "" where there is none. */
export function lookUp(table: string, key: string): string {
  let low = 1;
  let high = table.length;
  while (low < high) {
    const start = table.lastIndexOf(recordMark, ((low + high) >> 1) - 1) + 1;
    const end = table.indexOf(recordMark, start);
    const found = keyAt(table, start);
    if (found === key) return table.slice(start + key.length + 1, end);
    if (found < key) low = end + 1;
    else high = start;
  }
  return "";
}
