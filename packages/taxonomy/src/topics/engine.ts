import { checkCounts, checkPositive } from "../errors.js";
import type { WorkOptions } from "../work.js";

/** How to fit a topic model. */
export interface TopicOptions extends WorkOptions {
  /** Default 10. */
  topicCount?: number;
  /** The Dirichlet prior on a document's topics. Default 0.1. */
  alpha?: number;
  /** The Dirichlet prior on a topic's words. Default 0.01. */
  beta?: number;
  /** Passes over the documents. Default 50. */
  iterations?: number;
  /** Whether the built-in engine takes long steps, which fit better in a tenth of the passes. Default true. */
  overshoot?: boolean;
}

/** For each word, its probability in each topic: P(word | topic). */
export type Topics = Map<string, Float32Array>;

/** Fits a topic model to documents, each a list of words. */
export type TopicEngine = (documents: string[][], options?: TopicOptions) => Promise<Topics>;

/** The options checked, with their defaults filled in. */
export function topicSettings(options: TopicOptions): Required<Omit<TopicOptions, keyof WorkOptions>> {
  const { topicCount = 10, alpha = 0.1, beta = 0.01, iterations = 50, overshoot = true } = options;
  checkCounts({ topicCount, iterations });
  checkPositive({ alpha, beta });
  return { topicCount, alpha, beta, iterations, overshoot };
}
