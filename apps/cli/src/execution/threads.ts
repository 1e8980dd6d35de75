import { MessageChannel, type MessagePort } from "node:worker_threads";
import { Piscina } from "piscina";
import type { Plan } from "../analysis/extract.js";
import type { Review } from "../review.js";
import type { OpenCrew } from "./crew.js";
import { taskOf } from "./task.js";

/** A task that is sent before its plan is learned. The plan follows through the port. */
export interface EarlyTask {
  plan: MessagePort;
  reviews: Review[];
}

/**
 * The main thread hands out work only between its own batches and products, so each worker needs some in hand. The
 * first are tagged while the main thread learns, which takes about as long.
 */
const batchesInHand = 16;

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
  const learned = new WeakMap<Promise<Plan>, Plan>();
  let stopped: Promise<void> | undefined;
  function stop(): Promise<void> {
    stopped ??= pool.destroy();
    return stopped;
  }
  return {
    exclusive: false,
    hands: workers,
    capacity: workers * batchesInHand,
    extract(planned, reviews) {
      const plan = learned.get(planned);
      if (plan) return pool.run(taskOf(plan, reviews));
      const { port1, port2 } = new MessageChannel();
      planned.then((late) => {
        learned.set(planned, late);
        port1.postMessage(taskOf(late, reviews).plan);
      });
      return pool.run({ plan: port2, reviews } satisfies EarlyTask, { transferList: [port2] });
    },
    dismiss: stop,
    close: stop,
  };
}
