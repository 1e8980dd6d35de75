import { tag } from "@reviewsift/nlp-core";
import type { ProductResult } from "reviewsift";
import type { Placed } from "./agreement.js";

/** The features of each sentence that has any. */
function transactionsOf({ reviews = [] }: ProductResult): Set<string>[] {
  return reviews.flatMap(({ text, mentions }) => {
    const { tokens, sentences } = tag(text);
    return sentences.map(({ from, to }) => {
      const inside = mentions.filter(
        ({ field, start }) => field === "text" && start >= tokens[from].start && start < tokens[to - 1].end,
      );
      return new Set(inside.map(({ feature }) => feature));
    });
  });
}

/**
 * A tree from association rules, in the manner of Tian and others (2014). The most frequent feature is the root. Each
 * other goes under the more frequent one that it implies with most confidence, or under the root if none reaches the minimum.
 */
export function associationRuleTree(product: ProductResult, minConfidence: number): Placed[] {
  const transactions = transactionsOf(product);
  const features = product.features
    .map(({ name, aliases }) => ({ name, aliases, holding: transactions.filter((items) => items.has(name)) }))
    .sort((a, b) => b.holding.length - a.holding.length);
  return features.map(({ name, aliases, holding }, rank) => {
    let best = { parent: rank === 0 ? null : features[0].name, confidence: minConfidence };
    for (const { name: parent } of features.slice(0, rank)) {
      const confidence = holding.filter((items) => items.has(parent)).length / holding.length;
      if (confidence > best.confidence) best = { parent, confidence };
    }
    return { name, aliases, parent: best.parent };
  });
}
