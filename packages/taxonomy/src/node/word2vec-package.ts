import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Corpus, encodeCorpus } from "../corpus.js";
import { withCode } from "../errors.js";
import { type VectorOptions, type Vectors, vectorSettings } from "../vectors/engine.js";

/** The program that the package compiles at install. A failed build can leave the package without it. */
function findProgram(): string {
  try {
    return createRequire(import.meta.url).resolve("word2vec/src/word2vec");
  } catch (cause) {
    const message =
      "The word2vec package is not built: it compiles C when it is installed. " +
      "Install gcc and make and then install again, or use the built-in engine.";
    throw withCode("engine-unavailable", new Error(message, { cause }));
  }
}

/** A sentence a line, with numbers for words, since the program splits at spaces and cuts long words. */
function trainingText({ tokens, starts }: Corpus): string {
  return Array.from(starts.subarray(1), (end, index) => `${tokens.subarray(starts[index], end).join(" ")}\n`).join("");
}

function parseVectors(text: string, words: string[]): Vectors {
  // The first two lines are the table's size and a vector for the end of a sentence.
  const lines = text.trim().split("\n").slice(2);
  return new Map(
    lines.map((line) => {
      const [id, ...vector] = line.trim().split(" ").map(Number);
      return [words[id], Float32Array.from(vector)];
    }),
  );
}

/**
 * The `word2vec` package, which is the original C program, as a vector engine. It runs on one thread, so that
 * its result repeats, and ignores `seed`. Rejects with the code `engine-unavailable` if it was not compiled.
 */
export async function word2vecPackageEngine(sentences: string[][], options: VectorOptions = {}): Promise<Vectors> {
  const { dimensions, window, epochs, minCount, sample, learningRate } = vectorSettings(options);
  options.signal?.throwIfAborted();
  const program = findProgram();
  const corpus = encodeCorpus(sentences, minCount);
  if (corpus.words.length === 0) return new Map();

  // The package's own wrapper passes long paths, which overflow the program's 100-byte buffers.
  // So the program is run directly, without a shell, on short names in a folder of its own.
  const files = { train: "in", output: "out" };
  const model = { cbow: 0, negative: 5, size: dimensions, window, "min-count": 1 };
  const training = { iter: epochs, sample, alpha: learningRate, threads: 1, debug: 0 };
  const flags = Object.entries({ ...files, ...model, ...training }).flatMap(([flag, value]) => [
    `-${flag}`,
    `${value}`,
  ]);
  const folder = await mkdtemp(join(tmpdir(), "reviewsift-word2vec-"));
  try {
    await writeFile(join(folder, files.train), trainingText(corpus));
    await promisify(execFile)(program, flags, { cwd: folder, signal: options.signal });
    options.onProgress?.(1);
    return parseVectors(await readFile(join(folder, files.output), "utf8"), corpus.words);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
