import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** What a whole process took. */
export interface Cost {
  seconds: number;
  peakMegabytes?: number;
}

const peakHook = new URL("peak.js", import.meta.url).href;
const cli = fileURLToPath(new URL("../bin/reviewsift.js", import.meta.resolve("reviewsift")));

/** Runs Node with these arguments, discarding its output. */
export function timeNode(args: string[]): Cost {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--import", peakHook, ...args], {
    stdio: ["ignore", "ignore", "pipe", "pipe"],
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed: ${output[2]}`);
  return { seconds: (performance.now() - start) / 1000, peakMegabytes: Math.round(Number(output[3])) };
}

/** The same for a command of the built command line. */
export function timeCommand(args: string[]): Cost {
  return timeNode([cli, ...args]);
}

/** The run of median time. */
export function median(costs: Cost[]): Cost {
  return costs.toSorted((a, b) => a.seconds - b.seconds)[Math.floor(costs.length / 2)];
}

/** The median cost of each piece of work. They take turns, so that a machine's slow spell falls on all alike. */
export function inTurns(runs: number, ...works: (() => Cost)[]): Cost[] {
  const rounds = Array.from({ length: runs }, () => works.map((work) => work()));
  return works.map((_, index) => median(rounds.map((round) => round[index])));
}
