import { isComplaint, NONE } from "../../opinions/features.js";
import { Rows } from "../../opinions/rows.js";
import type { Table } from "../../opinions/table.js";
import type { Request } from "../../request/options.js";
import { findPoints } from "./points.js";

/**
 * Probabilistic coverage: a set is worth each point's weight times the chance that one of its reviews conveys it,
 * plus a small bonus for each review.
 */
export interface Objective {
  weights: Float64Array;
  /** The chance, always below 1, that each review conveys each point to a reader. */
  rows: Rows;
  bonuses: Float64Array;
}

export const T = { theme: 0.3, complaints: 0.25, unseen: 0.2, half: 6, sure: 0.97, bonus: 0.02, doubt: 0.4, quality: 0.1, power: 1 };

/** A review of this many words is read whole: about half a minute. */
const COMFORTABLE_WORDS = 120;

/** Turns the votes for each point into weights that sum to 1, of which complaints get no less than a fixed share. */
function weigh(votes: Float64Array, unseen: number): Float64Array {
  const totals = [0, 0];
  for (let point = 0; point < votes.length; point++) totals[point & 1] += votes[point] **= T.power;
  const [praise, complaints] = totals;
  if (complaints === 0) return votes.map((count) => count / (praise || 1));
  const share = Math.max(T.complaints, complaints / (praise + complaints));
  const scales = [(1 - share) / (praise || 1), share / complaints];
  const weights = votes.map((count, point) => (1 - T.unseen) * count * scales[point & 1]);
  weights[unseen] = T.unseen;
  return weights;
}

/** Works out what the `balanced` strategy maximises. */
export function buildObjective(table: Table, { maxWords }: Request): Objective {
  const { qualities, words, relevance } = table;
  const { starts, opinions, chances } = table.rows;
  const { own, shared, unseen, count } = findPoints(table.features);
  const rows = new Rows(2 * starts[words.length] + words.length);
  const votes = new Float64Array(count);
  const bonuses = new Float64Array(words.length);
  // A budget already puts a price on length.
  const comfortable = maxWords < Infinity ? Infinity : Math.max(COMFORTABLE_WORDS, mean(words));

  for (let review = 0; review < words.length; review++) {
    const [from, to] = [starts[review], starts[review + 1]];
    let praise = 0;
    let complaints = 0;
    for (let entry = from; entry < to; entry++) {
      if (isComplaint(opinions[entry])) complaints += chances[entry];
      else praise += chances[entry];
    }
    const credence = 1 - (T.doubt * praise) / (praise + complaints + 1);
    for (let entry = from; entry < to; entry++) {
      const opinion = opinions[entry];
      const chance = isComplaint(opinion) ? credence * chances[entry] : chances[entry];
      rows.add(own[opinion], chance);
      votes[own[opinion]] += chance;
      if (shared[opinion] === NONE) continue;
      rows.add(shared[opinion], chance);
      votes[shared[opinion]] += T.theme * chance;
      votes[own[opinion]] -= T.theme * chance;
    }
    if (complaints > 0) rows.add(unseen, complaints / (complaints + T.half));
    const reach = Math.min(1, comfortable / words[review]) * relevance[review];
    rows.endRow(T.sure * reach * (1 - T.quality * (1 - qualities[review])));
    bonuses[review] = T.bonus * reach * qualities[review];
  }
  return { weights: weigh(votes, unseen), rows, bonuses };
}

function mean(numbers: readonly number[]): number {
  let sum = 0;
  for (const number of numbers) sum += number;
  return sum / numbers.length;
}
