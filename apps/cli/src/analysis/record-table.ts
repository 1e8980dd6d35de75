import type { Catalogue, Product } from "./catalogue.js";
import { type PackedBatch, unpack } from "./packed-batch.js";
import type { ProductReviews, ReviewRecord } from "./record.js";

/** Up to this many reviews, a product's records are unpacked once for all the stages that read them: about 20 MB. */
const unpackedOnce = 20_000;

/** The records of a whole run by catalogue position, in whatever order their batches arrive. */
export class RecordTable {
  readonly #catalogue: Catalogue;
  readonly #batches: PackedBatch[] = [];
  readonly #batchOf: Uint32Array;
  readonly #slotOf: Uint32Array;

  constructor(catalogue: Catalogue) {
    this.#catalogue = catalogue;
    this.#batchOf = new Uint32Array(catalogue.lengths.length);
    this.#slotOf = new Uint32Array(catalogue.lengths.length);
  }

  add(positions: number[], batch: PackedBatch): void {
    for (const [slot, position] of positions.entries()) {
      this.#batchOf[position] = this.#batches.length;
      this.#slotOf[position] = slot;
    }
    this.#batches.push(batch);
  }

  /** One product's reviews, given the names of its domain's features. */
  reviewsOf({ positions }: Product, names: string[]): ProductReviews {
    const read = (position: number): ReviewRecord =>
      unpack(this.#batches[this.#batchOf[position]], this.#slotOf[position], names);
    const records = positions.length <= unpackedOnce ? positions.map(read) : undefined;
    return {
      length: positions.length,
      record: (index) => records?.[index] ?? read(positions[index]),
      review: (index) => this.#catalogue.review(positions[index]),
    };
  }
}
