import { anyProduct, type Domain } from "../domain/domain.js";
import type { FeatureResult, ProductResult } from "../result/result.js";
import type { Product } from "./catalogue.js";
import { insightsOf } from "./insights/index.js";
import type { PickOptions } from "./pick-options.js";
import { pickReviews, resolveFocus } from "./picks.js";
import { productTree } from "./product-tree.js";
import { scoreReviews } from "./quality.js";
import { findQuotes } from "./quotes.js";
import type { ProductReviews } from "./record.js";
import type { RecordTable } from "./record-table.js";
import { countsOf, tally, totalsOf } from "./tally.js";

/** A product's result, with the reviews behind it for the outputs that show more. */
export interface ProductAnalysis {
  result: ProductResult;
  reviews: ProductReviews;
  qualities: Float64Array;
}

/** From one product's records to its features, picks and insights. */
export type Reducer = (product: Product) => ProductAnalysis;

/** Prepares the reduce step for the products of one domain. */
export function createReducer(domain: Domain, records: RecordTable, options: PickOptions): Reducer {
  const names = domain.features.map(({ name }) => name);
  const known = new Map(domain.features.map((feature) => [feature.name, feature]));
  const wholes = new Set([anyProduct, ...names.filter((name) => known.get(name)?.product)]);
  const request = { ...options, focus: resolveFocus(options.focus, domain.features) };

  return (product) => {
    const reviews = records.reviewsOf(product, names);
    const counted = tally(reviews);
    const tree = productTree(known, counted.own, reviews.length);
    const total = totalsOf(counted, tree);
    const qualities = scoreReviews(reviews, options);
    const quotes = findQuotes(reviews, qualities);
    const features = tree.map(
      ({ name, parent }): FeatureResult => ({
        name,
        parent,
        aliases: known.get(name)?.aliases.filter((alias) => alias !== name) ?? [],
        own: countsOf(counted.own.get(name)),
        total: countsOf(total.get(name)),
        quotes: quotes.get(name),
      }),
    );
    const nodes = tree.map(({ name, parent }) => ({ name, parent, whole: wholes.has(name) }));
    const result: ProductResult = {
      id: product.id,
      name: product.name,
      reviewCount: reviews.length,
      features: features.sort(mostDiscussedFirst),
      ...pickReviews(reviews, qualities, nodes, request),
      insights: insightsOf({ ...counted, total }, nodes),
    };
    return { result, reviews, qualities };
  };
}

function mostDiscussedFirst(a: FeatureResult, b: FeatureResult): number {
  const rootFirst = Number(b.parent === null) - Number(a.parent === null);
  return rootFirst || b.total.reviews - a.total.reviews || b.own.reviews - a.own.reviews;
}
