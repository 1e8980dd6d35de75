import type { ProductAnalysis } from "../analysis/reduce.js";
import type { Analysis } from "../analysis/stages.js";
import type { InputSummary } from "../result/input.js";

/** What every output is told before the first product. */
export interface Run {
  input: InputSummary;
  files: string[];
  productCount: number;
}

/** One form of the result. It is fed the products one at a time, most reviewed first, so that none holds them all. */
export interface Output {
  /** How many products it wants, if not all. Those that no output wants are never worked out. */
  limit?: number;
  add(product: ProductAnalysis): void | Promise<void>;
  finish(): void | Promise<void>;
}

/** Feeds each output the products that it wants. */
export async function feed(
  outputs: Output[],
  { products, reduce }: Analysis,
  onProgress: (fraction: number) => void,
): Promise<void> {
  for (const [index, product] of products.entries()) {
    const hungry = outputs.filter(({ limit = Infinity }) => index < limit);
    if (hungry.length === 0) break;
    onProgress(index / products.length);
    const analysis = reduce(product);
    for (const output of hungry) await output.add(analysis);
    // Lets Ctrl-C and a closed pipe be heard.
    await new Promise(setImmediate);
  }
}
