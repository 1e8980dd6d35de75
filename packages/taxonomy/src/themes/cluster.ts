import { indexOfMax, sum } from "../arithmetic.js";
import { affinity, agglomerate, type Group } from "./groups.js";
import type { Likeness } from "./likeness.js";

/** How far above the background a theme's features must be alike, in the text's own standard deviations. */
const MARGIN = 0.3;
/** As many as a reader takes in at a glance. */
const MAX_THEMES = 10;
/** A smaller group is a few stray words, and is shared out among the themes. */
const MIN_THEME_SHARE = 0.012;
/** Two features can swap groups for ever; all other moves have ceased by then. */
const MAX_ROUNDS = 8;

/**
 * How alike features are merely for standing outside the largest group. Where food is half of
 * all features, service and decor look alike for not being food, and must be more alike to merge.
 */
function backgroundOf(core: Likeness, weights: number[]): number {
  const [, ...others] = agglomerate(core, weights, MARGIN).sort((a, b) => b.length - a.length);
  const rest = others.flat();
  return rest.length === 0 ? 0 : sum(rest.map((feature) => affinity(feature, rest, core, weights))) / rest.length;
}

/** Puts each feature in the group for which it has most affinity. One that is alone leaves only for a real tie. */
function assign(likeness: Likeness, groups: Group[], weights: number[]): Group[] {
  const assigned = groups.map((): Group => []);
  for (const feature of likeness.keys()) {
    const affinities = groups.map((group) =>
      group.length === 1 && group[0] === feature ? MARGIN : affinity(feature, group, likeness, weights),
    );
    assigned[indexOfMax(affinities)].push(feature);
  }
  return assigned.filter(({ length }) => length > 0);
}

/** Divides features into a handful of themes. The core forms them, and then every feature joins the nearest. */
export function clusterFeatures(likeness: Likeness, weights: number[]): Group[] {
  const core = likeness.slice(0, likeness[0].length);
  // Squared, so that a long tail of rare words does not outrank a few that everyone mentions.
  const sizeOf = (group: Group): number => sum(group.map((member) => weights[member] ** 2));
  const minSize = MIN_THEME_SHARE * sizeOf([...core.keys()]);
  let groups = agglomerate(core, weights, MARGIN + Math.max(0, backgroundOf(core, weights)))
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .filter((group, rank) => rank < MAX_THEMES && (sizeOf(group) >= minSize || rank === 0));
  for (let round = 0, settled = false; round < MAX_ROUNDS && !settled; round++) {
    const next = assign(core, groups, weights);
    settled = next.join(";") === groups.join(";");
    groups = next;
  }
  return assign(likeness, groups, weights);
}
