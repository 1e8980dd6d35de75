import type { Review } from "../review.js";
import { type Column, type Method, toDeviations, transform } from "./method.js";

/** Equation 7 of Zhang, Weng and Ni (2019): (x − min) / (max − min), and 0 where all values are equal. */
export function rescale(column: Column): Column {
  let least = Infinity;
  let most = -Infinity;
  for (const value of column) {
    if (value < least) least = value;
    if (value > most) most = value;
  }
  // Distances from a mean can differ by rounding alone, which must not be stretched to the whole range.
  const range = most - least > 1e-12 * Math.abs(most) ? most - least : Infinity;
  return transform(column, (value) => (value - least) / range);
}

const weights = new Map(["completeness", "objectivity", "believability", "deviation"].map((name) => [name, 1]));

/** The four dimensions of Equation 8, each rescaled over the product's reviews. */
export function paper(): Method {
  const features: Column = [];
  const opinionWords: Column = [];
  const votes: Column = [];
  const ratings: Column = [];
  return {
    weights,
    add(review: Review): void {
      features.push(review.features ?? Number.NaN);
      opinionWords.push(review.opinionWords ?? Number.NaN);
      votes.push(review.helpful ?? Number.NaN);
      ratings.push(review.rating ?? Number.NaN);
    },
    finish: () => ({
      dimensions: {
        completeness: rescale(features),
        objectivity: rescale(opinionWords),
        believability: rescale(votes),
        deviation: rescale(toDeviations(ratings)),
      },
      penalties: {},
    }),
  };
}
