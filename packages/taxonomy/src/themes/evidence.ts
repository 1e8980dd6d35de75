import type { TreeFeature, TreeOptions } from "../tree/tree.js";
import { type Likeness, type Profile, profileLikeness, standardize, vectorLikeness } from "./likeness.js";
import { usageLikeness } from "./usage.js";

/** Themes are formed from this many of the most mentioned features. The rarer ones only join them. */
const CORE_SIZE = 200;

// Round figures, checked against groupings of the features of eight kinds of product.
/** Two features that are wholly of one kind count as this many standard deviations alike. */
const KIND_WEIGHT = 2.5;
const ENCODER_WEIGHT = 0.4;
/** With this many mentions, the likeness of two features' usage counts by half. */
const HALF_TRUST_MENTIONS = 8;
/** Price is mentioned beside everything, and belongs with little of it. */
const GENERAL_TRUST = 0.2;

/** How far a feature's usage shows what it belongs with, from 0 to 1. */
function trustIn({ count, general }: TreeFeature): number {
  return general ? GENERAL_TRUST : Math.sqrt(count / (count + HALF_TRUST_MENTIONS));
}

/** All evidence of how alike features are: their kinds, their usage, and where that is thin, the encoder's vectors. */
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
  const meaning = options.encoder && standardize(vectorLikeness(await options.encoder(names), coreSize));
  const trusts = features.map(trustIn);
  return usage.map((row, a) =>
    row.map((used, b) => {
      const trust = trusts[a] * trusts[b];
      // To an encoder, all general attributes look alike.
      const encoded = meaning && !features[a].general && !features[b].general ? meaning[a][b] : 0;
      return KIND_WEIGHT * kinship[a][b] + trust * used + (1 - trust) * ENCODER_WEIGHT * encoded;
    }),
  );
}
