import type { NamedEncoder } from "../domain/options.js";
import { type Passage, passagesOf } from "../domain/passage.js";
import type { Review } from "../review.js";
import { splitIntoBatches } from "./batches.js";
import type { Catalogue } from "./catalogue.js";
import { createExtractor, type Plan } from "./extract.js";
import type { PackedBatch } from "./packed-batch.js";

/** Other threads or machines that run the extract step. */
export interface Crew {
  /** True if they take every batch; otherwise this thread works beside them. */
  exclusive: boolean;
  /** How many batches they can have under way. */
  capacity: number;
  extract(plan: Plan, reviews: Review[]): Promise<PackedBatch>;
}

/** The reviews to extract, and who does it. */
export interface Workload {
  catalogue: Catalogue;
  positions: number[];
  /** The reviews that were tagged for learning, by position. They are not tagged again here, and are let go of. */
  tagged: Map<number, Passage[]>;
  encoder?: NamedEncoder;
  crew?: Crew;
}

/** Shares out the batches of a workload: whoever is free takes the next. `onBatch` hears of them in any order. */
export async function dispatch(
  plan: Plan,
  { catalogue, positions, tagged, encoder, crew }: Workload,
  onBatch: (positions: number[], records: PackedBatch) => Promise<void>,
): Promise<void> {
  if (crew?.exclusive) tagged.clear();
  const batchesOf = (isTagged: boolean): number[][] =>
    splitIntoBatches(
      positions.filter((position) => tagged.has(position) === isTagged),
      catalogue.lengths,
    );
  const [ready, shared] = [batchesOf(true), batchesOf(false)];
  const review = (position: number): Review => catalogue.review(position);

  async function drain(batches: number[][], extract: (batch: number[]) => Promise<PackedBatch>): Promise<void> {
    try {
      for (let batch = batches.pop(); batch; batch = batches.pop()) await onBatch(batch, await extract(batch));
    } finally {
      // After a failure, this stops the others too.
      batches.length = 0;
    }
  }

  async function workHere(): Promise<void> {
    const extract = await createExtractor(plan, encoder);
    await drain(ready, (batch) => extract(batch.map((position) => tagged.get(position) as Passage[])));
    tagged.clear();
    await drain(shared, (batch) => extract(batch.map((position) => passagesOf(review(position)))));
  }

  const workers = crew
    ? Array.from({ length: crew.capacity }, () => drain(shared, (batch) => crew.extract(plan, batch.map(review))))
    : [];
  await Promise.all(crew?.exclusive ? workers : [...workers, workHere()]);
}
