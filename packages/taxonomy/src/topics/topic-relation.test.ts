import { expect, test } from "vitest";
import { topicRelation } from "./topic-relation.js";

test("averages 1 − |difference| over the topics that hold both features", () => {
  expect(topicRelation([0.5, 0.2, 0.4], [0.3, 0.6, 0.1], 0.1)).toBeCloseTo((0.8 + 0.6) / 2);
});

test("is 0 where no topic holds both", () => {
  expect(topicRelation([0.5, 0], [0, 0.5], 0.1)).toBe(0);
});
