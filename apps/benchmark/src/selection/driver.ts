import { type Review, type SelectOptions, selectReviews } from "@reviewsift/selection";
import { median } from "simple-statistics";
import { serve } from "../harness/peer.js";

/** One setting of one library: its median times and what it picked. */
export interface Trial {
  setting: string;
  seconds: number;
  /** The part that comes after the input has been turned into arrays. */
  searchSeconds: number;
  /** Before the just-in-time compiler has warmed up. */
  firstSeconds?: number;
  picks: number[];
}

function once(reviews: Review[], options: SelectOptions): Omit<Trial, "setting"> {
  const reported = new Map<number, number>();
  const start = performance.now();
  const { picks } = selectReviews(reviews, { ...options, onProgress: (done) => reported.set(done, performance.now()) });
  return {
    seconds: (performance.now() - start) / 1e3,
    searchSeconds: ((reported.get(1) ?? 0) - (reported.get(0) ?? start)) / 1e3,
    picks: picks.map(({ index }) => index),
  };
}

async function run(job: { reviews: Review[]; options: SelectOptions; repeats: number }): Promise<Trial[]> {
  const calls = Array.from({ length: job.repeats }, () => once(job.reviews, job.options));
  return [
    {
      setting: job.options.strategy ?? "balanced",
      seconds: median(calls.map(({ seconds }) => seconds)),
      searchSeconds: median(calls.map(({ searchSeconds }) => searchSeconds)),
      firstSeconds: calls[0].seconds,
      picks: calls[0].picks,
    },
  ];
}

await serve(run, (trials) => trials);
