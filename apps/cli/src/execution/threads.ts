import { Piscina } from "piscina";
import type { OpenCrew } from "./crew.js";
import { taskOf } from "./task.js";

/** The main thread hands out work only between its own batches and products, so each worker needs some in hand. */
const batchesInHand = 8;

/** Starts worker threads that extract beside the main one. */
export function startThreads(workers: number): OpenCrew {
  const pool = new Piscina({
    // The bundle keeps every chunk in one folder, beside this entry.
    filename: new URL("thread.js", import.meta.url).href,
    minThreads: workers,
    maxThreads: workers,
    concurrentTasksPerWorker: batchesInHand,
    recordTiming: false,
  });
  return {
    exclusive: false,
    capacity: workers * batchesInHand,
    extract: (plan, reviews) => pool.run(taskOf(plan, reviews)),
    close: () => pool.destroy(),
  };
}
