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
export async function feed(outputs: Output[], { results }: Analysis): Promise<void> {
  const limits = outputs.map(({ limit = Infinity }) => limit);
  let fed = 0;
  for await (const product of results(Math.max(...limits))) {
    for (const [index, output] of outputs.entries()) if (fed < limits[index]) await output.add(product);
    fed++;
  }
}
