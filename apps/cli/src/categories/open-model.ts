import { createDetector, type Detector, type Model } from "@reviewsift/implicit-features";
import { type EncoderOptions, type LoadedEncoder, loadEncoder } from "../encoder/load.js";
import { InputError, UsageError } from "../errors.js";
import { readModel } from "./read-model.js";

/**
 * Loads the encoder that a model was trained with: from where the model says, or from where `--encoder NAME` says
 * that it is now. Any other encoder is refused here, before there is work to lose.
 */
export async function loadEncoderOf(
  model: Model,
  choice: string | true | undefined,
  options?: EncoderOptions,
): Promise<LoadedEncoder | undefined> {
  if (model.encoder === undefined) return undefined;
  const encoder = await loadEncoder(typeof choice === "string" ? choice : model.encoder, options);
  try {
    await createDetector(model, { encoder: encoder.encode })([]);
  } catch (cause) {
    if ((cause as InputError).code !== "wrong-encoder") throw cause;
    const retrain = `reviewsift train FILE -o MODEL --encoder ${encoder.name}`;
    const message =
      encoder.name === model.encoder
        ? `The encoder ${encoder.name} has changed since the model was trained. Train it again: ${retrain}`
        : `The model was trained with another encoder than ${encoder.name}. Run it with: --encoder ${model.encoder}`;
    throw new InputError("wrong-encoder", message, { cause });
  }
  return encoder;
}

/** The detector of a saved model, with its categories. */
export async function openModel(path: string, choice?: string | true): Promise<{ names: string[]; detect: Detector }> {
  const model = readModel(path);
  if (choice && model.encoder === undefined) {
    throw new UsageError(
      "unused-encoder",
      `${path} was trained without an encoder. Leave out --encoder, or run: reviewsift train FILE -o MODEL --encoder`,
    );
  }
  const encoder = await loadEncoderOf(model, choice);
  return { names: model.categories, detect: createDetector(model, { encoder: encoder?.encode }) };
}
