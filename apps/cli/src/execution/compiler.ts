import { setFlagsFromString } from "node:v8";

/**
 * Has V8 optimise less eagerly, for the whole process. A run is made of many small functions, and each thread compiles
 * its own: by default that takes a third of the processor time of a run on ten thousand reviews.
 */
export function compileLightly(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
  setFlagsFromString("--no-turbo-loop-peeling");
}
