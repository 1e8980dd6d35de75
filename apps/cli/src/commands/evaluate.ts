import { Command, Option } from "commander";
import type { EvaluateFlags } from "./evaluate-run.js";
import { wholeNumber } from "./numbers.js";
import { withTrainingFlags } from "./training-flags.js";

const examples = `
Examples:
  reviewsift evaluate labelled.csv --folds 5
  reviewsift evaluate train.xml --test test.xml --method paper
  reviewsift evaluate labelled-in-june.csv --model model.json`;

const command = new Command("evaluate")
  .description("Measure precision, recall and F1 by category on labelled sentences.")
  .argument("<file>", 'SemEval XML, or a table with "text" and "categories"; "-" reads standard input')
  .addOption(new Option("--folds <n>", "cross-validate in this many parts").argParser(wholeNumber(2)).default(10))
  .addOption(new Option("--test <file>", "train on the first file and test on this one").conflicts("folds"))
  .addOption(new Option("--model <file>", "test a saved model").conflicts(["folds", "test", "method", "seed"]))
  .option("--json", "print the figures as JSON, from 0 to 1");

/** `reviewsift evaluate`. */
export const evaluateCommand: Command = withTrainingFlags(command)
  .addHelpText("after", examples)
  .action(async (file: string, flags: EvaluateFlags) => (await import("./evaluate-run.js")).runEvaluate(file, flags));
