import { expect, it } from "vitest";
import { selectReviews } from "../../index.js";
import { picked, review, times, tree } from "../../reviews.fixture.js";

/** The picks among `offered`, where `crowd` only votes on what matters. */
function pickFrom(offered, crowd, options) {
  const voters = crowd.map((each) => ({ ...each, id: "voter" }));
  return picked([...offered, ...voters], { tree, exclude: ["voter"], ...options }).sort();
}

it("covers the opinions that most customers hold", () => {
  const offered = [review("noise+"), review("price+"), review("base+")];
  expect(pickFrom(offered, [...times(9, "price+"), ...times(5, "base+")], { k: 2 })).toEqual([1, 2]);
});

it("does not pay twice for two points of one theme", () => {
  const offered = [review("hinge+"), review("latch+"), review("plug+")];
  const crowd = [...times(11, "hinge+"), ...times(10, "latch+"), ...times(9, "plug+")];
  expect(pickFrom(offered, crowd, { k: 2, tree: [] })).toEqual([0, 1]);
  expect(pickFrom(offered, crowd, { k: 2 })).toEqual([0, 2]);
});

it("takes themes that meet only at the root to be unrelated", () => {
  const offered = [review("price+"), review("noise+"), review("base+")];
  const crowd = [...times(11, "price+"), ...times(10, "noise+"), ...times(9, "base+")];
  expect(pickFrom(offered, crowd, { k: 2 })).toEqual([0, 1]);
});

it("prefers a sure mention, and of two equals the better review", () => {
  expect(picked([review("lid+0.4"), review("lid+0.9")], { k: 1 })).toEqual([1]);
  expect(picked([review("lid+", { quality: 0.3 }), review("lid+", { quality: 0.6 })], { k: 1 })).toEqual([1]);
});

it("shows both sides of a disputed feature", () => {
  const offered = [review("noise+"), review("noise+"), review("noise-"), review("price+")];
  const crowd = [...times(30, "noise+"), ...times(20, "noise-"), ...times(10, "price+")];
  expect(pickFrom(offered, crowd, { k: 2 })).toEqual([0, 2]);
});

it("shows the main complaint about a loved product", () => {
  const offered = [
    review("lid+"),
    review("price+"),
    review("noise+"),
    review("base+"),
    review("cord-"),
    review("price-"),
  ];
  const crowd = [...times(200, "lid+ price+ noise+ base+"), ...times(4, "cord-")];
  const picks = pickFrom(offered, crowd, { k: 3 });
  expect(picks.filter((at) => at >= 4)).toEqual([4]);
});

it("does not fill the picks of a loved product with one-off complaints", () => {
  const offered = [review("cord-"), review("a- b- c- d- e-"), review("lid+ price+ noise+"), review("base+")];
  const crowd = [...times(200, "lid+ price+ noise+"), ...times(40, "base+"), ...times(4, "cord-")];
  expect(pickFrom(offered, crowd, { k: 3 })).toEqual([0, 2, 3]);
});

it("never picks an empty rave, whatever word it has for the product", () => {
  const reviews = [
    ...times(50, "kettle+"),
    ...times(50, "item+ kettle+"),
    review(""),
    review("lid+", { quality: 0.1 }),
  ];
  expect(picked(reviews, { tree })).toEqual([101]);
});

it("does not fall back on a rave because it alone fits", () => {
  const reviews = [review("kettle+", { words: 2 }), review("lid+", { words: 30 })];
  expect(selectReviews(reviews, { tree, maxWords: 10 })).toMatchObject({
    picks: [],
    shortfall: { code: "over-budget" },
  });
});

it("passes over a very long review that says little more", () => {
  const long = review("lid+ price+ noise- base+", { words: 900 });
  expect(picked([long, ...times(20, "lid+ price+ noise-", { words: 50 })], { k: 1 })).toEqual([1]);
});

it("under a budget takes two short reviews over one that crowds them out", () => {
  const reviews = [
    review("lid+ price+ noise+", { words: 100 }),
    review("lid+ base+", { words: 50 }),
    review("price+ noise+", { words: 50 }),
    ...Array.from({ length: 40 }, (_, at) => review(`f${at}+`, { words: 90 })),
  ];
  expect(picked(reviews, { k: 2, maxWords: 100 }).sort()).toEqual([1, 2]);
});

it("undoes a greedy first pick among many candidates", () => {
  const noise = Array.from({ length: 40 }, (_, at) => review(`f${at}+`));
  const offered = [review("a+ b+ d+ e+"), review("a+ b+ c+"), review("d+ e+ g+"), ...noise];
  expect(pickFrom(offered, times(20, "a+ b+ c+ d+ e+ g+"), { k: 2 })).toEqual([1, 2]);
});

it("for one side prefers a review that is mostly on that side", () => {
  expect(picked([review("lid+ price+ base+ noise-"), review("noise-")], { k: 1, only: "complaints" })).toEqual([1]);
});
