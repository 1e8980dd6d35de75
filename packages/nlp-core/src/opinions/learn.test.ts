import { expect, test } from "vitest";
import { learnOpinionWords } from "./learn.js";
import { readMarked } from "./marked.fixture.js";

function reviews(count: number, marked: string, rating?: number) {
  return Array.from({ length: count }, () => ({ ...readMarked(marked), rating }));
}

test("stars give one word a different sign for each feature", () => {
  const examples = [...reviews(5, "The [fuse=] is long.", 5), ...reviews(5, "A long [warmup=].", 1)];
  expect(learnOpinionWords(examples)).toEqual([
    { word: "long", feature: "fuse", polarity: "positive" },
    { word: "long", feature: "warmup", polarity: "negative" },
  ]);
});

test("stars sign an unknown adjective, but not one that only tells which thing is meant", () => {
  const examples = [...reviews(6, "The second [wine=] is acidic.", 1), ...reviews(6, "Good [wine=].", 5)];
  expect(learnOpinionWords(examples)).toEqual([{ word: "acidic", polarity: "negative" }]);
});

test("without stars, conjunctions do: 'and' agrees and 'but' opposes", () => {
  const examples = [
    ...reviews(3, "The [fuse=] is long and reliable."),
    ...reviews(3, "The [tour=] is long but enjoyable."),
  ];
  expect(learnOpinionWords(examples)).toEqual([
    { word: "long", feature: "fuse", polarity: "positive" },
    { word: "long", feature: "tour", polarity: "negative" },
  ]);
});

test("nothing is learned from a word used by all alike, denied, or repeated in one review", () => {
  const others = reviews(9, "Good [tour=].", 5);
  expect(learnOpinionWords([...reviews(9, "A long [tour=].", 5), ...reviews(9, "A long [tour=].", 1)])).toEqual([]);
  expect(learnOpinionWords([...others, ...reviews(5, "The [tour=] is not long.", 1)])).toEqual([]);
  expect(learnOpinionWords([...others, ...reviews(1, "A long [tour=]. ".repeat(5), 1)])).toEqual([]);
});

test("no reviews, or stars that never differ, teach nothing", () => {
  expect(learnOpinionWords([])).toEqual([]);
  expect(learnOpinionWords(reviews(9, "A long [tour=].", 5))).toEqual([]);
});

test("overturning a built-in leaning takes more reviews than signing an open word", () => {
  const examples = (count: number) => [...reviews(count, "A stiff [sole=].", 5), ...reviews(count, "Bad [sole=].", 1)];
  expect(learnOpinionWords(examples(5))).toEqual([]);
  expect(learnOpinionWords(examples(12))).toEqual([{ word: "stiff", feature: "sole", polarity: "positive" }]);
});
