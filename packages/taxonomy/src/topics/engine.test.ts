import { describe, expect, test } from "vitest";
import { plantedSentences, subjects, words } from "../corpus.fixture.js";
import { trainTopics } from "../index.js";
import { ldaPackageEngine } from "../node/index.js";

const documents = plantedSentences(15);
const likeliestTopic = (probabilities) => probabilities.indexOf(Math.max(...probabilities));

describe.each([
  ["built-in", trainTopics],
  ["lda package", ldaPackageEngine],
])("the %s engine", (_, engine) => {
  test("finds planted topics, each a distribution over the words as they were given", async () => {
    const topics = await engine([[], ...documents], { topicCount: 3 });
    expect([...topics.keys()].sort()).toEqual(words.toSorted());
    const found = subjects.map((subject) => [...new Set(subject.map((word) => likeliestTopic(topics.get(word))))]);
    expect(found.sort()).toEqual([[0], [1], [2]]);
    for (const topic of [0, 1, 2]) {
      expect([...topics.values()].reduce((sum, row) => sum + row[topic], 0)).toBeCloseTo(1, 1);
    }
  });

  test("repeats for a seed, 0 included", async () => {
    const options = { topicCount: 5, seed: 0 };
    expect(await engine(documents, options)).toEqual(await engine(documents, options));
  });

  test("finds nothing in no text", async () => {
    expect([await engine([]), await engine([[]])]).toEqual([new Map(), new Map()]);
  });

  test("refuses bad arguments, and heeds an aborted signal", async () => {
    for (const options of [{ topicCount: 0 }, { alpha: Number.NaN }, { seed: 0.5 }]) {
      await expect(engine(documents, options)).rejects.toMatchObject({ code: "invalid-argument" });
    }
    await expect(engine(["not split"])).rejects.toMatchObject({ code: "invalid-argument" });
    await expect(engine(documents, { signal: AbortSignal.abort("stop") })).rejects.toBe("stop");
  });
});

describe("trainTopics", () => {
  test("with one topic gives each word its smoothed share of the text", async () => {
    const topics = await trainTopics([["a", "a", "b"], ["a"]], { topicCount: 1, beta: 0.5 });
    expect(topics.get("a")[0]).toBeCloseTo(3.5 / 5);
    expect(topics.get("b")[0]).toBeCloseTo(1.5 / 5);
  });

  test("on many documents parts the topics in three passes, whatever the seed", async () => {
    for (let seed = 1; seed <= 10; seed++) {
      const topics = await trainTopics(plantedSentences(200), { topicCount: 3, iterations: 3, seed });
      const found = subjects.map((subject) => [...new Set(subject.map((word) => likeliestTopic(topics.get(word))))]);
      expect(found.sort()).toEqual([[0], [1], [2]]);
    }
  });

  test("with one topic on many documents still counts each word once", async () => {
    const topics = await trainTopics(new Array(100).fill(["a", "a", "a", "b"]), { topicCount: 1, beta: 0.5 });
    expect(topics.get("a")[0]).toBeCloseTo(300.5 / 401);
  });

  test("reports progress up to 1, and stops midway when told", async () => {
    const fractions = [];
    await trainTopics(documents, { iterations: 4, onProgress: (fraction) => fractions.push(fraction) });
    expect(fractions).toEqual([0.25, 0.5, 0.75, 1]);
    const stop = new AbortController();
    const stopped = trainTopics(documents, { signal: stop.signal, onProgress: () => stop.abort("stop") });
    await expect(stopped).rejects.toBe("stop");
  });

  test("refuses at once what would not fit in memory", async () => {
    await expect(trainTopics(documents, { topicCount: 1e8 })).rejects.toMatchObject({ code: "too-large" });
  });
});
