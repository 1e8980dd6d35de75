import type { Document } from "@reviewsift/nlp-core";

/** A word that spoke for a category, and its place in the sentence's text. */
export interface Evidence {
  word: string;
  start: number;
  end: number;
}

/** A category found in a sentence. */
export interface Detection {
  name: string;
  /** From 0 to 1; higher is surer. */
  score: number;
  /** The words behind the decision, strongest first. */
  evidence: Evidence[];
}

/** Gives each sentence its categories, best first, and none where there is no evidence. */
export type Detector = (sentences: (string | Document)[]) => Promise<Detection[][]>;

/** A pretrained sentence encoder: a unit vector for each text, in the same order. */
export type Encoder = (texts: string[]) => Promise<Float32Array[]>;
