import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { beforeAll, expect, it } from "vitest";
import { analyzeRows, bagReviews, scratchFolder } from "../shop.fixture.js";
import { createCsvOutput } from "./index.js";

const folder = scratchFolder();
const odd = { id: "007", product: "=1+1", text: "@café The strap is wonderful." };
const textOf = (name: string) => readFileSync(join(folder, "new/tables", name), "utf8");
const rowsOf = (name: string) =>
  Papa.parse<Record<string, string>>(textOf(name), { header: true, skipEmptyLines: true }).data;

let picks: string[];
beforeAll(() => {
  const { products } = analyzeRows(folder, [...bagReviews, odd], ["--csv", "new/tables"]);
  picks = products[0].selected.map(({ id }) => id);
});

it.each(["features.csv", "mentions.csv", "picks.csv"])("starts %s with a byte order mark", (name) => {
  expect(textOf(name)).toMatch(/^\uFEFFproduct,.*\r\n/);
});

it("writes a row for each feature, with its counts and insights", () => {
  const rows = rowsOf("features.csv");
  expect(rows.find((row) => row.feature === "pocket")).toMatchObject({
    parent: "bag",
    own_negative: "36",
    total_negative: "80",
    stars_lost: "",
  });
  const zipper = rows.find((row) => row.feature === "zipper");
  expect(zipper?.rising_since).toBe("2023-10-01");
  expect(Number(zipper?.stars_lost)).toBeCloseTo((3 * 53) / 360, 1);
});

it("writes a row for each mention, with its words and sentence", () => {
  const rows = rowsOf("mentions.csv").filter((row) => row.feature === "weight");
  expect(rows).toHaveLength(72);
  expect(rows[0]).toMatchObject({ review: "R1", polarity: "negative", implicit: "true", sentence: "It is too heavy." });
  expect(rows[0].words).toContain("heavy");
});

it("writes the picks in order, and keeps ids and text as text", () => {
  const rows = rowsOf("picks.csv");
  expect(rows.slice(0, -1).map((row) => row.review)).toEqual(picks);
  expect(rows.at(-1)).toMatchObject({ product: "'=1+1", review: "'007", text: `'${odd.text}`, adds_praise: "strap" });
});

it("says so when the folder cannot be made", () => {
  writeFileSync(join(folder, "taken"), "");
  expect(() => createCsvOutput(join(folder, "taken"))).toThrow(expect.objectContaining({ code: "cannot-write" }));
});
