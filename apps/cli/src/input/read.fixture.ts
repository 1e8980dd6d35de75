import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import { type ReadOptions, readReviews } from "./read.js";

const folder = mkdtempSync(join(tmpdir(), "reviewsift-input-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** The path of a file in `fixtures/`. All of them are model-written. */
export const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

/** Saves `contents` in a temporary file, and gives its path. */
export function save(name: string, contents: string | Uint8Array) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** Reads `contents` as a file of that name. */
export const read = (contents: string | Uint8Array, name = "a.csv", options?: ReadOptions) =>
  readReviews(save(name, contents), options);

/** The texts of the reviews in `contents`. */
export const textsIn = async (contents: string, name?: string) =>
  (await read(contents, name)).reviews.map(({ text }) => text);

/** `count` lines made by `line`. */
export const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");

/** The two reviews that every fixture holds, as far as its format has their fields. */
export const kettle = [
  {
    id: "001",
    product: "K2",
    title: "Fast",
    text: "It boils fast, and the lid is easy to open.",
    rating: 5,
    helpful: 12,
    date: "2024-03-25",
  },
  {
    id: "002",
    product: "K2",
    title: "Leaks",
    text: "The lid leaks when you pour.",
    rating: 1,
    helpful: 3,
    date: "2024-04-02",
  },
];
