import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { analyzeCommand } from "./commands/analyze.js";
import { detectCommand } from "./commands/detect.js";
import { evaluateCommand } from "./commands/evaluate.js";
import { trainCommand } from "./commands/train.js";
import { workerCommand } from "./commands/worker.js";
import { UsageError } from "./errors.js";
import { printable } from "./output/printable.js";
import { hasDrafts } from "./output/write-file.js";

/** A message may repeat an argument, and a mistyped flag may hold a URL with a password. */
const withoutPasswords = (message: string): string => message.replace(/\/\/\S*@/g, "//***@");

const program = new Command("reviewsift")
  .description("Reads consumer reviews so that you need not read them all.")
  .version(manifest.version)
  .showHelpAfterError("Add --help to see the usage.")
  .configureOutput({ outputError: (message, write) => write(withoutPasswords(message)) })
  .exitOverride();
for (const command of [analyzeCommand, trainCommand, detectCommand, evaluateCommand, workerCommand])
  program.addCommand(command.copyInheritedSettings(program));

// A reader that has seen enough, such as `head`, is no failure, and must not cost the files that were asked for too.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.exit(report(error));
  if (!hasDrafts()) process.exit(0);
});

/** Tells the user what went wrong and gives the exit code: 1 for bad input, 2 for bad usage. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (process.env.REVIEWSIFT_DEBUG) console.error(error);
  const lines = withoutPasswords(error instanceof Error ? error.message : String(error)).split("\n");
  console.error(`reviewsift: ${lines.map(printable).join("\n")}`);
  return error instanceof UsageError ? 2 : 1;
}

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = report(error);
}
