import type { TreeNode } from "../review.js";
import { SelectionError } from "./error.js";

/** The strategies by name, the default first. */
export const strategyNames = ["balanced", "sadrs"] as const;

/** What to select, and how. Every field is optional. */
export interface SelectOptions {
  /** The most reviews to pick, pinned ones included. Default 5. */
  k?: number;
  /** The most words that the picks may have together. Default: no limit. */
  maxWords?: number;
  /** `balanced` (default) covers what customers say; `sadrs` is the method of Zhang, Weng and Ni (2019). */
  strategy?: (typeof strategyNames)[number];
  /** Ids of reviews that must be picked, whatever they say. */
  pin?: readonly string[];
  /** Ids of reviews that must not be picked. Their opinions still count among those to cover. */
  exclude?: readonly string[];
  /** The least quality of a pick, from 0 to 1. Default 0. */
  minQuality?: number;
  /** Cover only this feature and those under it in `tree`. */
  focus?: string;
  /** Cover only one side. */
  only?: "praise" | "complaints";
  /** Which features belong under which. Default: all are unrelated. */
  tree?: readonly TreeNode[];
  /** For `sadrs`: how alike two different features are, from 0 to 1, either way round. Default 0. */
  similarity?: (a: string, b: string) => number;
  /** Whether the reviews at two positions are near-duplicates, which are never picked together. */
  isDuplicate?: (a: number, b: number) => boolean;
  /** For `sadrs`, which is random. Default 1. */
  seed?: number;
  /** Called with the fraction of the search that is done. */
  onProgress?: (fraction: number) => void;
  /** Stops the work by throwing the signal's reason. */
  signal?: AbortSignal;
}

type Defaulted = "k" | "maxWords" | "strategy" | "pin" | "exclude" | "minQuality" | "tree" | "seed";

/** Options that have been checked, with their defaults filled in. */
export type Request = SelectOptions & Required<Pick<SelectOptions, Defaulted>>;

function demand(holds: boolean, name: string, value: unknown, expected: string): void {
  if (!holds) throw new SelectionError("invalid-option", `${name} must be ${expected}, not ${String(value)}.`);
}

/** Checks what can be checked without the reviews. */
export function toRequest(options: SelectOptions): Request {
  demand(typeof options === "object" && options !== null, "options", options, "an object such as { k: 3 }");
  const { k = 5, maxWords = Infinity, strategy = "balanced", minQuality = 0, seed = 1, only } = options;
  const { pin = [], exclude = [], tree = [] } = options;
  demand(Number.isInteger(k) && k >= 1, "k", k, "a whole number of 1 or more");
  demand(maxWords > 0, "maxWords", maxWords, "above 0");
  demand(strategyNames.includes(strategy), "strategy", strategy, strategyNames.join(" or "));
  demand(minQuality >= 0 && minQuality <= 1, "minQuality", minQuality, "from 0 to 1");
  demand(Number.isInteger(seed), "seed", seed, "a whole number");
  demand(only === undefined || only === "praise" || only === "complaints", "only", only, "praise or complaints");
  demand(Array.isArray(pin), "pin", pin, "a list of ids");
  demand(Array.isArray(exclude), "exclude", exclude, "a list of ids");
  demand(Array.isArray(tree), "tree", tree, "a list of { name, parent }");

  const both = pin.find((id) => exclude.includes(id));
  if (both !== undefined) {
    throw new SelectionError("pinned-and-excluded", `Review "${both}" is both pinned and excluded. Choose one.`);
  }
  // Named one by one, so that every request has one shape whatever else the options hold.
  const { focus, similarity, isDuplicate, onProgress, signal } = options;
  return {
    k,
    maxWords,
    strategy,
    pin,
    exclude,
    minQuality,
    only,
    focus,
    tree,
    seed,
    similarity,
    isDuplicate,
    onProgress,
    signal,
  };
}
