import { SelectionError } from "../request/error.js";
import type { Opinion, TreeNode } from "../review.js";

/** The parent of a feature that has none. */
export const NONE = -1;

/**
 * Numbers the features, and with them the opinions: praise of feature f is 2f and a complaint about it is 2f + 1.
 * Only features that are mentioned, and their ancestors, get a number, so a tiny product costs little.
 */
export class Features {
  readonly names: string[] = [];
  /** A parent's number is always lower than its child's. */
  readonly parents: number[] = [];
  /** Whether each feature is the product as a whole. */
  readonly wholes: boolean[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #nodes = new Map<string, TreeNode>();
  /** Where several features have no parent, they are themes and none of them is the product. */
  readonly #hasRoot: boolean;

  constructor(tree: readonly TreeNode[]) {
    for (const node of tree) this.#nodes.set(node.name, node);
    this.#hasRoot = tree.filter(({ parent }) => parent === null).length === 1;
  }

  /** Whether the tree or a review so far has named the feature. */
  has(name: string): boolean {
    return this.#numbers.has(name) || this.#nodes.has(name);
  }

  numberOf(name: string): number {
    return this.#numbers.get(name) ?? this.#add(name);
  }

  /** Whether a feature is the named one or lies below it. */
  isUnder(feature: number, name: string): boolean {
    let ancestor = feature;
    while (ancestor !== NONE && this.names[ancestor] !== name) ancestor = this.parents[ancestor];
    return ancestor !== NONE;
  }

  opinionAt(opinion: number): Opinion {
    return { feature: this.names[opinion >> 1], polarity: isComplaint(opinion) ? "negative" : "positive" };
  }

  #add(name: string): number {
    const unnumbered = new Set<string>();
    let next: string | null | undefined = name;
    for (; typeof next === "string" && !this.#numbers.has(next); next = this.#nodes.get(next)?.parent) {
      if (unnumbered.has(next)) {
        throw new SelectionError("invalid-tree", `The tree has "${next}" under itself. Give it another parent.`);
      }
      unnumbered.add(next);
    }
    if (unnumbered.size === 0) {
      throw new SelectionError("invalid-review", `A mention's feature must be a string, not ${String(name)}.`);
    }
    let parent = typeof next === "string" ? this.numberOf(next) : NONE;
    for (const each of [...unnumbered].reverse()) {
      this.parents.push(parent);
      parent = this.names.push(each) - 1;
      this.#numbers.set(each, parent);
      const node = this.#nodes.get(each);
      this.wholes.push(node?.whole ?? (this.#hasRoot && node?.parent === null));
    }
    return parent;
  }
}

/** Whether a numbered opinion is negative. */
export function isComplaint(opinion: number): boolean {
  return (opinion & 1) === 1;
}
