import { setFlagsFromString } from "node:v8";

/** Sets V8 up for a run, for the whole process. No result depends on it. */
export function tuneEngine(): void {
  // A run is many small functions, and each thread compiles its own. By default that takes a third of the processor
  // time on ten thousand reviews.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
  setFlagsFromString("--no-turbo-loop-peeling");
  // Tagged words live long in the sample and die young ever after. V8 would go by the sample, and keep them all.
  setFlagsFromString("--no-allocation-site-pretenuring");
}

/** Past about this many characters of reviews, memory matters more than the time that it takes to free it. */
const largeRun = 10_000_000;

/**
 * Has V8 free memory sooner in a large run. On a large machine it would let garbage grow to three times what is in
 * use.
 */
export function tuneHeap(characters: number): void {
  if (characters > largeRun) setFlagsFromString("--heap-growing-percent=100");
}
