import { tabulate } from "./opinions/table.js";
import { type SelectOptions, toRequest } from "./request/options.js";
import type { ReviewList } from "./review.js";
import { buildObjective } from "./strategies/balanced/objective.js";

/**
 * A weighted probabilistic set cover. A set of reviews is worth the sum of their bonuses, plus each point's weight
 * times the chance that at least one of them conveys it.
 */
export interface ObjectiveTerms {
  weights: number[];
  /** For each review: the points that it may convey, as positions in `weights`, and the chance of each. */
  reviews: { points: number[]; chances: number[]; bonus: number }[];
}

/** What the `balanced` strategy maximises, as plain numbers for a solver of your own. */
export function describeObjective(reviews: ReviewList, options: SelectOptions = {}): ObjectiveTerms {
  const request = toRequest(options);
  const { weights, rows, bonuses } = buildObjective(tabulate(reviews, request), request);
  return {
    weights: [...weights],
    reviews: Array.from(bonuses, (bonus, review) => ({
      points: [...rows.opinionsOf(review)],
      chances: [...rows.chances.subarray(rows.starts[review], rows.starts[review + 1])],
      bonus,
    })),
  };
}
