import { expect, test } from "vitest";
import { hashOf, WordCache } from "./word-cache.js";

test("each word gets its own item, even where all share a hash", () => {
  const cache = new WordCache((word) => ({ word }));
  const words = ["constructor", "__proto__", "12", "", "a".repeat(100), ..."abcdefghijkl"];
  for (const word of [...words, ...words]) expect(cache.get(`<${word}>`, 1, word.length + 1, 7)).toEqual({ word });
});

test("a word that comes again is not worked out again", () => {
  const created = [];
  const cache = new WordCache((word) => ({ word, number: created.push(word) }));
  const text = "lid cord lid";
  for (const { index, 0: word } of text.matchAll(/\w+/g)) {
    cache.get(text, index, index + word.length, hashOf(word));
  }
  expect(created).toEqual(["lid", "cord"]);
});
