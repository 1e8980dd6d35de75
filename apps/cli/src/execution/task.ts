import { createExtractor, type Extractor, type Plan } from "../analysis/extract.js";
import type { PackedBatch } from "../analysis/packed-batch.js";
import type { NamedEncoder } from "../domain/options.js";
import type { Passage } from "../domain/passage.js";
import type { Review } from "../review.js";

/** A batch of reviews as it travels to another thread or machine. */
export interface Task {
  /** The plan as JSON, which a worker compares to see whether it must prepare anew. */
  plan: string;
  reviews: Review[];
}

const planTexts = new WeakMap<Plan, string>();

/** A task for a batch. Each plan is turned into text once. */
export function taskOf(plan: Plan, reviews: Review[]): Task {
  const text = planTexts.get(plan) ?? JSON.stringify(plan);
  planTexts.set(plan, text);
  return { plan: text, reviews };
}

let prepared: { plan: string; extract: Promise<Extractor> } | undefined;
let encoder: NamedEncoder | undefined;

async function prepare(plan: Plan): Promise<Extractor> {
  if (plan.encoder === undefined) return createExtractor(plan);
  if (encoder?.name !== plan.encoder) encoder = await (await import("../encoder/load.js")).loadEncoder(plan.encoder);
  return createExtractor(plan, encoder);
}

/** Runs a task, in a thread or a queue worker alike. `tagged` has each review's passages, if they are at hand. */
export async function runTask({ plan, reviews }: Task, tagged?: Passage[][]): Promise<PackedBatch> {
  if (prepared?.plan !== plan) prepared = { plan, extract: prepare(JSON.parse(plan)) };
  const extract = await prepared.extract.catch((error) => {
    // The cause, such as an encoder that could not be fetched, may be gone by the next try.
    prepared = undefined;
    throw error;
  });
  return extract(reviews, tagged);
}
