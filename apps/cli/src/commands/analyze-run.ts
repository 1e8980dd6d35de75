import { Catalogue } from "../analysis/catalogue.js";
import { checkPickOptions, type PickOptions } from "../analysis/pick-options.js";
import { sampleCharacters } from "../analysis/sample.js";
import type { StageOptions } from "../analysis/stages.js";
import { hireThreads, type OpenCrew } from "../execution/crew.js";
import { tuneEngine, tuneHeap } from "../execution/engine.js";
import { Spool } from "../execution/spool.js";
import { type ReadOptions, streamReviews } from "../input/read.js";
import { readingNotices } from "../output/notices.js";
import { feed } from "../output/output.js";
import { createProgressBar } from "../output/progress.js";
import { type LearningFlags, loadLearning } from "./analyze-learning.js";
import { checkOutputs, createOutputs, type OutputFlags } from "./analyze-outputs.js";

/** The parsed flags of `analyze`. */
export interface AnalyzeFlags extends PickOptions, LearningFlags, OutputFlags {
  column?: ReadOptions["columns"];
  product?: string;
  queue?: string;
}

async function threadsFor(
  catalogue: Catalogue,
  options: StageOptions,
  threads?: number,
): Promise<OpenCrew | undefined> {
  // The sample is tagged on this thread in any case, and an encoder keeps every core busy by itself.
  const characters = catalogue.characters(options.product) - (options.domains ? 0 : sampleCharacters);
  return options.encoder ? undefined : hireThreads(characters, threads);
}

async function openQueue(url: string | undefined): Promise<OpenCrew | undefined> {
  return url === undefined ? undefined : (await import("../execution/queue/submit.js")).openQueue(url);
}

/** Reads, analyses and writes, as the flags say. */
export async function runAnalyze(files: string[], flags: AnalyzeFlags): Promise<void> {
  tuneEngine();
  checkPickOptions(flags);
  await checkOutputs(
    flags,
    [...files, flags.domain, flags.model].filter((path) => path !== undefined),
  );
  const progress = createProgressBar(process.stderr);
  const { model, encoder, topicEngine, vectorEngine, ...settings } = flags;
  const options: StageOptions = { ...settings, ...(await loadLearning(flags)), onProgress: progress.show };
  let crew = await openQueue(flags.queue);
  const spool = new Spool();
  let finished = false;
  try {
    const catalogue = new Catalogue(spool);
    const reading = { columns: flags.column, onProgress: (fraction: number) => progress.show("reading", fraction) };
    // The analysis loads its word tables while reading waits for the disk or unpacks.
    const [input, { createAnalysis }] = await Promise.all([
      streamReviews(files, reading, (review) => catalogue.add(review)),
      import("../analysis/stages.js"),
    ]);
    progress.clear();
    for (const notice of readingNotices(input)) console.error(notice);

    tuneHeap(catalogue.characters());
    crew ??= await threadsFor(catalogue, options, flags.threads);
    const analysis = createAnalysis(catalogue, options, crew);

    const outputs = await createOutputs(flags, { input, files, productCount: analysis.products.length }, analysis);
    // The bar would land in the middle of JSON that goes to the same terminal.
    if ((flags.json || flags.jsonl) && process.stdout.isTTY) progress.close();
    await feed(outputs, analysis);
    progress.close();
    for (const output of outputs) await output.finish();
    finished = true;
  } finally {
    progress.clear();
    await crew?.close(finished);
    spool.close();
  }
}
