import fc from "fast-check";
import Papa from "papaparse";
import { expect, it } from "vitest";
import { lineOf } from "./line.js";

const readBack = (text: string) =>
  Papa.parse<string[]>(lineOf(["id", text]), { delimiter: ",", newline: "\r\n" }).data[0][1];

it.each(["=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1", "  =1", "=1+1\nsecond line", "＝1"])("defuses %j", (text) => {
  expect(readBack(text)).toBe(`'${text}`);
});

it.each(["00123", "1234567890123456789", "12E4", "10/10"])("keeps %s from being read as a number or a day", (text) => {
  expect(readBack(text)).toBe(`'${text}`);
});

it.each(["47684938", "0", "B00X4", "2024-03-01", 'Said "wow", twice', "Pros:\n- light (very)", "café ;-)"])(
  "leaves %j as it is",
  (text) => {
    expect(readBack(text)).toBe(text);
  },
);

it("leaves numbers as numbers, and what is absent empty", () => {
  expect(lineOf([-0.5, undefined, null, true])).toBe("-0.5,,,true\r\n");
});

it("defuses a formula that a split at semicolons would free", () => {
  expect(readBack("Nice;=1+1;-SUM(A1)\n@A1")).toBe("Nice;'=1+1;'-SUM(A1)\n'@A1");
});

it("cuts text that would overflow Excel's cell", () => {
  expect(readBack("a".repeat(40_000))).toBe(`${"a".repeat(32_000)}…`);
});

it("lets no text start a cell as a formula", () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@ \t\r\n",;a1') });
  fc.assert(
    fc.property(text, (cell) => !/^\s*[=+\-@]/.test(readBack(cell))),
    { seed: 1, numRuns: 500 },
  );
});
