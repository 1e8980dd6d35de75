import type { SavedDomains } from "../domain/domain.js";
import { InputError } from "../errors.js";
import type { ProductResult } from "../result/result.js";
import type { Review } from "../review.js";
import { Catalogue } from "./catalogue.js";
import { detailsOf } from "./details.js";
import { createAnalysis, type StageOptions } from "./stages.js";

/** How `analyze` learns, extracts and selects. Every field is optional. */
export interface AnalyzeOptions extends StageOptions {
  /** Also give every review, with its quality and mentions. */
  details?: boolean;
}

/** What `analyze` found. */
export interface AnalyzeResult {
  /** Most reviewed first, each as `analyze --json` prints it. */
  products: ProductResult[];
  /** What was learned, to save, edit and pass back as the `domains` option. */
  domains: SavedDomains;
}

/** A review for `analyze`. Without an id it is known by its number, counting from 1. */
export type ReviewInput = Omit<Review, "id"> & { id?: string };

const isText = (value: unknown): boolean => typeof value === "string";
const inRange = (value: unknown, most: number): boolean => typeof value === "number" && value >= 0 && value <= most;
const fieldRules: [field: keyof Review, wanted: string, holds: (value: unknown) => boolean][] = [
  ["id", "a string", isText],
  ["title", "a string", isText],
  ["product", "a string", isText],
  ["productName", "a string", isText],
  ["category", "a string", isText],
  ["rating", "stars out of five, from 0 to 5", (value) => inRange(value, 5)],
  ["helpful", "a count of votes", (value) => inRange(value, Number.MAX_SAFE_INTEGER)],
  [
    "date",
    "a day as YYYY-MM-DD",
    (value) => /^\d{4}-\d\d-\d\d$/.test(`${value}`) && !Number.isNaN(Date.parse(`${value}`)),
  ],
];

/** A review from a program, checked, with its known fields alone. A null counts as absent. */
function admit(input: ReviewInput, number: number): Review {
  const refuse = (field: string, wanted: string): InputError =>
    new InputError("bad-review", `Review ${number}: "${field}" must be ${wanted}.`);
  if (!isText(input?.text)) throw refuse("text", "a string");
  const review: Review = { id: `${number}`, text: input.text, sections: input.sections ?? undefined };
  for (const [field, wanted, holds] of fieldRules) {
    const value = input[field];
    if (value === undefined || value === null) continue;
    if (!holds(value)) throw refuse(field, wanted);
    Object.assign(review, { [field]: value });
  }
  return review;
}

/**
 * Finds the features that reviews discuss, how customers feel about each, and the few reviews that say it all.
 * It touches no file and runs in a browser too.
 */
export async function analyze(reviews: Iterable<ReviewInput>, options: AnalyzeOptions = {}): Promise<AnalyzeResult> {
  const catalogue = new Catalogue();
  for (const review of reviews) catalogue.add(admit(review, catalogue.lengths.length + 1));
  if (catalogue.lengths.length === 0) throw new InputError("no-reviews", "There are no reviews. Pass at least one.");
  const saved = options.domains && (await import("../domain/parse.js")).parseDomains(options.domains);
  const { domains, results } = createAnalysis(catalogue, { ...options, domains: saved });
  const products: ProductResult[] = [];
  for await (const product of results()) {
    products.push(options.details ? { ...product.result, reviews: [...detailsOf(product)] } : product.result);
  }
  return { products, domains: await domains() };
}
