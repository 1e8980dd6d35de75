import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tag } from "./tag.js";

const words = (text) => tag(text).tokens.map(({ word }) => word);
const tokenOf = (text, word) => tag(text).tokens.find((token) => token.word === word);

function pieces(text, kind) {
  const document = tag(text);
  return document[kind].map(({ from, to }) => text.slice(document.tokens[from].start, document.tokens[to - 1].end));
}

describe("tokens", () => {
  test.each([
    ["I don’t like it", "i do n't like it"],
    ["dont cant cannot Im", "do nt ca nt can not i m"],
    ["the dryer's cord", "the dryer 's cord"],
    ["high-quality non-stick", "high - quality non-stick"],
    ["a 3.5mm jack, $1,200", "a 3.5mm jack , $ 1,200"],
    ["wow!!! what?! so....", "wow ! what ? so ..."],
    ["nice👍🏽👍 :-) café", "nice 👍🏽 👍 :-) café"],
    ["see https://shop.example/a?b=1.", "see https://shop.example/a?b=1 ."],
  ])("%s", (text, expected) => {
    expect(words(text)).toEqual(expected.split(" "));
  });

  test("offsets hold after a letter whose lower case is longer", () => {
    expect(tokenOf("İİ good lid", "lid")).toMatchObject({ start: 8, end: 11 });
  });

  test.each(["!", "a", "é", "("])("a long run of %s is one token", (character) => {
    expect(tag(character.repeat(40_000)).tokens).toMatchObject([{ start: 0, end: 40_000 }]);
  });
});

describe("tags and lemmas", () => {
  test.each([
    ["Great Screen", "screen", "NOUN", "screen"],
    ["THE HANDLE BROKE", "broke", "VERB", "break"],
    ["They handle it well", "handle", "VERB", "handle"],
    ["The dryer works", "works", "VERB", "work"],
    ["It has two heat controls", "controls", "NOUN", "control"],
    ["It dries quickly", "dries", "VERB", "dry"],
    ["It is small and light", "light", "ADJ", "light"],
    ["The light is dim", "light", "NOUN", "light"],
    ["I really like it", "like", "VERB", "like"],
    ["It smells like plastic", "like", "ADP", "like"],
    ["The frets are smooth", "frets", "NOUN", "fret"],
    ["I dont know", "nt", "PART", "not"],
    ["Nice colours", "colours", "NOUN", "color"],
    ["A longer cord", "longer", "ADJ", "long"],
    ["I looooove it", "looooove", "VERB", "love"],
    ["Made by Zorblax", "zorblax", "PROPN", "zorblax"],
    ["The constructor left", "constructor", "NOUN", "constructor"],
  ])("%s", (text, word, expected, lemma) => {
    expect(tokenOf(text, word)).toMatchObject({ tag: expected, lemma });
  });

  test("capitals change nothing", () => {
    const text = "the usb port stopped working and i can't charge it";
    expect(tag(text.toUpperCase()).tokens).toEqual(tag(text).tokens);
  });

  test("a text is tagged the same after more new words than the cache holds", () => {
    const text = "The Zorblax glimmers, and zorblax parts are cheap.";
    const before = tag(text);
    tag(Array.from({ length: 50_001 }, (_, number) => number).join(" "));
    expect(tag(text)).toEqual(before);
  });
});

test.each([
  ["Terrible battery life.", "Great screen"],
  ["Good lid\n", "poor spout"],
  ["Dr. Lee paid 4.50 for 2 oz. of it. ", "Why?"],
  ['She said "never again." ', "I agree! :) ", "Bye"],
  ["Nice... but loud... ", "Returned it"],
])("sentences: %s", (...sentences) => {
  expect(pieces(sentences.join(""), "sentences")).toEqual(sentences.map((sentence) => sentence.trim()));
});

test.each([
  ["Love the shampoo,", "can't stand the smell."],
  ["Great screen,", "poor battery"],
  ["The food, service and decor were great"],
  ["The soup was hot, fresh and tasty"],
  ["The room was small", "and the food and service were good"],
  ["It is cheap", "but it leaks;", "I returned it"],
])("clauses: %s", (...clauses) => {
  expect(pieces(clauses.join(" "), "clauses")).toEqual(clauses);
});

test("any text gives ordered tokens that sentences and clauses divide exactly", () => {
  const parts = fc.constantFrom(..."the lid isn't good , and but . ! - ( ) ' İ 😀 \n 3.5 dont".split(" "), " ");
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: parts, size: "medium" }));
  const property = fc.property(texts, (text) => {
    const { tokens, sentences, clauses } = tag(text);
    const offsets = [0, ...tokens.flatMap(({ start, end }) => [start, end]), text.length];
    expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
    expect(tokens.every(({ start, end, lemma }) => start < end && lemma !== "")).toBe(true);
    for (const spans of [sentences, clauses]) {
      expect([...spans.map(({ from }) => from), tokens.length]).toEqual([0, ...spans.map(({ to }) => to)]);
      expect(spans.every(({ from, to }) => from < to)).toBe(true);
    }
    expect(clauses.map(({ to }) => to)).toEqual(expect.arrayContaining(sentences.map(({ to }) => to)));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("anything but a string is refused", () => {
  expect(() => tag(undefined as never)).toThrow(expect.objectContaining({ code: "not-text" }));
});
