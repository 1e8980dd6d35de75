import { availableParallelism } from "node:os";
import type { Crew } from "../analysis/dispatch.js";

/** A crew that holds threads or connections until it is closed. */
export interface OpenCrew extends Crew {
  /** `finished` says that the run got all of its records. */
  close(finished: boolean): Promise<void>;
}

/** A thread takes about as long to start and warm up as this many characters take to extract. */
const charactersPerThread = 500_000;
/** Each thread holds a tagger, and past this many the main thread's reading and learning are most of the time. */
const defaultThreadLimit = 8;

/** Worker threads for so many characters of untagged text, or none where they would not pay. */
export async function hireThreads(characters: number, threads?: number): Promise<OpenCrew | undefined> {
  const allowed = threads ?? Math.min(availableParallelism(), defaultThreadLimit);
  const workers = Math.min(allowed - 1, Math.floor(characters / charactersPerThread));
  return workers > 0 ? (await import("./threads.js")).startThreads(workers) : undefined;
}
