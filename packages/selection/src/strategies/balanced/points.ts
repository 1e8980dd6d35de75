import { type Features, NONE } from "../../opinions/features.js";

/**
 * The things that a set of reviews can get across. As with opinions, an even number is praise and an odd one is a
 * complaint. Each opinion makes a point of its own and, where its theme has other features, shares one with them.
 */
export interface Points {
  /** By opinion. All words for the product as a whole make the same point. */
  own: number[];
  /** By opinion: the point that it shares with its theme, or NONE. */
  shared: number[];
  /** The point that stands for the praise which extraction has missed. The next stands for the missed complaints. */
  unseen: number;
  /** The feature that stands for the product as a whole, or NONE. */
  product: number;
  count: number;
}

/** Numbers the points. A theme is a feature right under the product as a whole, which itself relates nothing. */
export function findPoints({ parents, wholes }: Features): Points {
  const themes: number[] = [];
  const sizes = parents.map(() => 0);
  for (const [feature, parent] of parents.entries()) {
    themes.push(parent === NONE || wholes[parent] || wholes[feature] ? feature : themes[parent]);
    sizes[themes[feature]]++;
  }

  const product = wholes.indexOf(true);
  const own: number[] = [];
  const shared: number[] = [];
  for (const [feature, theme] of themes.entries()) {
    for (let side = 0; side < 2; side++) {
      own.push(2 * (wholes[feature] ? product : feature) + side);
      shared.push(sizes[theme] > 1 ? 2 * (themes.length + theme) + side : NONE);
    }
  }
  return { own, shared, unseen: 4 * themes.length, product, count: 4 * themes.length + 2 };
}
