import { NONE } from "../../opinions/features.js";
import { Rows } from "../../opinions/rows.js";
import type { Table } from "../../opinions/table.js";
import type { Request } from "../../request/options.js";
import { findPoints } from "./points.js";
import { weigh } from "./weights.js";

/**
 * Probabilistic coverage: a set is worth each point's weight times the chance that one of its reviews conveys it, plus
 * a small bonus for each review.
 */
export interface Objective {
  weights: Float64Array;
  /** The chance, always below 1, that each review conveys each point to a reader. */
  rows: Rows;
  bonuses: Float64Array;
}

// The next five were chosen by coverage of people's labels over resampled hotel, laptop and electronics reviews.
// The scores change little near these values.

/** The part of a customer's vote that goes to the theme, and so can be won by any feature in it. */
const THEME_SHARE = 0.2;
/** How many opinions of one side give a review an even chance of voicing the missed ones. */
const UNSEEN_HALF = 15;
/** An opinion is more often misread where the rest of its review takes the other side. */
const DOUBT_FROM_TONE = 0.4;
/** And most of all where the review also says the opposite of the same feature. */
const DOUBT_FROM_CONTRADICTION = 0.8;
/** What a review of the highest quality is worth by itself: enough to settle close calls. */
const QUALITY_BONUS = 0.01;

/** No mention is certain to reach the reader, so saying a common thing twice is worth a little. */
const GREATEST_CHANCE = 0.97;
/** A review of this many words is read whole: about half a minute. */
const COMFORTABLE_WORDS = 120;

/** The length beyond which a review's points get lost in it. A budget already puts a price on length. */
function comfortableLength(words: Float64Array, maxWords: number): number {
  if (maxWords < Infinity) return Infinity;
  let total = 0;
  for (const count of words) total += count;
  return Math.max(COMFORTABLE_WORDS, total / words.length);
}

/** Works out what the `balanced` strategy maximises. */
export function buildObjective(table: Table, { maxWords }: Request): Objective {
  const { qualities, words, relevance } = table;
  const { starts, opinions, chances } = table.rows;
  const points = findPoints(table.features);
  const { own, shared, unseen, count } = points;
  const comfortable = comfortableLength(words, maxWords);
  const rows = new Rows(words.length, 2 * starts[words.length] + words.length);
  const votes = new Float64Array(count);
  const bonuses = new Float64Array(words.length);
  /** The latest entry of each opinion. */
  const entries = new Int32Array(own.length).fill(-1);

  for (let review = 0; review < words.length; review++) {
    const from = starts[review];
    const to = starts[review + 1];
    let total = 0;
    let complaints = 0;
    for (let entry = from; entry < to; entry++) {
      entries[opinions[entry]] = entry;
      total += chances[entry];
      complaints += (opinions[entry] & 1) * chances[entry];
    }
    for (let entry = from; entry < to; entry++) {
      const opinion = opinions[entry];
      const otherSide = complaints + (opinion & 1) * (total - 2 * complaints);
      let chance = chances[entry] * (1 - (DOUBT_FROM_TONE * otherSide) / (total + 1));
      if (entries[opinion ^ 1] >= from) {
        const opposite = chances[entries[opinion ^ 1]];
        chance *= 1 - (DOUBT_FROM_CONTRADICTION * opposite) / (opposite + chances[entry]);
      }
      rows.add(own[opinion], chance);
      votes[own[opinion]] += chance;
      if (shared[opinion] === NONE) continue;
      rows.add(shared[opinion], chance);
      votes[shared[opinion]] += THEME_SHARE * chance;
      votes[own[opinion]] -= THEME_SHARE * chance;
    }
    const praise = total - complaints;
    if (praise > 0) rows.add(unseen, praise / (praise + UNSEEN_HALF));
    if (complaints > 0) rows.add(unseen + 1, complaints / (complaints + UNSEEN_HALF));

    const reach = (words[review] > comfortable ? comfortable / words[review] : 1) * relevance[review];
    rows.endRow(GREATEST_CHANCE * reach);
    bonuses[review] = QUALITY_BONUS * reach * qualities[review];
  }
  return { weights: weigh(votes, points), rows, bonuses };
}
