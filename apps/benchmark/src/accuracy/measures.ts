import { fileURLToPath } from "node:url";
import { evaluateDetector, learnNamedDetector, measureCategories } from "@reviewsift/implicit-features";
import type { AnalyzeOptions } from "reviewsift";
import { mean } from "simple-statistics";
import { learnerOf, tryLearner } from "../categories/trial.js";
import type { Context } from "../harness/suite.js";
import { labelledGroups, pairwiseF1, themesOf } from "../trees/agreement.js";
import { frequentNounsWithVader } from "./baseline.js";
import { analyzeGold, readGold } from "./gold.js";
import { findingsOf, impliedF1, polarityAccuracy, termsF1 } from "./mentions.js";
import { helpfulness, judgePicks, wordsIn } from "./reviews.js";

/** One figure, in percent or times 100. */
export interface Figure {
  measure: string;
  data: string;
  /** What the default must reach, and what it aims for with an encoder. */
  floors: [plain: number, encoder: number];
  /** Absent where the method has nothing to offer. */
  score?: number;
  baseline?: number;
}

/** Takes some figures with the papers' methods, the defaults or an encoder, as the options say. */
type Measurement = (data: Context["data"], options: Pick<AnalyzeOptions, "paper" | "encoder">) => Promise<Figure[]>;

const gold = (data: Context["data"], name: string): string => data(`gold/${name}.jsonl`);

const categories: Measurement = async (data, { paper, encoder }) => {
  const learn = learnerOf(paper ? { method: "paper" } : { encoder: encoder?.encode });
  const f1 = async (training: string, tests: string): Promise<number> =>
    (await tryLearner(learn, [{ training: readGold(gold(data, training)), tests: readGold(gold(data, tests)) }])).f1;
  return [
    {
      measure: "categories",
      data: "restaurants14-test",
      floors: [87.5, 91],
      score: await f1("restaurants14-train", "restaurants14-test"),
    },
    { measure: "categories", data: "mams-val", floors: [87, 89], score: await f1("mams-train", "mams-val") },
  ];
};

const named: Measurement = async (data, { paper, encoder }) => {
  const names = ["food", "service", "price", "ambience"];
  const rows = readGold(gold(data, "restaurants14-train")).map(({ text, categories }) => ({
    text,
    categories: categories.filter((name) => names.includes(name)),
  }));
  const figure: Figure = { measure: "named", data: "restaurants14-train", floors: [70, 78] };
  if (paper) return [figure];
  const detect = await learnNamedDetector(
    rows.map(({ text }) => text),
    names.map((name) => ({ name })),
    { encoder: encoder?.encode },
  );
  const byName = rows.map(({ text }) => names.filter((name) => text.toLowerCase().includes(name)));
  const baseline =
    100 *
    measureCategories(
      rows.map((row) => row.categories),
      byName,
    ).overall.f1;
  return [{ ...figure, baseline, score: 100 * (await evaluateDetector(detect, rows)).overall.f1 }];
};

const mentions: Measurement = async (data, options) => {
  const figures: Figure[] = [];
  for (const [name, terms, polarity] of [
    ["restaurants14-train", [68, 68], [73, 77]],
    ["laptops14-train", [50, 50], [64, 70]],
  ] satisfies [string, Figure["floors"], Figure["floors"]][]) {
    const rows = readGold(gold(data, name));
    const [ours, theirs] = [findingsOf(await analyzeGold(gold(data, name), options)), frequentNounsWithVader(rows)];
    figures.push(
      { measure: "terms", data: name, floors: terms, score: termsF1(rows, ours), baseline: termsF1(rows, theirs) },
      {
        measure: "polarity",
        data: name,
        floors: polarity,
        score: polarityAccuracy(rows, ours),
        baseline: polarityAccuracy(rows, theirs),
      },
    );
  }
  return figures;
};

const implied: Measurement = async (_, options) => {
  const path = fileURLToPath(new URL("../../data/implied.jsonl", import.meta.url));
  const score = options.paper ? undefined : impliedF1(readGold(path), findingsOf(await analyzeGold(path, options)));
  return [{ measure: "implicit", data: "model-written", floors: [58, 62], score }];
};

const taxonomy: Measurement = async (data, options) => {
  const groups = labelledGroups(readGold(gold(data, "hotels")));
  const [{ features }] = (await analyzeGold(gold(data, "hotels"), options)).products;
  const agreement = (themes: string[]): number => pairwiseF1(themes, [...groups.values()]);
  const terms = [...groups.keys()];
  return [
    {
      measure: "taxonomy",
      data: "hotels",
      floors: [55, 65],
      score: agreement(themesOf(terms, features)),
      baseline: agreement(terms.map(() => "")),
    },
  ];
};

const picks: Measurement = async (data, options) => {
  const files: Awaited<ReturnType<typeof judgePicks>>[] = [];
  for (const name of ["electronics", "hotels", "laptops16"]) files.push(await judgePicks(gold(data, name), options));
  const over = (field: "coverage" | "complaints"): number =>
    mean(files.map((products) => mean(products.map((each) => each[field]))));
  return [
    { measure: "select", data: "three sets", floors: [61, 63], score: over("coverage") },
    { measure: "complaints", data: "three sets", floors: [42, 46], score: over("complaints") },
  ];
};

const helpful: Measurement = async (data, options) => {
  const rows = readGold(gold(data, "dryer-votes"));
  const { products } = await analyzeGold(gold(data, "dryer-votes"), options, ["product", "rating"]);
  const qualities = new Map(products.flatMap(({ reviews = [] }) => reviews.map(({ id, quality }) => [id, quality])));
  const score = helpfulness(rows, ({ id }) => qualities.get(id) ?? 0);
  return [
    {
      measure: "helpful",
      data: "dryer-votes",
      floors: [38, 38],
      score,
      baseline: helpfulness(rows, ({ text }) => wordsIn(text)),
    },
  ];
};

/** Every measure of accuracy, in the order of the stages. */
export const measurements: Measurement[] = [categories, named, mentions, implied, taxonomy, picks, helpful];
