import { sumSimple as sum } from "simple-statistics";

/** How well a set of picks stands for all reviews, each in percent. */
export interface Measures {
  /** Labelled opinions that a pick also holds. */
  coverage: number;
  /** The same for negative opinions. */
  complaints: number;
  /** Total variation distance between the picks' distribution of opinions and that of all reviews. */
  distance: number;
  /** The picks' opinions that another pick has already stated. */
  redundancy: number;
}

function count(opinions: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const opinion of opinions) counts.set(opinion, (counts.get(opinion) ?? 0) + 1);
  return counts;
}

/** Judges picks by people's labels: for each review, its opinions, with those that are negative ending in "-". */
export function measure(labels: string[][], picks: number[]): Measures {
  const all = labels.flat();
  const stated = picks.flatMap((pick) => labels[pick]);
  const picked = count(stated);
  const percent = (part: number, whole: number): number => (whole === 0 ? 0 : (100 * part) / whole);
  const covered = (opinions: string[]): number =>
    percent(opinions.filter((opinion) => picked.has(opinion)).length, opinions.length);
  const overlaps = [...count(all)].map(([opinion, holders]) =>
    Math.min(percent(holders, all.length), percent(picked.get(opinion) ?? 0, stated.length)),
  );
  return {
    coverage: covered(all),
    complaints: covered(all.filter((opinion) => opinion.endsWith("-"))),
    distance: 100 - sum(overlaps),
    redundancy: percent(stated.length - picked.size, stated.length),
  };
}
