import { passagesOf } from "../domain/passage.js";
import type { Review } from "../review.js";
import type { Catalogue } from "./catalogue.js";
import type { Extractor, Plan } from "./extract.js";
import type { PackedBatch } from "./packed-batch.js";

/** Other threads or machines that run the extract step. */
export interface Crew {
  /** True if they take every batch; otherwise this thread works beside them. */
  exclusive: boolean;
  /** How many batches they can have under way. */
  capacity: number;
  extract(plan: Plan, reviews: Review[]): Promise<PackedBatch>;
}

/** Reviews of one category to extract, with the means to do so here or elsewhere. */
export interface Batch {
  positions: number[];
  plan: Plan;
  extract: Extractor;
}

/**
 * Shares out batches in their order: whoever is free takes the next. The crew starts at once and keeps going. This
 * thread works only inside the returned function, which resolves once the first `count` batches are done, so between
 * calls it is free to use their records.
 */
export function dispatch(
  batches: Batch[],
  catalogue: Catalogue,
  crew: Crew | undefined,
  onBatch: (positions: number[], records: PackedBatch) => Promise<void>,
): (count: number) => Promise<void> {
  const started: Promise<void>[] = [];
  const finished: boolean[] = [];
  let failure: { error: unknown } | undefined;
  let settled = 0;

  function startNext(extract: (batch: Batch, reviews: Review[]) => Promise<PackedBatch>): Promise<void> {
    const index = started.length;
    const { positions } = batches[index];
    const run = async (): Promise<void> => {
      try {
        await onBatch(
          positions,
          await extract(
            batches[index],
            positions.map((position) => catalogue.review(position)),
          ),
        );
        finished[index] = true;
      } catch (error) {
        failure ??= { error };
      }
    };
    started.push(run());
    return started[index];
  }

  const remain = (): boolean => started.length < batches.length && !failure;

  async function keepBusy({ extract }: Crew): Promise<void> {
    while (remain()) await startNext(({ plan }, reviews) => extract(plan, reviews));
  }
  for (let lane = 0; crew && lane < crew.capacity; lane++) keepBusy(crew);

  return async (count) => {
    while (settled < count && !failure) {
      if (finished[settled]) settled++;
      else if (remain() && !crew?.exclusive)
        await startNext(({ extract }, reviews) => extract(reviews.map(passagesOf)));
      else await started[settled];
    }
    if (failure) throw failure.error;
  };
}
