/** Rounds to three decimals: finer than any figure is shown, and short in JSON. */
export function round(value: number): number {
  // Adding zero turns -0 into 0.
  return Math.round(value * 1000) / 1000 + 0;
}
