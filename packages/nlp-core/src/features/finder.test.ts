import fc from "fast-check";
import { expect, test } from "vitest";
import { tag } from "../text/tag.js";
import { createFeatureFinder } from "./finder.js";

const find = createFeatureFinder([
  { name: "kettle", aliases: [], product: true },
  { name: "battery", aliases: [] },
  { name: "battery life", aliases: [] },
  { name: "cord", aliases: ["chord"] },
  { name: "handle", aliases: [] },
  { name: "quality", aliases: [] },
  { name: "case", aliases: [] },
  { name: "rice", aliases: [] },
  { name: "Water-Gauges", aliases: [] },
  { name: "durable", aliases: [] },
  { name: "charging", aliases: ["to charge"] },
]);

function mentions(text) {
  const document = tag(text);
  const { tokens } = document;
  return find(document).map(
    ({ feature, from, to }) => `${feature}: ${text.slice(tokens[from].start, tokens[to - 1].end)}`,
  );
}

test.each([
  ["Poor battery life, two batteries", ["battery life: battery life", "battery: batteries"]],
  ["Use it with a small kettle", []],
  ["I am happy with this kettle", ["kettle: kettle"]],
  ["It comes with a cord", ["cord: cord"]],
  ["THE CHORDS ARE SHORT", ["cord: CHORDS"]],
  ["The water gauge and the water-gauges", ["Water-Gauges: water gauge", "Water-Gauges: water-gauges"]],
  ["It is durable", ["durable: durable"]],
  ["They handle it well, but the handle is hot", ["handle: handle"]],
  ["The extension cord and a battery charger", ["cord: extension cord", "battery: battery charger"]],
  ["A battery problem", ["battery: battery"]],
  ["The battery case has good cord quality", ["case: battery case", "cord: cord quality"]],
  ["The kettle handle of my Zorblax kettle", ["handle: kettle handle", "kettle: kettle"]],
  ["Tasty rice and the fried rice", ["rice: rice", "rice: fried rice"]],
  ["Good battery\nLife is short", ["battery: battery"]],
  ["Keep it just in case", []],
  ["It charges perfectly. It won't charge.", ["charging: charges", "charging: charge"]],
  ["I charged it. They didn't charge us.", []],
])("%j", (text, expected) => {
  expect(mentions(text)).toEqual(expected);
});

test("a name wins over another feature's alias", () => {
  const findEither = createFeatureFinder([
    { name: "cable", aliases: ["cord", ""] },
    { name: "cord", aliases: [] },
  ]);
  expect(findEither(tag("The cord"))).toMatchObject([{ feature: "cord" }]);
});

test("matches are in order, never overlap and stay in one sentence", () => {
  const words = "the battery life cord kettle fried rice quality charges well water gauge - . \n".split(" ");
  const property = fc.property(fc.array(fc.constantFrom(...words), { size: "medium" }), (chosen) => {
    const document = tag(chosen.join(" "));
    let free = 0;
    for (const { from, to } of find(document)) {
      expect(from >= free && to > from).toBe(true);
      expect(document.sentences.some((sentence) => sentence.from <= from && to <= sentence.to)).toBe(true);
      free = to;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a figure of speech names no feature", () => {
  const find = createFeatureFinder([{ name: "box", aliases: [] }]);
  expect(find(tag("It worked out of the box."))).toEqual([]);
  expect(find(tag("The box was crushed."))).toHaveLength(1);
});
