import { expect, it } from "vitest";
import { areNearDuplicates, measureText, scoreReviews } from "../index.js";

const alike = (a: string, b: string) => areNearDuplicates(measureText(a).fingerprint, measureText(b).fingerprint);

it("counts words, informative words and shouts", () => {
  expect(measureText("It’s a LOUD café kettle, really loud!! The Café TV")).toMatchObject({
    words: 10,
    informative: 4,
    shouted: 2,
  });
  expect(measureText("")).toMatchObject({ words: 0, informative: 0, shouted: 0 });
});

it("credits only the passages that are on topic, given in any order", () => {
  const passages = [
    { start: 24, end: 35 },
    { start: 0, end: 10 },
    { start: 0, end: 10 },
  ];
  expect(measureText("Lid leaks. Sunny today. Cord frays.", passages)).toMatchObject({ words: 6, informative: 4 });
});

it("tells near-duplicates from different texts", () => {
  const text = "The lid hinge cracked after two weeks and now steam escapes whenever the water gets close to boiling";
  expect(alike(text, `${text.toUpperCase()}!!!`)).toBe(true);
  expect(alike(text, text.replace("two", "three"))).toBe(true);
  expect(alike(text, "The lid hinge is solid after two years and the water boils quickly")).toBe(false);
  expect(alike("Great", "Awful")).toBe(false);
  expect(() => areNearDuplicates("a", "b")).toThrow(expect.objectContaining({ code: "invalid-fingerprint" }));
});

it("finds one copy far from its original among thousands, and no others", () => {
  const texts = Array.from({ length: 3000 }, (_, n) => [..."abcdefgh"].map((letter) => `${letter}${n}`).join(" "));
  const { originality } = scoreReviews([...texts, texts[7]].map((text) => ({ text }))).penalties;
  expect([...originality.keys()].filter((at) => originality[at] < 1)).toEqual([7, 3000]);
});
