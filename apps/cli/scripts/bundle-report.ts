// Bundles the report's browser app and styles into one module, so that the CLI reads no asset from disk.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Rolldown } from "tsdown";

const app = join(import.meta.dirname, "../src/output/html/app");
const generated = join(import.meta.dirname, "../src/generated");

const { output } = await Rolldown.build({
  input: join(app, "main.tsx"),
  platform: "browser",
  write: false,
  output: { format: "iife", minify: true },
});
const credits = "/*! Includes Preact (MIT, Jason Miller) and D3 (ISC, Mike Bostock). */\n";
const script = credits + output[0].code;
if (/<\/script|<!--/i.test(script)) throw new Error("The report's script would end its own element.");

const sheets = readdirSync(join(app, "styles")).sort();
const style = sheets.map((name) => readFileSync(join(app, "styles", name), "utf8")).join("");

mkdirSync(generated, { recursive: true });
writeFileSync(
  join(generated, "report-app.ts"),
  `export const script: string = ${JSON.stringify(script)};\nexport const style: string = ${JSON.stringify(style)};\n`,
);
