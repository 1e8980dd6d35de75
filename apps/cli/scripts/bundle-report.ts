// Bundles the report's browser app and styles into one module, so that the CLI reads no asset from disk.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import license, { type Dependency } from "rollup-plugin-license";
import { Rolldown } from "tsdown";

const app = join(import.meta.dirname, "../src/output/html/app");
const generated = join(import.meta.dirname, "../src/generated");

let bundled: Dependency[] = [];
const { output } = await Rolldown.build({
  input: join(app, "main.tsx"),
  platform: "browser",
  plugins: [
    license({
      thirdParty: (dependencies) => {
        bundled = dependencies;
      },
    }),
  ],
  write: false,
  output: { format: "iife", minify: true },
});
// Every report is a copy of these packages, and their licences ask to go with each copy.
const credits = bundled.map(({ name, licenseText }) => {
  if (!licenseText) throw new Error(`${name} has no licence text to ship.`);
  return `/*! ${name}\n\n${licenseText.trim()}\n*/\n`;
});
const script = credits.sort().join("") + output[0].code;
if (/<\/script|<!--/i.test(script)) throw new Error("The report's script would end its own element.");

const sheets = readdirSync(join(app, "styles")).sort();
const style = sheets.map((name) => readFileSync(join(app, "styles", name), "utf8")).join("");

mkdirSync(generated, { recursive: true });
writeFileSync(
  join(generated, "report-app.ts"),
  `export const script: string = ${JSON.stringify(script)};\nexport const style: string = ${JSON.stringify(style)};\n`,
);
