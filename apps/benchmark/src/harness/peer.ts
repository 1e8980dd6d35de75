import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { timed } from "./timing.js";

/** What a driver returned, with what the work that it put on the clock took. */
export interface Measured<Result> {
  result: Result;
  seconds: number;
  /** Summed over all threads. */
  cpuSeconds: number;
  /** Of the whole process, with its libraries and input. */
  peakMegabytes: number;
}

/** The exit code by which a driver says that its library is not installed. */
const ABSENT = 3;

const inApp = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

function measure<Result>(command: string[], input: unknown, env: NodeJS.ProcessEnv): Measured<Result> | undefined {
  const { status, signal, stdout, stderr, error } = spawnSync(command[0], command.slice(1), {
    input: JSON.stringify(input),
    env: { ...process.env, ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 29,
  });
  if (status === ABSENT) return undefined;
  if (status !== 0) throw new Error(`${command.join(" ")} failed: ${stderr || signal || error?.message}`);
  return JSON.parse(stdout.slice(stdout.trimEnd().lastIndexOf("\n") + 1));
}

/**
 * Runs the Python driver `peers/DRIVER.py` on `input`, with numeric libraries held to `threads`.
 * Returns undefined if the peer is not installed. Python is REVIEWSIFT_PYTHON, or else that of `.venv`.
 */
export function runPeer<Result>(driver: string, input: unknown, threads = 1): Measured<Result> | undefined {
  const python = process.env.REVIEWSIFT_PYTHON ?? inApp(".venv/bin/python");
  if (!process.env.REVIEWSIFT_PYTHON && !existsSync(python)) return undefined;
  const limits = ["OMP", "OPENBLAS", "MKL", "NUMBA"].map((library) => [`${library}_NUM_THREADS`, `${threads}`]);
  return measure([python, "-B", inApp(`peers/${driver}.py`)], input, Object.fromEntries(limits));
}

/**
 * Runs a module of this app that ends in `serve`, such as `topics/driver`, in a process of its own,
 * so that its start and its memory are as fresh as a peer's. Returns undefined if its engine is not built.
 */
export function runInNode<Result>(driver: string, input: unknown): Measured<Result> | undefined {
  const path = fileURLToPath(new URL(`../${driver}${extname(import.meta.url)}`, import.meta.url));
  return measure([process.execPath, ...process.execArgv, path], input, {});
}

/** The most memory that this process has held. */
export function peakMegabytes(): number {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS / 2 ** 10;
  // Linux's getrusage would count the memory of the process that started this one.
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1]) / 2 ** 10;
}

/** The other end of `runInNode`: times `work` on the input, and prints what `report` makes of its output. */
export async function serve<Input, Output>(
  work: (input: Input) => Promise<Output>,
  report: (output: Output, input: Input) => unknown,
): Promise<void> {
  const input: Input = JSON.parse(readFileSync(0, "utf8"));
  const { result: output, ...spent } = await timed(() => work(input)).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "engine-unavailable") process.exit(ABSENT);
    throw error;
  });
  console.log(JSON.stringify({ ...spent, peakMegabytes: peakMegabytes(), result: report(output, input) }));
}
