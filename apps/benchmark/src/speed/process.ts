import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** What a whole process took. */
export interface Cost {
  seconds: number;
  peakMegabytes: number;
}

const peakHook = new URL("peak.js", import.meta.url).href;
const cli = fileURLToPath(new URL("../bin/reviewsift.js", import.meta.resolve("reviewsift")));

/** Runs Node with these arguments `runs` times, discarding its output, and gives the run of median time. */
export function timeNode(args: string[], runs: number): Cost {
  const costs = Array.from({ length: runs }, (): Cost => {
    const start = performance.now();
    const { status, output } = spawnSync(process.execPath, ["--import", peakHook, ...args], {
      stdio: ["ignore", "ignore", "pipe", "pipe"],
      encoding: "utf8",
    });
    if (status !== 0) throw new Error(`node ${args.join(" ")} failed: ${output[2]}`);
    return { seconds: (performance.now() - start) / 1000, peakMegabytes: Math.round(Number(output[3])) };
  });
  return costs.sort((a, b) => a.seconds - b.seconds)[Math.floor(runs / 2)];
}

/** The same for a command of the built command line. */
export function timeCommand(args: string[], runs = 1): Cost {
  return timeNode([cli, ...args], runs);
}
