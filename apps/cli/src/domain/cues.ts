import { type Cue, learnCues } from "@reviewsift/implicit-features";
import { createFeatureFinder, type Feature } from "@reviewsift/nlp-core";
import type { LearnOptions } from "./options.js";
import type { Passage } from "./passage.js";

/** The words that imply each feature in this domain. */
export async function learnDomainCues(passages: Passage[], features: Feature[], _: LearnOptions): Promise<Cue[]> {
  const find = createFeatureFinder(features);
  return learnCues(passages.map(({ document }) => ({ document, matches: find(document) })));
}
