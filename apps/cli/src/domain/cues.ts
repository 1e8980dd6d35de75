import { type Cue, learnCues, learnSimilarCues } from "@reviewsift/implicit-features";
import { createFeatureFinder, type Feature } from "@reviewsift/nlp-core";
import type { LearnOptions } from "./options.js";
import type { Passage } from "./passage.js";

/** The words that imply each feature in this domain. */
export async function learnDomainCues(
  passages: Passage[],
  features: Feature[],
  { encoder }: LearnOptions,
): Promise<Cue[]> {
  const find = createFeatureFinder(features);
  const examples = passages.map(({ document }) => ({ document, matches: find(document) }));
  const cues = learnCues(examples);
  return encoder ? [...cues, ...(await learnSimilarCues(examples, cues, encoder.encode))] : cues;
}
