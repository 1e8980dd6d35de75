import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tag } from "../text/tag.js";
import { createPolarityJudge } from "./judge.js";
import { readMarked } from "./marked.fixture.js";
import type { OpinionWord, ReviewContext } from "./polarity.js";

function check(marked: string, context?: ReviewContext, words?: OpinionWord[]) {
  const { document, targets, expected } = readMarked(marked);
  const verdicts = createPolarityJudge(words)(document, targets, context);
  expect(
    verdicts.map(({ polarity }) => polarity),
    `${marked} ${JSON.stringify(context)}`,
  ).toEqual(expected);
}

const kinds = {
  contrast: [
    "Love the [shampoo+], can't stand the [smell-].",
    "Like the [size+], hate the [color-].",
    "Love the [taste+], not the [price-].",
    "The [food+] is good, the [service-] not so much.",
    "Hate the [lid-], adore the [color+].",
    "The [screen+] is gorgeous but the [speakers-] are tinny.",
    "Although the [room-] was dirty, the [staff+] were lovely.",
    "Great [food+], lousy [service-].",
    "Great [sound+] terrible [fit-]",
    "Everything is perfect except for the [strap-].",
  ],
  "another product": [
    "My old kettle had a terrible [lid=].",
    "My last one [weighed a ton=|weight|-], but the [handle+] on this is great.",
    "Other brands have a weak [motor=].",
    "Our previous hotel had a nicer [pool-].",
    "The [motor+] is quieter than my old one.",
    "My older daughter loves the [color+].",
    "The other [dishes+] were great.",
  ],
  "what is not so": ["If the [stakes-] were stronger it would be perfect.", "I can say that the [motor+] is quieter."],
  negation: [
    "No problems with the [zipper+].",
    "Never had any trouble with the [hinge+].",
    "I have no complaints about the [battery+].",
    "Never liked the [strap-].",
    "I don't like the [strap-].",
    "i dont really like the [strap-]",
    "I don't think the [motor-] is very good.",
    "Not a fan of the [scent-].",
    "The [fan+] is not loud or annoying.",
    "The [zipper+] never gets stuck.",
    "The [lid+] doesn't leak.",
    "The [button-] doesn't work.",
    "The [camera+] did not disappoint.",
    "The [soup-] lacks flavor.",
    "The [nozzle+] eliminates frizz.",
    "It doesn't have a [timer-].",
    "The [screen+] works without any problems.",
    "There is no [headphone jack-].",
    "The [pizza+] is not only cheap but delicious.",
    "The [noise+] doesn't bother me.",
  ],
  comparison: [
    "The [sound+] couldn't be better.",
    "The [staff+] could not have been more helpful.",
    "I couldn't be happier with the [fit+].",
    "The [service-] couldn't have been worse.",
    "I have never had better [coffee+].",
    "I've never seen such a beautiful [finish+].",
    "You can't beat the [price+].",
    "The [sound-] could be better.",
    "The [seat-] could have been softer.",
    "The [app+] is better than the [website-].",
    "The [strap-] is less comfortable than before.",
    "The [motor+] is less noisy.",
  ],
  "wishes and conditions": [
    "I wish the [cord-] were longer.",
    "I wish it had a [timer-].",
    "I expected the [screen-] to be brighter.",
    "Is the [battery=] good?",
    "Wish the [battery-] lasted longer.",
    "If only the [screen-] were brighter.",
    "It would be nice if the [handle-] folded.",
    "It would be perfect if the [tank-] were bigger.",
    "The [font-] should be larger.",
    "The [sauce-] could use more salt.",
    "Please add a [dark mode-].",
    "If the [filter=] breaks, call them.",
    "If you want great [pizza+], come here.",
    "I wish I had bought this [kettle+] sooner.",
  ],
  degree: [
    "The [sleeves-] are too long.",
    "The [sauce-] was too sweet.",
    "The [sauce+] is not too sweet.",
    "The [picture-] is not too good.",
    "The [print+] is too cute!",
    "The [cord+] is long enough.",
    "The [water-] isn't hot enough.",
    "The [waist-] is a bit high.",
    "The [cake+] is terribly good.",
    "The [app-] is incredibly slow.",
    "The [ending-] was a great disappointment.",
  ],
  "pronouns that point back": [
    "I tried the [soup-]. It was awful.",
    "I use the [stand-] daily. It is flimsy.",
    "We ordered the [dumplings+] and they were delicious.",
    "It comes with a [case-], which is flimsy.",
    "I opened the [box=]. The [charger-] was broken.",
  ],
  "the way people type": [
    "Terrible [battery life-].Great [screen+]",
    "THE [HANDLE-] BROKE AFTER A WEEK",
    "LOVE THE [COLOR+]",
    "The [color+] 😍",
    "[Sound+] 👍 [battery-] 👎",
    "The [strap-] :(",
    "The [bass+] is sooo gooood",
    "Top-notch [service+], over priced [drinks-].",
    "The [frame+] is beautifully finished.",
  ],
  lists: ["Great [battery+], [screen+] and [keys+].", "The [towels-], [sheets-] and [carpet-] were filthy."],
  "words that depend on the feature": [
    "Long [battery life+].",
    "Long [wait-].",
    "The [price-] is high.",
    "The [quality+] is high.",
    "The [soup-] was cold.",
    "The [beer+] was cold.",
    "The [battery-] drains fast.",
    "The [plastic-] feels cheap.",
  ],
  "implied features": [
    "Too [heavy-|weight|-] for my wrist and way [overpriced-|price|-].",
    "It is not [heavy+|weight|-] at all.",
    "Great blender, but [bulky-|size|-].",
    "[Save your money-|price|+].",
    "It is too [small-|size|].",
    "It does [not fit-|size|-] in my bag.",
    "It [fits in my pocket+|size|+].",
    "It won't [break the bank+|price|-].",
    "I wish it were [lighter-|weight|+].",
  ],
  "plain statements": [
    "I put the [lid=] in the [drawer=].",
    "I put the [lid=] in the [drawer=]. It works great.",
    "The [service=] was okay.",
    "The [lid=] is blue.",
    "The [box=] contains a [cable=] and a [manual=].",
    "I love it! I put the [lid=] in the [drawer=]. Best purchase ever.",
    "The [screen+] is great, and I put the [lid=] in the [drawer=].",
    "We came for happy hour and sat at the [bar=].",
    "The [hard drive=] is on the left.",
    "I keep the [charger=] at work.",
  ],
  "pros and cons": ["Pros: [price+], [screen+]. Cons: [weight-], [keyboard-].", "Cons:\n[Battery-]\n[Fan-]"],
};

