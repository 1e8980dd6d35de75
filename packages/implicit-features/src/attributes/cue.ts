import type { Polarity } from "@reviewsift/nlp-core";
import { fixable } from "../errors.js";

/**
 * What must hold for an ambiguous word to imply its feature.
 *
 * - `object`: it describes a physical thing ("a big case", but not "a big problem").
 * - `stated`: as `object`, and it is stated or graded, not just a label ("it is light", but not "a light switch").
 * - `visible`: it is not said of a person, a sound or anything else that is no sight of the product.
 * - `unnamed`: it describes nothing named, or only the product ("it was delicious").
 */
export type CueContext = (typeof contexts)[number];

const contexts = ["object", "stated", "visible", "unnamed"] as const;

/** Words that imply a feature without naming it. */
export interface Cue {
  /** Lower-case words, each matching a spelling or a lemma. "*" is a gap of up to three words; "fit/VERB" needs that tag. */
  phrase: string;
  feature: string;
  /** The sign that the words have by themselves, before negation, "too" and the like. */
  polarity?: Polarity;
  /** Above 0 and up to 1. */
  confidence: number;
  /** Without one, the words imply the feature wherever they are not said of the writer's body. */
  context?: CueContext;
}

/** Comma-separated phrases by their sign. Those under `either` take their sign from the sentence. */
export type SignedPhrases = Partial<Record<"positive" | "negative" | "either", string>>;

/** General knowledge of an attribute: the nouns that name it, and the phrases that imply it, by the context they need. */
export interface AttributeKnowledge extends Partial<Record<CueContext | "anywhere", SignedPhrases>> {
  name: string;
  aliases: string[];
}

/** General knowledge of a field in which some words have a meaning of their own. */
export interface TopicKnowledge extends SignedPhrases {
  /** Comma-separated nouns that show a text to be of this field. */
  signs: string;
  /** The feature that the phrases imply there: the first of these that the text discusses, or else none. */
  features: string[];
}

/** A cue's words without hyphens or a tag. Two cues with the same would compete for the same tokens. */
export function bareWords({ phrase }: Pick<Cue, "phrase">): string {
  return phrase.replace(/-|\/[A-Z]+$/g, "");
}

/** Throws unless a cue can be used. */
export function checkCue(cue: Cue): void {
  const hasWords = [cue?.phrase, cue?.feature].every((text) => typeof text === "string" && text.trim() !== "");
  if (hasWords && cue.confidence > 0 && cue.confidence <= 1 && (!cue.context || contexts.includes(cue.context))) return;
  const needs = `a phrase, a feature, a confidence above 0 and up to 1, and no context but ${contexts.join(", ")}`;
  throw fixable("invalid-cue", `Cannot use the cue ${JSON.stringify(cue)}. Give it ${needs}.`);
}
