import { createCueFinder } from "@reviewsift/implicit-features";
import { createFeatureFinder } from "@reviewsift/nlp-core";
import type { VocabularyFeature } from "./domain.js";
import type { LearnOptions } from "./options.js";
import type { MarkedPassage, Passage } from "./passage.js";

/** A function that marks where passages name or imply the features. Those that learning has marked stay as they are. */
export async function createMarker(
  features: VocabularyFeature[],
  { model, encoder }: Pick<LearnOptions, "model" | "encoder">,
): Promise<(passages: Passage[]) => Promise<MarkedPassage[]>> {
  const findNamed = createFeatureFinder(features);
  const cues = features.flatMap(({ name, cues = [] }) => cues.map((cue) => ({ ...cue, feature: name })));
  const findImplied = createCueFinder(cues, features);
  // Most runs have no model, and the detectors bring large tables.
  const addCategories = model && (await import("./detected.js")).createCategoryMarker(model, encoder?.encode);
  return async (passages) => {
    const fresh = passages.filter(({ targets }) => !targets) as MarkedPassage[];
    for (const passage of fresh) {
      const named = findNamed(passage.document);
      passage.targets = named.concat(findImplied(passage.document, named));
    }
    await addCategories?.(fresh);
    for (const { targets } of fresh) targets.sort((a, b) => a.from - b.from);
    return passages as MarkedPassage[];
  };
}
