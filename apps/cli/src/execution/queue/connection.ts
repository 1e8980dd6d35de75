import type { Redis } from "ioredis";
import { InputError, UsageError } from "../../errors.js";

/** A live connection to Redis. */
export interface Connection {
  redis: Redis;
  bullmq: typeof import("bullmq");
  /** The server's host and port, without the password, for messages. */
  address: string;
}

/** In milliseconds. */
const [connectTimeout, retryDelay] = [5000, 500];

async function loadPeers(): Promise<[typeof import("bullmq"), { Redis: typeof Redis }]> {
  try {
    return await Promise.all([import("bullmq"), import("ioredis")]);
  } catch (cause) {
    const message = "--queue needs two optional packages. Install them beside reviewsift: npm install bullmq ioredis";
    throw new InputError("missing-queue", message, { cause });
  }
}

/**
 * Connects to Redis, or says why it cannot. A connection that is lost later is retried `retries` times, twice a second,
 * before its commands fail. No message or cause holds the URL, since it may hold a password.
 */
export async function connect(url: string, retries: number): Promise<Connection> {
  const parsed = URL.parse(url);
  if (!parsed?.hostname || !/^rediss?:$/.test(parsed.protocol) || !/^(\/\d*)?$/.test(parsed.pathname) || parsed.hash) {
    const advice = "Percent-encode special characters in the password.";
    throw new UsageError("bad-queue-url", `--queue takes a URL like redis://:PASSWORD@HOST:6379. ${advice}`);
  }
  const [bullmq, { Redis }] = await loadPeers();
  let connected = false;
  let reason = "it did not answer";
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: (attempt) => (connected && attempt <= retries ? retryDelay : null),
  });
  redis.on("error", (error: NodeJS.ErrnoException) => {
    reason = error.code ?? error.message;
  });
  // Also covers a server that accepts the connection and then says nothing.
  const deadline = setTimeout(() => redis.disconnect(), connectTimeout);
  try {
    await redis.connect();
    // ioredis would carry on in database 0 if there is no such database.
    if (redis.options.db) await redis.select(redis.options.db);
  } catch {
    redis.disconnect();
    const advice = "Check that it is running, and the address and password in --queue.";
    throw new InputError("no-redis", `Cannot use Redis at ${parsed.host}: ${reason.replace(/\.$/, "")}. ${advice}`);
  } finally {
    clearTimeout(deadline);
  }
  connected = true;
  return { redis, bullmq, address: parsed.host };
}

/** Seconds without an answer after which Redis counts as gone. */
const longestSilence = 10;

/**
 * Fails the waiting commands once Redis stops answering on an open connection, as when the network is cut. Pings are
 * counted and not timed, so that a spell in which this process was too busy to listen is not held against Redis.
 */
export function hangUpWhenSilent(redis: Redis): void {
  let unanswered = 0;
  setInterval(() => {
    if (++unanswered > longestSilence && redis.status === "ready") redis.disconnect();
    redis.ping((error) => {
      if (!error) unanswered = 0;
    });
  }, 1000).unref();
}
