import { expect, test } from "vitest";
import { fitLogistic } from "./logistic.js";

test("a two-by-two table gives its log odds ratio and Woolf's standard error", () => {
  const cells = [
    [0, false, 30],
    [0, true, 10],
    [1, false, 5],
    [1, true, 15],
  ];
  const cases = cells.flatMap(([input, label, count]) => new Array(count).fill({ row: [1, input], label }));
  const { weights, standardErrors } = fitLogistic(
    cases.map(({ row }) => row),
    cases.map(({ label }) => label),
  );
  expect(weights[0]).toBeCloseTo(Math.log(1 / 3), 6);
  expect(weights[1]).toBeCloseTo(Math.log(9), 6);
  expect(standardErrors[1]).toBeCloseTo(Math.sqrt(1 / 30 + 1 / 10 + 1 / 5 + 1 / 15), 3);
});

test("with no data the fit is the prior", () => {
  expect(fitLogistic([], [], { mean: [1, -3], precision: 1 }).weights).toEqual([1, -3]);
});
