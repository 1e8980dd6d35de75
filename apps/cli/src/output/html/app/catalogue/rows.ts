import type { ProductPage, ShownFeature } from "../../contents.js";

/** One feature across products. */
export interface Row {
  name: string;
  /** By product; absent where its reviews never mention the feature. */
  cells: (ShownFeature | undefined)[];
}

/** The products as wholes, whatever each calls itself, then their features by the share of reviews that discuss them. */
export function rowsOf(pages: Pick<ProductPage, "features" | "reviewCount">[]): Row[] {
  const parts = pages.map(
    ({ features }) => new Map(features.filter(({ parent }) => parent !== null).map((part) => [part.name, part])),
  );
  const weightOf = ({ cells }: Row): number =>
    cells.reduce((sum, cell, index) => sum + (cell?.total.reviews ?? 0) / pages[index].reviewCount, 0);
  const rows = [...new Set(parts.flatMap((part) => [...part.keys()]))]
    .map((name) => ({ name, cells: parts.map((part) => part.get(name)) }))
    .sort((a, b) => weightOf(b) - weightOf(a));
  const roots = pages.map(({ features }) => features.find(({ parent }) => parent === null));
  return [{ name: "everything", cells: roots }, ...rows];
}
