import { invalidArgument } from "../errors.js";
import { learnThemeTree } from "../themes/learn.js";
import { methodOf } from "./method.js";
import { learnPaperTree } from "./paper.js";
import type { TreeInput, TreeNode, TreeOptions } from "./tree.js";

function checkInput(input: TreeInput | undefined): void {
  const { features, documents } = input ?? {};
  if (
    !Array.isArray(features) ||
    !features.every((f) => typeof f?.name === "string" && f.count >= 0 && f.count < Infinity)
  ) {
    throw invalidArgument("features", 'a list such as [{ name: "cord", count: 12 }]');
  }
  if (new Set(features.map(({ name }) => name)).size < features.length) {
    throw invalidArgument("features", "named differently from one another");
  }
  if (!Array.isArray(documents) || !documents.every((one) => Array.isArray(one) && one.every(Array.isArray))) {
    throw invalidArgument("documents", 'lists of sentences of terms, such as [[["long", "cord"]]]');
  }
}

/** Arranges features in a tree by how the documents use them. Every node comes after its parent. */
export async function learnTree(input: TreeInput, options: TreeOptions = {}): Promise<TreeNode[]> {
  checkInput(input);
  const learn = methodOf(options) === "paper" ? learnPaperTree : learnThemeTree;
  const features = input.features.toSorted((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1));
  const tree = await learn({ ...input, features }, options);
  options.onProgress?.(1);
  return tree;
}
