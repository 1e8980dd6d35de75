import { once } from "node:events";
import type { Writable } from "node:stream";
import { detailsOf } from "../analysis/details.js";
import type { ProductAnalysis } from "../analysis/reduce.js";
import type { ProductResult, Result, ReviewResult } from "../result/result.js";
import type { Output, Run } from "./output.js";

/** Characters gathered before each write. */
const chunkLength = 1 << 16;
/** JSON escapes the other control characters by itself, but a terminal obeys these too. */
const highControls = /[\x7f-\x9f]/g;

/** The JSON of an object whose last field is an empty array, with that array left open. */
const opening = (value: object): string => JSON.stringify(value).slice(0, -"]}".length);

/** Four decimals keep reviews in their order, without the noise of the other twelve. */
const rounded = (score: number): number => Math.round(score * 1e4) / 1e4;

function roundedProduct(product: ProductResult): ProductResult {
  const { selected, coverage } = product;
  return {
    ...product,
    selected: selected.map((pick) => ({ ...pick, quality: rounded(pick.quality) })),
    coverage: { ...coverage, share: rounded(coverage.share), complaints: rounded(coverage.complaints) },
  };
}

function roundedReview(review: ReviewResult): ReviewResult {
  const mentions = review.mentions.map((mention) => ({ ...mention, certainty: rounded(mention.certainty) }));
  return { ...review, quality: rounded(review.quality), mentions };
}

function* productJson(product: ProductAnalysis, details: boolean): Generator<string> {
  const result = roundedProduct(product.result);
  if (!details) return yield JSON.stringify(result);
  yield opening({ ...result, reviews: [] });
  let separator = "";
  for (const review of detailsOf(product)) {
    yield separator + JSON.stringify(roundedReview(review));
    separator = ",";
  }
  yield "]}";
}

/** The result as one JSON document, or with `lines` as a product a line. Either is written piece by piece. */
export function createJsonOutput(stream: Writable, { input }: Run, { lines = false, details = false }): Output {
  const head: Result = { formatVersion: 1, input, products: [] };
  let pending = lines ? "" : `${opening(head)}\n`;
  let separator = "";
  let failed = false;
  stream.once("error", () => {
    failed = true;
  });

  async function flush(): Promise<void> {
    const chunk = pending.replace(highControls, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
    pending = "";
    // The stream's owner hears of its errors. Other outputs may still want the remaining products.
    if (!failed && !stream.write(chunk)) await once(stream, "drain").catch(() => {});
  }

  return {
    async add(product) {
      if (failed) return;
      pending += separator;
      separator = lines ? "\n" : ",\n";
      for (const piece of productJson(product, details)) {
        pending += piece;
        if (pending.length >= chunkLength) await flush();
      }
    },
    finish() {
      pending += lines ? "\n" : "\n]}\n";
      return flush();
    },
  };
}
