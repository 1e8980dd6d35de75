import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { analyze } from "../analysis/analyze.js";
import { formatDomains } from "./format.js";
import { parseDomains } from "./parse.js";

// Frozen: users' saved domains must open in every later release.
const formatOne = () => JSON.parse(readFileSync(new URL("fixtures/format-1.json", import.meta.url), "utf8"));
const feature = (saved, name) => saved.domains[0].features.find((each) => each.name === name);

function edited(edit) {
  const saved = formatOne();
  edit(saved);
  return saved;
}

async function findings(domains, text) {
  const [{ features, reviews }] = (await analyze([{ text }], { domains, details: true })).products;
  const parentOf = (name) => features.find((each) => each.name === name).parent;
  return reviews[0].mentions.map(({ feature, polarity }) => `${parentOf(feature)}>${feature} ${polarity}`);
}

test("a file of format 1 opens whole, and is written back the same", () => {
  expect(parseDomains(formatOne())).toEqual(formatOne());
  expect(JSON.parse(formatDomains(parseDomains(formatOne())))).toEqual(formatOne());
});

test("its aliases, cues and opinion words all apply", async () => {
  const text = "This kettle is zingy. The chord is stubby. It is a brick.";
  expect(await findings(formatOne(), text)).toEqual([
    "null>kettle positive",
    "kettle>cord negative",
    "kettle>weight negative",
  ]);
});

describe("a user can", () => {
  const text = "This kettle is great. The lid is great. The hinge is great.";
  const tree = async (edit, said = text) => (await findings(edited(edit), said)).slice(1);

  test("rename a feature, which keeps its mentions and its children", async () => {
    expect(await tree((saved) => (feature(saved, "lid").name = "top cover"))).toEqual([
      "kettle>top cover positive",
      "top cover>hinge positive",
    ]);
  });

  test("merge two", async () => {
    const merge = (saved) => feature(saved, "lid").aliases.push(...saved.domains[0].features.pop().aliases);
    expect(await tree(merge)).toEqual(["kettle>lid positive", "kettle>lid positive"]);
  });

  test("move one", async () => {
    expect(await tree((saved) => (feature(saved, "hinge").parent = "kettle"))).toContain("kettle>hinge positive");
  });

  test("drop one", async () => {
    expect(await tree((saved) => saved.domains[0].features.pop())).toEqual(["kettle>lid positive"]);
  });

  test("add one", async () => {
    const add = (saved) => saved.domains[0].features.push({ name: "Water gauge", parent: "kettle" });
    expect(await tree(add, "This kettle is great. The water gauges are awful.")).toEqual([
      "kettle>Water gauge negative",
    ]);
  });

  test("fix a word's sign", async () => {
    const fix = (saved) => (feature(saved, "hinge").opinionWords = [{ word: "great", polarity: "negative" }]);
    expect(await tree(fix)).toEqual(["kettle>lid positive", "lid>hinge negative"]);
  });
});

test.each([
  [(saved) => (feature(saved, "lid").parent = "hinge"), /features\[3\] \("lid"\).*cycle, "lid" → "hinge" → "lid"/],
  [
    (saved) => (feature(saved, "hinge").parent = "lit"),
    /domains\[0\]\.features\[4\] \("hinge"\).*"lit" is not a feature/,
  ],
  [(saved) => (feature(saved, "lid").parent = null), /"lid".*"kettle" is already the root/],
  [(saved) => (feature(saved, "lid").aliasses = []), /domains\[0\]\.features\[3\] \("lid"\).*"aliasses"/],
  [(saved) => saved.domains[0].features.push({ name: "spout" }), /\.parent \("spout"\): This field is missing/],
  [(saved) => (saved.domains[0].opinionWords[0].polarity = "good"), /opinionWords\[0\]\.polarity.*"positive"/],
  [(saved) => feature(saved, "lid").aliases.push("Chord"), /"lid".*"Chord" also belongs to .*"cord"/],
  [(saved) => saved.domains.push(saved.domains[0]), /domains\[1\].*same category/],
  [(saved) => (saved.formatVersion = 2), /newer reviewsift/],
])("a mistake is named with its place (%#)", (edit, message) => {
  expect(() => parseDomains(edited(edit))).toThrow(message);
});

test("a category without a domain, or a domain without its encoder, is refused", async () => {
  const review = { text: "Fine.", category: "garden" };
  await expect(analyze([review], { domains: formatOne() })).rejects.toThrow(/cover "kitchen", but not .*"garden"/);
  const domains = edited((saved) => (saved.domains[0].encoder = "owner/model"));
  await expect(analyze([{ text: "Fine." }], { domains })).rejects.toThrow("--encoder owner/model");
});
