import { tag } from "@reviewsift/nlp-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createDetector, paper, trainModel } from "../index.js";
import { cafe, namesOf } from "../model/cafe.fixture.js";

const words = (text) => paper.filterWords(tag(text), ["NN", "JJ"]);

test("Equation 1 is the mean share over the words that pass the filter, unknown ones too", () => {
  const shares = paper.countShares(["The pizza is good.", "The waiters are good."].map(words), [[0], [1]], 2);
  expect(Object.fromEntries(shares)).toEqual({ pizza: [1, 0], good: [0.5, 0.5], waiter: [0, 1] });
  expect(paper.scoreCategories(shares, words("We had a good pizza in the garden."), 2)).toEqual([1.5 / 3, 0.5 / 3]);
});

test("Algorithm 2 gives the best category, or all above the threshold", () => {
  expect(paper.assignCategories([0.4, 0.6, 0.3], false, 0.3)).toEqual([1]);
  expect(paper.assignCategories([0.4, 0.6, 0.3], true, 0.3)).toEqual([0, 1]);
  expect(paper.assignCategories([0.4, 0.6, 0.3], false, 0.6)).toEqual([]);
});

test("the one-pass threshold search agrees with a linear search", () => {
  const score = fc.nat(200).map((count) => count / 200);
  const row = fc.record({
    scores: fc.tuple(score, score, score),
    several: fc.boolean(),
    labels: fc.subarray([0, 1, 2], { minLength: 1 }),
  });
  const property = fc.property(fc.array(row, { minLength: 1 }), (rows) => {
    const f1s = Array.from({ length: 100 }, (_, step) => {
      const said = rows.flatMap((own) =>
        paper.assignCategories(own.scores, own.several, step / 100).map((at) => own.labels.includes(at)),
      );
      return (2 * said.filter(Boolean).length) / (said.length + rows.flatMap(({ labels }) => labels).length);
    });
    const columns = ["scores", "several", "labels"].map((key) => rows.map((own) => own[key]));
    expect(paper.trainThreshold(...columns)).toBe(f1s.indexOf(Math.max(...f1s)) / 100);
  });
  fc.assert(property, { seed: 1 });
});

test("the traits are nouns, adjectives, commas and ands", () => {
  expect(paper.traitsOf(tag("The soup was hot, the bread was fresh, and the wine was good."))).toEqual([3, 3, 2, 1]);
});

test("the package reaches the maximum-likelihood fit of Equation 2, on correlated traits and even classes too", () => {
  const draws = fc.sample(fc.array(fc.nat(3), { minLength: 6, maxLength: 6 }), {
    seed: 1,
    numRuns: 400,
    unbiased: true,
  });
  const traits = draws.map(([length, ...noise]) => noise.slice(0, 4).map((own) => length + own));
  const several = draws.map(([length, , , , , chance]) => length + 2 * chance > 4);
  const { weights } = paper.fitLogistic(
    traits.map((own) => [1, ...own]),
    several,
  );
  expect(paper.fitSeveral(traits, several)).toEqual(weights.map((weight) => expect.closeTo(weight, 3)));
});

test("under perfect detection a miss loses labels and a false alarm adds one", () => {
  expect(paper.perfectDetection([false, true, true], [3, 1, 2])).toEqual({ precision: 4 / 5, recall: 4 / 6 });
});

test("a higher beta buys recall with a lower threshold", () => {
  const [scores, counts] = [
    [-1.05, -0.05, -0.05, -0.05, 0.95],
    [1, 1, 1, 2, 2],
  ];
  expect(paper.trainSeveralThreshold(scores, counts, 0.5)).toBe(0);
  expect(paper.trainSeveralThreshold(scores, counts, 1.8)).toBe(-1);
});

test.each([
  ["single", [1, 1]],
  ["paper", [2, 1]],
  ["threshold", [2, 2]],
])("the %s method gives a long and a short mixed sentence %j categories", async (method, counts) => {
  const detect = createDetector(await trainModel(cafe, { method }));
  const found = await detect(["Spicy curry, fresh salad and a friendly waiter.", "The waiter dropped the pizza."]);
  expect(namesOf(found).map(({ length }) => length)).toEqual(counts);
});
