import {
  createDetector,
  crossValidate,
  type Evaluation,
  evaluateDetector,
  type Learner,
  trainModel,
} from "@reviewsift/implicit-features";
import { openModel } from "../categories/open-model.js";
import { readExamples, type TrainingFlags, trainOptionsOf } from "../categories/training.js";
import { evaluationLines } from "../categories/view.js";
import { counted } from "../output/figures.js";
import { printable } from "../output/printable.js";
import { createProgressBar, type ProgressBar } from "../output/progress.js";
import { screenOf } from "../output/terminal/screen.js";

/** The parsed flags of `evaluate`. */
export interface EvaluateFlags extends TrainingFlags {
  folds: number;
  test?: string;
  model?: string;
  json?: boolean;
}

/** Trains as the flags say, with one bar over all the `rounds` in which it will be called. */
async function createLearner(flags: TrainingFlags, rounds: number, progress: ProgressBar): Promise<Learner> {
  const options = await trainOptionsOf(flags);
  let done = 0;
  const onProgress = (fraction: number): void => progress.show("training", (done + fraction) / rounds);
  return async (examples) => {
    const model = await trainModel(examples, { ...options, onProgress });
    done++;
    return createDetector(model, options);
  };
}

/** The figures, and a line that says how they were taken. */
async function measure(file: string, flags: EvaluateFlags, progress: ProgressBar): Promise<[Evaluation, string]> {
  if (flags.model !== undefined) {
    const { names, detect } = await openModel(flags.model, flags.encoder);
    const tests = await readExamples([file], flags.column, names);
    return [await evaluateDetector(detect, tests), `${flags.model}, tested on ${counted(tests.length, "sentence")}`];
  }
  const examples = await readExamples([file], flags.column);
  const size = counted(examples.length, "sentence");
  const method = `The ${flags.method} method${flags.encoder ? " with an encoder" : ""}`;
  if (flags.test !== undefined) {
    const names = examples.flatMap(({ categories }) => categories);
    const tests = await readExamples([flags.test], flags.column, names);
    const learn = await createLearner(flags, 1, progress);
    const title = `${method}, trained on ${size} and tested on ${counted(tests.length, "sentence")}`;
    return [await evaluateDetector(await learn(examples), tests), title];
  }
  const learn = await createLearner(flags, flags.folds, progress);
  return [await crossValidate(learn, examples, flags), `${method}, in ${flags.folds} folds of ${size}`];
}

/** Measures a method or a saved model, and prints the figures. */
export async function runEvaluate(file: string, flags: EvaluateFlags): Promise<void> {
  const progress = createProgressBar(process.stderr);
  const [evaluation, title] = await measure(file, flags, progress).finally(progress.clear);
  const screen = screenOf(process.stdout);
  const lines = [screen.bold(printable(title)), "", ...evaluationLines(screen, evaluation)];
  console.log(flags.json ? JSON.stringify(evaluation) : lines.join("\n"));
}
