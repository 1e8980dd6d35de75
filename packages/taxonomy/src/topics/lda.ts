import { batchesOf, encodeCorpus } from "../corpus.js";
import { createWorkspace, padded } from "../kernels/load.js";
import { createCheckpoint } from "../work.js";
import { type TopicOptions, type Topics, topicSettings } from "./engine.js";

/** Short calls let the JavaScript engine swap in its optimised build of the kernel early. */
const BATCH_TOKENS = 10_000;
/** With fewer, a sample or an overshoot leads the topics astray. */
const MIN_DOCUMENTS_PER_TOPIC = 10;
/**
 * Plain passes creep, so a token's shares move this much of a step beyond where they point. That takes a tenth of the
 * passes, and shakes the topics out of poor fits. From 1 to 3, held-out likelihood on reviews differs little.
 */
const OVERSHOOT = 1.5;
/** The last passes are plain, so that each token's shares add up to 1 again. */
const CALM_PASSES = 2;

/**
 * The passes to make before the full ones, each over one document in so many. Topics take many passes to
 * part from a random start, and a sample does that as well at a fraction of the cost.
 */
function warmUp(documentsPerTopic: number, iterations: number): number[] {
  return [8, 4, 2]
    .filter((sparsity) => documentsPerTopic / sparsity >= MIN_DOCUMENTS_PER_TOPIC)
    .flatMap((sparsity) => Array<number>(Math.min(3 * sparsity, 2 * iterations)).fill(sparsity));
}

/**
 * Latent Dirichlet allocation, the built-in topic engine.
 *
 * Fitted by over-relaxed collapsed variational Bayes (CVB0), which spreads each token over the topics where
 * Gibbs sampling draws one, and so needs far fewer passes. Time and memory grow as tokens × topics.
 */
export async function trainTopics(documents: string[][], options: TopicOptions = {}): Promise<Topics> {
  const { topicCount, alpha, beta, iterations, overshoot } = topicSettings(options);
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
  const layout = [tokens, starts, shares, wordTopics, totals, row * 4];
  const passes = [...warmUp(documents.length / topicCount, iterations), ...Array<number>(iterations).fill(1)];
  kernels.assignTopics(...layout, documents.length, passes[0], topicCount);
  const isBold = overshoot && documents.length / topicCount >= MIN_DOCUMENTS_PER_TOPIC;
  const batches = batchesOf(corpus, BATCH_TOKENS);
  for (const [pass, sparsity] of passes.entries()) {
    const beyond = isBold && pass < passes.length - CALM_PASSES ? OVERSHOOT : 0;
    for (const [from, to] of batches) {
      kernels.sweepDocuments(...layout, scratch, from, to, sparsity, alpha, beta, beyond);
      await checkpoint((pass + to / documents.length) / passes.length);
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
