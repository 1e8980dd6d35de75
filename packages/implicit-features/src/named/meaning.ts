import { linkedSenses, type Sense } from "@reviewsift/nlp-core/knowledge";
import type { SenseLookup } from "./sense-weights.js";

// Kinds of a concrete thing stay that thing however deep they lie ("ravioli" is food). Kinds of an abstraction
// soon drift: two steps below "location" are "top" and "line".
const CONCRETE = new Set(["food", "artifact", "animal", "plant", "substance", "body", "person"]);
const KEPT_PER_STEP = { concrete: 0.98, abstract: 0.6, sideways: 0.8 };
const LEAST_WEIGHT = 0.3;

/** The senses that a user most likely means by a word: the top one fully, the others by their share of it. */
function intendedSenses(word: string, lookUp: SenseLookup): Sense[] {
  const nouns = lookUp(word, "NOUN");
  const found = nouns.length > 0 ? nouns : lookUp(word);
  const top = Math.max(...found.map(({ share }) => share));
  return found.map((sense) => ({ ...sense, share: sense.className === word ? 1 : sense.share / top }));
}

/** How surely each dictionary sense belongs to the meaning of some words: their own, their kinds and their forms. */
export function spreadMeaning(words: string[], lookUp: SenseLookup): Map<number, number> {
  const weights = new Map<number, number>();
  function raise(id: number, weight: number): boolean {
    if (weight < LEAST_WEIGHT || weight <= (weights.get(id) ?? 0)) return false;
    weights.set(id, weight);
    return true;
  }
  function descend(id: number, weight: number, kept: number): void {
    if (!raise(id, weight)) return;
    for (const kind of linkedSenses(id, ["hyponym", "similar"])) descend(kind, weight * kept, kept);
  }
  for (const { id, className, share } of words.flatMap((word) => intendedSenses(word, lookUp))) {
    descend(id, share, CONCRETE.has(className) ? KEPT_PER_STEP.concrete : KEPT_PER_STEP.abstract);
    for (const form of linkedSenses(id, ["derived", "attribute", "part"])) {
      descend(form, share * KEPT_PER_STEP.sideways, KEPT_PER_STEP.abstract);
    }
  }
  return weights;
}
