import { indexOfMax, sum } from "../arithmetic.js";
import type { Facts } from "./facts.js";
import { affinity, type Group } from "./groups.js";

/** A rarer member would mean little as a theme's name. */
const HEAD_CANDIDATES = 20;
/** Lets mentions decide among members that are all weakly tied. */
const MIN_CENTRALITY = 0.1;
/** So that "food" heads a theme of foods, though "breakfast" is mentioned ten times as often. */
const COVER_BONUS = 4;

/** The member that names a theme best: much mentioned, central, and the kind of thing that the others are. */
export function headOf(theme: Group, { features, kinds, weights, likeness }: Facts): number {
  const total = sum(theme.map((member) => weights[member]));
  const merits = theme.slice(0, HEAD_CANDIDATES).map((candidate) => {
    const { name, count } = features[candidate];
    const others = theme.filter((member) => member !== candidate);
    const cover = sum(others.map((member) => weights[member] * (kinds[member].get(name) ?? 0))) / total;
    const centrality = Math.max(MIN_CENTRALITY, affinity(candidate, theme, likeness, weights));
    return Math.sqrt(count) * centrality * (1 + COVER_BONUS * cover);
  });
  return theme[indexOfMax(merits)];
}

/** A group of features, and the member that names it. */
export interface Theme {
  head: number;
  members: Group;
}
