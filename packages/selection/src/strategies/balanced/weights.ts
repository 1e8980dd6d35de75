import type { Points } from "./points.js";

// These three were set on resampled hotel, laptop and electronics reviews, where they trade opinions for complaints.

/** The least part of all votes that complaints count for. */
const LEAST_COMPLAINT_SHARE = 0.2;
/** The weights of the opinions that extraction missed, which are likeliest in reviews where it found many. */
const UNSEEN_PRAISE = 0.25;
const UNSEEN_COMPLAINTS = 0.35;

/** No boost gives complaints over this many times their share, lest they crowd out a loved product's praise. */
const GREATEST_BOOST = 3;

/** Lifts the most common specific complaint to `times` the weight of the most common specific opinion. */
function liftMainComplaint(weights: Float64Array, { own, product }: Points, times: number): void {
  let main = -1;
  let heaviest = 0;
  for (const point of own) {
    if (point >> 1 === product) continue;
    heaviest = Math.max(heaviest, weights[point]);
    if (point & 1 && weights[point] > (main < 0 ? 0 : weights[main])) main = point;
  }
  if (main >= 0) weights[main] = times * heaviest;
}

/** Turns the votes for each point into weights, in place. */
export function weigh(votes: Float64Array, points: Points): Float64Array {
  const totals = [0, 0];
  for (let point = 0; point < votes.length; point++) totals[point & 1] += votes[point];
  const [praise, complaints] = totals;
  const held = complaints && complaints / (praise + complaints);
  const share = Math.max(held, Math.min(LEAST_COMPLAINT_SHARE, GREATEST_BOOST * held));
  const unseenComplaints = Math.min(UNSEEN_COMPLAINTS, GREATEST_BOOST * held);
  const scales = [praise && (1 - share) / praise, complaints && share / complaints];
  for (let point = 0; point < votes.length; point++) votes[point] *= (1 - unseenComplaints) * scales[point & 1];
  // The less that complaints weigh together, the more the main one needs to be sure of a place.
  liftMainComplaint(votes, points, 2 - unseenComplaints / UNSEEN_COMPLAINTS);
  votes.set([praise && UNSEEN_PRAISE, unseenComplaints], points.unseen);
  return votes;
}
