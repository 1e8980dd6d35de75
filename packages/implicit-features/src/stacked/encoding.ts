import type { Encoder } from "../detector.js";
import { fixable } from "../errors.js";
import type { StackedModel } from "./model.js";

/** Saved models hold this text's vector, so it never changes. */
export const probeText = "The parcel came late, but the kettle boils fast and was worth the money.";
/** Another processor or number format stays above this cosine with the probe; another model falls far below. */
const leastLikeness = 0.98;

/** Runs an encoder once on each distinct text, and refuses anything but one finite vector for each. */
export async function encodeAll(encoder: Encoder, texts: string[]): Promise<Map<string, Float32Array>> {
  if (typeof encoder !== "function") {
    throw fixable("bad-encoder", "An encoder is a function from texts to vectors, such as `encode` of `loadEncoder`.");
  }
  const distinct = [...new Set(texts)];
  const vectors = distinct.length === 0 ? [] : await encoder(distinct);
  const isSound = (vector: Float32Array): boolean =>
    vector?.length > 0 && vector.length === vectors[0].length && vector.every(Number.isFinite);
  if (vectors?.length !== distinct.length || !vectors.every(isSound)) {
    throw fixable(
      "bad-encoder",
      "The encoder must give one vector of finite numbers for each text, all of one length.",
    );
  }
  // Scaled here too, because a hosted encoder may not give unit vectors.
  return new Map(
    distinct.map((text, at) => {
      const length = Math.hypot(...vectors[at]) || 1;
      return [text, vectors[at].map((value) => value / length)];
    }),
  );
}

/** Throws unless the encoder gives the vectors that the model was trained on. */
export async function checkEncoder(
  encoder: Encoder,
  { encoder: name, encoderProbe = [] }: StackedModel,
): Promise<void> {
  const [vector] = (await encodeAll(encoder, [probeText])).values();
  const likeness = encoderProbe.reduce((sum, value, at) => sum + value * vector[at], 0);
  if (vector.length === encoderProbe.length && likeness >= leastLikeness) return;
  throw fixable(
    "wrong-encoder",
    `This model was trained with another encoder, ${name}. Use that one, or train it again.`,
  );
}
