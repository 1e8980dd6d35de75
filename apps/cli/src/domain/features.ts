import { attributes } from "@reviewsift/implicit-features";
import { type Feature, learnFeatures } from "@reviewsift/nlp-core";
import type { LearnOptions } from "./options.js";
import type { Passage } from "./passage.js";

/** The features that the sample names, and the attributes that any product has. */
export async function learnDomainFeatures(passages: Passage[], { paper }: LearnOptions): Promise<Feature[]> {
  const documents = passages.map(({ document }) => document);
  return learnFeatures(documents, paper ? { method: "frequent" } : { known: attributes });
}
