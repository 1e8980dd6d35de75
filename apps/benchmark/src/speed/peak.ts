// Loaded into a measured process with --import. It reports the peak memory on descriptor 3.
import { writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";
import { peakMegabytes } from "../harness/peer.js";

if (isMainThread) process.on("exit", () => writeSync(3, `${peakMegabytes()}`));
