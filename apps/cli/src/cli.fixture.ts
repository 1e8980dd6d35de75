import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { afterAll } from "vitest";
import { readReviews } from "./input/read.js";

export const example = fileURLToPath(new URL("../examples/vacuum.csv", import.meta.url));
const bin = fileURLToPath(new URL("../bin/reviewsift.js", import.meta.url));

/** Starts the built command line. `done` gives what it printed and its exit code. */
export function start(...args) {
  const child = spawn(process.execPath, [bin, ...args]);
  const exit = new Promise((resolve) => child.on("exit", resolve));
  const done = Promise.all([text(child.stdout), text(child.stderr), exit]);
  return { child, done: done.then(([stdout, stderr, code]) => ({ stdout, stderr, code })) };
}

/** Runs the built command line to its end. */
export const run = (...args) => start(...args).done;

/** A folder that is removed after the file's tests. The function returns a path in it, and writes `content` there. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "reviewsift-test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name = "", content?: string) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}

/** JSON Lines of many distinct reviews, shuffled together from the example's sentences, of three unsorted products. */
export async function manyReviews(count) {
  const { reviews } = await readReviews(example);
  const sentences = reviews.flatMap((review) => review.text.split(/(?<=\.) /));
  const parts = fc.sample(fc.shuffledSubarray(sentences, { minLength: 5, maxLength: 5 }), {
    seed: 1,
    numRuns: count,
    unbiased: true,
  });
  const rows = parts.map((part, index) => ({
    review_id: `M${index}`,
    product: `P${index % 3}`,
    rating: 1 + (index % 5),
    text: `${part.join(" ")} Order ${index}.`,
  }));
  return rows.map((row) => `${JSON.stringify(row)}\n`).join("");
}
