import type { Request } from "../../request/options.js";
import type { Objective } from "./objective.js";

/** Gains smaller than this are rounding errors. */
export const TOLERANCE = 1e-10;

/** A set of reviews being put together, which prices one more in time proportional to that review's opinions. */
export class Draft {
  readonly reviews: number[] = [];
  readonly words: Float64Array;
  value = 0;
  wordsLeft: number;
  /** How many gains have been worked out. Searches limit this and not time, so that every run agrees. */
  effort = 0;
  readonly #objective: Objective;
  readonly #request: Request;
  /** Each point's weight times the chance that no review of the set conveys it. */
  readonly #uncovered: Float64Array;
  readonly #members: Uint8Array;

  constructor(objective: Objective, words: Float64Array, request: Request) {
    this.#objective = objective;
    this.#request = request;
    this.#uncovered = objective.weights.slice();
    this.#members = new Uint8Array(words.length);
    this.words = words;
    this.wordsLeft = request.maxWords;
  }

  get placesLeft(): number {
    return this.#request.k - this.reviews.length;
  }

  /** What adding the review would add to the value. It can only fall as the set grows. */
  gain(review: number): number {
    const { starts, opinions, chances } = this.#objective.rows;
    const uncovered = this.#uncovered;
    let gain = this.#objective.bonuses[review];
    for (let entry = starts[review], end = starts[review + 1]; entry < end; entry++) {
      gain += uncovered[opinions[entry]] * chances[entry];
    }
    this.effort++;
    return gain;
  }

  /** Whether the review is in the set, or is a near-duplicate of a member from place `from` on. */
  repeats(review: number, from = 0): boolean {
    if (this.#members[review]) return true;
    const { isDuplicate } = this.#request;
    for (let place = from; isDuplicate && place < this.reviews.length; place++) {
      if (isDuplicate(this.reviews[place], review)) return true;
    }
    return false;
  }

  add(review: number): void {
    const { starts, opinions, chances } = this.#objective.rows;
    this.value += this.gain(review);
    for (let entry = starts[review]; entry < starts[review + 1]; entry++) {
      this.#uncovered[opinions[entry]] *= 1 - chances[entry];
    }
    this.reviews.push(review);
    this.#members[review] = 1;
    this.wordsLeft -= this.words[review];
  }

  remove(review: number): void {
    const { starts, opinions, chances } = this.#objective.rows;
    for (let entry = starts[review]; entry < starts[review + 1]; entry++) {
      this.#uncovered[opinions[entry]] /= 1 - chances[entry];
    }
    this.value -= this.gain(review);
    this.reviews.splice(this.reviews.lastIndexOf(review), 1);
    this.#members[review] = 0;
    this.wordsLeft += this.words[review];
  }

  /** Starts again from these reviews, which also clears the rounding errors that removals leave. */
  reset(reviews: readonly number[]): void {
    this.#uncovered.set(this.#objective.weights);
    for (const review of this.reviews) this.#members[review] = 0;
    this.reviews.length = 0;
    this.value = 0;
    this.wordsLeft = this.#request.maxWords;
    for (const review of reviews) this.add(review);
  }
}
