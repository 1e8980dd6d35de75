import type { TreeFeature, TreeOptions } from "../tree/tree.js";
import { certaintyOf } from "./facts.js";
import { type Likeness, type Profile, profileLikeness } from "./likeness.js";
import { meaningLikeness } from "./meaning.js";
import { usageLikeness } from "./usage.js";

/** Themes are formed from this many of the most mentioned features. The rarer ones only join them. */
const CORE_SIZE = 200;

// Round figures, checked against groupings of the features of eight kinds of product. Usage weighs up to 1.
const WEIGHTS = { sameKind: 2.5, otherKind: -0.25 };
/** The most that usage weighs beside an encoder, which takes the rest. */
const USAGE_BESIDE_ENCODER = 0.7;
/** With this many mentions each, the likeness of two features' usage counts by half. */
const HALF_TRUST_MENTIONS = 8;
/** Price is mentioned beside everything, and belongs with little of it. */
const GENERAL_TRUST = 0.2;

/** How far a feature's usage shows what it belongs with, from 0 to 1. */
function trustIn({ count, general }: TreeFeature): number {
  return general ? GENERAL_TRUST : Math.sqrt(count / (count + HALF_TRUST_MENTIONS));
}

/** All evidence of how alike features are: their kinds, their usage, and an encoder's reading of them. */
export async function weighEvidence(
  features: TreeFeature[],
  kinds: Profile[],
  sentences: string[][],
  options: TreeOptions,
): Promise<Likeness> {
  const names = features.map(({ name }) => name);
  const coreSize = Math.min(CORE_SIZE, names.length);
  const kinship = profileLikeness(kinds, coreSize);
  const usage = await usageLikeness(names, sentences, coreSize, options);
  const meaning = options.encoder && (await meaningLikeness(names, sentences, coreSize, options.encoder));
  const trusts = features.map(trustIn);
  const certainties = kinds.map(certaintyOf);
  return usage.map((row, a) =>
    row.map((used, b) => {
      const trust = trusts[a] * trusts[b];
      // A general attribute stands apart from all but its own kind, though to an encoder all attributes look alike.
      const general = features[a].general || features[b].general;
      const difference = (general ? 1 : certainties[a] * certainties[b]) * Math.max(0, 1 - kinship[a][b]);
      const known = WEIGHTS.sameKind * kinship[a][b] + WEIGHTS.otherKind * difference;
      if (!meaning || general) return known + trust * used;
      const share = USAGE_BESIDE_ENCODER * trust;
      return known + share * used + (1 - share) * meaning[a][b];
    }),
  );
}
