import { availableParallelism } from "node:os";
import { barX } from "@observablehq/plot";
import { mean, median } from "simple-statistics";
import { runInNode, runPeer } from "../harness/peer.js";
import type { Context, Section, Suite } from "../harness/suite.js";
import { frequentWords, taggedReviews } from "../harness/tagged-reviews.js";
import type { VectorJob } from "../vectors/driver.js";
import { classOf, groupingScore } from "../vectors/grouping.js";

const settings = { dimensions: 100, window: 5, epochs: 5, minCount: 5 };
const SCORED_WORDS = 1_000;

const cores = availableParallelism();
const engines = [
  { engine: "reviewsift", driver: "builtin", threads: 1, seeds: [1, 2, 3] },
  { engine: "gensim, 1 thread", driver: "gensim_vectors", threads: 1, seeds: [1, 2, 3] },
  { engine: `gensim, all ${cores} cores`, driver: "gensim_vectors", threads: cores, seeds: [1, 2, 3] },
  { engine: "word2vec package", driver: "package", threads: 1, seeds: [1] },
];

type Figures = Record<"seconds" | "CPU seconds" | "peak MB" | "grouping", number>;

function measure(job: VectorJob, seeds: number[]): Figures | undefined {
  const runs = seeds.flatMap((seed) => {
    const seeded = { ...job, options: { ...job.options, seed } };
    const run = job.driver.endsWith("_vectors")
      ? runPeer<number[][]>(job.driver, seeded)
      : runInNode<number[][]>("vectors/driver", seeded);
    return run ?? [];
  });
  if (runs.length === 0) return undefined;
  return {
    seconds: median(runs.map(({ seconds }) => seconds)),
    "CPU seconds": median(runs.map(({ cpuSeconds }) => cpuSeconds)),
    "peak MB": Math.round(median(runs.map(({ peakMegabytes }) => peakMegabytes))),
    grouping: mean(runs.map(({ result }) => groupingScore(job.words, result))),
  };
}

async function run(context: Context): Promise<Section[]> {
  const sentences = (await taggedReviews(context)).flatMap(({ tokens, sentences }) =>
    sentences.map(({ from, to }) => tokens.slice(from, to).map(({ word }) => word)),
  );
  const words = frequentWords(sentences, settings.minCount).filter(classOf).slice(0, SCORED_WORDS);
  const results = engines.map(({ engine, driver, threads, seeds }) => {
    context.log(engine);
    const job = { driver, threads, sentences, words, options: settings };
    return { engine, figures: measure(job, context.quick ? [1] : seeds) };
  });

  const ours = results[0].figures?.seconds ?? Number.NaN;
  const rows = results.map(({ engine, figures }) =>
    figures ? { engine, ...figures, "× our time": figures.seconds / ours } : { engine, seconds: "absent" },
  );
  const method =
    `Skip-gram on ${sentences.flat().length.toLocaleString("en")} tokens: 100 dimensions, a window of 5, 5 negative ` +
    "samples, 5 epochs. Times run from lists of words to vectors, and are the median over seeds. gensim reads from a " +
    "file, its fastest mode. Grouping is the percentage of a word's ten nearest neighbours that share its WordNet " +
    `class, over the ${words.length} most frequent words that have one. The word2vec package trains in a child ` +
    "process, which its CPU time and memory leave out.";
  const timed = rows.filter(({ seconds }) => seconds !== "absent");
  const plot = { marginLeft: 130, y: { label: null }, marks: [barX(timed, { x: "seconds", y: "engine" })] };
  return [{ title: "Training word vectors", method, rows, digits: 2, plot }];
}

export const suite: Suite = { about: "Word vectors beside gensim and the word2vec package", run };
