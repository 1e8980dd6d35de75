import { expect, test } from "vitest";
import { learnFrom } from "./examples.fixture.js";

const times = (count, texts) => Array(count).fill(texts).flat();

test("an adjective that the reviews reserve for one feature implies it where it stands alone", () => {
  const reviews = times(5, [
    "The blade is dull.",
    "The handle is good.",
    "The sheath is good.",
    "The blade is good.",
    "The knife is good.",
    "The handle is nice.",
    "The sheath is nice.",
    "The knife is nice.",
  ]);
  const { implied } = learnFrom(reviews, ["blade", "handle", "sheath", { name: "knife", aliases: [], product: true }]);
  expect(implied("It was dull within a week")).toEqual(["dull > blade"]);
  expect(implied("This knife is dull")).toEqual(["dull > blade"]);
  expect(implied("The handle is dull")).toEqual([]);
  expect(implied("It was good")).toEqual([]);
});

test("words of a field imply its features once the reviews are in that field", () => {
  const { implied } = learnFrom(["The food came late.", "The staff remembered us."], ["food", "staff"]);
  expect(implied("Everything was delicious, but they were rude")).toEqual(["delicious > food", "rude > staff"]);
  expect(implied("It was so light")).toEqual(["light > food"]);
  expect(learnFrom(["The fan turns."]).implied("They were rude")).toEqual([]);
});

test("loud is noise from a fan and volume from a speaker", () => {
  expect(learnFrom(["The fan turns."]).implied("It is loud")).toEqual(["loud > noise"]);
  expect(learnFrom(["This speaker has volume."], ["volume"]).implied("It is loud")).toEqual(["loud > volume"]);
  expect(learnFrom(["This speaker pairs."]).implied("It is loud")).toEqual([]);
});

test("money is the price of a kettle, but not of a bank", () => {
  const text = "I could not pay, and my money is gone";
  expect(learnFrom(["The kettle boils."]).implied(text)).toEqual(["pay > price", "money > price"]);
  const bank = learnFrom(["The transfer failed."]);
  expect(bank.implied(text)).toEqual([]);
  expect(bank.implied("Too expensive")).toEqual(["expensive > price"]);
});

test("among diners, only the size of the whole counts", () => {
  const { implied } = learnFrom(["The food came late."], ["food", { name: "place", aliases: [], product: true }]);
  expect(implied("A great little place with a big door")).toEqual([]);
  expect(implied("This place is tiny")).toEqual(["tiny > size"]);
});

test("cues are plain data, one for each phrase", () => {
  const { cues } = learnFrom(["The food came late."], ["food"]);
  expect(JSON.parse(JSON.stringify(cues))).toStrictEqual(cues);
  expect(new Set(cues.map(({ phrase }) => phrase)).size).toBe(cues.length);
});
