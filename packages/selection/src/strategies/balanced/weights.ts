import type { Points } from "./points.js";

// Both were set on resampled hotel, laptop and electronics reviews. Raising either covers more complaints and fewer
// opinions in all; lowering them loses many complaints for little gain.

/** The least part of all votes that complaints count for, however few they are. */
const LEAST_COMPLAINT_SHARE = 0.2;
/** The weight of the complaints that extraction missed, which are likeliest in reviews where it found many. */
const UNSEEN_WEIGHT = 0.25;

/** Lifts the most common specific complaint to the weight of the most common specific opinion. */
function liftMainComplaint(weights: Float64Array, { own, product }: Points): void {
  let main = -1;
  let heaviest = 0;
  for (const point of own) {
    if (point >> 1 === product) continue;
    heaviest = Math.max(heaviest, weights[point]);
    if (point & 1 && weights[point] > (main < 0 ? 0 : weights[main])) main = point;
  }
  if (main >= 0) weights[main] = heaviest;
}

/** Turns the votes for each point into weights that sum to about 1, in place. */
export function weigh(votes: Float64Array, points: Points): Float64Array {
  const totals = [0, 0];
  for (let point = 0; point < votes.length; point++) totals[point & 1] += votes[point];
  const [praise, complaints] = totals;
  const share = complaints && Math.max(LEAST_COMPLAINT_SHARE, complaints / (praise + complaints));
  const unseenWeight = complaints && UNSEEN_WEIGHT;
  const scales = [praise && (1 - share) / praise, complaints && share / complaints];
  for (let point = 0; point < votes.length; point++) votes[point] *= (1 - unseenWeight) * scales[point & 1];
  liftMainComplaint(votes, points);
  votes[points.unseen] = unseenWeight;
  return votes;
}
