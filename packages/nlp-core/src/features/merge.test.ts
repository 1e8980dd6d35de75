import { expect, test } from "vitest";
import { mergeSynonyms } from "./merge.js";

/** Everything about fries means the same, and so does everything else. */
const encode = async (texts) =>
  texts.map((text) => (text.includes("fries") ? Float32Array.of(1, 0) : Float32Array.of(0, 1)));

test("a feature joins an earlier one that means the same, unless it is known or only one is a product", async () => {
  const price = { name: "price", aliases: [] };
  const features = [
    { name: "diner", aliases: [], product: true },
    { name: "french fries", aliases: [] },
    { name: "bill", aliases: [] },
    { name: "potato fries", aliases: ["chips"] },
    price,
  ];
  expect(await mergeSynonyms(features, encode, [price])).toEqual([
    features[0],
    { name: "french fries", aliases: ["potato fries", "chips"] },
    features[2],
    price,
  ]);
  expect(features[1].aliases).toEqual([]);
});
