import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Table } from "../../opinions/table.js";
import type { Candidates } from "../../request/candidates.js";
import type { Request } from "../../request/options.js";
import { checkpoint, type Solver } from "../strategy.js";
import { anneal } from "./anneal.js";
import { countSets, enumerate } from "./enumerate.js";
import { reviewSimilarity } from "./similarity.js";
import { Subset } from "./subset.js";

/** Looking up this many similarities costs about as much as the annealing runs that would be made instead. */
const MOST_LOOKUPS = 1_000_000;
/** Up to this many candidates the best set is within reach, but one run misses it now and then. */
const MOST_FOR_RESTARTS = 25;
const RESTARTS = 8;

/** A review with no opinion would look perfectly diverse, so only as many are let in as there are places to spare. */
function withOpinions({ rows, qualities }: Table, { open, pinned }: Candidates, k: number): number[] {
  const hasOpinion = (review: number): boolean => rows.starts[review + 1] > rows.starts[review];
  const telling = open.filter(hasOpinion);
  const spare = k - pinned.length - telling.length;
  if (spare <= 0) return telling;
  const silent = open.filter((review) => !hasOpinion(review)).sort((a, b) => qualities[b] - qualities[a]);
  return [...telling, ...silent.slice(0, spare)];
}

/** The method of Zhang, Weng and Ni (2019): the k reviews with the most quality for their similarity. */
export function sadrs(table: Table, request: Request): Solver {
  const subset = new Subset(table, request, reviewSimilarity(table, request.similarity));

  function value(reviews: readonly number[]): number {
    subset.reset(reviews);
    return subset.value;
  }

  /** The shortest reviews make the largest set that the budget allows, which sets the size to search at. */
  function firstSet(pinned: number[], open: number[]): number[] {
    subset.reset(pinned);
    const order = request.maxWords < Infinity ? open.toSorted((a, b) => table.words[a] - table.words[b]) : open;
    for (const review of order) {
      if (subset.reviews.length < request.k && subset.admits(review)) subset.add(review);
    }
    return [...subset.reviews];
  }

  function findBest(pinned: number[], open: number[]): number[] {
    let best = firstSet(pinned, open);
    const places = best.length - pinned.length;
    if (places === 0 || places === open.length) return best;
    // One more candidate counts the partial sets on the way too.
    if (places === 1 || countSets(open.length + 1, places) * best.length <= MOST_LOOKUPS) {
      subset.reset(pinned);
      return enumerate(subset, open, best.length);
    }
    const random = xoroshiro128plus(request.seed);
    const runs = open.length <= MOST_FOR_RESTARTS ? RESTARTS : 1;
    for (let run = 0; run < runs; run++) {
      checkpoint(request, run / runs);
      subset.reset(best);
      best = anneal(subset, open, pinned.length, random);
    }
    return best;
  }

  return {
    value,
    search(candidates: Candidates): number[] {
      const { pinned } = candidates;
      const others = findBest(pinned, withOpinions(table, candidates, request.k)).slice(pinned.length);
      return [...pinned, ...others.sort((a, b) => table.qualities[b] - table.qualities[a] || a - b)];
    },
  };
}
