import { expect, test } from "vitest";
import { productOf, tree } from "./insights/insights.fixture.js";
import { countsOf, tally, totalsOf } from "./tally.js";

test("a review counts once on each side of a feature, and once for all that lies under it", () => {
  const reviews = [["-zipper", "-zipper", "+zipper", "-pocket"], ["=pocket", "+strap"], []];
  const counted = tally(productOf(reviews.map((opinions) => ({ opinions }))));
  const totals = totalsOf(counted, tree);
  expect(countsOf(counted.own.get("zipper"))).toEqual({ reviews: 1, positive: 1, negative: 1 });
  expect(countsOf(counted.own.get("pocket"))).toEqual({ reviews: 2, positive: 0, negative: 1 });
  expect(countsOf(counted.own.get("bag"))).toEqual({ reviews: 0, positive: 0, negative: 0 });
  expect(countsOf(totals.get("pocket"))).toEqual({ reviews: 2, positive: 1, negative: 1 });
  expect(countsOf(totals.get("bag"))).toEqual({ reviews: 2, positive: 2, negative: 1 });
});
