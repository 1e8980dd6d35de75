import type { Table } from "../opinions/table.js";
import type { Candidates } from "../request/candidates.js";
import type { Request } from "../request/options.js";

/** A way to judge sets of one product's reviews, and to find the best. Reviews are named by position. */
export interface Solver {
  /** The objective that `search` maximises. */
  value(reviews: readonly number[]): number;
  /** The pinned reviews and then the best others: k at most, within the budget, with no near-duplicates. */
  search(candidates: Candidates): number[];
}

/** What every strategy is. */
export type Strategy = (table: Table, request: Request) => Solver;

/** Reports progress, and stops if the caller has asked to. */
export function checkpoint({ signal, onProgress }: Request, fraction: number): void {
  signal?.throwIfAborted();
  onProgress?.(fraction);
}
