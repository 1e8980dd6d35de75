import { once } from "node:events";
import { type Detector, learnNamedDetector, type NamedCategory } from "@reviewsift/implicit-features";
import { tag } from "@reviewsift/nlp-core";
import { openModel } from "../categories/open-model.js";
import { type DetectedSentence, sentenceLines, summaryLines } from "../categories/view.js";
import { loadEncoder } from "../encoder/load.js";
import { UsageError } from "../errors.js";
import type { ReadOptions } from "../input/options.js";
import { readSentences, type Sentence } from "../input/sentences.js";
import { createProgressBar } from "../output/progress.js";
import { screenOf } from "../output/terminal/screen.js";

/** The parsed flags of `detect`. */
export interface DetectFlags {
  model?: string;
  categories?: NamedCategory[];
  encoder?: string | true;
  column?: ReadOptions["columns"];
  json?: boolean;
}

/** Sentences detected at once: enough for an encoder to fill its batches, and output still starts soon. */
const batchSize = 1024;

/** A row's sentences, each under the row's id. */
function split({ id, text }: Sentence): Sentence[] {
  const { tokens, sentences } = tag(text);
  if (sentences.length < 2) return [{ id, text }];
  return sentences.map(({ from, to }) => ({ id, text: text.slice(tokens[from].start, tokens[to - 1].end) }));
}

async function learnNames(sentences: Sentence[], { categories = [], encoder }: DetectFlags): Promise<Detector> {
  const progress = createProgressBar(process.stderr);
  const texts = sentences.map(({ text }) => text);
  return learnNamedDetector(texts, categories, {
    encoder: encoder === undefined ? undefined : (await loadEncoder(encoder)).encode,
    onProgress: (fraction) => progress.show("learning", fraction),
  }).finally(progress.clear);
}

async function* detectInBatches(sentences: Sentence[], detect: Detector): AsyncGenerator<DetectedSentence[]> {
  const progress = createProgressBar(process.stderr);
  for (let from = 0; from < sentences.length; from += batchSize) {
    progress.show("detecting", from / sentences.length);
    const batch = sentences.slice(from, from + batchSize);
    const found = await detect(batch.map(({ text }) => text));
    if (process.stdout.isTTY) progress.clear();
    yield batch.map(({ id, text }, at) => ({ id, text, categories: found[at] }));
  }
  progress.clear();
}

async function print(lines: string[]): Promise<void> {
  if (!process.stdout.write(`${lines.join("\n")}\n`)) await once(process.stdout, "drain");
}

function jsonLine(sentence: DetectedSentence): string {
  return JSON.stringify(sentence, (key, value) => (key === "score" ? Number(value.toFixed(3)) : value));
}

/** Prints the categories of each sentence as they are found. */
export async function runDetect(files: string[], flags: DetectFlags): Promise<void> {
  if (flags.model === undefined && flags.categories === undefined) {
    throw new UsageError("no-categories", "Say what to detect, with --categories food,service or --model MODEL.");
  }
  const saved = flags.model === undefined ? undefined : await openModel(flags.model, flags.encoder);
  const sentences = (await readSentences(files, { columns: flags.column })).flatMap(split);
  const detect = saved?.detect ?? (await learnNames(sentences, flags));

  const screen = screenOf(process.stdout);
  const counts = new Map((saved?.names ?? flags.categories?.map(({ name }) => name))?.map((name) => [name, 0]));
  let none = 0;
  for await (const batch of detectInBatches(sentences, detect)) {
    await print(batch.flatMap((sentence) => (flags.json ? jsonLine(sentence) : sentenceLines(screen, sentence))));
    for (const { categories } of batch) {
      if (categories.length === 0) none++;
      for (const { name } of categories) counts.set(name, (counts.get(name) ?? 0) + 1);
    }
  }
  if (!flags.json) await print(summaryLines(screen, counts, none, sentences.length));
}
