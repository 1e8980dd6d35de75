import fc from "fast-check";
import { expect, it } from "vitest";
import { createSetScorer, describeObjective } from "./index.js";
import { anyReviews, tree } from "./reviews.fixture.js";

it("gives the terms that add up to a set's score", () => {
  fc.assert(
    fc.property(anyReviews(3, 12), (reviews) => {
      const terms = describeObjective(reviews, { tree });
      const set = terms.reviews.slice(0, 3);
      const missed = (point) =>
        set.reduce((all, { points, chances }) => all * (1 - (chances[points.indexOf(point)] ?? 0)), 1);
      const bonus = set.reduce((sum, each) => sum + each.bonus, 0);
      const value = terms.weights.reduce((sum, weight, point) => sum + weight * (1 - missed(point)), bonus);
      expect(createSetScorer(reviews, { tree })([0, 1, 2])).toBeCloseTo(value, 9);
    }),
    { seed: 1, numRuns: 30 },
  );
});
