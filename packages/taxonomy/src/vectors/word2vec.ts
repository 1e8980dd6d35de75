import { batchesOf, encodeCorpus } from "../corpus.js";
import { createWorkspace, padded } from "../kernels/load.js";
import { createCheckpoint } from "../work.js";
import { type VectorOptions, type Vectors, vectorSettings } from "./engine.js";

/** The learning rate is lowered after this many tokens; the original does so after 10,000. */
const BATCH_TOKENS = 2_000;
/** Enough that the rarest words are still drawn, and few enough to stay in the cache. */
const NOISE_SLOTS_PER_WORD = 16;
/** CONTEXT_BYTES of assembly/word2vec.ts, in floats. */
const CONTEXT_LENGTH = 28;

/**
 * word2vec, the built-in vector engine: skip-gram with five negative samples (Mikolov and others, 2013).
 *
 * Unlike in the original, the words of one window share their negative samples, so six output
 * vectors serve the whole window. Time grows as tokens × epochs × window × dimensions.
 */
export async function trainVectors(sentences: string[][], options: VectorOptions = {}): Promise<Vectors> {
  const { dimensions, window, epochs, minCount, sample, learningRate } = vectorSettings(options);
  const checkpoint = createCheckpoint(options);
  const corpus = encodeCorpus(sentences, minCount);
  const { words, counts } = corpus;
  const row = padded(dimensions);
  const noiseCount = words.length * NOISE_SLOTS_PER_WORD;
  const { kernels, address, floats, integers } = await createWorkspace(
    {
      tokens: corpus.tokens.length,
      starts: corpus.starts.length,
      keep: words.length,
      noise: noiseCount,
      inputs: words.length * row,
      outputs: words.length * row,
      kept: sentences.reduce((longest, { length }) => Math.max(longest, length), 0),
      contexts: (2 * window + 1) * CONTEXT_LENGTH,
    },
    options.seed,
  );
  integers("tokens").set(corpus.tokens);
  integers("starts").set(corpus.starts);
  integers("keep").set(counts.map((count) => 2 ** 16 * keepProbability(count / corpus.tokens.length, sample)));
  fillNoise(integers("noise"), counts);

  const { tokens, starts, keep, noise, inputs, outputs, kept, contexts } = address;
  const layout = [keep, noise, noiseCount, inputs, outputs, kept, contexts, row * 4];
  kernels.scatterVectors(inputs, words.length, row * 4, dimensions);
  const batches = batchesOf(corpus, BATCH_TOKENS);
  const steps = epochs * batches.length;
  for (let step = 0; step < steps; step++) {
    const [from, to] = batches[step % batches.length];
    kernels.trainSentences(tokens, starts, from, to, ...layout, window, learningRate * (1 - step / steps));
    await checkpoint((step + 1) / steps);
  }

  const vectors = floats("inputs").slice();
  return new Map(words.map((word, id) => [word, vectors.subarray(id * row, id * row + dimensions)]));
}

/** The chance that a token is trained on, given its word's share of the text: the original C code's formula. */
function keepProbability(share: number, sample: number): number {
  return Math.min(1, Math.sqrt(sample / share) + sample / share);
}

/** Gives each word slots in proportion to its count to the power of 3/4. */
function fillNoise(slots: Uint32Array, counts: number[]): void {
  // Square roots are exact in every JavaScript engine, and powers are not.
  const weights = counts.map((count) => Math.sqrt(count * Math.sqrt(count)));
  const slotsPerWeight = slots.length / weights.reduce((sum, weight) => sum + weight, 0);
  let filled = 0;
  for (const [word, weight] of weights.entries()) {
    const next = filled + weight * slotsPerWeight;
    slots.fill(word, Math.round(filled), Math.round(next));
    filled = next;
  }
}
