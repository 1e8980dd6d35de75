import { isComplaint, NONE } from "../../opinions/features.js";
import { Rows } from "../../opinions/rows.js";
import type { Table } from "../../opinions/table.js";
import type { Request } from "../../request/options.js";

/**
 * Probabilistic coverage: a set is worth each opinion's weight times the chance that one of its reviews conveys it,
 * plus a small bonus for each review.
 */
export interface Objective {
  /** Sum to 1, or are all 0. */
  weights: Float64Array;
  /** The chance, always below 1, that each review conveys each opinion to a reader. */
  rows: Rows;
  bonuses: Float64Array;
}

export const T = {
  parent: 0.6,
  complaints: 0.45,
  sure: 0.85,
  quality: 0.3,
  bonus: 0.02,
};

/** A review of this many words is read whole: about half a minute. */
const COMFORTABLE_WORDS = 120;

/** Adds to each opinion the same opinion of the features above it. The root is left out: it relates nothing. */
function spreadUpwards({ features, rows, words }: Table): Rows {
  const { parents, wholes } = features;
  const spread = new Rows(2 * rows.starts[words.length]);
  for (let review = 0; review < words.length; review++) {
    for (let entry = rows.starts[review]; entry < rows.starts[review + 1]; entry++) {
      const opinion = rows.opinions[entry];
      let chance = rows.chances[entry];
      spread.add(opinion, chance);
      for (let above = parents[opinion >> 1]; above !== NONE && !wholes[above]; above = parents[above]) {
        chance *= T.parent;
        spread.add(2 * above + (opinion & 1), chance);
      }
    }
    spread.endRow();
  }
  return spread;
}

/** Weighs each opinion by the expected number of reviews that hold it, with a fixed share kept for complaints. */
function weigh(rows: Rows, opinionCount: number): Float64Array {
  const holders = new Float64Array(opinionCount);
  const end = rows.starts[rows.starts.length - 1];
  for (let entry = 0; entry < end; entry++) holders[rows.opinions[entry]] += rows.chances[entry];
  let praise = 0;
  let complaints = 0;
  holders.forEach((count, opinion) => {
    if (isComplaint(opinion)) complaints += count;
    else praise += count;
  });
  const share = praise === 0 ? 1 : complaints === 0 ? 0 : Math.max(T.complaints, complaints / (praise + complaints));
  return holders.map((count, opinion) =>
    count === 0 ? 0 : isComplaint(opinion) ? (share * count) / complaints : ((1 - share) * count) / praise,
  );
}

/** Works out what the `balanced` strategy maximises. */
export function buildObjective(table: Table, { maxWords }: Request): Objective {
  const { features, qualities, words, relevance } = table;
  const rows = spreadUpwards(table);
  const weights = weigh(rows, 2 * features.names.length);
  const bonuses = new Float64Array(words.length);
  const meanWords = words.reduce((sum, count) => sum + count, 0) / words.length;
  const comfortable = maxWords < Infinity ? Infinity : Math.max(COMFORTABLE_WORDS, meanWords);
  for (let review = 0; review < words.length; review++) {
    const attention = Math.min(1, comfortable / words[review]);
    const reach = attention * relevance[review] * (1 - T.quality * (1 - qualities[review]));
    for (let entry = rows.starts[review]; entry < rows.starts[review + 1]; entry++)
      rows.chances[entry] *= T.sure * reach;
    bonuses[review] = T.bonus * qualities[review] * reach;
  }
  return { weights, rows, bonuses };
}
