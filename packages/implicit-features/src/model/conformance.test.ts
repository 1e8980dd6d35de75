import { tag } from "@reviewsift/nlp-core";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { createDetector, methods, parseModel, trainModel } from "../index.js";
import { cafe, namesOf, toyEncoder } from "./cafe.fixture.js";

const variants = [
  ...Object.keys(methods).map((method) => [method, { method }]),
  ["stacked with an encoder", { encoder: toyEncoder }],
];
const saved = (model) => parseModel(JSON.parse(JSON.stringify(model)));

describe.each(variants)("%s", (_, options) => {
  const learn = async (examples) => createDetector(saved(await trainModel(examples, options)), options);
  let detect;
  beforeAll(async () => {
    detect = await learn(cafe);
  });

  test("finds the category of a new sentence, and the words behind it", async () => {
    const found = await detect(["What a delicious Pizza!", "Such a rude waiter.", "It is so expensive."]);
    expect(namesOf(found)).toEqual([["food"], ["service"], ["price"]]);
    expect(found[2][0].evidence[0]).toEqual({ word: "expensive", start: 9, end: 18 });
  });

  test("says nothing where there is no evidence", async () => {
    expect(await detect(["", " ", "?!", "zxqv wrtk", "of the", "My sister came on a Tuesday."])).toEqual(
      new Array(6).fill([]),
    );
    expect(await detect([])).toEqual([]);
  });

  test("trains the same model each time, which survives saving unchanged", async () => {
    const model = await trainModel(cafe, options);
    expect(await trainModel(structuredClone(cafe), options)).toStrictEqual(model);
    expect(saved(model)).toStrictEqual(model);
    expect(model.categories).toEqual(["food", "price", "service"]);
  });

  test("gives well-formed detections, whatever else is in the batch and however the text is passed", async () => {
    const words = cafe.flatMap(({ text }) => text.split(" "));
    const word = fc.oneof(fc.constantFrom(...words), fc.string({ unit: "binary" }));
    const sentence = fc.array(word).map((parts) => parts.join(" "));
    const property = fc.asyncProperty(sentence, sentence, async (text, other) => {
      const [alone] = await detect([text]);
      expect((await detect([other, tag(text)]))[1]).toEqual(alone);
      expect(alone).toEqual(alone.toSorted((a, b) => b.score - a.score));
      for (const { score, evidence } of alone) {
        expect(score > 0 && score <= 1).toBe(true);
        expect(evidence).not.toEqual([]);
        for (const { word, start, end } of evidence) expect(text.slice(start, end)).toBe(word);
      }
    });
    await fc.assert(property, { seed: 1 });
  });

  test("learns from two sentences, under any names", async () => {
    const tiny = await learn([
      { text: "The constructor was a rude waiter.", categories: ["__proto__", "__proto__"] },
      { text: "Delicious pizza.", categories: ["constructor"] },
    ]);
    expect(namesOf(await tiny(["A rude waiter.", "Delicious pizza."]))).toEqual([["__proto__"], ["constructor"]]);
  });

  test("learns a rare category among common ones", async () => {
    const rare = ["The parking lot was full.", "There is no parking."].map((text) => ({
      text,
      categories: ["parking"],
    }));
    const withRare = await learn([...cafe, ...rare]);
    expect(namesOf(await withRare(["We found no parking."]))).toEqual([["parking"]]);
  });

  test("reports progress up to 1, and stops when aborted", async () => {
    const fractions = [];
    await trainModel(cafe, { ...options, onProgress: (fraction) => fractions.push(fraction) });
    expect(fractions).toEqual(fractions.toSorted());
    expect(fractions.at(-1)).toBe(1);
    const controller = new AbortController();
    const training = trainModel(cafe, { ...options, signal: controller.signal });
    controller.abort();
    await expect(training).rejects.toMatchObject({ name: "AbortError" });
  });

  test.each([
    ["no-labels", []],
    ["no-labels", [{ text: "Nice.", categories: [] }]],
    ["no-contrast", [{ text: "Nice pizza.", categories: ["food"] }]],
    ["bad-example", [{ text: "Nice.", categories: "food" }]],
    ["bad-example", [null]],
  ])("refuses with %s: %j", async (code, examples) => {
    await expect(trainModel(examples, options)).rejects.toMatchObject({ code });
  });

  test("refuses a sentence that is not in a list", async () => {
    await expect(detect("Nice pizza.")).rejects.toMatchObject({ code: "bad-sentences" });
  });
});

test.each([
  ["unknown-method", { method: "toString" }],
  ["unused-encoder", { method: "paper", encoder: toyEncoder }],
  ["bad-seed", { seed: Number.NaN }],
])("options are refused with %s", async (code, options) => {
  await expect(trainModel(cafe, options)).rejects.toMatchObject({ code });
});

test("a label column that is really an id is refused at once", async () => {
  const examples = Array.from({ length: 2000 }, (_, id) => ({ text: "Fine.", categories: [`${id}`] }));
  await expect(trainModel(examples)).rejects.toMatchObject({ code: "too-large" });
});
