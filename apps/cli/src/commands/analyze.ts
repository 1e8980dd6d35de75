import { Command, Option } from "commander";
import { columnOption } from "../input/column-flag.js";
import type { AnalyzeFlags } from "./analyze-run.js";
import { wholeNumber } from "./numbers.js";
import { pickOptions } from "./pick-flags.js";

const examples = `
Examples:
  reviewsift analyze reviews.csv
  reviewsift analyze export.xlsx --product B0123 -k 3 --html report.html
  reviewsift analyze june.csv --domain kettles.json --json > june.json`;

const command = new Command("analyze")
  .description("Find the features that customers discuss, how they feel, and the few reviews that say it all.")
  .argument("<file...>", 'review files: CSV, TSV, JSON, xlsx, Parquet, XML or text; "-" reads standard input')
  .optionsGroup("Input:")
  .addOption(columnOption())
  .option("--product <id>", "analyse this product alone")
  .optionsGroup("Picks:");
for (const option of pickOptions()) command.addOption(option);

/** `reviewsift analyze`. */
export const analyzeCommand: Command = command
  .optionsGroup("Output:")
  .option("--json", "print the whole result as JSON")
  .addOption(new Option("--jsonl", "print it as JSON Lines, a product a line").conflicts("json"))
  .option("--details", "with --json or --jsonl, add every review with its mentions")
  .option("--html <file>", "write a report that opens offline")
  .option("--csv <dir>", "write features, mentions and picks as tables")
  .optionsGroup("Learning:")
  .option("--domain <file>", "apply saved domains in place of learning")
  .option("--save-domain <file>", "write what was learned, to edit and reuse")
  .option("--model <file>", "add the categories of a model made by train")
  .option("--encoder [name]", "use a pretrained sentence encoder, by name or folder")
  .addOption(new Option("--topic-engine <name>", "what fits the topics").choices(["builtin", "lda"]))
  .addOption(new Option("--vector-engine <name>", "what trains the word vectors").choices(["builtin", "word2vec"]))
  .addOption(new Option("--paper", "follow the published methods at every stage").conflicts("encoder"))
  .option("--seed <n>", "seed the random steps (the default is fixed)", wholeNumber(0))
  .optionsGroup("Running:")
  .option("--threads <n>", "use at most this many threads (default: one per core, up to 8)", wholeNumber(1))
  .option("--queue <redis-url>", "share the work among `reviewsift worker` processes")
  .addHelpText("after", examples)
  .action(async (files: string[], flags: AnalyzeFlags) => (await import("./analyze-run.js")).runAnalyze(files, flags));
