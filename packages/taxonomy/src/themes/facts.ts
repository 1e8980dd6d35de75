import type { TreeFeature } from "../tree/tree.js";
import type { Parts } from "./compounds.js";
import type { Likeness, Profile } from "./likeness.js";

/** What is known of the features that are being arranged, each list in their order. */
export interface Facts {
  features: TreeFeature[];
  kinds: Profile[];
  parts: Parts[];
  weights: number[];
  likeness: Likeness;
}

/** How surely a feature's kind is known, from 0 to 1. */
export function certaintyOf(kinds: Profile): number {
  return Math.min(1, Math.max(0, ...kinds.values())) ** 2;
}
