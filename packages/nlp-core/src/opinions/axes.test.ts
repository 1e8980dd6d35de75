import { expect, test } from "vitest";
import { learnPolarityAxes, refineVerdicts } from "./axes.js";
import { createPolarityJudge } from "./judge.js";
import { readMarked } from "./marked.fixture.js";

const meanings = [/delicious|excellent|love|nectar/, /terrible|poor|hate|sludge/];

/** Knows two words that the lexicon does not. */
async function encode(texts: string[]) {
  return texts.map((text) => {
    const found = meanings.map((meaning) => Number(meaning.test(text)));
    return Float32Array.of(...found, Number(!found.includes(1)));
  });
}

function judged(...texts: string[]) {
  return texts.map((marked) => {
    const { document, targets, expected } = readMarked(marked);
    return { document, targets, expected, verdicts: createPolarityJudge()(document, targets) };
  });
}

const sample = judged("The [tea+] is delicious.", "The [tea-] is terrible.", "I drank the [tea=].");

test("an encoder signs wording that the lexicon lacks, and leaves a plain statement neutral", async () => {
  const axes = JSON.parse(JSON.stringify(await learnPolarityAxes(sample, encode)));
  const reviews = judged("The [tea+] is nectar. The [coffee-] is sludge.", "No targets.", "I put the [cup=] down.");
  expect(reviews[0].verdicts.map(({ polarity }) => polarity)).toEqual(["neutral", "neutral"]);
  const refined = await refineVerdicts(reviews, axes, encode);
  expect(refined.map((verdicts) => verdicts.map(({ polarity }) => polarity))).toEqual(reviews.map((r) => r.expected));
});

test("a sure verdict stands, and is not encoded", async () => {
  const reviews = judged("Wonderful [sludge+].");
  const refined = await refineVerdicts(reviews, await learnPolarityAxes([], encode), () => Promise.reject(new Error()));
  expect(refined).toEqual([reviews[0].verdicts]);
});

test("axes of another encoder are refused", async () => {
  const refined = refineVerdicts(sample, { sign: [1], neutrality: [1] }, encode);
  await expect(refined).rejects.toMatchObject({ code: "wrong-encoder" });
});
