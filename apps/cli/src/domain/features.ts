import { attributes } from "@reviewsift/implicit-features";
import { type Feature, learnFeatures, mergeSynonyms } from "@reviewsift/nlp-core";
import type { LearnOptions } from "./options.js";
import type { Passage } from "./passage.js";

/** The features that the sample names, and the attributes that any product has. */
export async function learnDomainFeatures(passages: Passage[], { paper, encoder }: LearnOptions): Promise<Feature[]> {
  const documents = passages.map(({ document }) => document);
  if (paper) return learnFeatures(documents, { method: "frequent" });
  const features = learnFeatures(documents, { known: attributes });
  return encoder ? mergeSynonyms(features, encoder.encode, attributes) : features;
}
