import { expect, test } from "vitest";
import { tag } from "../text/tag.js";
import { countOpinionWords, valenceAt } from "./lexicon.js";

test.each([
  ["Great sound, flimsy case and a rude seller.", 3],
  ["It fell apart.", 1],
  ["It blew my whole family away.", 1],
  ["We came for happy hour.", 0],
  ["The constructor has a prototype.", 0],
  ["", 0],
])("%j has %i opinion words", (text, count) => {
  expect(countOpinionWords(tag(text))).toBe(count);
});

test.each([
  ["rudeness", -1],
  ["terribly", -1],
  ["happily", 1],
  ["niiiice", 1],
  ["topnotch", 1],
  ["simply", 0],
  ["drawer", 0],
])("%s has the sign %i", (word, sign) => {
  expect(Math.sign(valenceAt(tag(word).tokens, 0))).toBe(sign);
});
