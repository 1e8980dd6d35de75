import { expect, it } from "vitest";
import { type AnalyzeOptions, analyze, type ReviewInput } from "./analyze.js";

const feature = (name: string, parent: string | null = "kettle") => ({ name, parent, aliases: [] });
const features = [
  { ...feature("kettle", null), product: true },
  ...["lid", "handle", "cord"].map((name) => feature(name)),
];
const domains = { formatVersion: 1, domains: [{ features }] } as AnalyzeOptions["domains"];
const run = async (reviews: ReviewInput[], options: AnalyzeOptions = {}) =>
  (await analyze(reviews, { domains, ...options })).products;

const lid = "The lid is terrible and steam escapes round the rim every single morning.";
const reviews = [
  { id: "rave", text: "Great kettle! Love this kettle." },
  { id: "lid", text: lid },
  { id: "copy", text: `${lid.toUpperCase()}!!` },
  { id: "handle", text: "I hope the lid is great. The handle is excellent, but the cord is awful." },
];

it("picks neither a rave nor a copy, and says why there are fewer than asked for", async () => {
  const [{ selected, coverage }] = await run(reviews);
  expect(selected.map(({ id }) => id).sort()).toEqual(["handle", "lid"]);
  expect(coverage.notes.map(({ code }) => code)).toEqual(["nothing-to-add"]);
});

it("pins and excludes by id", async () => {
  const [{ selected }] = await run(reviews, { k: 2, pin: ["rave"], exclude: ["handle"] });
  expect(selected).toMatchObject([{ id: "rave", index: 0, pinned: true }, { id: "lid" }]);
});

it("says so if an excluded id is not there", async () => {
  const [{ coverage }] = await run(reviews, { k: 1, exclude: ["nobody"] });
  expect(coverage.notes).toEqual([{ code: "unknown-review", message: expect.stringContaining('"nobody"') }]);
});

it("takes a focus in the plural or in capitals", async () => {
  const [{ selected }] = await run(reviews, { focus: "Cords" });
  expect(selected).toMatchObject([{ id: "handle", adds: [{ feature: "cord", polarity: "negative" }] }]);
});

it("refuses a pin or focus that the only product lacks", async () => {
  await expect(run(reviews, { pin: ["nobody"] })).rejects.toMatchObject({ name: "UsageError", code: "unknown-review" });
  await expect(run(reviews, { focus: "spout" })).rejects.toMatchObject({ name: "UsageError", code: "unknown-feature" });
});

it("lets one product fail a request without sinking the others", async () => {
  const catalogue = [...reviews.map((review) => ({ ...review, product: "A" })), { id: "b", text: lid, product: "B" }];
  const outcome = ({ selected, coverage }) => [selected.map(({ id }) => id), coverage.notes.map(({ code }) => code)];
  expect((await run(catalogue, { k: 1, pin: ["rave"] })).map(outcome)).toEqual([
    [["rave"], []],
    [["b"], []],
  ]);
  await expect(run(catalogue, { pin: ["rave", "nobody"] })).rejects.toMatchObject({ code: "unknown-review" });
  expect((await run(catalogue, { k: 1, focus: "cord" })).map(outcome)).toEqual([
    [["handle"], []],
    [[], ["unknown-feature"]],
  ]);
});

it("quotes the calm, relevant words for each side", async () => {
  const [product] = await run(reviews);
  const quotes = new Map(product.features.map(({ name, quotes }) => [name, quotes]));
  expect(quotes.get("lid")).toEqual({ negative: { id: "lid", index: 1, text: lid } });
  expect(quotes.get("handle")?.positive?.text).toBe("The handle is excellent");
  expect(quotes.get("cord")?.negative?.text).toBe("the cord is awful.");
});

it.each([
  " My cousin came to visit on Tuesday and we walked to the harbour in the rain.",
  " This is some extra text to make the review longer. It adds length.",
  " It was raining on Tuesday when my cousin came to visit. It has been a long winter.",
  " It snowed in Denver during our annual family reunion.",
  " To be honest, at the end of the day, that is all I have to say about it.",
  " Lorem ipsum dolor sit amet, consectetur adipiscing elit.",
  ` ${lid} ${lid}`,
  " Really really great, love it, highly recommend.",
])("does not raise the quality of a review padded with %j", async (padding) => {
  const qualityOf = async (text: string) => (await run([{ text }]))[0].selected[0].quality;
  expect(await qualityOf(lid + padding)).toBeLessThan(await qualityOf(lid));
});

it("credits a sentence that goes on about a feature by a pronoun", async () => {
  const qualityOf = async (text: string) => (await run([{ text }]))[0].selected[0].quality;
  expect(await qualityOf(`${lid} It scalded my wrist twice in March.`)).toBeGreaterThan(await qualityOf(lid));
});
