import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue, Worker } from "bullmq";
import { Redis } from "ioredis";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { example, manyReviews, run, scratchFolder, start } from "../../cli.fixture.js";
import { queueName } from "./job.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const file = scratchFolder();
const password = "open-sesame";
const port = await freePort();
const url = `redis://:${password}@127.0.0.1:${port}`;
const job = ["analyze", file("many.jsonl", await manyReviews(8000)), "--json", "--details"];
const local = await run(...job);
let server, redis, queue;

beforeAll(async () => {
  const flags = ["--bind", "127.0.0.1", "--port", `${port}`, "--requirepass", password, "--save", "", "--dir", file()];
  server = spawn("redis-server", flags, { stdio: "ignore" });
  await once(server, "spawn");
  redis = new Redis(url, { maxRetriesPerRequest: null }).on("error", () => {});
  await redis.ping();
  queue = new Queue(queueName, { connection: redis });
});
afterEach(() => redis.flushall());
afterAll(async () => {
  await queue.close();
  redis.disconnect();
  server.kill();
});

function startWorker() {
  const worker = start("worker", "--queue", url);
  onTestFinished(async () => {
    worker.child.kill("SIGKILL");
    await worker.done;
  });
  return worker;
}

async function until(holds) {
  while (!(await holds())) await sleep(5);
}

async function everythingInRedis() {
  const read = {
    hash: ["hgetall"],
    string: ["get"],
    list: ["lrange", 0, -1],
    zset: ["zrange", 0, -1],
    set: ["smembers"],
    stream: ["xrange", "-", "+"],
  };
  const values = [];
  for (const key of await redis.keys("*")) {
    const [command, ...args] = read[await redis.type(key)] ?? ["exists"];
    values.push(key, await redis.call(command, key, ...args));
  }
  return JSON.stringify(values);
}

test("two workers, one killed holding a batch, give the local bytes and leave no text", async () => {
  const doomed = startWorker();
  const queued = run(...job, "--queue", url);
  // Frozen, the worker cannot finish a batch between the look and the kill.
  await until(async () => {
    doomed.child.kill("SIGSTOP");
    await sleep(20);
    if ((await queue.getActiveCount()) > 0) return true;
    doomed.child.kill("SIGCONT");
    await sleep(50);
  });
  expect(await everythingInRedis()).toMatch(/suction/);
  const survivor = startWorker();
  doomed.child.kill("SIGKILL");

  const { stdout, stderr, code } = await queued;
  expect([code, stderr, stdout === local.stdout]).toEqual([0, "", true]);
  expect(await everythingInRedis()).not.toMatch(/suction|Order/);
  survivor.child.kill("SIGINT");
  expect(await survivor.done).toMatchObject({ code: 0, stderr: expect.not.stringContaining(password) });
});

test("an interrupted run resumes with the batches that were done", async () => {
  const interrupted = start(...job, "--queue", url);
  await until(async () => (await queue.getWaitingCount()) > 20);
  interrupted.child.kill("SIGINT");
  await interrupted.done;
  const worker = startWorker();
  await until(async () => (await queue.getCompletedCount()) > 20 && !(await everythingInRedis()).includes("suction"));
  const done = (await queue.getCompleted()).map(({ id }) => id);
  const started = (await redis.xrange(`bull:${queueName}:events`, "-", "+")).at(-1)[0];

  const { stdout } = await run(...job, "--queue", url);
  expect(stdout === local.stdout).toBe(true);
  const later = await redis.xrange(`bull:${queueName}:events`, `(${started}`, "+");
  const redone = later.filter(([, [, event, , id]]) => event === "active" && done.includes(id));
  expect(redone).toEqual([]);
  expect(worker.child.exitCode).toBeNull();
});

test("a batch that keeps failing is reported with its rows", async () => {
  const broken = new Worker(queueName, () => Promise.reject(new Error("out of disk")), { connection: redis });
  onTestFinished(() => broken.close());
  const { stdout, stderr, code } = await run("analyze", example, "--json", "--queue", url);
  expect(stderr).toMatch(/160 reviews, from "V001" to "V160"\): out of disk/);
  expect([code, stdout]).toEqual([1, ""]);
  expect(await everythingInRedis()).not.toMatch(/suction/);
});

test("no worker, no Redis and a wrong password each get their cause, and never the password", async () => {
  const wrong = url.replace("@", "-wrong@");
  const absent = url.replace(`:${port}`, `:${await freePort()}`);
  const runs = await Promise.all([url, absent, wrong].map((each) => run("analyze", example, "--queue", each)));
  expect(runs.map(({ stderr }) => stderr)).toEqual([
    expect.stringMatching(/No worker is connected/),
    expect.stringMatching(/Cannot use Redis at 127\.0\.0\.1:\d+: ECONNREFUSED/),
    expect.stringMatching(/WRONGPASS/),
  ]);
  for (const { code, stderr } of runs) expect([code, stderr.includes(password)]).toEqual([1, false]);
  expect(await everythingInRedis()).not.toMatch(/suction/);
});
