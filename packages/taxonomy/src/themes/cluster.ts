import { indexOfMax, sum } from "../arithmetic.js";
import type { Likeness } from "./likeness.js";

/** Features, as their positions in the order of mentions. */
export type Group = number[];

/** In the text's own standard deviations. Of 0.3 to 0.7, this agreed best with groupings of eight kinds of product. */
const MIN_LIKENESS = 0.5;
/** As many as a reader takes in at a glance. */
const MAX_THEMES = 10;
/** A smaller group is a few stray words, and is shared out among the themes. */
const MIN_THEME_SHARE = 0.02;
/** A mean over few members is unsure, so it is drawn towards 0 as if by half of the heaviest feature. */
const SHRINKAGE = 0.5;
/** Moves between the groups have all but ceased by then. */
const ROUNDS = 8;

/** Average linkage: joins the two most alike groups for as long as they are more alike than `MIN_LIKENESS`. */
function agglomerate(likeness: Likeness, weights: number[]): Group[] {
  const links = weights.map((_, a) => weights.map((_, b) => (likeness[a][b] + likeness[b][a]) / 2));
  const groups = weights.map((weight, index) => ({ index, weight, members: [index] }));
  for (;;) {
    let best = { link: MIN_LIKENESS, a: -1, b: -1 };
    for (let b = 0; b < groups.length; b++) {
      for (let a = 0; a < b; a++) {
        const link = links[groups[a].index][groups[b].index];
        if (link > best.link) best = { link, a, b };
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

/** Puts each feature in the group to whose other members it is most alike on average. */
function assign(likeness: Likeness, groups: Group[], weights: number[]): Group[] {
  const assigned = groups.map((): Group => []);
  for (const [feature, row] of likeness.entries()) {
    const affinities = groups.map((group) => {
      let pull = 0;
      let weight = 0;
      for (const member of group) {
        if (member === feature) continue;
        pull += weights[member] * row[member];
        weight += weights[member];
      }
      return weight === 0 ? MIN_LIKENESS : pull / (weight + SHRINKAGE * weights[0]);
    });
    assigned[indexOfMax(affinities)].push(feature);
  }
  return assigned.filter(({ length }) => length > 0);
}

/**
 * Divides features into a handful of themes, as many as the likeness supports. `counts` are their mentions,
 * the greatest first. The core forms the themes, and then every feature joins the nearest.
 */
export function clusterFeatures(likeness: Likeness, counts: number[]): Group[] {
  const core = likeness.slice(0, likeness[0].length);
  const weights = core.map((_, feature) => Math.cbrt(1 + counts[feature]));
  const sizes = core.map((_, feature) => Math.sqrt(counts[feature]));
  const sizeOf = (group: Group): number => sum(group.map((member) => sizes[member]));
  let groups = agglomerate(core, weights)
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .filter((group, rank) => rank === 0 || (rank < MAX_THEMES && sizeOf(group) >= MIN_THEME_SHARE * sum(sizes)));
  for (let round = 0; round < ROUNDS; round++) groups = assign(core, groups, weights);
  return assign(likeness, groups, weights);
}
