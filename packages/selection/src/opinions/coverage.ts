import type { Opinion } from "../review.js";
import { isComplaint } from "./features.js";
import type { Table } from "./table.js";

/** How much of what all the reviews say is also said by the picks. An opinion counts once for each review. */
export interface Coverage {
  /** The share of all opinions that a pick also holds, from 0 to 1; 1 where there are none. */
  share: number;
  /** The same for negative opinions alone. */
  complaints: number;
  /** The most common specific opinions that no pick holds, with how many reviews do. At most 10. */
  missing: (Opinion & { reviews: number })[];
}

/** A review that was picked. */
export interface SelectedReview {
  /** Its position among the reviews given. */
  index: number;
  /** Its opinions that no earlier pick holds, the most widely held first and those on the whole product last. */
  adds: Opinion[];
}

const MOST_MISSING = 10;

function countHolders({ features, rows }: Table): number[] {
  const holders = new Array<number>(2 * features.names.length).fill(0);
  const end = rows.starts[rows.starts.length - 1];
  for (let entry = 0; entry < end; entry++) holders[rows.opinions[entry]]++;
  return holders;
}

/** Says what each pick adds to those before it, and what they cover together. */
export function explain(table: Table, chosen: readonly number[]): { picks: SelectedReview[]; coverage: Coverage } {
  const { features, rows } = table;
  const holders = countHolders(table);
  const isGeneral = (opinion: number): boolean => features.wholes[opinion >> 1];
  const commonFirst = (a: number, b: number): number =>
    Number(isGeneral(a)) - Number(isGeneral(b)) || holders[b] - holders[a] || a - b;
  const covered = new Set<number>();
  const picks = chosen.map((index) => {
    const adds = [...rows.opinionsOf(index)].filter((opinion) => !covered.has(opinion)).sort(commonFirst);
    for (const opinion of adds) covered.add(opinion);
    return { index, adds: adds.map((opinion) => features.opinionAt(opinion)) };
  });

  const held = [...holders.keys()].filter((opinion) => holders[opinion] > 0);
  const total = (opinions: number[]): number => opinions.reduce((sum, opinion) => sum + holders[opinion], 0);
  const shareOf = (opinions: number[]): number =>
    opinions.length === 0 ? 1 : total(opinions.filter((opinion) => covered.has(opinion))) / total(opinions);
  const missing = held
    .filter((opinion) => !covered.has(opinion) && !isGeneral(opinion))
    .sort(commonFirst)
    .slice(0, MOST_MISSING)
    .map((opinion) => ({ ...features.opinionAt(opinion), reviews: holders[opinion] }));
  return { picks, coverage: { share: shareOf(held), complaints: shareOf(held.filter(isComplaint)), missing } };
}
