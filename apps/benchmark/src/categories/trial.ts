import {
  createDetector,
  type Detection,
  type Learner,
  measureCategories,
  type TrainOptions,
  trainModel,
} from "@reviewsift/implicit-features";
import type { Split } from "./data.js";

/** What a method made of some splits. */
export interface Trial {
  /** Micro-F1 in percent, over the tests of all splits. */
  f1: number;
  /** Spent on training, tagging included. */
  seconds: number;
}

/** The learner of one of the product's methods. */
export function learnerOf(options: TrainOptions): Learner {
  return async (examples) => createDetector(await trainModel(examples, options), options);
}

/** Micro-F1 in percent of the names found for the tests of all splits, in order. */
export function f1Of(splits: Split[], found: string[][]): number {
  const gold = splits.flatMap(({ tests }) => tests.map(({ categories }) => categories));
  return 100 * measureCategories(gold, found).overall.f1;
}

/** Trains and tests a learner on each split. */
export async function tryLearner(learn: Learner, splits: Split[]): Promise<Trial & { found: Detection[][] }> {
  const found: Detection[][] = [];
  let seconds = 0;
  for (const { training, tests } of splits) {
    const start = performance.now();
    const detect = await learn(training);
    seconds += (performance.now() - start) / 1000;
    found.push(...(await detect(tests.map(({ text }) => text))));
  }
  return {
    f1: f1Of(
      splits,
      found.map((detections) => detections.map(({ name }) => name)),
    ),
    seconds,
    found,
  };
}

/** A line for each figure that is under its floor. */
export function underFloors(figures: Record<string, number>, floors: Record<string, number>): string[] {
  return Object.entries(floors)
    .filter(([name, floor]) => figures[name] < floor)
    .map(([name, floor]) => `${name} is ${figures[name].toFixed(1)}, under ${floor}`);
}
