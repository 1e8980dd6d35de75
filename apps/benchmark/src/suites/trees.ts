import { basename } from "node:path";
import { barX } from "@observablehq/plot";
import { type AnalyzeOptions, analyze, loadEncoder, type ProductResult, readReviews } from "reviewsift";
import { mean } from "simple-statistics";
import { analyzeGold, readGold } from "../accuracy/gold.js";
import type { Context, Section, Suite } from "../harness/suite.js";
import { labelledGroups, type Placed, pairwiseF1, themesOf } from "../trees/agreement.js";
import { associationRuleTree } from "../trees/association-rules.js";

const FLOOR = 55;
/** The baseline is given whichever of these suits it best. */
const MIN_CONFIDENCES = [0.05, 0.1, 0.2, 0.3, 0.5];
const COMPARED_FEATURES = 50;

const seedsFor = ({ quick }: Context): number[] => (quick ? [1, 2] : [1, 2, 3, 4, 5]);

function depthOf(tree: Placed[], name: string | null): number {
  return name === null ? -1 : 1 + depthOf(tree, tree.find((node) => node.name === name)?.parent ?? null);
}

/** The shape of one method's trees, and how well those of different seeds agree with the first. */
function describe(trees: Placed[][]): Record<string, number | undefined> {
  const [first, ...others] = trees;
  const names = first.slice(0, COMPARED_FEATURES).map(({ name }) => name);
  const agreements = others.map((other) => pairwiseF1(themesOf(names, first), themesOf(names, other)));
  const depths = first.map(({ name }) => depthOf(first, name));
  return {
    "under the root": depths.filter((depth) => depth === 1).length,
    height: Math.max(...depths),
    "seeds agree": agreements.length > 0 ? mean(agreements) : undefined,
  };
}

async function accuracy(context: Context): Promise<Section> {
  const path = context.data("gold/hotels.jsonl");
  const groups = labelledGroups(readGold(path));
  const score = (tree: Placed[]): number => pairwiseF1(themesOf([...groups.keys()], tree), [...groups.values()]);
  const overSeeds = async (options: AnalyzeOptions): Promise<ProductResult[]> => {
    const products: ProductResult[] = [];
    for (const seed of seedsFor(context)) products.push((await analyzeGold(path, { ...options, seed })).products[0]);
    return products;
  };
  const treesOf = (products: ProductResult[]): Placed[][] => products.map(({ features }) => features);

  const standard = await overSeeds({});
  const byRules = MIN_CONFIDENCES.map((confidence) => associationRuleTree(standard[0], confidence));
  const methods = new Map([
    ["default", treesOf(standard)],
    ["paper", treesOf(await overSeeds({ paper: true }))],
    ["association rules", byRules.sort((a, b) => score(b) - score(a)).slice(0, 1)],
  ]);
  if (context.encoder) {
    methods.set("default, with encoder", treesOf(await overSeeds({ encoder: await loadEncoder(context.encoder) })));
  }

  const rows = Array.from(methods, ([method, trees]) => {
    const scores = trees.map(score);
    return { method, F1: scores[0], "mean F1": mean(scores), "lowest F1": Math.min(...scores), ...describe(trees) };
  });
  return {
    title: "Agreement with people's groups of hotel features",
    method:
      'Pairwise F1 of "under the same child of the root", over the 50 terms that people labelled most: with the default ' +
      `seed, and over ${seedsFor(context).length} seeds. The paper's tree is built on the paper's own features, and the ` +
      "association rules on the default ones, at their best minimum confidence.",
    rows,
    plot: { marginLeft: 130, y: { label: null }, marks: [barX(rows, { x: "mean F1", y: "method" })] },
    failures: rows[0].F1 < FLOOR ? [`The default tree scores ${rows[0].F1.toFixed(1)}, under ${FLOOR}.`] : [],
  };
}

async function stability(context: Context): Promise<Section> {
  const usual = ["exports/app_store_gcash.csv", "exports/tripadvisor_restaurant.csv", "reviews/hair_dryer.xlsx"];
  const rows: Section["rows"] = [];
  for (const path of context.file ? [context.file] : usual.slice(0, context.quick ? 1 : undefined).map(context.data)) {
    context.log(path);
    const { reviews } = await readReviews(path);
    const trees: Placed[][] = [];
    for (const seed of seedsFor(context)) trees.push((await analyze(reviews, { seed })).products[0].features);
    rows.push({ file: basename(path), ...describe(trees) });
  }
  const method = `The most reviewed product's default tree. Seeds agree is the pairwise F1 between the themes of two seeds, over the ${COMPARED_FEATURES} most discussed features.`;
  return { title: "Shape, and stability over seeds", method, rows };
}

export const suite: Suite = {
  about: "The default tree beside the paper's and association rules, and its stability",
  run: async (context) => [...(context.file ? [] : [await accuracy(context)]), await stability(context)],
};
