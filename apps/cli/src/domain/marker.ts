import { type Cue, createCueFinder } from "@reviewsift/implicit-features";
import { createFeatureFinder, type Feature, type Target } from "@reviewsift/nlp-core";
import type { LearnOptions } from "./options.js";
import type { MarkedPassage, Passage } from "./passage.js";

/** A function that finds where passages name or imply the features. Learning and extraction share it. */
export async function createMarker(
  features: Feature[],
  cues: Cue[],
  { model, encoder }: Pick<LearnOptions, "model" | "encoder">,
): Promise<(passages: Passage[]) => Promise<MarkedPassage[]>> {
  const findNamed = createFeatureFinder(features);
  const findImplied = createCueFinder(cues, features);
  // Most runs have no model, and the detectors bring large tables.
  const addCategories = model && (await import("./detected.js")).createCategoryMarker(model, encoder?.encode);
  return async (passages) => {
    const marked = passages.map(({ review, field, document }): MarkedPassage => {
      const named = findNamed(document);
      const targets: Target[] = [...named, ...findImplied(document, named)];
      return { review, field, document, targets };
    });
    await addCategories?.(marked);
    for (const { targets } of marked) targets.sort((a, b) => a.from - b.from);
    return marked;
  };
}
