import { isComplaint } from "../../opinions/features.js";
import type { Table } from "../../opinions/table.js";
import type { Candidates } from "../../request/candidates.js";
import type { Request } from "../../request/options.js";
import { checkpoint, type Solver } from "../strategy.js";
import { branchAndBound } from "./branch-and-bound.js";
import { Draft } from "./draft.js";
import { exchange } from "./exchange.js";
import { fillGreedily } from "./greedy.js";
import { buildObjective } from "./objective.js";

/** Up to this many candidates, the exact search takes about as long as the approximate one. */
const MOST_FOR_EXACT = 25;
/** Leaders noted at each greedy step for the exchanges to draw on. More found no better sets in trials. */
const BREADTH = 12;
/** Under a budget, neither the largest gain nor the largest gain per word is always right, so several are tried. */
const THRIFTS = [0, 1, 8];

/** Leaves out empty raves, which at most praise the product as a whole, unless no review of the product says more. */
function withSomethingToSay({ features, rows, words }: Table, open: number[]): number[] {
  const { starts, opinions } = rows;
  function saysSomething(review: number): boolean {
    for (let entry = starts[review]; entry < starts[review + 1]; entry++) {
      if (isComplaint(opinions[entry]) || !features.wholes[opinions[entry] >> 1]) return true;
    }
    return false;
  }
  return words.some((_, review) => saysSomething(review)) ? open.filter(saysSomething) : open;
}

/** Picks the reviews that convey the most of what customers say, with complaints given their due. */
export function balanced(table: Table, request: Request): Solver {
  const draft = new Draft(buildObjective(table, request), table.words, request);
  const thrifts = request.maxWords < Infinity ? THRIFTS : [0];

  function findBest(pinned: number[], open: number[]): number[] {
    const shortlist = new Set<number>();
    let best = { reviews: pinned, value: -1 };
    for (const [pass, thrift] of thrifts.entries()) {
      checkpoint(request, pass / thrifts.length);
      draft.reset(pinned);
      for (const review of fillGreedily(draft, open, { thrift, breadth: BREADTH })) shortlist.add(review);
      if (open.length > MOST_FOR_EXACT) exchange(draft, [...shortlist], pinned.length, thrifts);
      if (draft.value > best.value) best = { reviews: [...draft.reviews], value: draft.value };
    }
    if (open.length > MOST_FOR_EXACT) return best.reviews;
    draft.reset(pinned);
    return branchAndBound(draft, open, best);
  }

  return {
    value(reviews: readonly number[]): number {
      draft.reset(reviews);
      return draft.value;
    },
    search(candidates: Candidates): number[] {
      const best = findBest(candidates.pinned, withSomethingToSay(table, candidates.open));
      // The reader may stop early, so the review that adds most comes first.
      draft.reset(candidates.pinned);
      fillGreedily(draft, best, { thrift: 0, breadth: 1 });
      return [...draft.reviews];
    },
  };
}
