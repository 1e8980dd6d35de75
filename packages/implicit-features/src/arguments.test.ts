import { expect, test } from "vitest";
import {
  assignFolds,
  createDetector,
  crossValidate,
  evaluateDetector,
  learnNamedDetector,
  measureCategories,
  trainModel,
} from "./index.js";

const examples = [
  { text: "The parcel was late.", categories: ["delivery"] },
  { text: "Far too dear.", categories: ["price"] },
  { text: "I have two.", categories: [] },
];
const names = [{ name: "delivery" }];
const model = await trainModel(examples);
const named = await learnNamedDetector([], names);

test.each([
  ["a model that was not awaited", "bad-model", () => createDetector(Promise.resolve(model))],
  ["a model that was not parsed", "bad-model", () => createDetector(JSON.stringify(model))],
  ["a model for a detector", "bad-detector", () => evaluateDetector(model, examples)],
  ["a learner that gives a model", "bad-detector", () => crossValidate(trainModel, examples, { folds: 3 })],
  ["an encoder's name for an encoder", "bad-encoder", () => trainModel(examples, { encoder: "MiniLM" })],
  ["one text to learn from", "bad-sentences", () => learnNamedDetector("It was late.", names)],
  ["one text to detect in", "bad-sentences", () => named("It was late.")],
  ["tests with no labels", "bad-example", () => evaluateDetector(named, [{ text: "It was late." }])],
  ["names that are not in lists", "bad-categories", () => measureCategories(["price"], ["price"])],
  ["lists of unequal length", "bad-categories", () => measureCategories([["price"]], [])],
  ["no count of folds", "bad-folds", () => assignFolds(["a", "b"])],
])("%s is refused with %s", async (_, code, call) => {
  await expect(async () => call()).rejects.toMatchObject({ code });
});
