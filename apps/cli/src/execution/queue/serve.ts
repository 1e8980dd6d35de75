import { runTask } from "../task.js";
import { connect } from "./connection.js";
import { queueName, type Reply, taskKey, toReply } from "./job.js";

/** A batch takes well under a second, so one whose lock lapses for this long has lost its worker. In milliseconds. */
const [lockDuration, stalledInterval] = [10_000, 2000];
/** A batch that has outlived this many workers is probably what kills them. */
const maxStalledCount = 3;

/** Extracts queued batches until `stop` is called, which finishes the batch in hand. `log` hears what happens. */
export async function serve(url: string, log: (message: string) => void): Promise<{ stop(): Promise<void> }> {
  const { redis, bullmq, address } = await connect(url, Infinity);
  const worker = new bullmq.Worker<unknown, Reply | null>(
    queueName,
    async ({ id }) => {
      const task = await redis.get(taskKey(id as string));
      // With no task its run has ended. One that resumes queues the batch again.
      return task === null ? null : toReply(await runTask(JSON.parse(task)));
    },
    { connection: redis, lockDuration, stalledInterval, maxStalledCount },
  );
  worker.on("failed", (_, error) => log(`A batch failed: ${error.message}`));
  let lastTrouble = "";
  worker.on("error", ({ message }) => {
    if (message !== lastTrouble) log(`Trouble with Redis at ${address}: ${message}`);
    lastTrouble = message;
  });
  await worker.waitUntilReady();
  log(`Waiting for batches from ${address}. Stop with Ctrl-C.`);
  return {
    async stop() {
      // Without Redis the batch in hand cannot be handed back, and waiting for that would never end.
      await worker.close(redis.status !== "ready");
      redis.disconnect();
    },
  };
}
