import type { TreeInput, TreeNode, TreeOptions } from "../tree/tree.js";
import { contextRelation } from "../vectors/context-relation.js";
import { trainVectors } from "../vectors/word2vec.js";
import { partOf } from "../work.js";

/** The most mentioned features head the themes, and every other goes under the head most like it. */
export async function learnThemeTree(input: TreeInput, options: TreeOptions): Promise<TreeNode[]> {
  const { features, documents } = input;
  const root = input.root ?? (features.find(({ product }) => product) ?? features[0])?.name;
  if (root === undefined) return [];
  const { vectorEngine = trainVectors } = options;
  const vectors = await vectorEngine(documents.flat(), { dimensions: 32, minCount: 2, ...partOf(options, 0, 1) });
  const rest = features.filter(({ name }) => name !== root);
  const heads = rest.filter(({ product }) => !product).slice(0, 8);
  const nodes = rest.map((feature) => {
    const vector = vectors.get(feature.name);
    if (feature.product || heads.includes(feature) || !vector) return { name: feature.name, parent: root };
    const likeness = heads.map(({ name }) => contextRelation(vectors.get(name) ?? [], vector));
    return { name: feature.name, parent: heads[likeness.indexOf(Math.max(...likeness))].name };
  });
  return [{ name: root, parent: null }, ...nodes];
}
