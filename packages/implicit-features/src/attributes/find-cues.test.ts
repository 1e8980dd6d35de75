import { createPolarityJudge, tag } from "@reviewsift/nlp-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { learnFrom } from "./examples.fixture.js";
import { createCueFinder } from "./find-cues.js";

const { implied, find, cues } = learnFrom([]);

test.each([
  ["It cost me a fortune", ["cost me a fortune > price"]],
  ["Only $15 at the corner shop", ["$15 > price"]],
  ["Small, light, and pretty.", ["Small > size", "light > weight", "pretty > appearance"]],
  ["The buttons on the side are a bit small", ["small > size"]],
  ["I found the case too big", ["big > size"]],
  ["Such a pretty dress", ["pretty > appearance"]],
  ["The color is beautiful", ["beautiful > appearance"]],
  ["This one is lighter than my last", ["lighter > weight"]],
  ["A heavy-duty hinge", ["heavy-duty > durability"]],
  ["It feels cheap", ["feels cheap > durability"]],
  ["Quiet and easy to use", ["Quiet > noise", "easy to use > ease of use"]],
  ["The clip in my hair broke", ["broke > durability"]],
  ["The laptop is slow", ["slow > speed"]],
])("%s", (text, expected) => {
  expect(implied(text)).toEqual(expected);
});

test.each([
  "A light came on",
  "Light comes through the blinds",
  "The light switch clicks",
  "The lights are bright",
  "a big problem",
  "no big deal",
  "Avoid it at all costs",
  "I am a huge fan",
  "The sauce is light",
  "Fast delivery",
  "I was looking for a good case",
  "I have used it for the last 6 years",
  "It is pretty good",
  "It takes beautiful pictures",
  "I am short and my waist is small",
  "It makes a great deal of difference",
  "It did not last very long",
  "My long-haired cat sleeps on it",
  "My hair broke off",
  "It leaves my hair soft and shiny",
  "It shorted out",
  "The constructor arrived",
])("%s implies nothing", (text) => {
  expect(implied(text)).toEqual([]);
});

test.each([
  ["Too heavy for my wrist and way overpriced", ["weight negative", "price negative"]],
  ["It is not expensive", ["price positive"]],
  ["It does not fit", ["size negative"]],
  ["It won't break the bank", ["price positive"]],
  ["It is too small", ["size negative"]],
  ["It isn't easy to use", ["ease of use negative"]],
])("the signs in: %s", (text, expected) => {
  const document = tag(text);
  const targets = find(document, []);
  const verdicts = createPolarityJudge()(document, targets);
  expect(targets.map(({ feature }, i) => `${feature} ${verdicts[i].polarity}`)).toEqual(expected);
});

test("a clause that names a feature does not also imply it", () => {
  expect(implied("The price is cheap")).toEqual([]);
  expect(implied("The price went up. Still cheap.")).toEqual(["cheap > price"]);
});

test("a user's own cue is found in any inflection", () => {
  const own = createCueFinder([{ phrase: "leak", feature: "seal", polarity: "negative", confidence: 1 }]);
  expect(own(tag("It leaked"), [])).toEqual([
    { from: 1, to: 2, feature: "seal", confidence: 1, implicit: true, prior: "negative" },
  ]);
});

test.each([
  { phrase: " ", feature: "seal", confidence: 1 },
  { phrase: "leak", feature: "seal", confidence: 0 },
  { phrase: "leak", feature: "seal", confidence: 1, context: "sometimes" },
])("refuses the cue %o", (cue) => {
  expect(() => createCueFinder([cue])).toThrow(expect.objectContaining({ code: "invalid-cue" }));
});

test("targets are in order, apart and inside the text", () => {
  const words = [
    ...cues.map(({ phrase }) => phrase),
    ..."the is , and . too my - 5 it".split(" ").flatMap((word) => Array(60).fill(word)),
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 20 }), (parts) => {
      const document = tag(parts.join(" "));
      let end = 0;
      for (const { from, to } of find(document, [])) {
        expect(from).toBeGreaterThanOrEqual(end);
        expect(to).toBeGreaterThan(from);
        end = to;
      }
      expect(end).toBeLessThanOrEqual(document.tokens.length);
    }),
    { seed: 1, numRuns: 300 },
  );
});
