import { expect, test } from "vitest";
import { productTree } from "./product-tree.js";

const domain = new Map(
  [
    { name: "camera", parent: null, product: true },
    { name: "phone", parent: "camera", product: true },
    { name: "battery", parent: "camera" },
    { name: "charging", parent: "battery" },
    { name: "cable", parent: "charging" },
  ].map((feature) => [feature.name, { ...feature, aliases: [] }]),
);
const treeOf = (counts, reviews = 20) =>
  productTree(
    domain,
    new Map(Object.entries(counts).map(([name, length]) => [name, { reviews: new Array(length) }])),
    reviews,
  ).map(({ name, parent }) => `${parent}>${name}`);

test("a phone is its own root, and the domain's themes move under it", () => {
  expect(treeOf({ camera: 2, phone: 9, battery: 20 })).toEqual(["null>phone", "phone>camera", "phone>battery"]);
});

test("a feature whose parent is missing hangs from the nearest ancestor", () => {
  expect(treeOf({ camera: 3, battery: 2, cable: 1 })).toEqual(["null>camera", "camera>battery", "battery>cable"]);
});

test("a product that never names itself is called product", () => {
  expect(treeOf({ cable: 1 })).toEqual(["null>product", "product>cable"]);
});

test("a product word that hardly any review uses is not the root", () => {
  expect(treeOf({ phone: 3, battery: 400 }, 1000)).toEqual(["null>product", "product>phone", "product>battery"]);
});
