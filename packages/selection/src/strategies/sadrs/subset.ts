import type { Table } from "../../opinions/table.js";
import type { Request } from "../../request/options.js";
import type { Similarity } from "./similarity.js";

/** Keeps the ratio finite for reviews that have nothing in common. */
const LEAST_SIMILARITY = 0.01;

/** Equation 3 of Zhang, Weng and Ni (2019): summed quality over mean pairwise similarity; for one review, its quality. */
function diversity(quality: number, similarity: number, size: number): number {
  return size < 2 ? quality : quality / (similarity / ((size * (size - 1)) / 2) + LEAST_SIMILARITY);
}

/** A set of reviews with the two sums of Equation 3, so that a change is priced from k similarities. */
export class Subset {
  readonly reviews: number[] = [];
  #quality = 0;
  #similarity = 0;
  #words = 0;
  readonly #table: Table;
  readonly #request: Request;
  readonly #between: Similarity;

  constructor(table: Table, request: Request, between: Similarity) {
    this.#table = table;
    this.#request = request;
    this.#between = between;
  }

  get value(): number {
    return diversity(this.#quality, this.#similarity, this.reviews.length);
  }

  /** Whether the review is new to the set, fits the budget and repeats no member. */
  admits(review: number): boolean {
    return (
      this.#words + this.#table.words[review] <= this.#request.maxWords &&
      !this.reviews.some((member) => member === review || this.#request.isDuplicate?.(member, review))
    );
  }

  /** The value that the set would have with the review added. */
  valueWith(review: number): number {
    const quality = this.#quality + this.#table.qualities[review];
    return diversity(quality, this.#similarity + this.#similarityTo(review), this.reviews.length + 1);
  }

  add(review: number): void {
    this.#count(review, 1);
    this.reviews.push(review);
  }

  /** Takes out the review at a place, which the last review then fills, and returns it. */
  removeAt(place: number): number {
    const review = this.reviews[place];
    this.reviews[place] = this.reviews[this.reviews.length - 1];
    this.reviews.pop();
    this.#count(review, -1);
    return review;
  }

  reset(reviews: readonly number[]): void {
    this.reviews.length = 0;
    this.#quality = 0;
    this.#similarity = 0;
    this.#words = 0;
    for (const review of reviews) this.add(review);
  }

  #count(review: number, sign: 1 | -1): void {
    this.#quality += sign * this.#table.qualities[review];
    this.#similarity += sign * this.#similarityTo(review);
    this.#words += sign * this.#table.words[review];
  }

  #similarityTo(review: number): number {
    let sum = 0;
    for (const member of this.reviews) sum += this.#between(member, review);
    return sum;
  }
}
