import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { insightsSchema } from "../../result/insights.js";
import { tally, totalsOf } from "../tally.js";
import { insightsOf } from "./index.js";
import { dayOf, productOf, type Sketch, times, tree } from "./insights.fixture.js";

function insights(sketches: Sketch[], nodes = tree) {
  const counted = tally(productOf(sketches));
  return insightsOf({ ...counted, total: totalsOf(counted, nodes) }, nodes);
}

function uniforms(seed: number, count: number) {
  const values = fc.sample(fc.noBias(fc.nat(999_999)), { seed, numRuns: count }).values();
  return () => (values.next().value as number) / 1e6;
}

describe("ratings and headlines", () => {
  it("leaves out what needs ratings or dates", () => {
    expect(insights([{ opinions: ["+strap"] }])).toStrictEqual({
      praise: [{ feature: "strap", reviews: 1 }],
      complaints: [],
      fixFirst: [],
      rising: [],
    });
  });

  it("counts ratings to the nearest star", () => {
    const { ratings } = insights([{ rating: 5 }, { rating: 4.6 }, { rating: 1.2 }, {}]);
    expect(ratings).toEqual({ reviews: 3, mean: 3.6, stars: [1, 0, 0, 0, 2] });
  });

  it("counts a review once, skips the root, and calls no mostly faulted feature praised", () => {
    const { praise, complaints } = insights([
      { opinions: ["-zipper", "-zipper", "+strap", "-bag", "=pocket"] },
      { opinions: ["-zipper", "+zipper", "+strap", "+bag"] },
      { opinions: ["-strap", "-bag"] },
    ]);
    expect(praise).toEqual([{ feature: "strap", reviews: 2 }]);
    expect(complaints).toEqual([
      { feature: "zipper", reviews: 2 },
      { feature: "strap", reviews: 1 },
    ]);
  });

  it("skips other words for the whole product", () => {
    const nodes = [...tree, { name: "tote", parent: "bag", whole: true }];
    expect(insights([{ opinions: ["-tote"] }], nodes).complaints).toEqual([]);
  });
});

describe("what to fix first", () => {
  it("recovers what each complaint costs, and ranks by the total", () => {
    const { fixFirst } = insights(
      times(2000, (index) => {
        const [zipper, strap] = [index % 20 === 0, index % 3 === 0];
        const rating = 4.5 - 2 * +zipper - +strap + (((index % 7) - 3) / 3) * 0.5;
        return { rating, opinions: [zipper ? "-zipper" : "+zipper", strap ? "-strap" : "=strap"] };
      }),
    );
    expect(fixFirst.map((fix) => [fix.feature, fix.complaints])).toEqual([
      ["strap", 667],
      ["zipper", 100],
    ]);
    expect(fixFirst[0].starsLost.estimate).toBeCloseTo(1 / 3, 2);
    expect(fixFirst[1].starsPerComplaint.low).toBeLessThan(2);
    expect(fixFirst[1].starsPerComplaint.high).toBeGreaterThan(2);
    expect(fixFirst[1].starsLost.estimate).toBeCloseTo(0.1, 2);
  });

  it("does not charge a complaint for the one that it comes with, nor blame the root", () => {
    const { fixFirst } = insights([
      ...times(60, (index) => ({ rating: 1 + (index % 2), opinions: ["-zipper", "-strap", "-bag"] })),
      ...times(20, (index) => ({ rating: 1 + (index % 2), opinions: ["-zipper", "-bag"] })),
      ...times(20, (index) => ({ rating: 4 + (index % 2), opinions: ["-strap"] })),
      ...times(200, (index) => ({ rating: 4 + (index % 2) })),
    ]);
    expect(fixFirst.map((fix) => fix.feature)).toEqual(["zipper"]);
  });

  it("sees a cost that praise in the same reviews hides", () => {
    const { fixFirst } = insights([
      ...times(100, (index) => ({ rating: 3.5 + (index % 2), opinions: ["+strap", "-zipper"] })),
      ...times(100, (index) => ({ rating: 4.5 + (index % 2) / 2, opinions: ["+strap"] })),
      ...times(100, (index) => ({ rating: 3 + (index % 2) / 2 })),
    ]);
    expect(fixFirst[0].starsPerComplaint.estimate).toBeCloseTo(0.75, 1);
  });

  it("charges the whole gap where each review either praises or complains", () => {
    const { fixFirst } = insights([
      ...times(100, () => ({ rating: 2, opinions: ["-zipper"] })),
      ...times(200, () => ({ rating: 5, opinions: ["+strap"] })),
    ]);
    expect(fixFirst[0].starsPerComplaint.estimate).toBeCloseTo(3, 1);
  });

  it.each([
    ["few reviews", times(20, (index) => (index < 10 ? { rating: 1, opinions: ["-zipper"] } : { rating: 5 }))],
    ["few complaints", times(200, (index) => (index < 4 ? { rating: 1, opinions: ["-zipper"] } : { rating: 5 }))],
    ["equal ratings", times(200, (index) => ({ rating: 4.2, opinions: index % 3 ? [] : ["-zipper"] }))],
    ["a complaint in every review", times(200, (index) => ({ rating: 1 + (index % 5), opinions: ["-zipper"] }))],
  ])("is silent with %s", (_, sketches) => {
    expect(insights(sketches).fixFirst).toEqual([]);
  });
});

