import type { Document } from "../text/document.js";
import type { Feature, FeatureMatch } from "./feature.js";

/** A function that finds where a document names any of the features: in order, and never overlapping. */
export function createFeatureFinder(features: Feature[]): (document: Document) => FeatureMatch[] {
  const names = new Map(features.flatMap(({ name, aliases }) => [name, ...aliases].map((term) => [term, name])));
  return ({ tokens }) => {
    const matches: FeatureMatch[] = [];
    for (let from = 0; from < tokens.length; from++) {
      if (tokens[from].tag !== "NOUN") continue;
      const pair = names.get(`${tokens[from].lemma} ${tokens[from + 1]?.lemma}`);
      const feature = pair ?? names.get(tokens[from].lemma);
      if (feature) matches.push({ feature, from, to: from + (pair ? 2 : 1), confidence: 1 });
      if (pair) from++;
    }
    return matches;
  };
}
