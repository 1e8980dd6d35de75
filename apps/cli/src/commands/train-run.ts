import { type Example, trainModel } from "@reviewsift/implicit-features";
import { readExamples, type TrainingFlags, trainOptionsOf } from "../categories/training.js";
import { counted, figure } from "../output/figures.js";
import { printable } from "../output/printable.js";
import { createProgressBar } from "../output/progress.js";
import { createWholeFile, refuseOverwrite } from "../output/write-file.js";

/** The parsed flags of `train`. */
export interface TrainFlags extends TrainingFlags {
  output: string;
}

const listedCategories = 12;

/** The commonest categories with their numbers of sentences, so that a wrong label column shows at once. */
function describeLabels(examples: Example[]): string {
  const counts = new Map<string, number>();
  for (const name of examples.flatMap(({ categories }) => categories)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const listed = [...counts].sort((a, b) => b[1] - a[1]).slice(0, listedCategories);
  const rest = counts.size > listed.length ? ` and ${figure(counts.size - listed.length)} more` : "";
  return listed.map(([name, count]) => `${name} (${figure(count)})`).join(", ") + rest;
}

/** Reads, trains and saves, as the flags say. */
export async function runTrain(files: string[], flags: TrainFlags): Promise<void> {
  refuseOverwrite([flags.output], files);
  // Opened first, so that a place that cannot be written shows before the wait.
  const file = createWholeFile(flags.output);
  const examples = await readExamples(files, flags.column);
  const options = await trainOptionsOf(flags);
  console.error(printable(`Learning from ${counted(examples.length, "sentence")}: ${describeLabels(examples)}.`));

  const progress = createProgressBar(process.stderr);
  const onProgress = (fraction: number): void => progress.show("training", fraction);
  const model = await trainModel(examples, { ...options, onProgress }).finally(progress.clear);
  file.write(`${JSON.stringify(model)}\n`);
  file.commit();
  console.error(printable(`Wrote ${flags.output}. Use it with: reviewsift detect FILE --model ${flags.output}`));
}
