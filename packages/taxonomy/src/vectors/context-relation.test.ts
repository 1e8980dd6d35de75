import { expect, test } from "vitest";
import { contextRelation } from "./context-relation.js";

test("is the cosine, and 0 for a vector of zeros", () => {
  expect(contextRelation([3, 4], [8, 6])).toBeCloseTo(0.96);
  expect(contextRelation([1, 1], [-2, -2])).toBeCloseTo(-1);
  expect(contextRelation([0, 0], [1, 2])).toBe(0);
});

test("refuses vectors of unequal length", () => {
  expect(() => contextRelation([1], [1, 2])).toThrow("of one length");
});
