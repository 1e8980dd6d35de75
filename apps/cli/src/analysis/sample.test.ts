import { expect, test } from "vitest";
import { drawSample } from "./sample.js";

const range = (from, count) => Array.from({ length: count }, (_, index) => from + index);

test("a file within the budget is its own sample", () => {
  expect(
    drawSample(
      [
        { id: "a", positions: [2, 0] },
        { id: "b", positions: [1] },
      ],
      [5, 5, 5],
    ),
  ).toEqual([0, 1, 2]);
});

test("a product with 100 times the reviews gives 10 times the sample, from all over the file", () => {
  const products = [
    { id: "big", positions: range(0, 100_000) },
    { id: "small", positions: range(100_000, 1000) },
  ];
  const sample = drawSample(products, Array(101_000).fill(10), 11_000);
  const within = (from, to) => sample.filter((position) => position >= from && position < to).length;
  expect(sample).toHaveLength(1100);
  for (const from of range(0, 11)) expect(Math.abs(within(from * 10_000, (from + 1) * 10_000) - 100)).toBeLessThan(5);
});
