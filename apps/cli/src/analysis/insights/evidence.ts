import type { TreeNode } from "@reviewsift/taxonomy";
import type { Sides, Tally } from "../tally.js";

/** All that the insights need of a product's reviews. */
export interface Evidence extends Tally {
  /** Opinions of each feature or any under it. */
  total: Map<string, Sides>;
}

/** A feature in a product's tree. */
export interface ProductNode extends TreeNode {
  /** True for a word that names the product, as the root does. */
  whole?: boolean;
}

/** The evidence without the own opinions of the words for the whole product, which name nothing to act on. */
export function withoutWholes(evidence: Evidence, tree: ProductNode[]): Evidence {
  const own = new Map(evidence.own);
  for (const { name, parent, whole } of tree) if (whole || parent === null) own.delete(name);
  return { ...evidence, own };
}
