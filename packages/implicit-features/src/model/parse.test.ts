import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createDetector, parseModel } from "../index.js";
import { namesOf, toyEncoder } from "./cafe.fixture.js";

// Written by the first release, from cafe.fixture.ts. Users hold files like these, so they are never regenerated.
const frozen = (name) => JSON.parse(readFileSync(new URL(`fixtures/format-1-${name}.json`, import.meta.url), "utf8"));

test.each(["stacked", "encoder", "paper"])("a %s model of format 1 still opens and detects", async (name) => {
  const detect = createDetector(parseModel(frozen(name)), { encoder: toyEncoder });
  const found = await detect(["Spicy curry, fresh salad and a friendly waiter.", "Much too expensive.", "It rained."]);
  expect(namesOf(found)).toEqual([["food", "service"], ["price"], []]);
});

test("the terms of a format 1 model still mean what they did", async () => {
  const [[detection]] = await createDetector(parseModel(frozen("stacked")))(["The lasagna is superb."]);
  expect(detection).toMatchObject({ name: "food", evidence: [{ word: "lasagna" }] });
});

test("a newer format is told from damage", () => {
  expect(() => parseModel({ formatVersion: 2 })).toThrow(expect.objectContaining({ code: "newer-model" }));
});

test.each([[null], [[]], ["model"], [{ formatVersion: 1, domains: [] }]])("%j is no model", (json) => {
  expect(() => parseModel(json)).toThrow(expect.objectContaining({ code: "bad-model" }));
});

test.each([
  ["stacked", "classifiers[1].bag.weights", (model) => model.classifiers[1].bag.weights.pop()],
  ["stacked", "classifiers[0].blend[2]", (model) => model.classifiers[0].blend.splice(2, 1, null)],
  ["stacked", "at classifiers:", (model) => model.categories.pop()],
  ["stacked", "a name is repeated", (model) => model.categories.fill("food")],
  ["encoder", "encoderProbe", (model) => delete model.encoder],
  ["paper", "several.coefficients", (model) => delete model.several],
  ["paper", "words[0][1]", (model) => model.words[0][1].push(0)],
])("damage to a %s model is placed: %s", (name, place, damage) => {
  const model = frozen(name);
  damage(model);
  expect(() => parseModel(model)).toThrow(place);
});
