import { batchesOf, encodeCorpus } from "../corpus.js";
import { createWorkspace, padded } from "../kernels/load.js";
import { createCheckpoint } from "../work.js";
import { type TopicOptions, type Topics, topicSettings } from "./engine.js";

/** A few milliseconds of work between progress reports. */
const BATCH_TOKENS = 50_000;

/**
 * Latent Dirichlet allocation, the built-in topic engine.
 *
 * Fitted by collapsed variational Bayes (CVB0), which spreads each token over the topics where
 * Gibbs sampling draws one, and so needs far fewer passes. Time and memory grow as tokens × topics.
 */
export async function trainTopics(documents: string[][], options: TopicOptions = {}): Promise<Topics> {
  const { topicCount, alpha, beta, iterations } = topicSettings(options);
  const checkpoint = createCheckpoint(options);
  const corpus = encodeCorpus(documents);
  const tokenCount = corpus.tokens.length;
  const row = padded(topicCount);
  const { kernels, address, floats, integers } = await createWorkspace(
    {
      tokens: tokenCount,
      starts: corpus.starts.length,
      shares: tokenCount * row,
      wordTopics: corpus.words.length * row,
      totals: row,
      scratch: 3 * row,
    },
    options.seed,
  );
  integers("tokens").set(corpus.tokens);
  integers("starts").set(corpus.starts);
  // An infinite total keeps every token out of the topics that only pad a row.
  floats("totals")
    .fill(Infinity)
    .fill(corpus.words.length * beta, 0, topicCount);

  const { tokens, starts, shares, wordTopics, totals, scratch } = address;
  kernels.assignTopics(tokens, tokenCount, shares, wordTopics, totals, row * 4, topicCount);
  const batches = batchesOf(corpus, BATCH_TOKENS);
  for (let iteration = 0; iteration < iterations; iteration++) {
    for (const [from, to] of batches) {
      kernels.sweepDocuments(tokens, starts, from, to, shares, wordTopics, totals, scratch, row * 4, alpha, beta);
      await checkpoint((iteration + to / documents.length) / iterations);
    }
  }

  const probabilities = normalizeColumns(floats("wordTopics"), row, beta);
  return new Map(corpus.words.map((word, id) => [word, probabilities.subarray(id * row, id * row + topicCount)]));
}

/** A copy of a table of counts, `width` to a row, with the prior added and each column summing to 1. */
function normalizeColumns(counts: Float32Array, width: number, prior: number): Float32Array {
  const sums = new Float64Array(width);
  for (let at = 0; at < counts.length; at++) sums[at % width] += counts[at] + prior;
  const result = new Float32Array(counts.length);
  for (let at = 0; at < counts.length; at++) result[at] = (counts[at] + prior) / sums[at % width];
  return result;
}
