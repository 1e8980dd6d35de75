import { expect, test } from "vitest";
import { kindsOf } from "./kinds.js";

const mainKind = (name) => [...kindsOf(name)].sort((a, b) => b[1] - a[1])[0]?.[0];

test.each([
  ["charger", "battery"],
  ["lasagna", "food"],
  ["espresso", "drink"],
  ["plumber", "service"],
  ["braided cable", "cord"],
  ["audio quality", "sound"],
])("%s belongs to %s", (name, subject) => {
  expect(mainKind(name)).toBe(subject);
});

test("a word under no subject has its dictionary kinds, and an unknown one has none", () => {
  expect(kindsOf("sandal").get("footwear")).toBeGreaterThan(0.2);
  expect(kindsOf("qzx").size).toBe(0);
});
