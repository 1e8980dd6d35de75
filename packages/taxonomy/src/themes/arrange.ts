import { indexOfMax, sum } from "../arithmetic.js";
import type { TreeNode } from "../tree/tree.js";
import type { Facts } from "./facts.js";
import { affinity, type Group } from "./groups.js";
import { misfitsOf } from "./misfits.js";

/** A rarer member would mean little as a theme's name. */
const HEAD_CANDIDATES = 20;
/** Lets mentions decide among members that are all weakly tied. */
const MIN_CENTRALITY = 0.1;
/** So that "food" heads a theme of foods, though "breakfast" is mentioned ten times as often. */
const COVER_BONUS = 4;

/** The member that names a theme best: much mentioned, central, and the kind of thing that the others are. */
function headOf(theme: Group, { features, kinds, weights, likeness }: Facts): number {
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

/** A theme as nodes, parents first. Members go under its head, and "battery life" under "battery" if that is one. */
export function arrangeTheme(theme: Group, root: string, facts: Facts): TreeNode[] {
  const head = headOf(theme, facts);
  const misfits = misfitsOf(theme, head, facts);
  if (misfits.length > 0) {
    const rest = theme.filter((member) => !misfits.includes(member));
    return [rest, misfits].flatMap((group) => arrangeTheme(group, root, facts));
  }

  const members = new Set(theme.filter((member) => member !== head));
  const partsOf = (member: number): number[] =>
    facts.parts[member].filter((part) => part !== undefined).filter((part) => members.has(part));
  const nameOf = (feature: number): string => facts.features[feature].name;

  const middle: TreeNode[] = [];
  const bottom: TreeNode[] = [];
  for (const member of members) {
    // Only a member with no part here takes compounds, which keeps the tree three levels deep.
    const holder = partsOf(member).find((part) => partsOf(part).length === 0);
    (holder === undefined ? middle : bottom).push({ name: nameOf(member), parent: nameOf(holder ?? head) });
  }
  return [{ name: nameOf(head), parent: root }, ...middle, ...bottom];
}
