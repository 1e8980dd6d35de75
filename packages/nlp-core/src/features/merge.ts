import type { Encoder } from "../opinions/surroundings.js";
import type { Feature } from "./feature.js";

/** From reading all-MiniLM-L6-v2's nearest pairs for six kinds of product: below this, most are only related. */
const MIN_SIMILARITY = 0.87;

/**
 * Makes each feature an alias of the first earlier one whose name a sentence encoder finds nearly the same, as it does
 * "breakfast buffet" and "buffet breakfast". Features named in `known` are never merged away, and a product is never
 * merged with a part.
 */
export async function mergeSynonyms(features: Feature[], encode: Encoder, known: Feature[] = []): Promise<Feature[]> {
  const fixed = new Set(known.map(({ name }) => name));
  const vectors = await encode(features.map(({ name }) => name));
  const kept: { feature: Feature; vector: Float32Array }[] = [];
  for (const [index, feature] of features.entries()) {
    const vector = vectors[index];
    const same = kept.find(
      (other) => !other.feature.product === !feature.product && cosine(other.vector, vector) >= MIN_SIMILARITY,
    );
    if (same && !fixed.has(feature.name)) same.feature.aliases.push(feature.name, ...feature.aliases);
    else kept.push({ feature: { ...feature, aliases: [...feature.aliases] }, vector });
  }
  return kept.map(({ feature }) => feature);
}

function cosine(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}
