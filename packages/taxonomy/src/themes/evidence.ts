import type { TreeFeature, TreeOptions } from "../tree/tree.js";
import { certaintyOf } from "./facts.js";
import { type Likeness, type Profile, profileLikeness, standardize, vectorLikeness } from "./likeness.js";
import { usageLikeness } from "./usage.js";

/** Themes are formed from this many of the most mentioned features. The rarer ones only join them. */
const CORE_SIZE = 200;

// Round figures, checked against groupings of the features of eight kinds of product. Usage weighs up to 1.
const WEIGHTS = { sameKind: 2.5, otherKind: -0.25, encoder: 0.4 };
/** With this many mentions each, the likeness of two features' usage counts by half. */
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
  const certainties = kinds.map(certaintyOf);
  return usage.map((row, a) =>
    row.map((used, b) => {
      const trust = trusts[a] * trusts[b];
      // A general attribute stands apart from all but its own kind, though to an encoder all attributes look alike.
      const general = features[a].general || features[b].general;
      const difference = (general ? 1 : certainties[a] * certainties[b]) * Math.max(0, 1 - kinship[a][b]);
      const encoded = meaning && !general ? meaning[a][b] : 0;
      const known = WEIGHTS.sameKind * kinship[a][b] + WEIGHTS.otherKind * difference;
      return known + trust * used + (1 - trust) * WEIGHTS.encoder * encoded;
    }),
  );
}