describe.each(Object.entries(kinds))("%s", (_, examples) => {
  test.each(examples)("%s", (marked) => {
    for (const rating of [undefined, 1, 3, 5]) check(marked, { rating });
  });
});

describe("context", () => {
  test("stars settle a word that could go either way", () => {
    check("The [wine+] is very oaky.", { rating: 5 });
    check("The [wine-] is very oaky.", { rating: 1 });
    check("The [wine=] is very oaky.");
  });

  test("praise of another noun reaches the occasion only in a happy review", () => {
    check("A great spot for [lunch=].");
    check("A great spot for [lunch+].", { rating: 5 });
  });

  test("a section signs a bare mention, and yields to plain words", () => {
    const sections = [{ start: 0, end: 100, polarity: "negative" as const }];
    check("The [parking-]", { sections });
    check("The [staff+] were wonderful", { sections });
  });

  test("a near, plain opinion is surer than a far or divided one", () => {
    const [near, far, divided] = [
      "Excellent [pasta+].",
      "We had the [pasta+] after a walk through town and a nice chat.",
      "The [pasta+] is tasty but bland.",
    ].map((marked) => {
      const { document, targets } = readMarked(marked);
      return createPolarityJudge()(document, targets)[0].confidence;
    });
    expect(near).toBeGreaterThan(0.9);
    expect(Math.max(far, divided)).toBeLessThan(0.75);
  });
});

describe("given words", () => {
  test("override the lexicon, also under negation and in other forms", () => {
    const words: OpinionWord[] = [
      { word: "Sick", polarity: "positive" },
      { word: "great", polarity: "neutral" },
      { word: "slap", polarity: "positive" },
    ];
    check("The [bass+] is sick. The [treble-] is not sick. The [case=] is great. This [song+] slaps.", {}, words);
  });

  test("hold only for their feature", () => {
    const words: OpinionWord[] = [{ word: "stiff", feature: "sole", polarity: "positive" }];
    check("The [sole+] is stiff. The [zipper-] is stiff.", { rating: 1 }, words);
  });

  test("override a built-in pairing, and the sign that an implied feature brings", () => {
    check("Long [wait+].", {}, [{ word: "long", polarity: "positive" }]);
    check("It is [heavy+|weight|-].", {}, [{ word: "heavy", feature: "weight", polarity: "positive" }]);
  });

  test("are checked", () => {
    const words = [{ word: "fine", polarity: "constructor" }] as unknown as OpinionWord[];
    expect(() => createPolarityJudge(words)).toThrow(expect.objectContaining({ code: "invalid-opinion-word" }));
  });
});

test("any words give each target a verdict with a probability", () => {
  const word = fc.constantFrom(
    ..."not too but wish great bad long if than enough . , : cons it constructor 😍".split(" "),
  );
  const property = fc.property(fc.array(word, { maxLength: 40 }), (words) => {
    const document = tag(words.join(" "));
    const targets = document.tokens.map((_, from) => ({ from, to: from + 1, feature: "constructor", confidence: 1 }));
    const verdicts = createPolarityJudge()(document, targets);
    expect(verdicts.filter(({ confidence }) => confidence > 0 && confidence < 1)).toHaveLength(targets.length);
  });
  fc.assert(property, { seed: 1 });
});
