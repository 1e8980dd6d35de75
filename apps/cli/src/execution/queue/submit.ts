import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { PackedBatch } from "../../analysis/packed-batch.js";
import { InputError } from "../../errors.js";
import type { OpenCrew } from "../crew.js";
import { type Task, taskOf } from "../task.js";
import { connect, hangUpWhenSilent } from "./connection.js";
import { fromReply, queueName, type Reply, taskKey } from "./job.js";

/** Batches under way: enough for dozens of workers, and all the text that Redis holds at once. */
const capacity = 64;
/** In milliseconds. */
const [pollEvery, workerPatience] = [100, 10_000];
/** Ten seconds of attempts to reconnect. */
const reconnects = 20;
/** Seconds that a batch's text outlives its run. A run that pauses for longer sends the text again. */
const taskLifetime = 60;
/** The jobs of an abandoned run, which hold no text, are dropped after this many seconds, when another job ends. */
const kept = { age: 24 * 60 * 60 };
const jobOptions = { attempts: 3, backoff: 200, removeOnComplete: kept, removeOnFail: kept };

/**
 * A crew of remote workers. A job's id is the hash of its task, so a run that is started again finds the batches that
 * were done, and no batch can count twice.
 */
export async function openQueue(url: string): Promise<OpenCrew> {
  const { redis, bullmq, address } = await connect(url, reconnects);
  hangUpWhenSilent(redis);
  // Nothing listens to events, and by default the last 10,000 would stay, each with its batch's records.
  const streams = { events: { maxLen: 1 } };
  const queue = new bullmq.Queue<unknown, Reply | null>(queueName, { connection: redis, streams });
  // The command that meets a connection error reports it.
  queue.on("error", () => {});
  const submitted = new Set<string>();
  let [workerSeen, lastLooked] = [performance.now(), 0];
  let closed = false;

  async function checkWorkers(): Promise<void> {
    if (performance.now() - lastLooked < workerPatience / 10) return;
    // Time that this process spent learning, and not looking, is not held against the workers.
    if (performance.now() - lastLooked > workerPatience / 2) workerSeen = performance.now();
    lastLooked = performance.now();
    const workers = await queue.getWorkers();
    if (workers.some(({ db = 0 }) => Number(db) === redis.options.db)) workerSeen = performance.now();
    if (performance.now() - workerSeen < workerPatience) return;
    const advice = 'Start "reviewsift worker --queue URL", of this version, and run this again.';
    throw new InputError("no-worker", `No worker is connected to Redis at ${address}. ${advice}`);
  }

  async function run(task: Task): Promise<PackedBatch> {
    const json = JSON.stringify(task);
    const jobId = `batch-${createHash("sha256").update(json).digest("hex")}`;
    const key = taskKey(jobId);
    submitted.add(jobId);
    // A failure in an earlier run is no verdict on this one.
    if ((await queue.getJobState(jobId)) === "failed") await queue.remove(jobId);
    while (!closed) {
      const state = await queue.getJobState(jobId);
      const job = state === "completed" || state === "failed" ? await queue.getJob(jobId) : undefined;
      if (job && state === "failed") throw failure(task, job.failedReason);
      if (job?.returnvalue) {
        await redis.del(key);
        return fromReply(job.returnvalue);
      }
      // A worker came to it after its text had expired.
      if (job) await queue.remove(jobId);
      if (!(await redis.expire(key, taskLifetime)) && !closed) await redis.set(key, json, "EX", taskLifetime);
      // Unknown also once another run of the same file has finished and cleared it.
      if (state === "unknown" && !closed) await queue.add("extract", {}, { ...jobOptions, jobId });
      await checkWorkers();
      await sleep(pollEvery);
    }
    throw new Error("The run has ended.");
  }

  return {
    exclusive: true,
    hands: capacity,
    capacity,
    extract: async (plan, reviews) =>
      run(taskOf(await plan, reviews)).catch((error: Error) => {
        if (error instanceof InputError) throw error;
        throw new InputError("redis-failed", `Redis at ${address} failed: ${error.message} Run this again to resume.`);
      }),
    async close(finished) {
      closed = true;
      if (redis.status === "ready") {
        const clear = async (id: string): Promise<void> => {
          await redis.del(taskKey(id));
          // A run that failed keeps the batches that were done, so that it can resume.
          if (finished || (await queue.getJobState(id)) !== "completed") await queue.remove(id);
        };
        // Losing Redis now must not hide how the run ended, and what is left expires.
        await Promise.allSettled([...submitted].map(clear));
      }
      await queue.close();
      redis.disconnect();
    },
  };
}

function failure({ reviews }: Task, reason = "no reason given"): InputError {
  const rows = `${reviews.length} reviews, from "${reviews[0].id}" to "${reviews[reviews.length - 1].id}"`;
  const advice = "Fix the cause on the workers and run this again; the batches that are done are kept.";
  return new InputError("batch-failed", `A batch keeps failing (${rows}): ${reason}\n${advice}`);
}
