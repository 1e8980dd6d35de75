import { createSetScorer, type SelectOptions, selectReviews } from "@reviewsift/selection";
import type { Candidate } from "./problem.js";

/** Visits every set of up to k reviews within the budget. */
function forEachSet(reviews: Candidate[], k: number, maxWords: number, visit: (set: number[]) => void): void {
  const set: number[] = [];
  function extend(from: number, wordsLeft: number): void {
    visit(set);
    for (let next = from; next < reviews.length && set.length < k; next++) {
      if (reviews[next].words > wordsLeft) continue;
      set.push(next);
      extend(next + 1, wordsLeft - reviews[next].words);
      set.pop();
    }
  }
  extend(0, maxWords);
}

/** Whether a strategy's picks score as high on its own objective as the best set found by trying them all. */
export function findsOptimum(reviews: Candidate[], options: SelectOptions): boolean {
  const { k = 5, maxWords = Infinity, strategy } = options;
  const score = createSetScorer(reviews, options);
  const bestBySize: number[] = [];
  forEachSet(reviews, k, maxWords, (set) => {
    bestBySize[set.length] = Math.max(bestBySize[set.length] ?? 0, score(set));
  });
  // The paper's ratio compares only sets of one size: the largest that fits.
  const best = strategy === "sadrs" ? bestBySize[bestBySize.length - 1] : Math.max(...bestBySize);
  return score(selectReviews(reviews, options).picks.map(({ index }) => index)) >= best * (1 - 1e-9);
}
