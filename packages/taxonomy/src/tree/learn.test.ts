import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { plantedInput, words } from "../corpus.fixture.js";
import { learnTree } from "./learn.js";

const term = fc.constantFrom(...words, "life", "long battery life", "__proto__", "");
const feature = fc.record({ name: term, count: fc.nat(50), product: fc.boolean(), general: fc.boolean() });
const inputs = fc.record({
  features: fc.uniqueArray(feature, { selector: ({ name }) => name, size: "medium" }),
  documents: fc.array(fc.array(fc.array(term))),
});

describe.each(["themes", "paper"])("the %s tree", (method) => {
  test("holds each feature once, after its parent, whatever order they come in", async () => {
    const property = fc.asyncProperty(inputs, async ({ features, documents }) => {
      const tree = await learnTree({ features, documents }, { method });
      expect(tree.map(({ name }) => name).sort()).toEqual(features.map(({ name }) => name).sort());
      const depths = new Map([[null, -1]]);
      for (const { name, parent } of tree) depths.set(name, depths.get(parent) + 1);
      expect([...depths.values()].filter((depth) => depth === 0)).toHaveLength(Math.min(1, tree.length));
      expect(Math.max(...depths.values())).toBeLessThanOrEqual(method === "themes" ? 3 : tree.length);
      expect(await learnTree({ features: features.toReversed(), documents }, { method })).toEqual(tree);
    });
    await fc.assert(property, { seed: 1 });
  });

  test("reports rising progress that ends at 1, and can be stopped", async () => {
    const fractions = [];
    await learnTree(plantedInput(30), { method, onProgress: (fraction) => fractions.push(fraction) });
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
    await expect(learnTree(plantedInput(30), { method, signal: AbortSignal.abort("stop") })).rejects.toBe("stop");
  });
});

const cord = { name: "cord", count: 1 };

test.each([
  [{ features: ["cord"], documents: [] }, {}],
  [{ features: [{ name: "cord", count: Infinity }], documents: [] }, {}],
  [{ features: [cord, cord], documents: [] }, {}],
  [{ features: [cord], documents: [["long", "cord"]] }, {}],
  [{ features: [cord], documents: [] }, { method: "best" }],
])("refuses %j with %j", async (input, options) => {
  await expect(learnTree(input, options)).rejects.toMatchObject({ code: "invalid-argument" });
});
