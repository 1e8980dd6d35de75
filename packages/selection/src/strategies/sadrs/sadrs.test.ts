import fc from "fast-check";
import { expect, it } from "vitest";
import { createSetScorer } from "../../index.js";
import { anyReviews, picked, review, times } from "../../reviews.fixture.js";

const strategy = "sadrs";

it("scores a set by Equations 3, 10 and 11", () => {
  const reviews = [
    review("lid+ cord-", { quality: 0.8 }),
    review("hinge+", { quality: 0.6 }),
    review("lid- cord-", { quality: 0.5 }),
  ];
  const score = createSetScorer(reviews, { strategy, similarity: () => 0.4 });
  // 0 and 1 share lid+ ~ hinge+; 0 and 2 share cord- and cord- ~ lid-; 1 and 2 take opposite sides.
  const [first, second, third] = [0.4 / 2, (1 + 0.4) / 4, 0];
  expect(score([0, 1, 2])).toBeCloseTo(1.9 / ((first + second + third) / 3 + 0.01), 9);
  expect(score([1, 2])).toBeCloseTo(1.1 / 0.01, 9);
  expect(score([0])).toBe(0.8);
});

it("lets in a review with no opinion only to make up the number", () => {
  const reviews = [review("", { quality: 1 }), ...times(2, "lid+", { quality: 0.1 })];
  expect(picked(reviews, { strategy, k: 2 })).toEqual([1, 2]);
  expect(picked(reviews, { strategy, k: 3 })).toEqual([0, 1, 2]);
});

it("anneals to a planted optimum among too many sets to try", () => {
  const planted = ["a+", "b+", "c+", "d+", "e+"].map((opinion) => review(opinion));
  const reviews = [...times(150, "a+ b+ c+ d+ e+", { quality: 0.5 }), ...planted];
  for (const seed of [1, 2, 3]) expect(picked(reviews, { strategy, seed })).toEqual([150, 151, 152, 153, 154]);
});

it("anneals to a set that no single swap improves, on 25 reviews", () => {
  fc.assert(
    fc.property(anyReviews(25, 25), (reviews) => {
      const score = createSetScorer(reviews, { strategy });
      const picks = picked(reviews, { strategy, k: 9 });
      const others = [...reviews.keys()].filter((at) => !picks.includes(at));
      const swaps = picks.flatMap((_, place) => others.map((other) => score(picks.with(place, other))));
      expect(Math.max(...swaps)).toBeLessThanOrEqual(score(picks) + 1e-9);
    }),
    { seed: 1, numRuns: 3 },
  );
});

it("refuses a similarity outside 0 to 1", () => {
  const pick = () => picked([review("a+"), review("b+"), review("c+")], { strategy, k: 2, similarity: () => 2 });
  expect(pick).toThrow(expect.objectContaining({ code: "invalid-option" }));
});
