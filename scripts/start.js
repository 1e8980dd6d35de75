// `npm start` analyses the bundled example; `npm start -- ARGUMENTS` runs the command line with them.
import { fileURLToPath } from "node:url";

// npm moves to the project's root, but the user's paths are relative to where they typed the command.
process.chdir(process.env.INIT_CWD ?? ".");
if (process.argv.length === 2) {
  process.argv.push("analyze", fileURLToPath(new URL("../apps/cli/examples/vacuum.csv", import.meta.url)));
}
await import("../apps/cli/dist/main.js");
