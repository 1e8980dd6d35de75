import { assignFolds } from "@reviewsift/implicit-features";
import { readSentences } from "reviewsift";
import type { Context } from "../harness/suite.js";

/** A labelled sentence. */
export interface Labelled {
  text: string;
  categories: string[];
}

/** Sentences to train on, and others to test on. */
export interface Split {
  training: Labelled[];
  tests: Labelled[];
}

async function read(context: Context, path: string): Promise<Labelled[]> {
  return (await readSentences(context.data(path))).map(({ text, categories = [] }) => ({ text, categories }));
}

/** The paper's data: the SemEval-2014 restaurant sentences, with the catch-all label removed and its sentences kept. */
export async function paperSentences(context: Context): Promise<Labelled[]> {
  return (await read(context, "labelled/Restaurants_Train.xml")).map(({ text, categories }) => ({
    text,
    categories: categories.filter((name) => name !== "anecdotes/miscellaneous"),
  }));
}

/** The splits of one run of ten-fold validation. */
export function tenFolds(sentences: Labelled[]): Split[] {
  const folds = assignFolds(
    sentences.map(({ text }) => text),
    10,
  );
  return Array.from({ length: 10 }, (_, fold) => ({
    training: sentences.filter((_, row) => folds[row] !== fold),
    tests: sentences.filter((_, row) => folds[row] === fold),
  }));
}

/** The published splits, by name. */
export async function publishedSplits(context: Context): Promise<Record<"SemEval-2014" | "MAMS", Split>> {
  const split = async (training: string, tests: string): Promise<Split> => ({
    training: await read(context, `gold/${training}.jsonl`),
    tests: await read(context, `gold/${tests}.jsonl`),
  });
  return {
    "SemEval-2014": await split("restaurants14-train", "restaurants14-test"),
    MAMS: await split("mams-train", "mams-val"),
  };
}
