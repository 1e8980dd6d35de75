import { barX } from "@observablehq/plot";
import { analyze } from "reviewsift";
import type { Suite } from "../harness/suite.js";
import { sourceFile, sourceReviews } from "../speed/corpus.js";
import { inTurns, timeCommand } from "../speed/process.js";

export const suite: Suite = {
  about: "The time of each stage on one file, and the time and memory of the whole command",
  async run(context) {
    const times = new Map<string, number>();
    let [current, since] = ["reading", performance.now()];
    function enter(stage: string): void {
      times.set(current, (times.get(current) ?? 0) + (performance.now() - since) / 1000);
      [current, since] = [stage, performance.now()];
    }
    const reviews = await sourceReviews(context);
    await analyze(reviews, { onProgress: enter });
    enter("done");
    const stages = [...times].map(([stage, seconds]) => ({ stage, seconds }));

    const runs = context.quick ? 1 : 3;
    const commands = [[], ["--json"], ["--paper"]].map((flags) => {
      const [{ seconds, peakMegabytes }] = inTurns(runs, () => timeCommand(["analyze", sourceFile(context), ...flags]));
      return { command: ["analyze", ...flags].join(" "), seconds, "peak MB": peakMegabytes };
    });
    return [
      {
        title: `Stages, on ${reviews.length} reviews`,
        method: "One run of readReviews and analyze on one thread, split where analyze reports a new stage.",
        rows: stages,
        digits: 2,
        plot: {
          marginLeft: 170,
          marks: [barX(stages, { x: "seconds", y: "stage" })],
          y: { domain: [...times.keys()], label: null },
        },
      },
      { title: "The whole command", method: `Whole processes, the median of ${runs}.`, rows: commands, digits: 2 },
    ];
  },
};
