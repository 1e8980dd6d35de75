import type { Draft } from "./draft.js";

/** How a greedy pass chooses. */
export interface Pass {
  /** How much length counts against a review where there is a budget: 0 not at all, a large number in proportion. */
  thrift: number;
  /** How many of the leading reviews to note at each step. */
  breadth: number;
}

/**
 * Fills the draft with one best review after another, and returns every review that was among the leaders at some step.
 * An earlier gain bounds a later one, so most reviews are priced once only (Minoux's lazy greedy, without the heap).
 */
export function fillGreedily(draft: Draft, open: readonly number[], { thrift, breadth }: Pass): number[] {
  const bounds = new Array<number>(open.length).fill(Infinity);
  /** How much of the set each leader has been compared with, so that no pair is compared twice. */
  const compared = new Map<number, number>();
  const noted: number[] = [];
  while (draft.placesLeft > 0) {
    const { words, wordsLeft } = draft;
    // The last place has no later one to save words for.
    const wordCost = draft.placesLeft > 1 ? (thrift * draft.placesLeft) / (wordsLeft + 1) : 0;
    const leaders: { review: number; score: number }[] = [];
    let bar = -1;
    for (let at = 0; at < open.length; at++) {
      const review = open[at];
      const cost = 1 + wordCost * words[review];
      if (bounds[at] <= bar * cost || words[review] > wordsLeft) continue;
      bounds[at] = draft.gain(review);
      const score = bounds[at] / cost;
      if (score <= bar) continue;
      if (draft.repeats(review, compared.get(review))) {
        bounds[at] = -Infinity;
        continue;
      }
      compared.set(review, draft.reviews.length);
      let place = Math.min(leaders.length, breadth - 1);
      for (; place > 0 && leaders[place - 1].score < score; place--) leaders[place] = leaders[place - 1];
      leaders[place] = { review, score };
      if (leaders.length === breadth) bar = leaders[breadth - 1].score;
    }
    if (leaders.length === 0) break;
    draft.add(leaders[0].review);
    for (const { review } of leaders) noted.push(review);
  }
  return noted;
}
