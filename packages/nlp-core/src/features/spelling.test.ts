import { expect, test } from "vitest";
import { createSpeller } from "./spelling.js";

const correct = createSpeller(["battery", "price", "diffuser", "cord"]);

test.each([
  ["batery", "battery"],
  ["battrey", "battery"],
  ["defuser", "diffuser"],
  ["pricee", "price"],
  ["peice", undefined],
  ["lattery", undefined],
  ["curd", undefined],
])("%s is taken for %s", (typed, meant) => {
  expect(correct(typed)).toBe(meant);
});
