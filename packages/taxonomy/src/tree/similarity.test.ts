import fc from "fast-check";
import { expect, test } from "vitest";
import { createTreeSimilarity } from "./similarity.js";

const treeOf = (parents) => Object.entries(parents).map(([name, parent]) => ({ name, parent }));
const tree = treeOf({ phone: null, battery: "phone", screen: "phone", plug: "battery", glare: "screen" });

test("the paper's similarity falls with the log of the path, to 0 at twice the height", () => {
  const similarity = createTreeSimilarity(tree, { method: "paper" });
  expect(similarity("plug", "battery")).toBeCloseTo(-Math.log(2 / 5) / Math.log(5));
  expect(similarity("battery", "screen")).toBeCloseTo(-Math.log(3 / 5) / Math.log(5));
  expect(similarity("plug", "glare")).toBe(0);
});

test("by default, features that meet only at the root are unrelated", () => {
  const similarity = createTreeSimilarity(tree);
  expect(similarity("plug", "battery")).toBeCloseTo(-Math.log(2 / 5) / Math.log(5));
  expect([similarity("battery", "screen"), similarity("battery", "phone")]).toEqual([0, 0]);
});

test("a feature that the tree lacks is like itself alone", () => {
  const similarity = createTreeSimilarity(tree, { method: "paper" });
  expect([similarity("lens", "lens"), similarity("lens", "phone")]).toEqual([1, 0]);
});

test.each([
  [{ a: null, b: "c", c: "b" }, "its own ancestor"],
  [{ a: null, b: "z" }, '"z" is not in the tree'],
  [{ a: null, b: null }, "several roots"],
])("refuses %j", (parents, problem) => {
  expect(() => createTreeSimilarity(treeOf(parents))).toThrow(problem);
});

test("is symmetric, from 0 to 1, and 1 only for a feature with itself, in any tree", () => {
  const property = fc.property(fc.array(fc.nat()), fc.constantFrom("themes", "paper"), (picks, method) => {
    const nodes = [0, ...picks].map((pick, index) => ({ name: `${index}`, parent: index ? `${pick % index}` : null }));
    const similarity = createTreeSimilarity(nodes, { method });
    for (const { name: a } of nodes) {
      for (const { name: b } of nodes) {
        expect(similarity(a, b)).toBe(similarity(b, a));
        expect(similarity(a, b)).toBeGreaterThanOrEqual(0);
        expect(similarity(a, b) >= 1).toBe(a === b);
      }
    }
  });
  fc.assert(property, { seed: 1 });
});
