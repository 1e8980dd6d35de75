import { once } from "node:events";
import type { PackedBatch } from "./analysis/packed-batch.js";
import { passagesOf } from "./domain/passage.js";
import { runTask, type Task } from "./execution/task.js";
import type { EarlyTask } from "./execution/threads.js";

/** Runs a task in a worker thread. One that came before its plan is tagged while it waits. */
export default async function run({ plan, reviews }: Task | EarlyTask): Promise<PackedBatch> {
  if (typeof plan === "string") return runTask({ plan, reviews });
  const tagged = reviews.map(passagesOf);
  const [late] = await once(plan, "message");
  plan.close();
  return runTask({ plan: late, reviews }, tagged);
}
