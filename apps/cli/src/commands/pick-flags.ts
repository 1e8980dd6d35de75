import { strategyNames } from "@reviewsift/selection";
import { InvalidArgumentError, Option } from "commander";
import { wholeNumber } from "./numbers.js";

function fraction(text: string): number {
  if (text.trim() !== "" && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError("Give a number from 0 to 1.");
}

function collect(id: string, earlier: string[] = []): string[] {
  return [...earlier, id];
}

/** The flags that say what to select. Their parsed values are `PickOptions`. */
export function pickOptions(): Option[] {
  return [
    new Option("-k <n>", "how many reviews to pick for each product (default: 5)").argParser(wholeNumber(1)),
    new Option("--max-words <n>", "the most words that the picks may have together").argParser(wholeNumber(1)),
    new Option("--strategy <name>", "how to pick (default: balanced, or sadrs with --paper)").choices(strategyNames),
    new Option("--pin <id>", "always pick this review; repeat for more").argParser(collect),
    new Option("--exclude <id>", "never pick this review; repeat for more").argParser(collect),
    new Option("--min-quality <0-1>", "pick no review of a lower quality").argParser(fraction),
    new Option("--focus <feature>", "pick for this feature and those under it"),
    new Option("--only <side>", "pick for one side").choices(["praise", "complaints"]),
  ];
}
