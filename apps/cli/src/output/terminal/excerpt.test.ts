import { expect, test } from "vitest";
import { excerpt } from "./excerpt.js";

test("ordinary text is kept, on one line", () => {
  expect(excerpt("Good lid 😍\n最高")).toBe("Good lid 😍 最高");
});

test("long text is cut between characters", () => {
  expect(excerpt("Good 😍😍", 8)).toBe("Good 😍…");
});

test("an endless word is cut, and what follows it is kept", () => {
  expect(excerpt(`Good${"!".repeat(900)} lid`, 1000)).toBe(`Good${"!".repeat(96)}… lid`);
});
