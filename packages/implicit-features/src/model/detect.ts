import type { Detector, Encoder } from "../detector.js";
import { fixable } from "../errors.js";
import { createCooccurrenceDetector } from "../paper/detect.js";
import { createStackedDetector } from "../stacked/detect.js";
import { documentOf } from "./example.js";
import type { Model } from "./model.js";

/**
 * The detector of a model from `trainModel` or `parseModel`. A model that was trained with an encoder needs the
 * same one, and refuses any other at its first use. Other models ignore `encoder`.
 */
export function createDetector(model: Model, { encoder }: { encoder?: Encoder } = {}): Detector {
  if (model.encoder !== undefined && !encoder) {
    throw fixable(
      "encoder-needed",
      `This model was trained with the encoder ${model.encoder}. Pass it as \`encoder\`.`,
    );
  }
  const detect =
    model.method === "stacked"
      ? createStackedDetector(model, model.encoder === undefined ? undefined : encoder)
      : createCooccurrenceDetector(model);

  return async (sentences) => {
    if (!Array.isArray(sentences) || sentences.some((one) => typeof one !== "string" && !one?.tokens)) {
      throw fixable("bad-sentences", "A detector takes a list of strings or documents. Put a single one in a list.");
    }
    const found = await detect(sentences.map(documentOf));
    return found.map((detections) => detections.sort((a, b) => b.score - a.score));
  };
}
