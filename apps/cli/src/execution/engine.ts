import { setFlagsFromString } from "node:v8";

/** Sets V8 up for a run, for the whole process. No result depends on it. */
export function tuneEngine(): void {
  // A run is many small functions, and each thread compiles its own. By default that takes a third of the processor
  // time on ten thousand reviews.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
  setFlagsFromString("--no-turbo-loop-peeling");
  // On a large machine, V8 would let garbage grow to three times what is in use.
  setFlagsFromString("--heap-growing-percent=100");
}
