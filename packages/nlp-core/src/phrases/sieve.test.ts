import fc from "fast-check";
import { expect, test } from "vitest";
import { tag } from "../text/tag.js";
import { matchPhrase } from "./match.js";
import { phraseStarts } from "./sieve.js";
import { addPhrase, createPhraseTable } from "./table.js";

const listedWords = fc.constantFrom("be", "is", "look", "good", "not", "never", "the", "lid", "*", "top-notch");
const entries = fc.array(fc.array(listedWords, { minLength: 1, maxLength: 4 }), { maxLength: 30 });
const writtenWords = fc.constantFrom(
  ..."is was looks good not isn't never the lids top notch - , very so .".split(" "),
);

test("the sieve holds back no token at which an entry begins", () => {
  let matches = 0;
  const holds = (phrases, words) => {
    const table = createPhraseTable(phrases.map((phrase, index) => [phrase.join(" "), index]));
    const document = tag(words.join(" "));
    const { tokens } = document;
    const found = [...tokens.keys()].filter((at) => matchPhrase(table, tokens, at, tokens.length));
    matches += found.length;
    expect(phraseStarts(table, document)).toEqual(expect.arrayContaining(found));
  };
  fc.assert(fc.property(entries, fc.array(writtenWords, { maxLength: 40, size: "max" }), holds), {
    seed: 1,
    numRuns: 500,
  });
  expect(matches).toBeGreaterThan(500);
});

test("it passes the first word of an entry only before a word that may follow, across the widest gap too", () => {
  const table = createPhraseTable([["save * money, top notch", true]]);
  expect(phraseStarts(table, tag("Save my very own money. The top shelf, top notch."))).toEqual([0, 10]);
  expect(phraseStarts(table, tag("Save all my very own money."))).toEqual([]);
});

test("an entry that is added after use is found", () => {
  const table = createPhraseTable([["sturdy", 1]]);
  const document = tag("A sturdy, wobbly stool.");
  expect(phraseStarts(table, document)).toEqual([1]);
  addPhrase(table, "wobbly", -1);
  expect(phraseStarts(table, document)).toEqual([1, 3]);
});
