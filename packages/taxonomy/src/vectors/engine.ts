import { checkCounts, checkPositive } from "../errors.js";
import type { WorkOptions } from "../work.js";

/** How to train word vectors. The defaults are those of the original word2vec's skip-gram. */
export interface VectorOptions extends WorkOptions {
  /** Default 100. */
  dimensions?: number;
  /** The farthest that a context word may stand. Default 5. */
  window?: number;
  /** Passes over the sentences. Default 5. */
  epochs?: number;
  /** Rarer words get no vector. Default 5. */
  minCount?: number;
  /** Words with a greater share of the text than this are thinned out. Default 0.001. */
  sample?: number;
  /** At the start; it falls evenly to nothing. Default 0.025. */
  learningRate?: number;
}

/** Each word's vector. */
export type Vectors = Map<string, Float32Array>;

/** Trains word vectors on sentences, each a list of words. */
export type VectorEngine = (sentences: string[][], options?: VectorOptions) => Promise<Vectors>;

/** The options checked, with their defaults filled in. */
export function vectorSettings(options: VectorOptions): Required<Omit<VectorOptions, keyof WorkOptions>> {
  const { dimensions = 100, window = 5, epochs = 5, minCount = 5, sample = 0.001, learningRate = 0.025 } = options;
  checkCounts({ dimensions, window, epochs, minCount });
  checkPositive({ sample, learningRate });
  return { dimensions, window, epochs, minCount, sample, learningRate };
}
