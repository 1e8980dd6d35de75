import { methods } from "@reviewsift/implicit-features";
import { type Command, Option } from "commander";
import { columnOption } from "../input/column-flag.js";
import { wholeNumber } from "./numbers.js";

const methodLines = Object.entries(methods).map(([name, about]) => `  ${name.padEnd(11)}${about}`);

/** Adds the flags that `train` and `evaluate` share, whose parsed values are `TrainingFlags`. */
export function withTrainingFlags(command: Command): Command {
  return command
    .addOption(new Option("--method <name>", "how to learn").choices(Object.keys(methods)).default("stacked"))
    .option("--encoder [name]", "use a pretrained sentence encoder too, by name or folder")
    .option("--seed <n>", "seed the random steps (the default is fixed)", wholeNumber(0))
    .addOption(columnOption())
    .addHelpText("after", `\nMethods:\n${methodLines.join("\n")}`);
}
