import { expect, test } from "vitest";
import { learnNamedDetector } from "./named-detector.js";

const named = (list) => list.split(",").map((name) => ({ name }));
const times = (count, texts) => Array(count).fill(texts).flat();

async function namesIn(sentences, categories, { texts = sentences, ...options } = {}) {
  const detect = await learnNamedDetector(texts, categories, options);
  return (await detect(sentences)).map((found) => found.map(({ name }) => name).sort());
}

test.each([
  ["food,service,price,ambience", "The lasagna was overpriced", ["food", "price"]],
  ["food,service,price,ambience", "Our waitress never came back", ["service"]],
  ["food,service,price,ambience", "We went on a Tuesday", []],
  ["delivery,packaging,fit", "It arrived in a crushed box", ["delivery", "packaging"]],
  ["delivery,packaging,fit", "These run small", ["fit"]],
  ["Rooms,location,cleanliness", "The bed was dirty", ["Rooms", "cleanliness"]],
  ["battery,screen", "Too much glare outdoors", ["screen"]],
  ["footwear,furniture", "I left my sandals on the sofa", ["footwear", "furniture"]],
  ["food,drinks", "The espresso was strong", ["drinks"]],
  ["food quality,price/value", "The soup was bland", ["food quality"]],
  ["parental controls", "The parental controls work", ["parental controls"]],
  ["parental controls", "It controls my lamps", []],
  ["constructor,?", "The constructor left", ["constructor"]],
])("with the names %s: %s", async (names, sentence, expected) => {
  expect(await namesIn([sentence], named(names))).toEqual([expected]);
});

test("seeds give meaning to any name, and outweigh general knowledge", async () => {
  const categories = [{ name: "team-7", seeds: ["hinges", "Waiter"] }, { name: "service" }];
  expect(await namesIn(["The hinge snapped", "The waiter left"], categories)).toEqual([["team-7"], ["team-7"]]);
});

test("learns a word from the company that it keeps", async () => {
  const texts = times(10, ["The battery has a powercell.", "The screen cracked.", "We bought it in May."]);
  const sentence = ["The powercell died"];
  expect(await namesIn(sentence, named("battery,screen"), { texts })).toEqual([["battery"]]);
  expect(await namesIn(sentence, named("battery,screen"), { texts: [] })).toEqual([[]]);
});

test("gives the words behind a decision, strongest first", async () => {
  const detect = await learnNamedDetector([], named("service"));
  const [[{ score, evidence }], empty] = await detect(["Rude people. Poor Service", ""]);
  expect(evidence).toEqual([
    { word: "Service", start: 18, end: 25 },
    { word: "Rude", start: 0, end: 4 },
  ]);
  expect(score).toBeGreaterThan(0.9);
  expect(empty).toEqual([]);
});

test.each([1, 20])("an encoder finds a category that no word shows, from %i copies of the text", async (copies) => {
  const encoder = async (texts) => texts.map((text) => Float32Array.from(/battery|Akku/.test(text) ? [1, 0] : [0, 1]));
  const texts = times(copies, ["The battery died.", "We bought it in May."]);
  const found = await namesIn(["Der Akku ist leer", "Guten Tag"], named("battery"), { texts, encoder });
  expect(found).toEqual([["battery"], []]);
});

test.each([[[]], [named("a,A")], [named(" ")], [[{ name: "a", seeds: "b" }]], [["food"]]])(
  "refuses %j",
  async (categories) => {
    await expect(learnNamedDetector([], categories)).rejects.toMatchObject({ code: "invalid-categories" });
  },
);

test("reports progress and stops when told to", async () => {
  const fractions = [];
  await learnNamedDetector(["Good soup"], named("food"), { onProgress: (fraction) => fractions.push(fraction) });
  expect(fractions).toEqual([0, 0.5, 1]);
  await expect(learnNamedDetector([], named("food"), { signal: AbortSignal.abort() })).rejects.toThrow(/abort/i);
});
