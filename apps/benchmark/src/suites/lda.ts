import { availableParallelism } from "node:os";
import { dot, line, selectLast, text } from "@observablehq/plot";
import { runInNode, runPeer } from "../harness/peer.js";
import type { Context, Section, Suite } from "../harness/suite.js";
import { type SplitCorpus, splitCorpus } from "../topics/corpus.js";
import { heldOutLikelihood } from "../topics/likelihood.js";

/** The priors under which the peers' held-out likelihood was best, of the few pairs tried. */
const settings = { topicCount: 20, alpha: 0.1, beta: 0.05, seed: 1 };

interface Engine {
  engine: string;
  driver: string;
  threads: number;
  /** A separate run is made with each number of passes. */
  passes: number[];
}

const cores = availableParallelism();
const ours: Engine = {
  engine: "reviewsift",
  driver: "builtin",
  threads: 1,
  passes: [1, 3, 5, 7, 10, 15, 20, 25, 30, 40, 50, 60, 80, 100, 130, 160, 200, 300, 500],
};
const peers: Engine[] = [
  { engine: "tomotopy, 1 thread", driver: "tomotopy_topics", threads: 1, passes: [50, 100, 200, 500] },
  { engine: `tomotopy, all ${cores} cores`, driver: "tomotopy_topics", threads: cores, passes: [50, 100, 200, 500] },
  { engine: "gensim", driver: "gensim_topics", threads: 1, passes: [2, 10] },
  { engine: "scikit-learn", driver: "sklearn_topics", threads: cores, passes: [3, 10] },
  { engine: "lda package", driver: "package", threads: 1, passes: [10_000] },
];

type Run = { engine: string } & Record<"passes" | "seconds" | "CPU seconds" | "peak MB" | "likelihood", number>;

/** The engine's runs, or none if it is not installed. */
function measure({ engine, driver, threads, passes }: Engine, { training, heldOut }: SplitCorpus): Run[] {
  return passes.flatMap((iterations) => {
    const job = { driver, threads, documents: training, options: { ...settings, iterations } };
    const run = driver.endsWith("_topics")
      ? runPeer<[string, number[]][]>(driver, job)
      : runInNode<[string, number[]][]>("topics/driver", job);
    if (!run) return [];
    return {
      engine,
      passes: iterations,
      seconds: run.seconds,
      "CPU seconds": run.cpuSeconds,
      "peak MB": Math.round(run.peakMegabytes),
      likelihood: heldOutLikelihood(run.result, heldOut, settings.alpha),
    };
  });
}

async function run(context: Context): Promise<Section[]> {
  const corpus = await splitCorpus(context);
  const [ourRuns, ...peerRuns] = [ours, ...peers].map((engine) => {
    context.log(engine.engine);
    return measure(context.quick && engine !== ours ? { ...engine, passes: [engine.passes[0]] } : engine, corpus);
  });

  const rows = peerRuns.flatMap((runs, index): Section["rows"] => {
    if (runs.length === 0) return [{ engine: peers[index].engine, passes: "absent" }];
    return runs.map((peer) => {
      const equal = ourRuns.find(({ likelihood }) => likelihood >= peer.likelihood)?.seconds;
      return { ...peer, "our seconds": equal ?? "not reached", "× our time": equal && peer.seconds / equal };
    });
  });
  const method =
    `${settings.topicCount} topics on ${corpus.training.flat().length.toLocaleString("en")} nouns and adjectives, ` +
    `with α = ${settings.alpha} and β = ${settings.beta}. Likelihood is the mean log-probability of a word of ` +
    "held-out reviews, by document completion; higher is better. Our seconds are those of our shortest run that is " +
    "at least as good, on one thread. The lda package can only afford a sample of 2,000 tokens.";
  const points = [ourRuns, ...peerRuns].flat();
  const axes = { x: "seconds", y: "likelihood", z: "engine" };
  const marks = [
    line(points, { ...axes, stroke: "engine" }),
    dot(points, { ...axes, fill: "engine" }),
    text(points, selectLast({ ...axes, fill: "engine", text: "engine", textAnchor: "start", dx: 6 })),
  ];
  return [
    {
      title: "Time to equal likelihood",
      method,
      rows,
      digits: 3,
      plot: { x: { type: "log" }, marginRight: 120, marks },
    },
    { title: "Our runs", rows: ourRuns, digits: 3 },
  ];
}

export const suite: Suite = { about: "LDA beside tomotopy, gensim, scikit-learn and the lda package", run };
