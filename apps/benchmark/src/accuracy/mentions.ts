import { measureCategories } from "@reviewsift/implicit-features";
import type { AnalyzeResult } from "reviewsift";
import type { GoldRow } from "./gold.js";

/** A mention, by its words in lower case. */
export interface Found {
  term: string;
  polarity: string;
  feature?: string;
  implicit?: boolean;
}

/** The mentions of each review, by its id. */
export type Findings = Map<string, Found[]>;

/** The gold sets never label the product as a whole, so naming it is neither right nor wrong. */
const wholeProduct = /^(restaurant|place|laptop|computer|notebook|netbook|macbook|mac|pc|machine|product)s?$/;
/** Finding a smaller share of the gold terms counts against polarity, so that skipping hard mentions does not pay. */
const leastFound = 0.6;
/** The attributes that are scored, with the words that name each outright. */
const namedBy = new Map([
  ["price", /pric|cost|value|money/],
  ["size", /size|dimension/],
  ["weight", /weight/],
  ["appearance", /appearance|look|design|style/],
]);

/** The mentions in an analysis with details. */
export function findingsOf({ products }: AnalyzeResult): Findings {
  const reviews = products.flatMap(({ reviews = [] }) => reviews);
  return new Map(
    reviews.map(({ id, text, mentions }) => [
      id,
      mentions.map((mention) => ({ ...mention, term: text.slice(mention.start, mention.end).toLowerCase() })),
    ]),
  );
}

function explicitPairs(rows: GoldRow[], findings: Findings): { gold: Found[]; found: Found[] }[] {
  const scored = (terms: Found[]): Found[] =>
    terms.filter(({ term, implicit }) => !implicit && !wholeProduct.test(term));
  return rows.flatMap(({ id, terms }) => {
    const gold = terms?.map(({ term, polarity }) => ({ term: term.toLowerCase(), polarity }));
    return gold ? { gold: scored(gold), found: scored(findings.get(id) ?? []) } : [];
  });
}

/** F1 of the exact words of explicit mentions, in percent. */
export function termsF1(rows: GoldRow[], findings: Findings): number {
  const pairs = explicitPairs(rows, findings);
  const words = (side: "gold" | "found"): string[][] => pairs.map((pair) => pair[side].map(({ term }) => term));
  return 100 * measureCategories(words("gold"), words("found")).overall.f1;
}

/** Three-way accuracy on the gold terms that were found, whole or in part, in percent. */
export function polarityAccuracy(rows: GoldRow[], findings: Findings): number {
  let [right, matched, all] = [0, 0, 0];
  for (const { gold, found } of explicitPairs(rows, findings)) {
    for (const { term, polarity } of gold.filter((each) => each.polarity !== "conflict")) {
      const words = new Set(term.split(/\s+/));
      const match =
        found.find((each) => each.term === term) ??
        found.find((each) => each.term.split(/\s+/).some((word) => words.has(word)));
      all++;
      if (match) matched++;
      if (match?.polarity === polarity) right++;
    }
  }
  return (100 * right) / Math.max(matched, leastFound * all);
}

/** F1 of four attributes, in percent. Only implied ones are labelled, so one that is named never counts against. */
export function impliedF1(rows: GoldRow[], findings: Findings): number {
  const said = rows.map(({ id, categories }) =>
    (findings.get(id) ?? []).flatMap(({ feature = "", term }) =>
      categories.includes(feature) || namedBy.get(feature)?.test(term) === false ? feature : [],
    ),
  );
  return (
    100 *
    measureCategories(
      rows.map(({ categories }) => categories),
      said,
    ).overall.f1
  );
}
