import { type Review, type SelectOptions, selectReviews } from "@reviewsift/selection";
import { median } from "simple-statistics";
import { serve } from "../harness/peer.js";

/** One setting of one library: its median time and what it picked. */
export interface Trial {
  setting: string;
  seconds: number;
  /** Before the just-in-time compiler has warmed up. */
  firstSeconds?: number;
  picks: number[];
}

async function run(job: { reviews: Review[]; options: SelectOptions; repeats: number }): Promise<Trial[]> {
  let picks: number[] = [];
  const times = Array.from({ length: job.repeats }, () => {
    const start = performance.now();
    picks = selectReviews(job.reviews, job.options).picks.map(({ index }) => index);
    return (performance.now() - start) / 1e3;
  });
  return [{ setting: job.options.strategy ?? "balanced", seconds: median(times), firstSeconds: times[0], picks }];
}

await serve(run, (trials) => trials);
