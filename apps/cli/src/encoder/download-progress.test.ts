import { expect, test } from "vitest";
import { downloadProgress } from "./download-progress.js";

function shown(percents) {
  const lines = [];
  const report = downloadProgress("a/b", { write: (line) => lines.push(line) });
  for (const progress of percents) report({ status: "progress", file: "onnx/model.onnx", progress, total: 9e7 });
  return lines;
}

test("a log gets a line for each quarter", () => {
  expect(shown([1, 2, 51, 60, 100, 100])).toEqual(
    [0, 50, 100].map((part) => `Downloading a/b (90 MB, once): ${part}%\n`),
  );
});

test("a model that is on disk already shows nothing", () => {
  expect(shown([100])).toEqual([]);
});
