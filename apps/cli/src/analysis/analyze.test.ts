import { trainModel } from "@reviewsift/implicit-features";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { example } from "../cli.fixture.js";
import { readReviews } from "../input/read.js";
import { analyze } from "./analyze.js";

const { reviews: vacuums } = await readReviews(example);
const named = (product, name) => product.features.find((feature) => feature.name === name);

async function opinionsOf(text) {
  const { products } = await analyze([{ text }], { details: true });
  return products[0].reviews[0].mentions.map(({ feature, polarity }) => `${feature} ${polarity}`);
}

describe("the example", async () => {
  const [product] = (await analyze(vacuums, { details: true })).products;

  test("is rooted at the product, with its strength and its fault", () => {
    expect(product.features[0]).toMatchObject({ name: "vacuum", parent: null });
    expect(named(product, "suction").own.positive).toBeGreaterThan(3 * named(product, "suction").own.negative);
    expect(named(product, "charger").own).toMatchObject({ positive: 0 });
    expect(named(product, "charger").own.negative).toBeGreaterThan(9);
  });

  test("has counts that are those of its mentions, a review counting once", () => {
    const isUnder = (name, above) => name !== null && (name === above || isUnder(named(product, name).parent, above));
    const count = (holds) => ({
      reviews: product.reviews.filter(({ mentions }) => mentions.some(holds)).length,
      ...Object.fromEntries(
        ["positive", "negative"].map((side) => [
          side,
          product.reviews.filter(({ mentions }) => mentions.some((each) => holds(each) && each.polarity === side))
            .length,
        ]),
      ),
    });
    for (const { name, own, total } of product.features) {
      expect(own).toEqual(count(({ feature }) => feature === name));
      expect(total).toEqual(count(({ feature }) => isUnder(feature, name)));
    }
  });

  test("has offsets that index each mention's own field", () => {
    const words = product.reviews.flatMap((review) =>
      review.mentions
        .filter(({ feature, implicit }) => feature === "charger" && !implicit)
        .map(({ field, start, end }) => `${field}:${review[field].slice(start, end).toLowerCase()}`),
    );
    expect(words).toEqual(expect.arrayContaining(["text:charger", "title:charger", "title:chargers"]));
  });
});

test.each([
  ["Too heavy for my wrist and way overpriced", ["weight negative", "price negative"]],
  ["Love the shampoo, can't stand the smell.", ["shampoo positive", "smell negative"]],
  ["No problems with the zipper.", ["zipper positive"]],
  ["Never liked the strap.", ["strap negative"]],
  ["Terrible battery life.Great screen", ["battery life negative", "screen positive"]],
  ["I wish the cord were longer.", ["cord negative"]],
  ["The sound couldn't be better.", ["sound positive"]],
  ["THE HANDLE BROKE AFTER A WEEK", ["handle negative"]],
])("%s, as the only review", async (text, opinions) => {
  expect(await opinionsOf(text)).toEqual(expect.arrayContaining(opinions));
});

test("an idiom names no feature", async () => {
  expect(await opinionsOf("Avoid at all costs.")).toEqual([]);
});

test.each(["A light came on", "a big problem", "no big deal"])("%s implies neither weight nor size", async (text) => {
  expect((await opinionsOf(text)).filter((opinion) => /^(weight|size) /.test(opinion))).toEqual([]);
});

test.each([
  ["one review", ["The lid is great."], 1],
  ["two", ["The lid is great.", "The handle is awful."], 2],
  ["identical ones", Array(8).fill("The lid is great and the handle is awful."), 1],
])("%s give picks, though fewer than k", async (_, texts, picks) => {
  const { products } = await analyze(texts.map((text) => ({ text })));
  expect(products[0].selected).toHaveLength(picks);
  expect(named(products[0], "lid").own.positive).toBeGreaterThan(0);
});

test("any text gives one tree, finite numbers and offsets inside the text", async () => {
  const word = fc.oneof(
    fc.constantFrom("the", "lid", "is", "great", "not", "heavy", "constructor", "__proto__", ".", "\n", "😀"),
    fc.string(),
  );
  const review = fc.record({
    text: fc.array(word).map((words) => words.join(" ")),
    product: fc.constantFrom("a", "b"),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(review, { minLength: 1 }), fc.boolean(), async (reviews, paper) => {
      const { products, domains } = await analyze(reviews, { details: true, paper });
      JSON.stringify(products, (_, value) => {
        if (typeof value === "number") expect(Number.isFinite(value)).toBe(true);
        return value;
      });
      for (const product of products) {
        expect(product.features.filter(({ parent }) => parent === null)).toHaveLength(1);
        for (const { parent } of product.features.slice(1)) expect(named(product, parent)).toBeDefined();
        for (const { text, mentions } of product.reviews) {
          for (const { start, end } of mentions) expect(start < end && end <= text.length).toBe(true);
        }
      }
      const again = await analyze(reviews, { details: true, paper, domains: JSON.parse(JSON.stringify(domains)) });
      expect(again.products).toEqual(products);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("each category gets a domain of its own", async () => {
  const kettles = ["This kettle is great.", "I love this kettle, but the lid is awful."];
  const { domains, products } = await analyze([
    ...vacuums.map((review) => ({ ...review, category: "cleaning" })),
    ...kettles.map((text) => ({ text, product: "K", category: "kitchen" })),
  ]);
  expect(domains.domains.map(({ category }) => category)).toEqual(["cleaning", "kitchen"]);
  expect(products.map(({ features }) => features[0].name)).toEqual(["vacuum", "kettle"]);
  expect(named(domains.domains[1], "suction")).toBeUndefined();
});

test("a model's categories join the features as implied mentions", async () => {
  const model = await trainModel(
    ["late", "slow", "lost", "delayed"].flatMap((word) => [
      { text: `The courier was ${word}.`, categories: ["logistics"] },
      { text: `My courier came ${word} again.`, categories: ["logistics"] },
      { text: `The story was ${word}.`, categories: [] },
      { text: `That film felt ${word}.`, categories: [] },
    ]),
  );
  const text = "The lid is great. The courier was rude.";
  const [product] = (await analyze([{ text }], { model, details: true })).products;
  const mention = product.reviews[0].mentions.find(({ feature }) => feature === "logistics");
  expect(mention).toMatchObject({ implicit: true, polarity: "negative" });
  expect(text.slice(mention.start, mention.end)).toContain("courier");
  expect(named(product, "logistics").own.negative).toBe(1);
});

test.each([
  [[], /no reviews/],
  [["just a string"], /Review 1: "text" must be a string/],
  [[{ text: "Fine." }, { text: "Fine.", rating: "4" }], /Review 2: "rating" must be stars/],
  [[{ text: "Fine.", date: "yesterday" }], /"date" must be a day/],
])("%j is refused", async (reviews, message) => {
  await expect(analyze(reviews)).rejects.toThrow(message);
});

test("progress reaches 1, and an abort stops the work", async () => {
  const fractions = [];
  await analyze(vacuums, { onProgress: (_, fraction) => fractions.push(fraction) });
  expect(fractions.at(-1)).toBe(1);
  const controller = new AbortController();
  const stopped = analyze(vacuums, { signal: controller.signal, onProgress: () => controller.abort() });
  await expect(stopped).rejects.toMatchObject({ name: "AbortError" });
});
