import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue, Worker } from "bullmq";
import { Redis } from "ioredis";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { example, manyReviews, run, scratchFolder, start } from "../../cli.fixture.js";
import { queueName, taskKey } from "./job.js";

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

test("an interrupted run leaves only text that expires, and resumes with the batches that were done", async () => {
  const interrupted = start(...job, "--queue", url);
  await until(async () => (await queue.getWaitingCount()) > 20);
  interrupted.child.kill("SIGKILL");
  await interrupted.done;
  const tasks = await redis.keys(taskKey("*"));
  for (const key of tasks) expect(await redis.ttl(key)).toBeGreaterThan(0);
  // As if some of them had expired before a worker came.
  await redis.del(tasks.slice(0, 10));
  const worker = startWorker();
  await until(async () => (await queue.getJobCountByTypes("waiting", "active")) === 0);
  await redis.del(tasks);
  expect(await everythingInRedis()).not.toMatch(/suction/);
  const done = (await queue.getCompleted()).filter(({ returnvalue }) => returnvalue).map(({ id }) => taskKey(id));
  const monitor = await redis.monitor();
  onTestFinished(() => monitor.disconnect());
  const fetched = [];
  monitor.on("monitor", (_, [command, key]) => command === "get" && fetched.push(key));

  const { stdout } = await run(...job, "--queue", url);
  expect(stdout === local.stdout).toBe(true);
  expect(done.length).toBeGreaterThan(9);
  expect(fetched).toEqual(expect.arrayContaining(tasks.slice(0, 10)));
  expect(fetched.filter((key) => done.includes(key))).toEqual([]);
  expect(worker.child.exitCode).toBeNull();
});

test("a Redis that stops answering ends the run", async () => {
  const queued = run("analyze", example, "--json", "--queue", url);
  await until(async () => (await queue.getWaitingCount()) > 0);
  server.kill("SIGSTOP");
  const result = await queued.finally(() => server.kill("SIGCONT"));
  expect(result).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(/Redis at .* failed.* resume/) });
});

test("a batch that keeps failing is reported with its rows", async () => {
  const broken = new Worker(queueName, () => Promise.reject(new Error("out of disk")), { connection: redis });
  onTestFinished(() => broken.close());
  const { stdout, stderr, code } = await run("analyze", example, "--json", "--queue", url);
  expect(stderr).toMatch(/160 reviews, from "V001" to "V160"\): out of disk/);
  expect([code, stdout]).toEqual([1, ""]);
  expect(await everythingInRedis()).not.toMatch(/suction/);
});

test("no worker, no Redis, a wrong password and a wrong database each get their cause, and never the password", async () => {
  const wrong = url.replace("@", "-wrong@");
  const absent = url.replace(`:${port}`, `:${await freePort()}`);
  const runs = await Promise.all(
    [url, absent, wrong, `${url}/99`].map((each) => run("analyze", example, "--queue", each)),
  );
  expect(runs.map(({ stderr }) => stderr)).toEqual([
    expect.stringMatching(/No worker is connected/),
    expect.stringMatching(/Cannot use Redis at 127\.0\.0\.1:\d+: ECONNREFUSED/),
    expect.stringMatching(/WRONGPASS/),
    expect.stringMatching(/Cannot use Redis .* out of range/),
  ]);
  for (const { code, stderr } of runs) expect([code, stderr.includes(password)]).toEqual([1, false]);
  expect(await everythingInRedis()).not.toMatch(/suction/);
});
