import { sum } from "../arithmetic.js";
import type { Profile } from "./likeness.js";

/** Narrower windows tell how a word is used, and wider ones what it is about; themes need both. */
const WINDOW = 6;

/**
 * For each name, the terms that stand near it more than near the other names: positive
 * pointwise mutual information, scaled by the log of the count so that chance meetings weigh little.
 * Each profile has length 1.
 */
export function neighbourProfiles(names: string[], sentences: string[][]): Profile[] {
  const neighbours = new Map(names.map((name) => [name, new Map<string, number>()]));
  for (const terms of sentences) {
    for (let at = 0; at < terms.length; at++) {
      const counts = neighbours.get(terms[at]);
      if (!counts) continue;
      for (let near = Math.max(0, at - WINDOW); near <= Math.min(terms.length - 1, at + WINDOW); near++) {
        if (near !== at) counts.set(terms[near], (counts.get(terms[near]) ?? 0) + 1);
      }
    }
  }

  const totals = new Map<string, number>();
  let grandTotal = 0;
  for (const counts of neighbours.values()) {
    counts.forEach((count, term) => {
      totals.set(term, (totals.get(term) ?? 0) + count);
      grandTotal += count;
    });
  }

  return Array.from(neighbours.values(), (counts) => {
    const ownTotal = sum([...counts.values()]);
    const profile: Profile = new Map();
    counts.forEach((count, term) => {
      const total = totals.get(term) ?? count;
      const information = Math.log((count * grandTotal) / (ownTotal * total));
      if (information > 0 && total > count) profile.set(term, information * Math.log(1 + count));
    });
    const length = Math.sqrt(sum(Array.from(profile.values(), (weight) => weight ** 2)));
    for (const [term, weight] of profile) profile.set(term, weight / length);
    return profile;
  });
}
