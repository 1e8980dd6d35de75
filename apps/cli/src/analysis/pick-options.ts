import { SelectionError, type SelectOptions, selectReviews } from "@reviewsift/selection";
import { UsageError } from "../errors.js";
import type { Catalogue, Product } from "./catalogue.js";

/** What to select for each product. */
export interface PickOptions extends Omit<SelectOptions, "tree" | "similarity" | "isDuplicate" | "onProgress"> {
  /** Makes `sadrs` the default strategy. */
  paper?: boolean;
  /** Throw where the pins or the focus cannot be honoured, as suits a single product. Default: say so in the notes. */
  strict?: boolean;
}

/** Throws a `UsageError` for options that no product could meet, so that a run can fail before it reads anything. */
export function checkPickOptions(options: PickOptions): void {
  try {
    selectReviews([], options);
  } catch (error) {
    if (!(error instanceof SelectionError)) throw error;
    if (error.code !== "unknown-review" && error.code !== "unknown-feature")
      throw new UsageError(error.code, error.message);
  }
}

/** Throws a `UsageError` for a pinned id that none of the products has. A pin concerns only those that have it. */
export function checkPins(catalogue: Catalogue, products: Product[], pin: readonly string[] = []): void {
  const unfound = new Set(pin);
  for (const { positions } of products) {
    for (let at = 0; unfound.size > 0 && at < positions.length; at++)
      unfound.delete(catalogue.review(positions[at]).id);
  }
  const [id] = unfound;
  if (id === undefined) return;
  throw new UsageError("unknown-review", `There is no review "${id}" to pin. --json --details lists the ids.`);
}
