import { availableParallelism } from "node:os";
import { assignFolds, type Encoder, type Learner } from "@reviewsift/implicit-features";
import { loadEncoder } from "reviewsift";
import { type Labelled, publishedSplits, type Split } from "../categories/data.js";
import { learnerOf, tryLearner, underFloors } from "../categories/trial.js";
import { runPeer } from "../harness/peer.js";
import type { Context, Section, Suite } from "../harness/suite.js";
import { type Timed, timed } from "../harness/timing.js";

const floors = { "SemEval-2014": 91, MAMS: 89 };
const sampleSizes = [8, 32, 128];
const warmUp = ["The first batch also pays for setting up.", "So it is not timed."];
/** Vectors compared between the two sides, to show that they run the same model. */
const compared = 50;

/** Sentences in random order, each taken if one of its categories has fewer than `size` so far. */
function sample(sentences: Labelled[], size: number, seed: number): Labelled[] {
  const ranks = assignFolds(
    sentences.map(({ text }) => text),
    sentences.length,
    seed,
  );
  const counts = new Map<string, number>();
  const taken: Labelled[] = [];
  for (const row of [...sentences.keys()].sort((a, b) => ranks[a] - ranks[b])) {
    const { categories } = sentences[row];
    if (categories.every((name) => (counts.get(name) ?? 0) >= size)) continue;
    for (const name of categories) counts.set(name, (counts.get(name) ?? 0) + 1);
    taken.push(sentences[row]);
  }
  return taken;
}

async function accuracy(context: Context, splits: Record<string, Split>, encoder: Encoder): Promise<Section> {
  const seeds = context.quick ? [1] : [1, 2, 3, 4, 5];
  const learners: [string, Learner][] = [
    ["no", learnerOf({})],
    ["yes", learnerOf({ encoder })],
  ];
  const rows: Section["rows"] = [];
  const full: Record<string, number> = {};
  for (const [data, { training, tests }] of Object.entries(splits)) {
    for (const [used, learn] of learners) {
      context.log(`${data}, encoder: ${used}`);
      const row: Section["rows"][number] = { data, encoder: used };
      for (const size of sampleSizes) {
        const draws = seeds.map((seed) => ({ training: sample(training, size, seed), tests }));
        row[`${size} each`] = (await tryLearner(learn, draws)).f1;
      }
      if (!context.quick) row.all = full[data] = (await tryLearner(learn, [{ training, tests }])).f1;
      rows.push(row);
    }
  }
  const method = `Micro-F1 in percent, by labelled sentences for each category, over ${seeds.length} random draws.`;
  return { title: "Accuracy by number of labels", method, rows, failures: underFloors(full, floors) };
}

/** Loads the encoder afresh, so that it remembers no text, and times it. */
async function timeOurs(name: string, texts: string[], threads: number): Promise<Timed<Float32Array[]>> {
  const { encode } = await loadEncoder(name, { threads });
  await encode(warmUp);
  return timed(() => encode(texts));
}

async function throughput(context: Context, name: string, sentences: Labelled[]): Promise<Section> {
  const texts = [...new Set(sentences.map(({ text }) => text))].slice(0, context.quick ? 500 : 3000);
  // The hub's ONNX copies keep the name of the original.
  const model = name.replace(/^Xenova\//, "sentence-transformers/");
  const rows: Section["rows"] = [];
  for (const threads of context.quick ? [1] : new Set([1, availableParallelism()])) {
    context.log(`throughput, threads: ${threads}`);
    const ours = await timeOurs(name, texts, threads);
    const peer = runPeer<number[][]>("torch_encoder", { model, texts, warmUp, threads, compared }, threads);
    const cosines = peer?.result.map((theirs, at) =>
      theirs.reduce((sum, value, i) => sum + value * ours.result[at][i], 0),
    );
    rows.push({
      threads,
      "our sentences/s": Math.round(texts.length / ours.seconds),
      "their sentences/s": peer ? Math.round(texts.length / peer.seconds) : "absent",
      "× their speed": peer && peer.seconds / ours.seconds,
      "× by CPU time": peer && peer.cpuSeconds / ours.cpuSeconds,
      "least cosine": cosines && Math.min(...cosines),
    });
  }
  const method = `${name} on ${texts.length} distinct sentences, after loading. The cosine compares the two sides' vectors.`;
  return { title: "Throughput beside sentence-transformers", method, rows, digits: 3 };
}

async function run(context: Context): Promise<Section[]> {
  const splits = await publishedSplits(context);
  const { name, encode } = await loadEncoder(context.encoder ?? true);
  return [await accuracy(context, splits, encode), await throughput(context, name, splits["SemEval-2014"].training)];
}

export const suite: Suite = { about: "Trained categories with a sentence encoder, and its throughput", run };
