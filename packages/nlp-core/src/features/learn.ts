import { badArgument, checkDocument, checkFeature, checkList } from "../arguments.js";
import type { Document } from "../text/document.js";
import { evaluatedFeatures } from "./evaluated.js";
import type { Feature } from "./feature.js";
import { createFeatureFinder } from "./finder.js";
import { frequentFeatures } from "./frequent.js";

const methods = { evaluated: evaluatedFeatures, frequent: frequentFeatures };

/** How `learnFeatures` works. */
export interface LearnFeaturesOptions {
  /** "evaluated" (the default) keeps what reviewers pass judgement on; "frequent" is the method of Hu and Liu. */
  method?: "evaluated" | "frequent";
  /** Features that keep their names and aliases, and are always in the result. */
  known?: Feature[];
}

/** The features that a sample of reviews discusses, most discussed first. */
export function learnFeatures(
  documents: Document[],
  { method = "evaluated", known = [] }: LearnFeaturesOptions = {},
): Feature[] {
  if (!Object.hasOwn(methods, method)) {
    throw badArgument("unknown-method", `There is no method "${method}". Choose "evaluated" or "frequent".`);
  }
  checkList("documents", documents, checkDocument);
  checkList("known", known, checkFeature);
  const features = methods[method](documents, known);
  // Aliases and overlapping phrases make any earlier count inexact, so the order comes from the finder itself.
  const find = createFeatureFinder(features);
  const counts = new Map<string, number>();
  for (const document of documents) {
    for (const { feature } of find(document)) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  }
  const countOf = ({ name }: Feature): number => counts.get(name) ?? 0;
  return features
    .filter((feature) => countOf(feature) > 0 || known.some(({ name }) => name === feature.name))
    .sort((a, b) => countOf(b) - countOf(a));
}
