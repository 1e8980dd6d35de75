import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { measureText, type Review, scoreReviews } from "./index.js";

const kettle = "The kettle boils a full litre in three minutes, but the lid hinge cracked and the spout drips.";
const other = "Handle stays cool while pouring, although the cord is too short to reach our kitchen socket.";
const scores = (reviews: Review[]) => scoreReviews(reviews).scores;

describe.each(["substance", "paper"] as const)("%s", (method) => {
  it("gives every review a score and parts from 0 to 1", () => {
    const count = fc.nat(10_000);
    const anyReview = fc.record(
      { text: fc.string({ unit: "binary" }), features: count, opinionWords: count, helpful: count, rating: fc.nat(5) },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(fc.array(anyReview), (reviews) => {
        const { scores, parts, penalties } = scoreReviews(reviews, { method });
        for (const column of [scores, ...Object.values(parts), ...Object.values(penalties)]) {
          expect(column.filter((value) => value >= 0 && value <= 1)).toHaveLength(reviews.length);
        }
      }),
      { seed: 1 },
    );
  });

  it("takes weights and dimensions of one's own", () => {
    const reviews = [0, 1, 4].map((photos) => ({ photos, features: 4 - photos }));
    const dimensions = { photos: ({ photos }) => photos };
    expect(scoreReviews(reviews, { method, dimensions, weights: { completeness: 0 } }).scores).toEqual([0, 0.25, 1]);
  });

  it.each<[unknown, object, string]>([
    [{ rating: Number.NaN }, {}, "invalid-review"],
    [{ rating: "5" }, {}, "invalid-review"],
    [{ features: -1 }, {}, "invalid-review"],
    [{ text: 5 }, {}, "invalid-review"],
    ["a text", {}, "invalid-review"],
    [{}, { dimensions: { age: () => Infinity } }, "invalid-review"],
    [{}, { weights: { length: 1 } }, "unknown-dimension"],
    [{}, { weights: { deviation: -1 } }, "invalid-option"],
    [{}, { method: "best" }, "invalid-option"],
  ])("refuses %j with %j", (review, options, code) => {
    expect(() => scoreReviews([review as Review], { method, ...options })).toThrow(expect.objectContaining({ code }));
  });
});

it("reports progress, and stops when asked", () => {
  const fractions: number[] = [];
  const reviews = { length: 20_000, at: (position) => ({ features: position }) };
  scoreReviews(reviews, { onProgress: (fraction) => fractions.push(fraction) });
  expect(fractions).toEqual([0, 0.5, 1]);
  expect(() => scoreReviews(reviews, { signal: AbortSignal.abort(new Error("stop")) })).toThrow("stop");
});

describe("Equation 8", () => {
  it("averages four rescaled dimensions", () => {
    const reviews = [
      { features: 1, opinionWords: 0, helpful: 0, rating: 5 },
      { features: 3, opinionWords: 2, helpful: 10, rating: 1 },
      { features: 5, opinionWords: 8, helpful: 5, rating: 3 },
    ];
    expect(scoreReviews(reviews, { method: "paper" })).toEqual({
      scores: [0.25, 0.6875, 0.625],
      parts: { completeness: [0, 0.5, 1], objectivity: [0, 0.25, 1], believability: [0, 1, 0.5], deviation: [1, 1, 0] },
      penalties: {},
    });
  });

  it("leaves out what the input lacks, and gives 0 where all are equal", () => {
    const reviews = [0, 2].map((features) => ({ features, opinionWords: 3 }));
    expect(scoreReviews(reviews, { method: "paper" }).scores).toEqual([0, 0.5]);
    expect(scoreReviews([{ rating: 4.1 }, { rating: 2.2 }], { method: "paper" }).scores).toEqual([0, 0]);
  });
});

describe("the default", () => {
  it("is not flattened by one review with 5,000 votes", () => {
    const modest = [0, 10].map((helpful) => ({ features: 2, helpful }));
    expect(scores([...modest, { features: 2, helpful: 5000 }]).slice(0, 2)).toEqual(scores(modest));
    expect(scores(modest)[1]).toBeGreaterThan(scores(modest)[0]);
  });

  it("puts a new, informative review above a thin one with many votes", () => {
    const [fresh, thin] = scores([
      { text: kettle, helpful: 0 },
      { text: "Great kettle, love it", helpful: 5000 },
    ]);
    expect(fresh).toBeGreaterThan(thin);
  });

  it("marks down shouting, but hardly an acronym", () => {
    const [calm, acronym, capitals, marks] = [
      kettle,
      kettle.replace("lid", "LID"),
      kettle.toUpperCase(),
      kettle.replaceAll(" ", "!!! "),
    ].map((text) => scores([{ text }])[0]);
    expect(acronym / calm).toBeGreaterThan(0.99);
    expect(capitals / calm).toBeLessThan(0.85);
    expect(marks / calm).toBeLessThan(0.85);
  });

  it("marks down copies, but not short texts that coincide", () => {
    const texts = [kettle, other, kettle.replace("three", "four"), kettle, "Works great", "Works great"];
    expect(scoreReviews(texts.map((text) => ({ text }))).penalties.originality).toEqual([0.85, 1, 0.5, 0.5, 1, 1]);
  });

  it("scores a padded review lower, alone or beside the original", () => {
    const padding = fc.array(fc.constantFrom(kettle, "Really very great.", "Blah blah blah.", "I love it!"), {
      minLength: 1,
    });
    fc.assert(
      fc.property(padding, (extra) => {
        const padded = { text: [kettle, ...extra].join(" ") };
        expect(scores([padded])[0]).toBeLessThan(scores([{ text: kettle }])[0]);
      }),
      { seed: 1 },
    );
    const rambling = measureText(`${kettle} My cousin visited on Tuesday.`, [{ start: 0, end: kettle.length }]);
    const [padded, original] = scores([{ text: rambling }, { text: kettle }]);
    expect(padded).toBeLessThan(original);
  });
});
