import fc from "fast-check";
import { expect, test } from "vitest";
import { lookUp, readFrequency, readNumber, writeFrequency, writeNumber } from "./table.js";

test("finds every key of a table and no other", () => {
  const word = fc.stringMatching(/^[a-c -]{1,4}$/);
  fc.assert(
    fc.property(fc.uniqueArray(word), word, (keys, asked) => {
      const table = `|${keys
        .sort()
        .map((key, i) => `${key}!v${i}|`)
        .join("")}`;
      expect(keys.map((key) => lookUp(table, key))).toEqual(keys.map((_, i) => `v${i}`));
      expect(lookUp(table, asked) !== "").toBe(keys.includes(asked));
    }),
    { seed: 1 },
  );
});

test("numbers read back, and sort as their digits do", () => {
  fc.assert(
    fc.property(fc.nat(600_000), fc.nat(600_000), (a, b) => {
      expect(readNumber(writeNumber(a, 3), 0, 3)).toBe(a);
      expect(writeNumber(a, 3) < writeNumber(b, 3)).toBe(a < b);
    }),
    { seed: 1 },
  );
  expect(() => writeNumber(88)).toThrow(RangeError);
});

test("a frequency keeps its size to within a tenth", () => {
  for (const frequency of [0.1, 1, 33, 5000]) {
    expect(Math.abs(readFrequency(writeFrequency(frequency), 0) / frequency - 1)).toBeLessThan(0.1);
  }
});
