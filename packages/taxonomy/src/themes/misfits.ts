import { sum } from "../arithmetic.js";
import { certaintyOf, type Facts } from "./facts.js";
import { affinity, type Group } from "./groups.js";
import { overlap } from "./likeness.js";

// Round figures, chosen by reading the trees of a dozen kinds of product.
/** The overlap of kinds from which two features are about one subject. */
const MIN_KINSHIP = 0.55;
const MIN_CERTAINTY = 0.49;
/** Under this affinity, a feature is in its theme only because no other would have it. */
const WEAK_AFFINITY = 0.15;
/** The share of all mentions that earns a theme of one's own. Anything rarer would only crowd the root. */
const MIN_SHARE = { weaklyTied: 0.01, otherKind: 0.03 };
/** No rarer member of a theme leads a family of that size. */
const LEADERS = 20;

/**
 * A much mentioned family of kin that should leave a theme, or none. Counts roll up a tree, so a wrong parent is worse
 * than none. A family leaves if it is weakly tied, or known to be of another kind than the head, as price is to a cord.
 */
export function misfitsOf(theme: Group, head: number, { features, kinds, likeness, weights }: Facts): Group {
  const areKin = (a: number, b: number): boolean => a === b || overlap(kinds[a], kinds[b]) >= MIN_KINSHIP;
  const mentionsOf = (group: Group): number => sum(group.map((member) => features[member].count));
  const allMentions = mentionsOf([...features.keys()]);
  const strangers = theme.filter((member) => !areKin(member, head));

  for (const leader of strangers.slice(0, LEADERS)) {
    const family = strangers.filter((member) => areKin(member, leader));
    const share = mentionsOf(family) / allMentions;
    if (share < MIN_SHARE.weaklyTied) continue;
    const rest = theme.filter((member) => !family.includes(member));
    const tie =
      sum(family.map((member) => weights[member] * affinity(member, rest, likeness, weights))) /
      sum(family.map((member) => weights[member]));
    const otherKind =
      [leader, head].some((one) => features[one].general) ||
      [leader, head].every((one) => certaintyOf(kinds[one]) >= MIN_CERTAINTY);
    if (tie < WEAK_AFFINITY || (otherKind && share >= MIN_SHARE.otherKind)) return family;
  }
  return [];
}
