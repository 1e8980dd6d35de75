import { invalidArgument, withCode } from "../errors.js";
import { methodOf } from "./method.js";
import type { TreeMethod, TreeNode } from "./tree.js";

/**
 * Similarity of two features from the edges between them: 1 for a feature with itself,
 * 0 for two leaves as far apart as a tree of this height allows.
 *
 * Equation 9 of Zhang, Weng and Ni (2019), rescaled to stay within [0, 1].
 */
export function pathSimilarity(distance: number, height: number): number {
  if (distance === 0) return 1;
  const longest = 2 * height + 1;
  return Math.log(longest / (distance + 1)) / Math.log(longest);
}

function invalidTree(problem: string): Error {
  return withCode("invalid-tree", new TypeError(`${problem}. Every node needs one path to a single root.`));
}

/** For each node, the names from the root down to it. */
function pathsOf(tree: TreeNode[]): Map<string, string[]> {
  if (!Array.isArray(tree) || !tree.every((node) => typeof node?.name === "string")) {
    throw invalidArgument("tree", 'a list such as [{ name: "phone", parent: null }]');
  }
  const parents = new Map(tree.map(({ name, parent }) => [name, parent]));
  if (parents.size < tree.length) throw invalidTree("A name is in the tree twice");
  if (tree.filter(({ parent }) => parent === null).length > 1) throw invalidTree("The tree has several roots");
  return new Map(
    tree.map(({ name }) => {
      const path: string[] = [];
      for (let node: string | null = name; node !== null; ) {
        const parent = parents.get(node);
        if (parent === undefined) throw invalidTree(`The parent "${node}" is not in the tree`);
        if (path.push(node) > tree.length) throw invalidTree(`"${node}" is its own ancestor`);
        node = parent;
      }
      return [name, path.reverse()];
    }),
  );
}

/**
 * Returns the similarity, from 0 to 1, of any two features by their path in `tree`. Under `"themes"`, the
 * default, features that meet only at the root are unrelated. One that the tree lacks is like itself alone.
 */
export function createTreeSimilarity(
  tree: TreeNode[],
  options: { method?: TreeMethod } = {},
): (a: string, b: string) => number {
  const rootRelates = methodOf(options) === "paper";
  const paths = pathsOf(tree);
  const height = [...paths.values()].reduce((most, path) => Math.max(most, path.length - 1), 0);
  return (a, b) => {
    if (a === b) return 1;
    const from = paths.get(a);
    const to = paths.get(b);
    if (!from || !to) return 0;
    let shared = 1;
    while (shared < from.length && from[shared] === to[shared]) shared++;
    return shared > 1 || rootRelates ? pathSimilarity(from.length + to.length - 2 * shared, height) : 0;
  };
}
