import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { dayOf } from "../analysis/insights/insights.fixture.js";
import type { Result } from "../result/result.js";

/** A fixed domain, so that these tests do not move with what is learned. */
const features = [
  { name: "bag", parent: null, product: true },
  { name: "strap", parent: "bag" },
  { name: "pocket", parent: "bag" },
  { name: "zipper", parent: "pocket" },
  { name: "weight", parent: "bag", cues: [{ phrase: "heavy", polarity: "negative" }] },
];

/**
 * A review a day for 360 days. 120 praise the strap, 72 imply too much weight, 36 fault the pocket and 53 the zipper,
 * of which 9 fault both. Only the zipper lowers the rating, and 43 of its complaints come from October on.
 */
export const bagReviews = Array.from({ length: 360 }, (_, day) => {
  const zipper = day % (day >= 273 ? 2 : 30) === 0;
  const text = [
    `I took this bag on trip number ${day}.`,
    day % 3 === 0 && "The strap is wonderful.",
    day % 5 === 1 && "It is too heavy.",
    day % 10 === 4 && "The pocket is awful.",
    zipper && (day % 4 === 0 ? "The zipper is terrible." : "The zipper is useless."),
  ];
  return {
    id: `R${day}`,
    product: "Trail bag",
    date: dayOf(day),
    rating: (zipper ? 1 : 4) + Number(day % 7 < 3),
    text: text.filter(Boolean).join(" "),
  };
});

/** A folder that is removed once the tests of a file have run. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "reviewsift-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs the built CLI on rows, in `folder`, and gives the JSON that it prints. */
export function analyzeRows(folder: string, rows: object[], flags: string[]): Result {
  writeFileSync(join(folder, "reviews.jsonl"), rows.map((row) => JSON.stringify(row)).join("\n"));
  writeFileSync(join(folder, "domain.json"), JSON.stringify({ formatVersion: 1, domains: [{ features }] }));
  const cli = join(import.meta.dirname, "../../bin/reviewsift.js");
  const command = [cli, "analyze", "reviews.jsonl", "--domain", "domain.json", "--json", ...flags];
  return JSON.parse(execFileSync(process.execPath, command, { cwd: folder, encoding: "utf8", stdio: "pipe" }));
}
