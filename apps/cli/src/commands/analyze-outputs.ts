import { dirname, resolve, sep } from "node:path";
import type { Analysis } from "../analysis/stages.js";
import { formatDomains } from "../domain/format.js";
import { UsageError } from "../errors.js";
import { createJsonOutput } from "../output/json.js";
import type { Output, Run } from "../output/output.js";
import { checkWritable, createWholeFile, refuseOverwrite } from "../output/write-file.js";

/** The flags of `analyze` that say what to write. */
export interface OutputFlags {
  json?: boolean;
  jsonl?: boolean;
  details?: boolean;
  html?: string;
  csv?: string;
  saveDomain?: string;
}

/** Refuses, before any work is done, outputs that make no sense, cannot be written or would replace one of `inputs`. */
export async function checkOutputs(flags: OutputFlags, inputs: string[]): Promise<void> {
  if (flags.details && !flags.json && !flags.jsonl) {
    throw new UsageError("details-without-json", "--details adds to the JSON. Add --json or --jsonl.");
  }
  const tables = flags.csv === undefined ? [] : (await import("../output/csv/index.js")).csvPaths(flags.csv);
  const files = [flags.html, flags.saveDomain].filter((path) => path !== undefined);
  refuseOverwrite([...files, ...tables], inputs);
  for (const path of [...files, ...tables]) {
    // The folders on the way to the tables are made, so another output may go there too.
    const folder = resolve(dirname(path)) + sep;
    checkWritable(path, { makesFolder: tables.some((table) => resolve(table).startsWith(folder)) });
  }
}

function createDomainOutput(path: string, { domains }: Analysis): Output {
  const file = createWholeFile(path);
  return {
    limit: 0,
    add() {},
    async finish() {
      file.write(formatDomains(await domains()));
      file.commit();
    },
  };
}

/** The outputs that the flags ask for. Standard output comes last, so that a closed pipe costs no file. */
export async function createOutputs(flags: OutputFlags, run: Run, analysis: Analysis): Promise<Output[]> {
  const { html, csv, saveDomain, json, jsonl, details } = flags;
  const outputs: Output[] = [];
  if (csv !== undefined) outputs.push((await import("../output/csv/index.js")).createCsvOutput(csv));
  if (html !== undefined) outputs.push((await import("../output/html/index.js")).createHtmlOutput(html, run));
  if (saveDomain !== undefined) outputs.push(createDomainOutput(saveDomain, analysis));
  if (json || jsonl) return [...outputs, createJsonOutput(process.stdout, run, { lines: jsonl, details })];
  const { createTerminalOutput } = await import("../output/terminal/index.js");
  return [...outputs, createTerminalOutput(process.stdout, run, analysis.products)];
}
