import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { invalidArgument } from "./errors.js";

/** What all long and random work takes. */
export interface WorkOptions {
  /** The same seed gives the same result. Default 1. */
  seed?: number;
  /** Called with the fraction done, rising to 1. */
  onProgress?: (fraction: number) => void;
  /** Stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** A well-mixed 32-bit number from a seed, so that seeds 1 and 2 start far apart. */
export function mixSeed(seed = 1): number {
  if (!Number.isInteger(seed)) throw invalidArgument("seed", `a whole number, not ${seed}`);
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return generator.next() >>> 0;
}

/** The options for a step that makes up the part of the work between two fractions. */
export function partOf({ seed, signal, onProgress }: WorkOptions, from: number, to: number): WorkOptions {
  return { seed, signal, onProgress: (fraction) => onProgress?.(from + fraction * (to - from)) };
}

/** About what a person notices as a frozen page. */
const PAUSE_EVERY_MS = 100;

/** Returns a function to await between steps: it reports, lets the event loop turn now and then, and heeds the signal. */
export function createCheckpoint({ onProgress, signal }: WorkOptions): (fraction: number) => Promise<void> {
  signal?.throwIfAborted();
  let lastPause = performance.now();
  return async (fraction) => {
    onProgress?.(fraction);
    if (performance.now() - lastPause > PAUSE_EVERY_MS) {
      await new Promise((resume) => setTimeout(resume));
      lastPause = performance.now();
    }
    signal?.throwIfAborted();
  };
}
