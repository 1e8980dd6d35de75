import { fixable } from "../errors.js";

/** Precision, recall and F1 from 0 to 1, each 0 where it would divide by zero. */
export interface Measures {
  precision: number;
  recall: number;
  f1: number;
  /** How many labels there were to find. */
  support: number;
}

/** How well categories were found. */
export interface Evaluation {
  /** Micro-averaged: over all pairs of a sentence and a category. */
  overall: Measures;
  /** Most frequent first. */
  categories: (Measures & { name: string })[];
}

interface Tally {
  right: number;
  said: number;
  gold: number;
}

function measuresOf({ right, said, gold }: Tally): Measures {
  return {
    precision: right / (said || 1),
    recall: right / (gold || 1),
    f1: (2 * right) / (said + gold || 1),
    support: gold,
  };
}

/** Compares the categories that were found in each sentence with those that it has. */
export function measureCategories(gold: string[][], found: string[][]): Evaluation {
  const areLists = [gold, found].every((rows) => Array.isArray(rows) && rows.every(Array.isArray));
  if (!areLists || gold.length !== found.length) {
    throw fixable("bad-categories", "Give `gold` and `found` a list of names for each of the same sentences.");
  }
  const overall: Tally = { right: 0, said: 0, gold: 0 };
  const tallies = new Map<string, Tally>();
  function count(name: string, kind: keyof Tally): void {
    const tally = tallies.get(name) ?? { right: 0, said: 0, gold: 0 };
    tallies.set(name, tally);
    tally[kind]++;
    overall[kind]++;
  }
  for (const [row, names] of gold.entries()) {
    for (const name of new Set(names)) count(name, "gold");
    for (const name of new Set(found[row])) {
      count(name, "said");
      if (names.includes(name)) count(name, "right");
    }
  }
  const categories = Array.from(tallies, ([name, tally]) => ({ name, ...measuresOf(tally) }));
  return {
    overall: measuresOf(overall),
    categories: categories.sort((a, b) => b.support - a.support || (a.name < b.name ? -1 : 1)),
  };
}
