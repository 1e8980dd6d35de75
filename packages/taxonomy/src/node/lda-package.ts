import { createRequire } from "node:module";
import { encodeCorpus } from "../corpus.js";
import { type TopicOptions, type Topics, topicSettings } from "../topics/engine.js";
import { mixSeed } from "../work.js";

type Lda = (
  documents: string[],
  topicCount: number,
  termsPerTopic: number,
  languages: string[],
  alpha: number,
  beta: number,
  seed: number,
) => { term: string; probability: number }[][];

/** The package always makes 10,000 sweeps, so this many tokens already take it several seconds. */
const MAX_TOKENS = 2_000;

/** Documents spread evenly through the collection, with `MAX_TOKENS` at most between them. */
function boundedSample(documents: string[][]): string[][] {
  const stride = Math.ceil(documents.reduce((sum, { length }) => sum + length, 0) / MAX_TOKENS);
  const sample: string[][] = [];
  for (let index = 0, room = MAX_TOKENS; index < documents.length && room > 0; index += stride) {
    sample.push(documents[index].slice(0, room));
    room -= documents[index].length;
  }
  return sample;
}

/**
 * The `lda` package as a topic engine. It sees a sample of 2,000 tokens, ignores `iterations`, cannot be
 * stopped once it runs, and reports probabilities to two digits, with 0 for any under 0.02.
 */
export async function ldaPackageEngine(documents: string[][], options: TopicOptions = {}): Promise<Topics> {
  const { topicCount, alpha, beta } = topicSettings(options);
  options.signal?.throwIfAborted();
  const { words } = encodeCorpus(documents);
  const topics: Topics = new Map(words.map((word) => [word, new Float32Array(topicCount)]));

  // The package stems and filters its input, but leaves a word such as "w12" alone.
  const ids = new Map(words.map((word, id) => [word, id]));
  const sample = boundedSample(documents.filter(({ length }) => length > 0));
  const texts = sample.map((document) => document.map((word) => `w${ids.get(word)}`).join(" "));
  const lda: Lda = createRequire(import.meta.url)("lda");
  // It takes a seed of 0 for none.
  const found = lda(texts, topicCount, words.length, [], alpha, beta, mixSeed(options.seed) + 1);

  const rows = [...topics.values()];
  for (const [topic, terms] of found.entries()) {
    for (const { term, probability } of terms) rows[Number(term.slice(1))][topic] = probability;
  }
  options.onProgress?.(1);
  return topics;
}
