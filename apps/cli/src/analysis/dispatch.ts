import type { Review } from "../review.js";
import type { Catalogue } from "./catalogue.js";
import type { Extractor, Plan } from "./extract.js";
import type { PackedBatch } from "./packed-batch.js";

/** Other threads or machines that run the extract step. */
export interface Crew {
  /** True if they take every batch; otherwise this thread works beside them. */
  exclusive: boolean;
  /** How many batches they can work on at once, as far as is known. */
  hands: number;
  /** How many batches they can have under way. */
  capacity: number;
  /** The plan may still be being learned. It is the same promise for all the batches of a category. */
  extract(plan: Promise<Plan>, reviews: Review[]): Promise<PackedBatch>;
  /** Says that no more batches will come, so that it can give its memory back. */
  dismiss?(): Promise<void>;
}

/** Reviews of one category to extract, with the means to do so here or elsewhere. */
interface Batch {
  positions: number[];
  plan: Promise<Plan>;
  extractor: Promise<Extractor>;
}

type BatchListener = (positions: number[], records: PackedBatch) => void;

/**
 * Shares out batches in their order: whoever is free takes the next. The crew starts at once and keeps going. This
 * thread works only inside `complete`, so between calls it is free to learn, or to use the records.
 */
export class Dispatcher {
  readonly #catalogue: Catalogue;
  readonly #crew: Crew | undefined;
  readonly #onBatch: BatchListener;
  readonly #batches: Batch[] = [];
  readonly #started: Promise<void>[] = [];
  readonly #finished = new Set<number>();
  /** Every batch before this one is finished. */
  #settled = 0;
  #lanes = 0;
  #failure?: { error: unknown };

  constructor(catalogue: Catalogue, crew: Crew | undefined, onBatch: BatchListener) {
    this.#catalogue = catalogue;
    this.#crew = crew;
    this.#onBatch = onBatch;
  }

  /** How many batches have been added. */
  get size(): number {
    return this.#batches.length;
  }

  /** The share of them that is done. */
  get progress(): number {
    return this.size === 0 ? 1 : this.#finished.size / this.size;
  }

  /** Whether this thread extracts too. */
  get worksHere(): boolean {
    return !this.#crew?.exclusive;
  }

  /** Adds the batches of one category, as positions. Returns a function to call once it is known how to extract them. */
  add(batches: number[][]): (plan: Plan, extract: Extractor) => void {
    let supply: (means: [Plan, Extractor]) => void;
    const means = new Promise<[Plan, Extractor]>((resolve) => {
      supply = resolve;
    });
    const plan = means.then(([plan]) => plan);
    const extractor = means.then(([, extract]) => extract);
    for (const positions of batches) this.#batches.push({ positions, plan, extractor });
    while (this.#crew && this.#lanes < this.#crew.capacity && this.#isCrewWanted(this.#lanes)) {
      this.#keepBusy(this.#crew);
    }
    return (...known) => supply(known);
  }

  /**
   * Resolves once the first `count` batches are done, or rejects with the first failure of any. `step` runs between
   * waits.
   */
  async complete(count: number, step: () => Promise<void>): Promise<void> {
    while (this.#settled < count && !this.#failure) {
      if (this.#finished.has(this.#settled)) {
        this.#settled++;
        continue;
      }
      if (!this.worksHere || !this.#remain()) await this.#started[this.#settled];
      else await this.#startNext(async ({ extractor }, reviews) => (await extractor)(reviews));
      await step();
    }
    if (this.#failure) throw this.#failure.error;
  }

  #remain(): boolean {
    return this.#started.length < this.size && !this.#failure;
  }

  /** Towards the end no worker takes more in hand than is left for this thread, so that all finish together. */
  #isCrewWanted(inHand: number): boolean {
    const left = this.size - this.#started.length;
    return this.#remain() && (!this.worksHere || inHand < left * (this.#crew as Crew).hands);
  }

  async #keepBusy(crew: Crew): Promise<void> {
    this.#lanes++;
    while (this.#isCrewWanted(this.#lanes - 1))
      await this.#startNext(({ plan }, reviews) => crew.extract(plan, reviews));
    this.#lanes--;
  }

  #startNext(extract: (batch: Batch, reviews: Review[]) => Promise<PackedBatch>): Promise<void> {
    const index = this.#started.length;
    const batch = this.#batches[index];
    const run = async (): Promise<void> => {
      const records = await extract(
        batch,
        batch.positions.map((position) => this.#catalogue.review(position)),
      );
      this.#finished.add(index);
      this.#onBatch(batch.positions, records);
    };
    this.#started[index] = run().catch((error) => {
      this.#failure ??= { error };
    });
    return this.#started[index];
  }
}
