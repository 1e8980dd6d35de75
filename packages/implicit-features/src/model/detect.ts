import type { Detector, Encoder } from "../detector.js";
import { fixable } from "../errors.js";
import { createCooccurrenceDetector } from "../paper/detect.js";
import { createStackedDetector } from "../stacked/detect.js";
import { checkSentences, documentOf } from "./example.js";
import { formatVersion } from "./head.js";
import type { Model } from "./model.js";

/**
 * The detector of a model from `trainModel` or `parseModel`. A model that was trained with an encoder needs the
 * same one, and refuses any other at its first use. Other models ignore `encoder`.
 */
export function createDetector(model: Model, { encoder }: { encoder?: Encoder } = {}): Detector {
  if (model?.formatVersion !== formatVersion) {
    throw fixable("bad-model", "This is not a model. Pass `await trainModel(examples)` or `parseModel(json)`.");
  }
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
    checkSentences(sentences);
    const found = await detect(sentences.map(documentOf));
    return found.map((detections) => detections.sort((a, b) => b.score - a.score));
  };
}
