import type { TreeNode } from "@reviewsift/taxonomy";
import { anyProduct, type DomainFeature } from "../domain/domain.js";

/** The root of a business that has no word for itself, in a domain where others are called so. */
const anyBusiness = "place";
/** A product word that fewer of its reviews use is the name of something else: a speaker's "plug". */
const leastRootShare = 0.02;

/**
 * One product's part of its domain's tree, root first, given which of its reviews mention each feature.
 *
 * The root is the product's own word for itself. A feature whose parent the product lacks hangs from the nearest
 * ancestor that it has, and the domain's themes hang from the root, whichever word that is.
 */
export function productTree(
  features: Map<string, DomainFeature>,
  mentioned: Map<string, { reviews: number[] }>,
  reviewCount: number,
): TreeNode[] {
  const featureOf = (name: string): DomainFeature => features.get(name) as DomainFeature;
  let root = features.get(anyBusiness)?.product ? anyBusiness : anyProduct;
  let most = leastRootShare * reviewCount;
  mentioned.forEach(({ reviews: { length } }, name) => {
    const { product, parent } = featureOf(name);
    if ((product || parent === null) && name !== anyProduct && length > most) [root, most] = [name, length];
  });

  function parentOf(name: string): string {
    for (let above = featureOf(name).parent; above !== null; above = featureOf(above).parent) {
      if (mentioned.has(above) && featureOf(above).parent !== null) return above;
    }
    return root;
  }

  const branches = [...mentioned.keys()].filter((name) => name !== root);
  return [{ name: root, parent: null }, ...branches.map((name) => ({ name, parent: parentOf(name) }))];
}
