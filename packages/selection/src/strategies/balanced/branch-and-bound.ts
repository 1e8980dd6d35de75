import { type Draft, TOLERANCE } from "./draft.js";

/** Enough to finish on 25 reviews at any k in all trials; a search cut short returns the best set that it has seen. */
const MOST_EFFORT = 2_000_000;

/**
 * The best way to complete the draft from a few open reviews, or `known` if none beats it. Gains only fall as a set
 * grows, so a branch is worth at most its largest gains, and at most its words at the best gain per word.
 */
export function branchAndBound(
  draft: Draft,
  open: readonly number[],
  known: { reviews: number[]; value: number },
): number[] {
  const { words } = draft;
  const limit = draft.effort + MOST_EFFORT;
  let best = known;

  function extend(remaining: readonly number[]): void {
    if (draft.value > best.value + TOLERANCE) best = { reviews: [...draft.reviews], value: draft.value };
    const { placesLeft, wordsLeft, value } = draft;
    if (placesLeft === 0 || draft.effort > limit) return;

    // Insertion keeps these few in order of gain, and is quick because they come nearly in order.
    const reviews: number[] = [];
    const gains: number[] = [];
    let perWord = 0;
    for (const review of remaining) {
      if (words[review] > wordsLeft) continue;
      const gain = draft.gain(review);
      perWord = Math.max(perWord, gain / words[review]);
      let place = gains.length;
      for (; place > 0 && gains[place - 1] < gain; place--) {
        gains[place] = gains[place - 1];
        reviews[place] = reviews[place - 1];
      }
      gains[place] = gain;
      reviews[place] = review;
    }
    if (value + perWord * wordsLeft <= best.value) return;

    for (let at = 0; at < reviews.length; at++) {
      let bound = value;
      for (let next = at; next < Math.min(at + placesLeft, gains.length); next++) bound += gains[next];
      if (bound <= best.value + TOLERANCE) return;
      if (draft.repeats(reviews[at])) continue;
      draft.add(reviews[at]);
      extend(reviews.slice(at + 1));
      draft.remove(reviews[at]);
    }
  }

  extend(open);
  return best.reviews;
}
