import { expect, it } from "vitest";
import { discoveries, fisherTail, normalTail } from "./significance.js";

it("gives the tail of the normal distribution", () => {
  expect(normalTail(1.96)).toBeCloseTo(0.025, 4);
});

it("gives the chances of Fisher's lady tasting tea", () => {
  expect(fisherTail(4, 4, 4, 8)).toBeCloseTo(1 / 70, 10);
  expect(fisherTail(3, 4, 4, 8)).toBeCloseTo(17 / 70, 10);
});

it("keeps every finding up to the last that meets its rank's bound", () => {
  const findings = [0.5, 0.03, 0.001, 0.035].map((pValue) => ({ pValue }));
  expect(discoveries(findings, 0.05).map(({ pValue }) => pValue)).toEqual([0.001, 0.03, 0.035]);
});
