import type { Span } from "../text/document.js";

/** Of spans in order, the index of the first that ends after token `at`, by binary search. */
export function firstEndingAfter(spans: Span[], at: number): number {
  let low = 0;
  let high = spans.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (spans[middle].to > at) high = middle;
    else low = middle + 1;
  }
  return low;
}
