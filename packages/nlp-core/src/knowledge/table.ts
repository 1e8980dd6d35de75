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

const frequencies = Float64Array.from({ length: base }, (_, digit) => 2 ** (digit / 5) / 16);

/** The frequency that `writeFrequency` put at `start`. */
export function readFrequency(text: string, start: number): number {
  return frequencies[readNumber(text, start)];
}

/** The key of the record that starts at `start`. */
export function keyAt(table: string, start: number): string {
  return table.slice(start, table.indexOf(valueMark, start));
}

const [RECORD_MARK, VALUE_MARK] = [recordMark.charCodeAt(0), valueMark.charCodeAt(0)];

/** Below 0 where the key of the record at `start` sorts before `key`, and 0 where it is that key. */
function compareKey(table: string, start: number, key: string): number {
  for (let at = 0; ; at++) {
    const code = table.charCodeAt(start + at);
    if (code === VALUE_MARK) return at - key.length;
    if (at === key.length) return 1;
    if (code !== key.charCodeAt(at)) return code - key.charCodeAt(at);
  }
}

/** The value stored under `key`, or "" where there is none. */
export function lookUp(table: string, key: string): string {
  let low = 1;
  let high = table.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    let start = middle;
    while (table.charCodeAt(start - 1) !== RECORD_MARK) start--;
    const order = compareKey(table, start, key);
    if (order === 0) return table.slice(start + key.length + 1, table.indexOf(recordMark, start));
    if (order < 0) low = middle + 1;
    else high = start;
  }
  return "";
}
