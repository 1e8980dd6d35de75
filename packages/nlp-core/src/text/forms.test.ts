import { expect, test } from "vitest";
import { countOpinionWords, createFeatureFinder, createPolarityJudge, tag } from "../index.js";

const find = createFeatureFinder(["lid", "cord"].map((name) => ({ name, aliases: [] })));
const judge = createPolarityJudge();
const text = "The lids are flimsy, but I love the cord.";

function opinionsIn(document) {
  const targets = find(document);
  return judge(document, targets).map(({ polarity }, index) => `${targets[index].feature} ${polarity}`);
}

test("a document is plain data, and a copy of it reads the same", () => {
  const document = tag(text);
  expect(opinionsIn(document)).toEqual(["lid negative", "cord positive"]);
  for (const copy of [JSON.parse(JSON.stringify(document)), structuredClone(document), { ...document }]) {
    expect(copy).toStrictEqual(document);
    expect(opinionsIn(copy)).toEqual(["lid negative", "cord positive"]);
  }
});

test("a token that a caller has changed is read as it now is", () => {
  const document = tag("The flap is fliimzy.");
  expect(countOpinionWords(document)).toBe(0);
  document.tokens[1].lemma = "lid";
  Object.assign(document.tokens[3], { word: "flimsy", lemma: "flimsy", tag: "ADJ" });
  expect(opinionsIn(document)).toEqual(["lid negative"]);
  expect(countOpinionWords(document)).toBe(1);
});

test("more words than are remembered, in one long text, change no result", () => {
  const before = tag(text);
  const strangers = Array.from({ length: 60_000 }, (_, index) => `q${index.toString(36)}x`).join(" ");
  expect(opinionsIn(tag(`${text} ${strangers}. ${text}`))).toEqual([...opinionsIn(before), ...opinionsIn(before)]);
  expect(tag(text)).toEqual(before);
});
