import { expect, test } from "vitest";
import { createDetector, trainModel } from "../index.js";
import { cafe, namesOf, toyEncoder } from "../model/cafe.fixture.js";

test("one sentence gets several categories, each with its own words", async () => {
  const [found] = await createDetector(await trainModel(cafe))(["We had the pizza but the waiter was rude."]);
  const words = Object.fromEntries(found.map(({ name, evidence }) => [name, evidence.map(({ word }) => word).sort()]));
  expect(words).toEqual({ food: ["pizza"], service: ["rude", "waiter"] });
});

test("word knowledge carries what was learned over to unseen words", async () => {
  const detect = createDetector(await trainModel(cafe));
  expect(namesOf(await detect(["The lasagna is superb.", "Overpriced!"]))).toEqual([["food"], ["price"]]);
});

test.each([
  ["Russian", ["Суп очень вкусный", "Вкусная пицца", "Официант грубый", "Грубые официанты"], "Вкусный обед", "Вкусный"],
  ["Chinese", ["这里的菜很好吃", "面条好吃极了", "服务员态度不好", "态度非常差"], "蛋糕也好吃", "好吃"],
])("learns from %s", async (_, texts, sentence, word) => {
  const examples = texts.map((text, at) => ({ text, categories: [at < 2 ? "food" : "service"] }));
  const [found] = await createDetector(await trainModel(examples))([sentence]);
  expect(found).toMatchObject([{ name: "food", evidence: [{ word }] }]);
});

test("an encoder finds a category by a word that training never showed", async () => {
  const model = await trainModel(cafe, { encoder: toyEncoder, encoderName: "toy" });
  expect(model.encoder).toBe("toy");
  const [found] = await createDetector(model, { encoder: toyEncoder })(["Zu teuer"]);
  expect(found).toMatchObject([{ name: "price", evidence: [{ word: "teuer" }] }]);
});

test("a model refuses to run without its encoder, or with another", async () => {
  const model = await trainModel(cafe, { encoder: toyEncoder });
  expect(() => createDetector(model)).toThrow(expect.objectContaining({ code: "encoder-needed" }));
  const other = async (texts) => (await toyEncoder(texts)).map((vector) => vector.reverse());
  await expect(createDetector(model, { encoder: other })([])).rejects.toMatchObject({ code: "wrong-encoder" });
});

test.each([
  ["too few vectors", async () => []],
  ["no numbers", async (texts) => texts.map(() => Float32Array.of(Number.NaN))],
  ["uneven lengths", async (texts) => texts.map((text) => new Float32Array(text.length))],
])("an encoder that gives %s is refused", async (_, encoder) => {
  await expect(trainModel(cafe, { encoder })).rejects.toMatchObject({ code: "bad-encoder" });
});
