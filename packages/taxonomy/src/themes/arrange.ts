import { indexOfMax, sum } from "../arithmetic.js";
import type { TreeFeature, TreeNode } from "../tree/tree.js";
import type { Group } from "./cluster.js";
import type { Parts } from "./compounds.js";
import type { Profile } from "./likeness.js";

/** What is known of the features that are being arranged, each list in their order. */
export interface Facts {
  features: TreeFeature[];
  kinds: Profile[];
  parts: Parts[];
}

/** A rarer member would mean little as a theme's name. */
const HEAD_CANDIDATES = 20;
/** A name that covers the whole theme is worth as much as this many times the mentions. */
const COVER_BONUS = 12;
/** The kinship from which two features are about one subject, and not merely both attributes. */
const MIN_KINSHIP = 0.6;

/** An attribute with a smaller share of the mentions would only crowd the root. */
const MIN_APART_SHARE = 0.02;

/** The member that names a theme best: much mentioned, and the kind of thing that the others are. */
function headOf(theme: Group, { features, kinds }: Facts): number {
  const weights = theme.map((member) => Math.sqrt(features[member].count));
  const merits = theme.slice(0, HEAD_CANDIDATES).map((candidate) => {
    const { name, count } = features[candidate];
    const covered = theme.map((member, at) =>
      member === candidate ? 0 : weights[at] * (kinds[member].get(name) ?? 0),
    );
    return count * (1 + (COVER_BONUS * sum(covered)) / (sum(weights) || 1));
  });
  return theme[indexOfMax(merits)];
}

function areKin(a: Profile, b: Profile): boolean {
  return sum(Array.from(a, ([kind, weight]) => weight * (b.get(kind) ?? 0))) >= MIN_KINSHIP;
}

/**
 * A theme as nodes, parents first. Members go under its head, and compounds under their part
 * ("battery life" under "battery"). A general attribute that is no kin of the head goes under the root.
 */
export function arrangeTheme(theme: Group, root: string, facts: Facts): TreeNode[] {
  const { features, kinds, parts } = facts;
  const head = headOf(theme, facts);
  const members = new Set(theme.filter((member) => member !== head));
  const mentions = sum(features.map(({ count }) => count));
  const apart = [...members].filter(
    (member) =>
      features[member].general &&
      features[member].count >= MIN_APART_SHARE * mentions &&
      !areKin(kinds[member], kinds[head]),
  );
  for (const member of apart) members.delete(member);

  const partsIn = (member: number): number[] =>
    [parts[member].head, parts[member].modifier].filter(
      (part): part is number => part !== undefined && members.has(part),
    );
  // Only a member with no part here takes compounds, which keeps the tree three levels deep.
  const holders = new Map(
    [...members].map((member) => [member, partsIn(member).find((part) => partsIn(part).length === 0)]),
  );
  const node = (member: number, parent: string): TreeNode => ({ name: features[member].name, parent });
  return [
    ...[head, ...apart].map((member) => node(member, root)),
    ...[...holders]
      .sort((a, b) => Number(a[1] !== undefined) - Number(b[1] !== undefined))
      .map(([member, holder]) => node(member, features[holder ?? head].name)),
  ];
}
