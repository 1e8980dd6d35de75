import type { AnalyzeOptions } from "reviewsift";
import { mean, sampleCorrelation } from "simple-statistics";
import { type Measures, measure } from "../selection/measures.js";
import { analyzeGold, type GoldRow, readGold } from "./gold.js";

const picks = 5;

/** Whitespace-separated words, as a word budget counts them. */
export const wordsIn = (text: string): number => text.match(/\S+/g)?.length ?? 0;

function byProduct(rows: GoldRow[]): GoldRow[][] {
  return [...new Set(rows.map(({ product }) => product))].map((id) => rows.filter(({ product }) => product === id));
}

/** How well five picks, within five average reviews' worth of words, stand for each product of a gold file. */
export async function judgePicks(path: string, options: AnalyzeOptions): Promise<Measures[]> {
  const rows = readGold(path);
  const maxWords = Math.round(picks * mean(rows.map(({ text }) => wordsIn(text))));
  const { products } = await analyzeGold(path, { ...options, k: picks, maxWords }, ["product"]);
  const picked = new Set(products.flatMap(({ selected }) => selected.map(({ id }) => id)));
  return byProduct(rows).map((reviews) =>
    measure(
      reviews.map(({ opinions }) => opinions),
      reviews.flatMap(({ id }, index) => (picked.has(id) ? index : [])),
    ),
  );
}

/** Equal values share the mean of their ranks: most reviews have no vote. */
function ranks(values: number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

/** Spearman's correlation of a score with helpful votes, times 100, as a mean over products. */
export function helpfulness(rows: GoldRow[], scoreOf: (row: GoldRow) => number): number {
  const correlations = byProduct(rows).map((reviews) =>
    sampleCorrelation(ranks(reviews.map(scoreOf)), ranks(reviews.map(({ helpful }) => helpful))),
  );
  return 100 * mean(correlations);
}
