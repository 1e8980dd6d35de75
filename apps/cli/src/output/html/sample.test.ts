import { expect, it } from "vitest";
import { productOf, times } from "../../analysis/insights/insights.fixture.js";
import { sampleReviews } from "./sample.js";

const reviews = productOf(times(1000, (index) => ({ opinions: [index % 400 === 7 ? "-zipper" : "+strap"] })));
const qualities = Float64Array.from({ length: 1000 }, (_, index) => index / 1000);

it("keeps every review that there is room for, best first", () => {
  const ids = sampleReviews(reviews, qualities, 1e6).map(({ id }) => Number(id));
  expect(ids).toEqual(Array.from({ length: 1000 }, (_, index) => 999 - index));
});

it("samples the whole file within its room, and keeps rare opinions", () => {
  const sample = sampleReviews(reviews, qualities, 9000);
  expect(JSON.stringify(sample).length).toBeLessThan(9000);
  expect(sample.map(({ id }) => id)).toEqual(expect.arrayContaining(["7", "407", "807"]));
  expect(sample.filter(({ id }) => Number(id) < 500).length / sample.length).toBeCloseTo(0.5, 0.5);
  expect(sampleReviews(reviews, qualities, 9000)).toEqual(sample);
});

it("passes over one enormous review", () => {
  const review = (index: number) => ({ id: String(index), text: index === 7 ? "x".repeat(2e6) : "" });
  expect(sampleReviews({ ...reviews, review }, qualities, 1e6)).toHaveLength(999);
});
