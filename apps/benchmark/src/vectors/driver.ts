import { trainVectors, type VectorOptions } from "@reviewsift/taxonomy";
import { word2vecPackageEngine } from "@reviewsift/taxonomy/node";
import { serve } from "../harness/peer.js";

/** What every driver of word vectors is given. It returns the vectors of `words`. */
export interface VectorJob {
  driver: string;
  sentences: string[][];
  options: VectorOptions;
  threads: number;
  words: string[];
}

await serve(
  ({ driver, sentences, options }: VectorJob) =>
    (driver === "builtin" ? trainVectors : word2vecPackageEngine)(sentences, options),
  (vectors, { words }) => words.map((word) => [...(vectors.get(word) ?? [])]),
);
