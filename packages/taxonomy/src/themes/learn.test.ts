import { expect, test, vi } from "vitest";
import { plantedInput, subjectOf, subjects, words } from "../corpus.fixture.js";
import { learnTree, trainTopics, trainVectors } from "../index.js";

const parentsOf = (tree) => Object.fromEntries(tree.map(({ name, parent }) => [name, parent]));
const featuresOf = (counts) => Object.entries(counts).map(([name, count]) => ({ name, count }));
const knowing = (kinds) => (name) => new Map(Object.hasOwn(kinds, name) ? [[kinds[name], 1]] : []);

test.each([1, 2, 3])("finds planted themes from the text alone, with seed %i", async (seed) => {
  const tree = await learnTree({ ...plantedInput(), root: "phone" }, { seed });
  const expected = subjects.flatMap(([head, ...members]) => [[head, "phone"], ...members.map((name) => [name, head])]);
  expect(parentsOf(tree)).toEqual({ phone: null, ...Object.fromEntries(expected) });
});

test("the root is the most mentioned product word, and the others are bare children of it", async () => {
  const { features, documents } = plantedInput();
  const products = featuresOf({ tablet: 3, phone: 5 }).map((feature) => ({ ...feature, product: true }));
  const tree = await learnTree({ features: [...features, ...products], documents });
  expect(parentsOf(tree)).toMatchObject({ phone: null, tablet: "phone", battery: "phone" });
  expect(tree.filter(({ parent }) => parent === "tablet")).toEqual([]);
});

test("with no text, known kinds form the themes, their own word heads them, and compounds nest", async () => {
  const features = featuresOf({ soup: 9, waiter: 8, food: 4, "onion soup": 3, chef: 2 });
  const kindsOf = knowing({ soup: "food", food: "food", "onion soup": "food", waiter: "staff", chef: "staff" });
  const tree = await learnTree({ features, documents: [], root: "cafe" }, { kindsOf });
  expect(parentsOf(tree)).toEqual({
    cafe: null,
    food: "cafe",
    soup: "food",
    "onion soup": "soup",
    waiter: "cafe",
    chef: "waiter",
  });
});

test("a general attribute is not buried under a part that it is always mentioned with", async () => {
  const { features, documents } = plantedInput();
  const priced = documents.map(([terms]) => [subjectOf(terms[0]) === 0 ? [...terms, "price"] : terms]);
  const price = { name: "price", count: 100, general: true };
  const tree = await learnTree({ features: [...features, price], documents: priced, root: "phone" });
  expect(parentsOf(tree).price).toBe("phone");
});

test("features known to be of two kinds make two themes, even if the text uses them alike", async () => {
  const kindsOf = knowing({ battery: "power", "battery life": "power", charger: "cables", plug: "cables" });
  const tree = await learnTree({ ...plantedInput(), root: "phone" }, { kindsOf });
  const parents = parentsOf(tree);
  expect(parents).toMatchObject({ battery: "phone", "battery life": "battery" });
  expect([parents.charger, parents.plug]).toBeOneOf([
    ["phone", "charger"],
    ["plug", "phone"],
  ]);
});

test("an encoder groups features of which the text says nothing", async () => {
  const encoder = async (names) => names.map((name) => Float32Array.from([0, 1, 2], (at) => at === subjectOf(name)));
  const features = words.map((name, index) => ({ name, count: index % 4 === 0 ? 2 : 1 }));
  const tree = await learnTree({ features, documents: [], root: "phone" }, { encoder });
  expect(parentsOf(tree)).toMatchObject({ plug: "battery", glare: "screen", parcel: "delivery" });
});

test("uses the engines that it is given", async () => {
  const options = { topicEngine: vi.fn(trainTopics), vectorEngine: vi.fn(trainVectors), topicCount: 7, seed: 5 };
  await learnTree(plantedInput(30), options);
  expect(options.topicEngine.mock.calls[0][1]).toMatchObject({ topicCount: 7, seed: 5 });
  expect(options.vectorEngine.mock.calls[0][1]).toMatchObject({ seed: 5 });
});

test("a long tail of rare features joins the themes and makes none", async () => {
  const { features, documents } = plantedInput();
  const tail = Array.from({ length: 2000 }, (_, index) => ({ name: `no${index} ${words[index % 12]}`, count: 1 }));
  const tree = await learnTree({ features: [...features, ...tail], documents, root: "phone" });
  const parents = parentsOf(tree);
  expect(tree.filter(({ parent }) => parent === "phone")).toHaveLength(3);
  expect([parents["no1997 pixel"], parents.pixel]).toEqual(["pixel", "screen"]);
});

test("an encoder tells features apart by what is said of them", async () => {
  const clues = ["drains", "glows", "arrives"];
  const encoder = async (texts) => texts.map((text) => Float32Array.from(clues, (clue) => text.includes(clue)));
  const features = words.map((name, index) => ({ name, count: index % 4 === 0 ? 2 : 1 }));
  // Each clue is spelt differently for each feature, so that only the encoder sees what they share.
  const documents = words.map((name, index) => [[name, `${clues[subjectOf(name)]}${index}`, `daily${index}`]]);
  const tree = await learnTree({ features, documents, root: "phone" }, { encoder });
  expect(parentsOf(tree)).toMatchObject({ plug: "battery", glare: "screen", parcel: "delivery" });
});

test("features known to be of one kind make one theme, even if the text uses them differently", async () => {
  const kindsOf = knowing({ battery: "hardware", screen: "hardware" });
  const parents = parentsOf(await learnTree({ ...plantedInput(), root: "phone" }, { kindsOf }));
  expect(parents.plug).toBe(parents.glare);
  expect(parents).toMatchObject({ delivery: "phone", parcel: "delivery" });
});