describe("over time", () => {
  it("counts a parent with its children, by the finest unit that the reviews fill", () => {
    const { timeline } = insights(
      times(90, (day) => ({ date: dayOf(day), rating: day < 31 ? 5 : 3, opinions: ["-zipper", "-pocket"] })),
    );
    expect(timeline?.unit).toBe("month");
    expect(timeline?.periods).toEqual([
      { from: "2023-01-01", to: "2023-01-31", reviews: 31, rating: 5 },
      { from: "2023-02-01", to: "2023-02-28", reviews: 28, rating: 3 },
      { from: "2023-03-01", to: "2023-03-31", reviews: 31, rating: 3 },
    ]);
    expect(timeline?.features).toContainEqual({ feature: "pocket", positive: [0, 0, 0], negative: [31, 28, 31] });
  });

  it("joins stray dates to their neighbours", () => {
    const sketches = [{ date: "1970-01-01" }, ...times(90, (day) => ({ date: dayOf(day) })), { date: "2031-05-05" }];
    expect(insights(sketches).timeline?.periods.map((period) => period.reviews)).toEqual([32, 28, 32]);
  });

  const year = (complains: (day: number) => boolean) =>
    times(730, (index) => ({ date: dayOf(index >> 1), opinions: complains(index >> 1) ? ["-zipper"] : [] }));

  it("finds a complaint that rose, and when", () => {
    const { rising } = insights(year((day) => day % (day >= 273 ? 3 : 30) === 0));
    expect(rising).toMatchObject([
      {
        feature: "zipper",
        since: "2023-10-01",
        before: { reviews: 546, complaints: 20 },
        recent: { reviews: 184, complaints: 62 },
      },
    ]);
  });

  it("reports no burst that has ended, and no fall", () => {
    expect(insights(year((day) => day % 30 === 0 || (day > 215 && day < 240))).rising).toEqual([]);
    expect(insights(year((day) => day % (day < 200 ? 3 : 30) === 0)).rising).toEqual([]);
  });

  it("does not take more reviews for more complaints", () => {
    const growing = times(2000, (index) => ({
      date: dayOf(Math.floor(Math.sqrt(index) * 8)),
      opinions: index % 5 ? [] : ["-zipper"],
    }));
    expect(insights(growing).rising).toEqual([]);
  });
});

it("seldom finds a cost or a rise in noise", () => {
  const features = Array.from({ length: 20 }, (_, index) => `-part ${index}`);
  const parts = [...tree, ...features.map((opinion) => ({ name: opinion.slice(1), parent: "bag" }))];
  const runs = Array.from({ length: 60 }, (_, seed) => {
    const random = uniforms(seed, 300 * 21);
    const sketches = times(300, (day) => ({
      date: dayOf(day),
      rating: 5 - Math.floor(random() ** 3 * 5),
      opinions: features.filter(() => random() < 0.05),
    }));
    return insights(sketches, parts);
  });
  expect(runs.every((run) => run.complaints.length === 5)).toBe(true);
  expect(runs.filter((run) => run.fixFirst.length > 0).length).toBeLessThanOrEqual(3);
  expect(runs.filter((run) => run.rising.length > 0).length).toBeLessThanOrEqual(3);
});

it("gives valid, finite figures for any reviews", () => {
  const sketch = fc.record(
    {
      rating: fc.integer({ min: 1, max: 5 }),
      date: fc.nat(2000).map(dayOf),
      opinions: fc.subarray(["-zipper", "+zipper", "-strap", "-pocket", "+bag"]),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fc.array(sketch, { maxLength: 200, size: "max" }), (sketches) => {
      const result = insightsSchema.parse(insights(sketches));
      const inPeriods = result.timeline?.periods.reduce((sum, period) => sum + period.reviews, 0);
      if (inPeriods) expect(inPeriods).toBe(sketches.filter(({ date }) => date).length);
    }),
    { seed: 1 },
  );
});
