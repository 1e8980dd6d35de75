import { type Draft, TOLERANCE } from "./draft.js";
import { fillGreedily } from "./greedy.js";

/** Enough for k = 20 to settle; beyond that, exchanges gain next to nothing over the greedy set. */
const MOST_EFFORT = 500_000;

function* singlesThenPairs(reviews: readonly number[]): Generator<number[]> {
  for (const review of reviews) yield [review];
  for (const [at, first] of reviews.entries()) {
    for (const second of reviews.slice(at + 1)) yield [first, second];
  }
}

/**
 * Improves the draft by dropping one or two reviews and refilling it, until that no longer helps. Pairs matter under a
 * budget, where a longer review fits only if another gives way to a shorter one. The first `fixed` reviews stay.
 */
export function exchange(draft: Draft, open: readonly number[], fixed: number, thrifts: readonly number[]): void {
  const limit = draft.effort + MOST_EFFORT;
  function improve(): boolean {
    const { value } = draft;
    const reviews = [...draft.reviews];
    for (const dropped of singlesThenPairs(reviews.slice(fixed))) {
      for (const thrift of thrifts) {
        draft.reset(reviews.filter((review) => !dropped.includes(review)));
        fillGreedily(draft, open, { thrift, breadth: 1 });
        if (draft.value > value + TOLERANCE) return true;
      }
      if (draft.effort > limit) break;
    }
    draft.reset(reviews);
    return false;
  }
  let improved = true;
  while (improved && draft.effort <= limit) improved = improve();
}
