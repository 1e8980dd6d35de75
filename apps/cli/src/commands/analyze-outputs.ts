import type { Analysis } from "../analysis/stages.js";
import { formatDomains } from "../domain/format.js";
import { UsageError } from "../errors.js";
import { createJsonOutput } from "../output/json.js";
import type { Output, Run } from "../output/output.js";
import { createWholeFile, refuseOverwrite } from "../output/write-file.js";

/** The flags of `analyze` that say what to write. */
export interface OutputFlags {
  json?: boolean;
  jsonl?: boolean;
  details?: boolean;
  html?: string;
  csv?: string;
  saveDomain?: string;
}

/** Refuses, before any work is done, outputs that make no sense or would replace one of `inputs`. */
export async function checkOutputs(flags: OutputFlags, inputs: string[]): Promise<void> {
  if (flags.details && !flags.json && !flags.jsonl) {
    throw new UsageError("details-without-json", "--details adds to the JSON. Add --json or --jsonl.");
  }
  const tables = flags.csv === undefined ? [] : (await import("../output/csv/index.js")).csvPaths(flags.csv);
  refuseOverwrite(
    [flags.html, flags.saveDomain, ...tables].filter((path) => path !== undefined),
    inputs,
  );
}

function createDomainOutput(path: string, { domains }: Analysis): Output {
  const file = createWholeFile(path);
  file.write(formatDomains(domains));
  return { limit: 0, add() {}, finish: file.commit };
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
