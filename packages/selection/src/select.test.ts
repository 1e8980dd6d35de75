import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createSetScorer, type SelectOptions, selectReviews, strategyNames } from "./index.js";
import { anyReviews, picked, review, times, tree } from "./reviews.fixture.js";

function* setsOf(count: number, k: number, from = 0): Generator<number[]> {
  yield [];
  for (let first = from; first < count && k > 0; first++) {
    for (const rest of setsOf(count, k - 1, first + 1)) yield [first, ...rest];
  }
}

describe.each(strategyNames)("%s", (strategy) => {
  const select = (reviews, options: SelectOptions = {}) => selectReviews(reviews, { strategy, tree, ...options });
  const pick = (reviews, options: SelectOptions = {}) => picked(reviews, { strategy, tree, ...options });
  const shop = [
    review("lid+ price+", { id: "a", quality: 0.9, words: 60 }),
    review("hinge- noise+", { id: "b", quality: 0.8, words: 40 }),
    review("plug- price-", { id: "c", quality: 0.7, words: 30 }),
    review("cord+", { id: "d", quality: 0.2, words: 10 }),
  ];

  it("finds the brute-force optimum, with and without a budget", () => {
    const budget = fc.option(fc.integer({ min: 20, max: 300 }), { nil: undefined });
    fc.assert(
      fc.property(anyReviews(1, 14), fc.integer({ min: 1, max: 5 }), budget, (reviews, k, maxWords) => {
        const options = { strategy, tree, k, maxWords, similarity: (a, b) => (a[0] === b[0] ? 0.6 : 0.1) };
        const score = createSetScorer(reviews, options);
        const fits = (set) => set.reduce((sum, at) => sum + reviews[at].words, 0) <= (maxWords ?? Infinity);
        const sets = [...setsOf(reviews.length, k)].filter(fits);
        const largest = Math.max(...sets.map(({ length }) => length));
        const rivals = strategy === "sadrs" ? sets.filter(({ length }) => length === largest) : sets;
        expect(score(picked(reviews, options))).toBeCloseTo(Math.max(...rivals.map(score)), 7);
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  it("keeps to every control at once, and gives the same result again", () => {
    fc.assert(
      fc.property(anyReviews(2, 80), fc.integer({ min: 1, max: 7 }), (reviews, k) => {
        const isDuplicate = (a, b) => a % 9 === b % 9;
        const options = { k, maxWords: 250, pin: ["r0"], exclude: ["r1"], minQuality: 0.3, isDuplicate };
        const picks = pick(reviews, options);
        expect(picks[0]).toBe(0);
        expect(picks).not.toContain(1);
        expect(picks.length).toBeLessThanOrEqual(k);
        expect(new Set(picks.map((at) => at % 9)).size).toBe(picks.length);
        expect(picks.reduce((sum, at) => sum + reviews[at].words, 0)).toBeLessThanOrEqual(250);
        expect(picks.slice(1).filter((at) => reviews[at].quality < 0.3)).toEqual([]);
        expect(pick({ length: reviews.length, at: (position) => reviews[position] }, options)).toEqual(picks);
      }),
      { seed: 2, numRuns: 30 },
    );
  });

  it("picks nothing from nothing, and says so", () => {
    expect(select([])).toMatchObject({ picks: [], coverage: { share: 1 }, shortfall: { code: "too-few-reviews" } });
  });

  it("picks all there are when k is above their number", () => {
    const { picks, shortfall } = select(shop, { k: 9 });
    expect(picks.map(({ index }) => index).sort()).toEqual([0, 1, 2, 3]);
    expect(shortfall?.message).toBe("Picked 4 of the 9 asked for: no other review qualifies.");
  });

  it("picks one of many identical reviews", () => {
    const { picks, coverage, shortfall } = select(times(500, "lid+"), { isDuplicate: () => true });
    expect([picks.length, coverage.share, shortfall?.code]).toEqual([1, 1, "nothing-to-add"]);
  });

  it("goes by quality where no review has an opinion", () => {
    const silent = [0.2, 0.9, 0.5].map((quality) => review("", { quality }));
    expect(pick(silent, { k: 2 })).toEqual([1, 2]);
  });

  it("focuses on a feature and all under it", () => {
    const { picks, coverage } = select(shop, { focus: "base" });
    expect(picks.toSorted((a, b) => a.index - b.index)).toEqual([
      { index: 2, adds: [{ feature: "plug", polarity: "negative" }] },
      { index: 3, adds: [{ feature: "cord", polarity: "positive" }] },
    ]);
    expect(coverage.share).toBe(1);
  });

  it("keeps to one side", () => {
    expect(pick(shop, { only: "complaints" }).sort()).toEqual([1, 2]);
    expect(pick(shop, { only: "praise" }).sort()).toEqual([0, 1, 3]);
  });

  it.each<[SelectOptions, string, string]>([
    [{ maxWords: 5 }, "over-budget", "the shortest has 10"],
    [{ minQuality: 0.95 }, "below-min-quality", "the best has 0.9"],
    [{ focus: "noise", only: "complaints" }, "no-such-opinion", 'complaints on "noise"'],
    [{ exclude: ["a", "b", "c", "d"] }, "none-left", "excluded"],
  ])("says why nothing meets %j", (options, code, message) => {
    expect(select(shop, options)).toMatchObject({
      picks: [],
      shortfall: { code, message: expect.stringContaining(message) },
    });
  });

  it.each<[object, string]>([
    [{ pin: ["z"] }, "unknown-review"],
    [{ pin: ["a", "b"], k: 1 }, "too-many-pins"],
    [{ pin: ["a"], maxWords: 59 }, "pins-over-budget"],
    [{ pin: ["a"], exclude: ["a"] }, "pinned-and-excluded"],
    [{ focus: "constructor" }, "unknown-feature"],
    [{ k: 0 }, "invalid-option"],
    [{ k: 1.5 }, "invalid-option"],
    [{ maxWords: Number.NaN }, "invalid-option"],
    [{ strategy: "best" }, "invalid-option"],
    [{ only: "negative" }, "invalid-option"],
    [{ pin: "a" }, "invalid-option"],
    [{ tree: [{ name: "lid", parent: "lid" }] }, "invalid-tree"],
  ])("refuses %j", (options, code) => {
    expect(() => select(shop, options)).toThrow(expect.objectContaining({ code }));
  });

  it.each([
    [null],
    [{}],
    [review("lid+", { quality: 2 })],
    [review("lid+1.5")],
    [review("lid+", { words: undefined })],
    [{ words: 1, mentions: [{ feature: "lid", polarity: "good" }] }],
    [{ words: 1, mentions: [{ polarity: "positive" }] }],
  ])("refuses the review %j", (bad) => {
    expect(() => select([bad], { maxWords: 50 })).toThrow(expect.objectContaining({ code: "invalid-review" }));
  });

  it("reports progress up to 1, and stops when asked", () => {
    const fractions: number[] = [];
    select(shop, { onProgress: (fraction) => fractions.push(fraction) });
    expect(fractions).toEqual(fractions.toSorted());
    expect(fractions.at(-1)).toBe(1);
    expect(() => select(shop, { signal: AbortSignal.abort(new Error("stop")) })).toThrow("stop");
  });
});

it("says what each pick adds, what they cover and what they leave out", () => {
  const reviews = [
    review("price+ lid+ lid+", { id: "a" }),
    review("lid+ cord-", { id: "b" }),
    review("lid+ noise-"),
    review("noise- base+"),
    { mentions: [{ feature: "plug", polarity: "neutral" as const }] },
  ];
  expect(selectReviews(reviews, { k: 2, pin: ["a", "b"] })).toEqual({
    picks: [
      {
        index: 0,
        adds: [
          { feature: "lid", polarity: "positive" },
          { feature: "price", polarity: "positive" },
        ],
      },
      { index: 1, adds: [{ feature: "cord", polarity: "negative" }] },
    ],
    coverage: {
      share: 5 / 8,
      complaints: 1 / 3,
      missing: [
        { feature: "noise", polarity: "negative", reviews: 2 },
        { feature: "base", polarity: "positive", reviews: 1 },
      ],
    },
  });
});

it("lists verdicts on the whole product last, and never as left out", () => {
  const reviews = [review("kettle+ lid+", { id: "a" }), ...times(3, "kettle+ item-"), review("cord-")];
  const { picks, coverage } = selectReviews(reviews, { tree, k: 1, pin: ["a"] });
  expect(picks[0].adds.map(({ feature }) => feature)).toEqual(["lid", "kettle"]);
  expect(coverage.missing).toEqual([{ feature: "cord", polarity: "negative", reviews: 1 }]);
});
