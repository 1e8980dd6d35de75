import { dot, text } from "@observablehq/plot";
import { selectReviews, strategyNames } from "@reviewsift/selection";
import { createTreeSimilarity } from "@reviewsift/taxonomy";
import { analyze } from "reviewsift";
import { mean, standardDeviation } from "simple-statistics";
import { readGold } from "../accuracy/gold.js";
import type { Context, Section, Suite } from "../harness/suite.js";
import { baselines, type Task } from "../selection/baselines.js";
import { type Measures, measure } from "../selection/measures.js";
import { budgetOf, createRandom, type Problem, problemsOf } from "../selection/problem.js";
import { cosineMatrix } from "../selection/text-similarity.js";

const FILES = ["electronics", "hotels", "laptops16"];
/** The share of a product's reviews that each seed keeps. */
const KEPT = 0.8;

/** One product under one seed, with people's labels for its reviews. */
interface Sample extends Problem, Omit<Task, "k" | "maxWords"> {
  file: string;
  /** Which resampling it belongs to. */
  round: number;
  labels: string[][];
  /** The mean length of a review in the file. */
  meanWords: number;
}

type Outcome = Measures & { sample: Sample; words: number; ms: number };

async function loadSamples(file: string, seeds: number, { data }: Context): Promise<Sample[]> {
  const rows = readGold(data(`gold/${file}.jsonl`));
  const labels = new Map(rows.map(({ id, opinions }) => [id, opinions]));
  const unlabelled = rows.map(({ id, product, text }) => ({ id, product, text }));
  const problems = problemsOf(await analyze(unlabelled, { details: true }));
  const meanWords = budgetOf(
    problems.flatMap(({ reviews }) => reviews),
    1,
  );

  return problems.flatMap(({ product, reviews, tree }, at) => {
    const cosines = cosineMatrix(reviews.map((review) => review.text));
    return Array.from({ length: seeds }, (_, round): Sample => {
      const seed = seeds * at + round;
      const random = createRandom(-1 - seed);
      const kept = reviews.map(() => random() < KEPT);
      const keep = <Item>(items: Item[]): Item[] => items.filter((_, index) => kept[index]);
      return {
        file,
        product,
        meanWords,
        tree,
        seed,
        round,
        reviews: keep(reviews),
        cosines: keep(cosines).map(keep),
        labels: keep(reviews).map(({ id }) => labels.get(id) ?? []),
      };
    });
  });
}

type Picker = (task: Task & Problem) => number[];

function ours(strategy: (typeof strategyNames)[number]): Picker {
  return ({ reviews, tree, k, maxWords, seed }) => {
    const similarity = strategy === "sadrs" ? createTreeSimilarity(tree, { method: "paper" }) : undefined;
    return selectReviews(reviews, { strategy, tree, similarity, k, maxWords, seed }).picks.map(({ index }) => index);
  };
}

const methods = new Map<string, Picker>([...strategyNames.map((name) => [name, ours(name)] as const), ...baselines]);

function groupBy(outcomes: Outcome[], keyOf: (sample: Sample) => unknown): Outcome[][] {
  const keys = new Set(outcomes.map(({ sample }) => keyOf(sample)));
  return [...keys].map((key) => outcomes.filter(({ sample }) => keyOf(sample) === key));
}

/** Each file counts the same, however many products it has. */
function average(outcomes: Outcome[], field: Exclude<keyof Outcome, "sample">): number {
  return mean(groupBy(outcomes, ({ file }) => file).map((group) => mean(group.map((outcome) => outcome[field]))));
}

function spread(outcomes: Outcome[], field: keyof Measures): string {
  const over = (keyOf: (sample: Sample) => unknown): string =>
    standardDeviation(groupBy(outcomes, keyOf).map((group) => average(group, field))).toFixed(1);
  return `${over(({ product }) => product)} / ${over(({ round }) => round)}`;
}

function compare(samples: Sample[], k: number, budgeted: boolean): Section {
  const rows = [...methods].map(([method, pick]) => {
    const outcomes = samples.map((sample): Outcome => {
      const start = performance.now();
      const picks = pick({ ...sample, k, maxWords: budgeted ? k * sample.meanWords : undefined });
      const ms = performance.now() - start;
      const words = picks.reduce((sum, index) => sum + sample.reviews[index].words, 0);
      return { ...measure(sample.labels, picks), sample, words, ms };
    });
    return {
      method,
      coverage: average(outcomes, "coverage"),
      "its spread": spread(outcomes, "coverage"),
      complaints: average(outcomes, "complaints"),
      "their spread": spread(outcomes, "complaints"),
      distance: average(outcomes, "distance"),
      redundancy: average(outcomes, "redundancy"),
      words: Math.round(average(outcomes, "words")),
      ms: average(outcomes, "ms"),
    };
  });
  const place = { x: "coverage", y: "complaints" };
  return {
    title: budgeted ? `${k} picks within ${k} average reviews' worth of words` : `${k} picks of any length`,
    rows,
    plot: { grid: true, inset: 50, marks: [dot(rows, place), text(rows, { ...place, text: "method", dy: -10 })] },
  };
}

const METHOD =
  "Means over electronics, hotels and laptops, judged on people's labels, which no method sees. Coverage and " +
  "complaints are the percentages of all opinions, and of negative ones, that a pick also holds. Distance is the " +
  "total variation between the picks' opinions and everyone's, and redundancy the share of the picks' opinions that " +
  "repeat; lower is better for both. A spread is the standard deviation over products / over seeds, each seed " +
  "keeping a random 80% of the reviews. These files have no votes, so `most helpful` ranks by our quality score, " +
  "which predicts them. MMR, facility location and DPP work on tf-idf vectors, whose making is not timed; the others " +
  "on the extracted opinions. The baselines are plain greedy searches, not tuned for speed.";

/** Compares ways of picking reviews on files where people have labelled every opinion. */
export const suite: Suite = {
  about: "Our selection strategies beside eight other methods, on labelled opinions",
  async run(context: Context): Promise<Section[]> {
    const samples: Sample[] = [];
    for (const file of FILES) samples.push(...(await loadSamples(file, context.quick ? 2 : 8, context)));
    const sections = (context.quick ? [5] : [5, 3, 10]).flatMap((k) => {
      context.log(`Picking ${k}`);
      return [compare(samples, k, true), compare(samples, k, false)];
    });
    sections[0].method = METHOD;
    return sections;
  },
};
