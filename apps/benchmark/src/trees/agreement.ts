import { sum } from "simple-statistics";

/** A feature in a tree, with its other names. */
export interface Placed {
  name: string;
  parent: string | null;
  aliases: string[];
}

const SCORED_TERMS = 50;
/** The labels of the product as a whole, which is no theme. */
const wholeProduct = new Set(["HOTEL", "COURSE", "RESTAURANT"]);

const stem = (term: string): string => term.toLowerCase().replace(/s$/, "");

/** Each distinct value with its count, the most frequent first. */
function tally(values: string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/** The terms that people labelled most, each with the group that they most often gave it. */
export function labelledGroups(rows: { entities: [term: string, group: string][] }[]): Map<string, string> {
  const uses = rows.flatMap(({ entities }) => entities).map(([term, group]) => ({ term: stem(term), group }));
  const groups = tally(uses.map(({ term }) => term)).map(([term]): [string, string] => {
    const [[group]] = tally(uses.filter((use) => use.term === term).map(({ group }) => group));
    return [term, group];
  });
  return new Map(groups.filter(([, group]) => !wholeProduct.has(group)).slice(0, SCORED_TERMS));
}

/** For each term, the child of the root that it is under. A term that the tree lacks is a theme of its own. */
export function themesOf(terms: string[], tree: Placed[]): string[] {
  const parents = new Map(tree.map(({ name, parent }) => [name, parent]));
  const themeOf = (name: string): string => {
    const parent = parents.get(name);
    return parent && parents.get(parent) ? themeOf(parent) : name;
  };
  return terms.map(stem).map((term) => {
    const feature =
      tree.find(({ name }) => stem(name) === term) ?? tree.find(({ aliases }) => aliases.map(stem).includes(term));
    return themeOf(feature?.name ?? term);
  });
}

/** How far two groupings of the same items agree on which pairs belong together: F1, times 100. */
export function pairwiseF1(a: string[], b: string[]): number {
  const pairs = (groups: string[]): number => sum(tally(groups).map(([, size]) => size * (size - 1)));
  return (200 * pairs(a.map((group, item) => `${group}\n${b[item]}`))) / (pairs(a) + pairs(b) || 1);
}
