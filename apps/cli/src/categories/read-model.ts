import { readFileSync } from "node:fs";
import { type Model, parseModel } from "@reviewsift/implicit-features";
import { InputError } from "../errors.js";

/** Reads a model that `train` wrote. */
export function readModel(path: string): Model {
  try {
    return parseModel(JSON.parse(new TextDecoder().decode(readFileSync(path))));
  } catch (cause) {
    const { code = "bad-model", message, syscall } = cause as NodeJS.ErrnoException;
    const remake = "Make a model with: reviewsift train FILE -o MODEL";
    if (syscall) throw new InputError("cannot-read", `Cannot read ${path} (${message}). ${remake}`, { cause });
    const problem = cause instanceof SyntaxError ? `This is not a model, or it was cut short. ${remake}` : message;
    throw new InputError(code, `${path}: ${problem}`, { cause });
  }
}
