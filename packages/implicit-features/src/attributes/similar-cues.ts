import { entriesOf } from "@reviewsift/nlp-core";
import type { Encoder } from "../detector.js";
import { encodeAll } from "../stacked/encoding.js";
import { type CueExample, judgements } from "./adjectives.js";
import { bareWords, type Cue } from "./cue.js";
import { otherAdjectives } from "./data/grammar.js";
import { generalCues } from "./knowledge.js";

// Chosen by reading what all-MiniLM-L6-v2 proposes for reviews of five kinds of product.
/** An adjective is compared with this many of each attribute's nearest cues. */
const NEIGHBOURS = 3;
const LEAST_SIMILARITY = 0.6;
/** How far the nearest attribute must be ahead of the next. */
const LEAST_LEAD = 0.15;

/** The vectors of each attribute's one-word cues. Those under `undefined` are of adjectives that imply none. */
type Landmarks = Map<string | undefined, Float32Array[]>;

async function encodeAdjectives(words: string[], encoder: Encoder): Promise<Float32Array[]> {
  const texts = words.map((word) => `It is ${word}.`);
  const vectors = await encodeAll(encoder, texts);
  return texts.flatMap((text) => vectors.get(text) ?? []);
}

// A catalogue learns cues once for each of its categories, all with one encoder.
const landmarksByEncoder = new WeakMap<Encoder, Landmarks>();

async function encodeLandmarks(encoder: Encoder): Promise<Landmarks> {
  const words = [
    ...generalCues().filter(({ phrase }) => /^[a-z-]+$/.test(phrase)),
    ...entriesOf(otherAdjectives).map((phrase) => ({ phrase, feature: undefined })),
  ];
  const vectors = await encodeAdjectives(
    words.map(({ phrase }) => phrase),
    encoder,
  );
  const landmarks: Landmarks = new Map();
  for (const [i, { feature }] of words.entries())
    landmarks.set(feature, [...(landmarks.get(feature) ?? []), vectors[i]]);
  return landmarks;
}

function similarityTo(vector: Float32Array, others: Float32Array[]): number {
  const similarities = others.map((other) => other.reduce((sum, value, i) => sum + value * vector[i], 0));
  return (
    similarities
      .sort((a, b) => b - a)
      .slice(0, NEIGHBOURS)
      .reduce((a, b) => a + b) / NEIGHBOURS
  );
}

/**
 * Further cues, besides the `known` ones: the reviews' adjectives that an encoder puts close to the cues of one
 * attribute. It catches rare words and misspellings ("busted", "indestructable").
 */
export async function learnSimilarCues(examples: CueExample[], known: Cue[], encoder: Encoder): Promise<Cue[]> {
  const taken = new Set([...known, ...generalCues()].map(bareWords).concat(entriesOf(otherAdjectives)));
  const adjectives = new Set(Array.from(judgements(examples), ({ adjective }) => adjective));
  const candidates = [...adjectives].filter((phrase) => !taken.has(bareWords({ phrase })));
  if (candidates.length === 0) return [];
  const landmarks = landmarksByEncoder.get(encoder) ?? (await encodeLandmarks(encoder));
  landmarksByEncoder.set(encoder, landmarks);

  const vectors = await encodeAdjectives(candidates, encoder);
  return candidates.flatMap((phrase, i): Cue[] => {
    const [{ feature, similarity }, next] = [...landmarks]
      .map(([feature, others]) => ({ feature, similarity: similarityTo(vectors[i], others) }))
      .sort((a, b) => b.similarity - a.similarity);
    if (!feature || similarity < LEAST_SIMILARITY || similarity - next.similarity < LEAST_LEAD) return [];
    return [{ phrase, feature, confidence: Math.floor(100 * similarity) / 100, context: "stated" }];
  });
}
