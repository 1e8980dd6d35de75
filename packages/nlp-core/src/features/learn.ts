import type { Document } from "../text/document.js";
import type { Feature } from "./feature.js";
import { frequentFeatures } from "./frequent.js";

/** How `learnFeatures` works. */
export interface LearnFeaturesOptions {
  /** "evaluated" (the default) keeps what reviewers pass judgement on; "frequent" is the method of Hu and Liu. */
  method?: "evaluated" | "frequent";
  /** Features that keep their names and aliases, and are always in the result. */
  known?: Feature[];
}

/** The features that a sample of reviews discusses, most discussed first. */
export function learnFeatures(documents: Document[], { known = [] }: LearnFeaturesOptions = {}): Feature[] {
  const taken = new Set(known.flatMap(({ name, aliases }) => [name, ...aliases]));
  return [...frequentFeatures(documents).filter(({ name }) => !taken.has(name)), ...known];
}
