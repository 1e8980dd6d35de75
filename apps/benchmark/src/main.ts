import { existsSync, readdirSync } from "node:fs";
import { parse, resolve } from "node:path";
import { Argument, Command } from "commander";
import { writeReport } from "./harness/report.js";
import type { Context, Suite } from "./harness/suite.js";

interface Flags {
  data?: string;
  file?: string;
  out: string;
  quick?: boolean;
  encoder?: string | true;
}

const names = readdirSync(new URL("suites", import.meta.url))
  .map((file) => parse(file).name)
  .filter((name) => !name.includes("."));

async function load(name: string): Promise<Suite> {
  return (await import(`./suites/${name}.js`)).suite;
}

function contextOf({ data, file, quick = false, encoder }: Flags): Context {
  return {
    file: file && resolve(file),
    quick,
    encoder,
    log: (message) => console.error(message),
    data(path) {
      if (data && existsSync(resolve(data, path))) return resolve(data, path);
      throw new Error(`This suite needs ${path}. Pass the folder that holds it as --data DIR.`);
    },
  };
}

async function run(chosen: string[], flags: Flags): Promise<void> {
  if (chosen.length === 0) {
    for (const name of names) console.log(`${name.padEnd(14)}${(await load(name)).about}`);
  }
  for (const name of chosen) {
    const sections = await (await load(name)).run(contextOf(flags));
    console.log(writeReport(flags.out, name, sections));
    if (sections.some(({ failures }) => failures?.length)) process.exitCode = 1;
  }
}

await new Command("npm run bench --")
  .description("Runs benchmark suites by name. With no name, lists them.")
  .addArgument(new Argument("[suites...]").choices(names))
  .option("--data <dir>", "the folder of public data sets")
  .option("--file <file>", "your own review file, for the suites that need no labels")
  .option("--out <dir>", "where to write JSON, Markdown and plots", "benchmark-results")
  .option("--quick", "fewer repetitions and smaller inputs")
  .option("--encoder [name]", "measure with a sentence encoder too")
  .action(run)
  .parseAsync()
  .catch((error: Error) => {
    console.error(process.env.REVIEWSIFT_DEBUG ? error : error.message);
    process.exitCode = 1;
  });
