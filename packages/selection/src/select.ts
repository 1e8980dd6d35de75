import { type Coverage, explain, type SelectedReview } from "./opinions/coverage.js";
import { tabulate } from "./opinions/table.js";
import { explainShortfall, findCandidates, type Shortfall } from "./request/candidates.js";
import { SelectionError } from "./request/error.js";
import { type Request, type SelectOptions, toRequest } from "./request/options.js";
import type { ReviewList } from "./review.js";
import { balanced } from "./strategies/balanced/index.js";
import { sadrs } from "./strategies/sadrs/index.js";
import { checkpoint, type Strategy } from "./strategies/strategy.js";

/** The reviews picked, and how well they stand for the rest. */
export interface Selection {
  /** Pinned reviews first, then the others in the order to read them. */
  picks: SelectedReview[];
  coverage: Coverage;
  /** Present where there are fewer than k picks. */
  shortfall?: Shortfall;
}

const strategies: Record<Request["strategy"], Strategy> = { balanced, sadrs };

/**
 * Picks the few reviews of one product that together say the most. Each review is read once and not kept, and
 * time and memory are linear in their mentions.
 *
 * @throws SelectionError for a bad argument, an unknown pin or focus, or pins that break k or the budget.
 */
export function selectReviews(reviews: ReviewList, options: SelectOptions = {}): Selection {
  const request = toRequest(options);
  request.signal?.throwIfAborted();
  const table = tabulate(reviews, request);
  const candidates = findCandidates(table, request);
  const chosen = strategies[request.strategy](table, request).search(candidates);
  checkpoint(request, 1);
  const selection = explain(table, chosen);
  if (chosen.length === request.k) return selection;
  return { ...selection, shortfall: explainShortfall(table, request, candidates, chosen) };
}

/**
 * The objective that `selectReviews` maximises with the same arguments, as a function of a set of positions: for
 * holding a set made by an editor or another method against ours. It does not check k or the budget.
 */
export function createSetScorer(
  reviews: ReviewList,
  options: SelectOptions = {},
): (positions: readonly number[]) => number {
  const request = toRequest(options);
  const table = tabulate(reviews, request);
  const solver = strategies[request.strategy](table, request);
  return (positions) => {
    const stray = positions.find((position) => table.words[position] === undefined);
    if (stray !== undefined) throw new SelectionError("unknown-review", `There is no review at position ${stray}.`);
    return solver.value([...new Set(positions)]);
  };
}
