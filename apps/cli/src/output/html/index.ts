import { basename } from "node:path";
import { unnamedProduct } from "../../analysis/catalogue.js";
import type { ProductAnalysis } from "../../analysis/reduce.js";
import type { ProductResult } from "../../result/result.js";
import type { Output, Run } from "../output.js";
import { createWholeFile } from "../write-file.js";
import type { Listing, ProductPage } from "./contents.js";
import { roomForText } from "./room.js";
import { sampleReviews, showReview } from "./sample.js";
import { closing, opening, packPart } from "./shell.js";

/** Bytes for the products' pages. With the app and the list, the file stays under the 10 MB that mail allows. */
const pagesBytes = 8_500_000;
/** More products than this are not listed, and so never worked out. */
const mostListed = 10_000;
/** Characters of a name in the list, where sellers' titles run to paragraphs. */
const longestName = 160;

function listingOf({ id, name, reviewCount, insights }: ProductResult): Listing {
  return {
    id,
    name: name?.slice(0, longestName),
    reviewCount,
    rating: insights.ratings?.mean,
    praise: insights.praise[0]?.feature,
    complaint: insights.complaints[0]?.feature,
  };
}

function pageOf({ result, reviews, qualities }: ProductAnalysis, sampleBytes: number): ProductPage {
  const { id, name, reviewCount, features, coverage, insights, selected } = result;
  const quoted = new Set([...insights.praise, ...insights.complaints].map(({ feature }) => feature));
  return {
    id,
    name,
    reviewCount,
    features: features.map(({ name, parent, total, quotes }) => ({
      name,
      parent,
      total,
      quotes: quoted.has(name) ? quotes : undefined,
    })),
    coverage,
    insights,
    picks: selected.map(({ index, adds }) => ({ ...showReview(reviews, index), adds })),
    reviews: sampleReviews(reviews, qualities, sampleBytes),
  };
}

/**
 * Writes the report, one file that opens offline. Figures always count every review. To bound its size, review text
 * is sampled, and once the file is full the remaining products are only listed.
 */
export function createHtmlOutput(path: string, { input, files, productCount }: Run): Output {
  const file = createWholeFile(path);
  file.write(opening);
  const names = files.map((name) => (name === "-" ? "standard input" : basename(name)));
  const products: Listing[] = [];
  let pageCount = 0;
  let bytesLeft = pagesBytes;
  let reviewsLeft = input.reviews;

  function addPage(product: ProductAnalysis): void {
    const left = { bytes: bytesLeft, reviews: reviewsLeft, products: productCount - pageCount };
    const sampleBytes = roomForText(product.reviews.length, pageCount, left);
    const part = packPart(pageCount, pageOf(product, sampleBytes));
    bytesLeft -= part.length;
    reviewsLeft -= product.reviews.length;
    if (bytesLeft < 0 && pageCount > 0) return;
    file.write(part);
    pageCount++;
  }

  return {
    limit: mostListed,
    add(product) {
      const { id, name } = product.result;
      // Reviews that name no product are known by their files.
      const result = {
        ...product.result,
        name: name ?? (id === unnamedProduct ? `Reviews in ${names.join(", ")}` : undefined),
      };
      products.push(listingOf(result));
      if (bytesLeft > 0) addPage({ ...product, result });
    },
    finish() {
      const source = { rows: input.rows, reviews: input.reviews, textColumns: input.columns.text };
      file.write(packPart("contents", { ...source, files: names, productCount, products, pageCount }));
      file.write(closing);
      file.commit();
    },
  };
}
