import { expect, test } from "vitest";
import { learnFrom } from "./examples.fixture.js";
import { learnSimilarCues } from "./similar-cues.js";

const encoder = async (texts) =>
  texts.map((text) => Float32Array.from(/flimsy|fragile|brittle|frail/.test(text) ? [1, 0] : [0, 1]));

test("adds the adjectives that are close to one attribute alone", async () => {
  const { examples, cues } = learnFrom(["It is frail.", "It is purple.", "It is flimsy.", "It is lightweight."]);
  expect(await learnSimilarCues(examples, cues, encoder)).toEqual([
    { phrase: "frail", feature: "durability", confidence: 1, context: "stated" },
  ]);
});

test("encodes nothing where there is no new adjective", async () => {
  const { examples, cues } = learnFrom(["It is flimsy."]);
  expect(await learnSimilarCues(examples, cues, () => Promise.reject(new Error("called")))).toEqual([]);
});
