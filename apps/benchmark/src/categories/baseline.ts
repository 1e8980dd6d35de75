import type { Learner } from "@reviewsift/implicit-features";
import { type Document, tag } from "@reviewsift/nlp-core";

/** A method reduced to what a benchmark needs: from tagged, labelled sentences to a function that names categories. */
export type Baseline = (documents: Document[], labels: string[][]) => Promise<Namer> | Namer;
type Namer = (document: Document) => Promise<string[]> | string[];

const tagged = (text: string | Document): Document => (typeof text === "string" ? tag(text) : text);

/** Puts a baseline behind the interface of the product's own methods. */
export function asLearner(baseline: Baseline): Learner {
  return async (examples) => {
    const name = await baseline(
      examples.map(({ text }) => tagged(text)),
      examples.map(({ categories }) => categories),
    );
    return async (sentences) => {
      const found = await Promise.all(sentences.map((sentence) => name(tagged(sentence))));
      return found.map((names) => names.map((name) => ({ name, score: 1, evidence: [] })));
    };
  };
}

/** How often each of some keys came with each of some values. */
export class PairCounts {
  readonly #rows = new Map<string, Map<string, number>>();
  readonly #uses = new Map<string, number>();

  /** Counts one use of each key, and one of each with each value. */
  add(keys: Iterable<string>, values: Iterable<string>): void {
    for (const key of new Set(keys)) {
      const row = this.#rows.get(key) ?? new Map<string, number>();
      this.#rows.set(key, row);
      this.#uses.set(key, this.uses(key) + 1);
      for (const value of new Set(values)) row.set(value, (row.get(value) ?? 0) + 1);
    }
  }

  keys(): string[] {
    return [...this.#rows.keys()];
  }

  uses(key: string): number {
    return this.#uses.get(key) ?? 0;
  }

  with(key: string): [value: string, count: number][] {
    return [...(this.#rows.get(key) ?? [])];
  }

  /** The part of a key's uses that came with a value. */
  share(key: string, value: string): number {
    return (this.#rows.get(key)?.get(value) ?? 0) / (this.uses(key) || 1);
  }
}

/** The name whose scores add up to most, if there is any. */
export function bestOf(scores: [name: string, score: number][]): string | undefined {
  const sums = new Map<string, number>();
  for (const [name, score] of scores) sums.set(name, (sums.get(name) ?? 0) + score);
  return [...sums].sort((a, b) => b[1] - a[1])[0]?.[0];
}
