import { Command } from "commander";
import type { TrainFlags } from "./train-run.js";
import { withTrainingFlags } from "./training-flags.js";

const examples = `
Examples:
  reviewsift train labelled.csv -o model.json
  reviewsift train tickets.xlsx --column category=Topics --encoder -o model.json`;

const command = new Command("train")
  .description("Learn to detect categories from labelled sentences, and save the model.")
  .argument("<file...>", 'SemEval XML, or tables with "text" and "categories"; "-" reads standard input')
  .requiredOption("-o, --output <model>", "where to write the model");

/** `reviewsift train`. */
export const trainCommand: Command = withTrainingFlags(command)
  .addHelpText("after", examples)
  .action(async (files: string[], flags: TrainFlags) => (await import("./train-run.js")).runTrain(files, flags));
