import type { TreeNode } from "../tree/tree.js";
import type { Facts } from "./facts.js";
import type { Theme } from "./head.js";

/** A theme as nodes, parents first. Members go under its head, and "battery life" under "battery" if that is one. */
export function arrangeTheme({ head, members: all }: Theme, root: string, facts: Facts): TreeNode[] {
  const members = new Set(all.filter((member) => member !== head));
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
