import { areKin, type Facts } from "./facts.js";
import { affinity } from "./groups.js";
import type { Theme } from "./head.js";

/** From this affinity, the text is surer of a feature's place than a word's usual sense is. A round figure. */
const FIRM_AFFINITY = 1;

/**
 * Brings loosely tied features to the head that they are known to belong with.
 * A head takes its whole theme along: cheese is food, however differently the two are spoken of.
 */
export function gatherKin(themes: Theme[], facts: Facts): Theme[] {
  const gathered: Theme[] = [];
  const homeOf = (feature: number): Theme | undefined => gathered.find(({ head }) => areKin(feature, head, facts));
  for (const { head } of themes) if (!homeOf(head)) gathered.push({ head, members: [] });
  for (const { head, members } of themes) {
    const home = homeOf(head) ?? gathered[0];
    for (const member of members) {
      const firm = affinity(member, members, facts.likeness, facts.weights) >= FIRM_AFFINITY;
      const stays = firm || areKin(member, home.head, facts);
      (stays ? home : (homeOf(member) ?? home)).members.push(member);
    }
  }
  return gathered;
}
