import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { plantedSentences, subjectOf, words } from "../corpus.fixture.js";
import { contextRelation, trainVectors } from "../index.js";
import { word2vecPackageEngine } from "../node/index.js";

const sentences = plantedSentences(300);
const options = { dimensions: 10, sample: 1 };
const notBuilt = await word2vecPackageEngine([]).then(
  () => false,
  ({ code }) => code === "engine-unavailable",
);

for (const [name, engine, skipped] of [
  ["built-in", trainVectors, false],
  ["word2vec package", word2vecPackageEngine, notBuilt],
]) {
  describe.skipIf(skipped)(`the ${name} engine`, () => {
    test("puts words of one subject together, drops rare ones, and repeats", async () => {
      const text = [...sentences, [], ["rare"]];
      const vectors = await engine(text, options);
      expect([...vectors.keys()].sort()).toEqual(words.toSorted());
      expect(vectors.get("battery")).toHaveLength(10);
      for (const a of words) {
        for (const b of words) {
          expect(contextRelation(vectors.get(a), vectors.get(b)) > 0.8).toBe(subjectOf(a) === subjectOf(b));
        }
      }
      expect(await engine(text, options)).toEqual(vectors);
    });

    test("finds nothing in no text", async () => {
      expect([await engine([]), await engine([["rare"]])]).toEqual([new Map(), new Map()]);
    });

    test("refuses bad arguments, and heeds an aborted signal", async () => {
      await expect(engine(sentences, { window: 0 })).rejects.toMatchObject({ code: "invalid-argument" });
      await expect(engine(sentences, { signal: AbortSignal.abort("stop") })).rejects.toBe("stop");
    });
  });
}

describe("trainVectors", () => {
  test("gives other vectors for another seed", async () => {
    expect(await trainVectors(sentences, { seed: 1 })).not.toEqual(await trainVectors(sentences, { seed: 2 }));
  });

  test("gives every word finite numbers, whatever the sizes", async () => {
    const texts = fc.array(fc.array(fc.constantFrom(...words), { maxLength: 60, size: "max" }));
    const size = fc.integer({ min: 1, max: 13 });
    const property = fc.asyncProperty(texts, size, size, async (text, dimensions, window) => {
      const vectors = await trainVectors(text, { dimensions, window, minCount: 1, sample: 1 });
      expect(new Set(vectors.keys())).toEqual(new Set(text.flat()));
      for (const vector of vectors.values()) expect(vector.filter(Number.isFinite)).toHaveLength(dimensions);
    });
    await fc.assert(property, { seed: 1 });
  });
});
