import { z } from "zod";
import { fixable } from "../errors.js";
import { formatVersion } from "./head.js";
import type { Model } from "./model.js";
import { modelSchema } from "./schema.js";

/** Checks the parsed JSON of a saved model. An error names the place and what to do. */
export function parseModel(json: unknown): Model {
  const version = (json as { formatVersion?: unknown } | null | undefined)?.formatVersion;
  if (typeof version === "number" && version > formatVersion) {
    throw fixable(
      "newer-model",
      `This model has format ${version}, and this version reads up to ${formatVersion}. Upgrade reviewsift, or train the model again.`,
    );
  }
  const { data, error } = modelSchema.safeParse(json);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  const place = z.core.toDotPath(path) || "the top level";
  throw fixable("bad-model", `This is not a model, or it is damaged (at ${place}: ${message}). Train it again.`);
}
