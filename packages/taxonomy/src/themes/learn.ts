import type { TreeInput, TreeNode, TreeOptions } from "../tree/tree.js";
import { arrangeTheme } from "./arrange.js";
import { clusterFeatures } from "./cluster.js";
import { blendParts, partsOf } from "./compounds.js";
import { weighEvidence } from "./evidence.js";
import { weightOf } from "./groups.js";
import { gatherKin } from "./kin.js";
import { divideAtMisfits } from "./misfits.js";

/** The product at the root, a handful of themes under it, and under those the features, given most mentioned first. */
export async function learnThemeTree(input: TreeInput, options: TreeOptions): Promise<TreeNode[]> {
  const root = input.root ?? (input.features.find(({ product }) => product) ?? input.features[0])?.name;
  if (root === undefined) return [];
  const others = input.features.filter(({ name }) => name !== root);
  const top: TreeNode[] = [
    { name: root, parent: null },
    ...others.filter(({ product }) => product).map(({ name }) => ({ name, parent: root })),
  ];
  const features = others.filter(({ product }) => !product);
  if (features.length === 0) return top;

  const kinds = features.map(({ name }) => options.kindsOf?.(name) ?? new Map<string, number>());
  const parts = partsOf(
    features.map(({ name }) => name),
    kinds,
  );
  const likeness = blendParts(await weighEvidence(features, kinds, input.documents.flat(), options), parts);
  const weights = features.map(({ count }) => weightOf(count));
  const facts = { features, kinds, parts, weights, likeness };
  const themes = clusterFeatures(likeness, weights).flatMap((group) => divideAtMisfits(group, facts));
  return [...top, ...gatherKin(themes, facts).flatMap((theme) => arrangeTheme(theme, root, facts))];
}
