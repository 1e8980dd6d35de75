import { sum } from "../arithmetic.js";
import { areKin, certaintyOf, type Facts } from "./facts.js";
import { affinity, type Group } from "./groups.js";
import { headOf, type Theme } from "./head.js";

// Round figures, chosen by reading the trees of a dozen kinds of product.
const MIN_CERTAINTY = 0.49;
/** Under this affinity, a feature is in its theme mostly because no other would have it. */
const WEAK_AFFINITY = 0.4;
/** The share of all mentions that earns a theme of one's own. Anything rarer would only crowd the root. */
const MIN_SHARE = { weaklyTied: 0.01, otherKind: 0.03 };
/** No rarer member of a theme leads a family of that size. */
const LEADERS = 20;

/**
 * A much mentioned family of kin that should leave a theme, or none. Counts roll up a tree, so a wrong parent is worse
 * than none. A family leaves if it is weakly tied, or known to be of another kind than the head, as price is to a cord.
 */
function misfitsOf(theme: Group, head: number, facts: Facts): Group {
  const { features, kinds, likeness, weights } = facts;
  const mentionsOf = (group: Group): number => sum(group.map((member) => features[member].count));
  const allMentions = mentionsOf([...features.keys()]);
  const strangers = theme.filter((member) => !areKin(member, head, facts));

  for (const leader of strangers.slice(0, LEADERS)) {
    const family = strangers.filter((member) => areKin(member, leader, facts));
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

/** A group as themes, divided until none holds a misfit. */
export function divideAtMisfits(members: Group, facts: Facts): Theme[] {
  const head = headOf(members, facts);
  const misfits = misfitsOf(members, head, facts);
  if (misfits.length === 0) return [{ head, members }];
  const rest = members.filter((member) => !misfits.includes(member));
  return [rest, misfits].flatMap((group) => divideAtMisfits(group, facts));
}
