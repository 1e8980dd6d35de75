import type { Review } from "../review.js";
import { type Column, createColumn, type Method, toDeviations, transform } from "./method.js";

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
export function paper(length: number): Method {
  const features = createColumn(length);
  const opinionWords = createColumn(length);
  const votes = createColumn(length);
  const ratings = createColumn(length);
  return {
    weights,
    note(review: Review, position: number): void {
      features[position] = review.features ?? Number.NaN;
      opinionWords[position] = review.opinionWords ?? Number.NaN;
      votes[position] = review.helpful ?? Number.NaN;
      ratings[position] = review.rating ?? Number.NaN;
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
