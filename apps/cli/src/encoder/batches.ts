import type { Encoder } from "@reviewsift/implicit-features";
import { LRUCache } from "lru-cache";

/** The two halves of a neural encoder. */
export interface Network {
  tokenize(text: string): number[];
  /** A unit vector for each of several token lists of one length. */
  run(batch: number[][]): Promise<Float32Array[]>;
}

/** Enough tokens to keep the matrix kernels busy, and few enough for their work to stay in the processor's cache. */
const tokensPerBatch = 1024;
/** About 40,000 sentences with their 384-number vectors. */
const rememberedBytes = 64 * 2 ** 20;

/**
 * Cuts texts into batches in which all have the same number of tokens. With no padding, no work is wasted,
 * and a text's vector does not depend on the texts that happen to share its batch.
 */
function* batchesOf(texts: Iterable<string>, network: Network): Generator<{ text: string; tokens: number[] }[]> {
  const waiting = new Map<number, { text: string; tokens: number[] }[]>();
  for (const text of texts) {
    const tokens = network.tokenize(text);
    const batch = waiting.get(tokens.length) ?? [];
    batch.push({ text, tokens });
    waiting.set(tokens.length, batch);
    if (batch.length * tokens.length >= tokensPerBatch) {
      waiting.delete(tokens.length);
      yield batch;
    }
  }
  yield* waiting.values();
}

/** An encoder that runs the network once for each distinct text, and remembers recent ones between calls. */
export function createBatchedEncoder(network: Network): Encoder {
  const recent = new LRUCache<string, Float32Array>({
    maxSize: rememberedBytes,
    sizeCalculation: (vector, text) => vector.byteLength + 2 * text.length,
  });

  return async (texts) => {
    const vectors = new Map(texts.map((text) => [text, recent.get(text)]));
    const unknown = [...vectors.keys()].filter((text) => !vectors.get(text));
    for (const batch of batchesOf(unknown, network)) {
      const results = await network.run(batch.map(({ tokens }) => tokens));
      for (const [index, { text }] of batch.entries()) {
        vectors.set(text, results[index]);
        // A substring would keep the whole file that it was cut from in memory.
        recent.set(structuredClone(text), results[index]);
      }
    }
    // Copies, so that a caller who centres or scales a vector changes nobody else's.
    return texts.map((text) => (vectors.get(text) as Float32Array).slice());
  };
}
