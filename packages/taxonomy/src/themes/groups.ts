import type { Likeness } from "./likeness.js";

/** Features, as their positions in the order of mentions. */
export type Group = number[];

/** A mean over few members is unsure, so it is drawn towards 0 as if by half of the heaviest feature. */
const SHRINKAGE = 0.5;

/** A feature's weight in a group. A root, so that the most mentioned one leads without deciding alone. */
export function weightOf(count: number): number {
  return Math.cbrt(1 + count);
}

/** A feature's weighted mean likeness to the other members of a group that are in the core. */
export function affinity(feature: number, group: Group, likeness: Likeness, weights: number[]): number {
  const row = likeness[feature];
  let pull = 0;
  let weight = SHRINKAGE * weights[0];
  for (const member of group) {
    if (member === feature || member >= row.length) continue;
    pull += weights[member] * row[member];
    weight += weights[member];
  }
  return pull / weight;
}

/** Average linkage over the core: joins the two most alike groups for as long as they are above `threshold`. */
export function agglomerate(core: Likeness, weights: number[], threshold: number): Group[] {
  const links = core.map((row, a) => row.map((value, b) => (value + core[b][a]) / 2));
  const groups = core.map((_, index) => ({ index, weight: weights[index], members: [index] }));
  for (;;) {
    let best = { link: threshold, a: -1, b: -1 };
    for (let b = 0; b < groups.length; b++) {
      const row = links[groups[b].index];
      for (let a = 0; a < b; a++) {
        if (row[groups[a].index] > best.link) best = { link: row[groups[a].index], a, b };
      }
    }
    if (best.a < 0) return groups.map(({ members }) => members);
    const kept = groups[best.a];
    const [joined] = groups.splice(best.b, 1);
    const share = joined.weight / (kept.weight + joined.weight);
    for (const { index } of groups) {
      links[kept.index][index] += share * (links[joined.index][index] - links[kept.index][index]);
      links[index][kept.index] = links[kept.index][index];
    }
    kept.weight += joined.weight;
    kept.members.push(...joined.members);
  }
}
