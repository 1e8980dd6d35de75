import type { Encoder } from "../detector.js";
import { fixable } from "../errors.js";
import { defaultSeed } from "../evaluation/folds.js";
import { trainCooccurrence } from "../paper/train.js";
import { trainStacked } from "../stacked/train.js";
import { checkLearnable, type Example, trainingSetOf } from "./example.js";
import { type Method, methods } from "./methods.js";
import type { Model } from "./model.js";

/** Options of `trainModel`. */
export interface TrainOptions {
  /** Default `stacked`. */
  method?: Method;
  /** More evidence for the `stacked` method. The model then needs the same encoder to detect. */
  encoder?: Encoder;
  /** The name by which the model records its encoder. Default `custom`. */
  encoderName?: string;
  /** Seeds the order in which examples are visited. The default is fixed. */
  seed?: number;
  /** Called with the part of the work that is done, from 0 to 1. */
  onProgress?: (fraction: number) => void;
  signal?: AbortSignal;
}

/** Sentences times categories. Training holds a few hundred bytes for each pair, and must fit in memory. */
const mostPairs = 3_000_000;

function checkSize(examples: Example[]): void {
  const { size } = new Set(examples.flatMap(({ categories }) => categories));
  if (examples.length * size <= mostPairs) return;
  throw fixable(
    "too-large",
    `${examples.length} sentences with ${size} categories are too many: their product may be up to ${mostPairs}. ` +
      "Check that the labels are the right ones, or train on a sample, or on some of the categories at a time.",
  );
}

/** Learns to detect every category that the examples have. The same examples and options give the same model. */
export async function trainModel(examples: Example[], options: TrainOptions = {}): Promise<Model> {
  const { method = "stacked", encoder, encoderName = "custom", seed = defaultSeed, onProgress, signal } = options;
  if (!Object.hasOwn(methods, method)) {
    throw fixable("unknown-method", `There is no method "${method}". Choose from ${Object.keys(methods).join(", ")}.`);
  }
  if (encoder && method !== "stacked") {
    throw fixable("unused-encoder", `The ${method} method uses no encoder. Leave it out, or use the stacked method.`);
  }
  if (!Number.isSafeInteger(seed)) throw fixable("bad-seed", `The seed is ${seed}. Give a whole number.`);
  checkLearnable(examples);
  checkSize(examples);

  async function reach(fraction: number): Promise<void> {
    onProgress?.(fraction);
    // A bar is only drawn, and a signal only aborted, while the event loop turns.
    if (signal || onProgress) await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
  }

  await reach(0);
  const set = trainingSetOf(examples);
  const model =
    method === "stacked"
      ? await trainStacked(set, { encoder, encoderName, seed, reach })
      : trainCooccurrence(set, method);
  await reach(1);
  return model;
}
