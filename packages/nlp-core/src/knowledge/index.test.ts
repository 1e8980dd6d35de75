import { expect, test } from "vitest";
import { describeSense, hypernyms, hyponyms, isWord, nounClasses, related, senses, synonyms } from "./index.js";

const wordsOf = (relatives) => relatives.map(({ word }) => word);

test.each([
  ["wife", "person"],
  ["person", "person"],
  ["month", "time"],
  ["cord", "artifact"],
  ["ice cream", "food"],
  ["constructor", "person"],
])("%s is mostly a kind of %s", (lemma, name) => {
  expect(nounClasses(lemma)[0].name).toBe(name);
});

test("the shares of a word's senses add up to 1, the most common first", () => {
  const shares = senses("light", "NOUN").map(({ share }) => share);
  expect(shares.reduce((a, b) => a + b)).toBeCloseTo(1);
  expect(shares).toEqual(shares.toSorted((a, b) => b - a));
  expect(describeSense(senses("sofa")[0].id).words).toContain("couch");
});

test("knows words by part of speech, and nothing of others", () => {
  expect([isWord("heavy", "ADJ"), isWord("sofa", "VERB"), isWord("sofa")]).toEqual([true, false, true]);
  for (const unknown of ["", "|", "qzx", "__proto__", "日本"]) expect(senses(unknown)).toEqual([]);
});

test("follows kinds up and down, as far as asked", () => {
  expect(wordsOf(hypernyms("espresso", 1))).toContain("coffee");
  expect(wordsOf(hypernyms("espresso", 1))).not.toContain("beverage");
  expect(hypernyms("espresso").find(({ word }) => word === "beverage")).toMatchObject({ distance: 2, weight: 1 });
  expect(wordsOf(hyponyms("beverage", 1))).not.toContain("espresso");
  expect(wordsOf(hyponyms("beverage"))).toContain("espresso");
});

test("a link between rare senses weighs less than one between common senses", () => {
  const weights = new Map(synonyms("car", "NOUN").map(({ word, weight }) => [word, weight]));
  expect(weights.get("automobile")).toBeGreaterThan(10 * weights.get("gondola"));
});

test("relates words across parts of speech", () => {
  expect(related("delivery")[0].word).toBe("deliver");
  expect(wordsOf(related("weight", ["attribute"]))).toEqual(["heavy", "light"]);
});
