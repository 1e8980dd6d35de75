import { type Model, parseModel } from "@reviewsift/implicit-features";
import { readSaved } from "../input/saved.js";

const maker = "reviewsift train FILE -o MODEL";

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new SyntaxError(`This is not a model, or it was cut short. Make one with ${maker}.`, { cause });
  }
}

/** Reads a model that `train` wrote. */
export function readModel(path: string): Model {
  return readSaved(path, { code: "bad-model", maker, parse: (text) => parseModel(parseJson(text)) });
}
