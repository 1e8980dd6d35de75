import { expect, it } from "vitest";
import { excerptOf } from "./excerpt.js";
import type { MentionRecord } from "./record.js";

function around(word: string, sentence: string) {
  const start = sentence.indexOf(word);
  const mention = { start, end: start + word.length, sentenceStart: 0, sentenceEnd: sentence.length };
  return excerptOf(sentence, mention as MentionRecord);
}

it.each([
  ["lid", "The lid seals well.", "The lid seals well."],
  ["lid", "It boils fast, but the lid leaks.", "the lid leaks."],
  ["boils", "It boils fast, but the lid leaks.", "It boils fast"],
  ["lid", "Also, the lid\n  leaks badly.", "the lid leaks badly."],
  ["lid", "- So far the lid is fine.", "So far the lid is fine."],
  ["lid", "Nothing but trouble with the lid.", "Nothing but trouble with the lid."],
  ["lid", "The lid is a let-down and", "The lid is a let-down"],
])("quotes %s from %j", (word, sentence, text) => {
  expect(around(word, sentence).text).toBe(text);
});

it.each([
  "I hope the lid is strong.",
  "My old kettle had a flimsy lid.",
  "Is the lid any good?",
  "See www.example.com for a good lid.",
])("finds little worth in %j", (sentence) => {
  expect(around("lid", sentence).fitness).toBeLessThan(0.36);
});

it("cuts a long sentence at commas, and gives up on one that has none", () => {
  const rambling = "we make tea all day long ".repeat(20);
  expect(around("lid", `${rambling}, the lid is flimsy, ${rambling}`).text).toBe("the lid is flimsy");
  expect(around("lid", `${rambling} the lid is flimsy ${rambling}`).fitness).toBe(0);
});
