import type { TreeFeature } from "../tree/tree.js";
import type { Parts } from "./compounds.js";
import { type Likeness, overlap, type Profile } from "./likeness.js";

/** The overlap of kinds from which two features are about one subject. Chosen by reading a dozen products' trees. */
const MIN_KINSHIP = 0.55;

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

/** Whether general knowledge puts two features under one subject. */
export function areKin(a: number, b: number, { kinds }: Facts): boolean {
  return a === b || overlap(kinds[a], kinds[b]) >= MIN_KINSHIP;
}
