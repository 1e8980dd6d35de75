import type { NamedCategory } from "@reviewsift/implicit-features";
import { Command, InvalidArgumentError, Option } from "commander";
import { columnOption } from "../input/column-flag.js";
import type { DetectFlags } from "./detect-run.js";

const examples = `
Examples:
  reviewsift detect reviews.csv --categories food,service,price,ambience
  reviewsift detect reviews.csv --categories "delivery=courier/on time,fit" --json
  reviewsift detect reviews.csv --model model.json`;

/** Reads `NAME,NAME=SEED/SEED`, which needs no quoting in a shell, and adds it to the categories so far. */
function addCategories(list: string, earlier: NamedCategory[] = []): NamedCategory[] {
  const categories = [...earlier];
  for (const entry of list.split(",")) {
    const [name, seeds = "", ...surplus] = entry.split("=").map((part) => part.trim());
    if (!name || surplus.length > 0) throw new InvalidArgumentError("Write NAME,NAME or, with seeds, NAME=WORD/WORD.");
    if (categories.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
      throw new InvalidArgumentError(`"${name}" is named twice.`);
    }
    categories.push({ name, seeds: seeds.split("/").flatMap((seed) => seed.trim() || []) });
  }
  return categories;
}

/** `reviewsift detect`. */
export const detectCommand: Command = new Command("detect")
  .description("Give each sentence its categories, from a trained model or from their names alone.")
  .argument("<file...>", 'files of reviews or sentences; "-" reads standard input')
  .option("--model <file>", "use a model made by train")
  .addOption(
    new Option("--categories <list>", "learn these with no labels: NAME,NAME or, with seed words, NAME=WORD/WORD")
      .argParser(addCategories)
      .conflicts("model"),
  )
  .option("--encoder [name]", "use a pretrained sentence encoder, by name or folder; a model loads its own")
  .addOption(columnOption())
  .option("--json", "print a line of JSON for each sentence")
  .addHelpText("after", examples)
  .action(async (files: string[], flags: DetectFlags) => (await import("./detect-run.js")).runDetect(files, flags));
