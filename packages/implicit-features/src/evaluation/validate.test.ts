import { expect, test } from "vitest";
import { assignFolds, crossValidate, measureCategories } from "../index.js";
import { cafe } from "../model/cafe.fixture.js";

test("measures are by category, and micro-averaged over all", () => {
  const { overall, categories } = measureCategories([["a", "b"], ["a"], []], [["a"], ["a", "c"], ["a"]]);
  expect(overall).toEqual({ precision: 2 / 4, recall: 2 / 3, f1: 4 / 7, support: 3 });
  expect(categories).toEqual([
    { name: "a", precision: 2 / 3, recall: 1, f1: 0.8, support: 2 },
    { name: "b", precision: 0, recall: 0, f1: 0, support: 1 },
    { name: "c", precision: 0, recall: 0, f1: 0, support: 0 },
  ]);
});

test("folds are even, and follow the seed", () => {
  const texts = [..."abcdefghi"];
  expect(assignFolds(texts, 3).toSorted()).toEqual([0, 0, 0, 1, 1, 1, 2, 2, 2]);
  expect(assignFolds(texts, 3, 7)).toEqual(assignFolds(texts, 3, 7));
  expect(assignFolds(texts, 3, 7)).not.toEqual(assignFolds(texts, 3, 8));
});

test("a learner that only memorises scores nothing, even where every sentence comes twice", async () => {
  const memorise = async (examples) => async (documents) =>
    documents.map(
      ({ text }) => examples.find((seen) => seen.text.text === text)?.categories.map((name) => ({ name })) ?? [],
    );
  const { overall } = await crossValidate(memorise, [...cafe, ...cafe]);
  expect(overall).toMatchObject({ f1: 0, support: 2 * cafe.flatMap(({ categories }) => categories).length });
});

test.each([1, 2.5, 1000])("%d folds are refused", async (folds) => {
  await expect(crossValidate(undefined, cafe, { folds })).rejects.toMatchObject({ code: "bad-folds" });
});
