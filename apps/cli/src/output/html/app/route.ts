/** A view of the report. It lives in the address, so the back button and bookmarks work. */
export interface Route {
  view: "product" | "products" | "compare";
  /** Places in the list of products: the one shown, or those compared. */
  places: number[];
}

/** The link to a view. */
export function linkTo(view: Route["view"], places: number[] = []): string {
  return `#${[view, ...places].join("/")}`;
}

/** The view that an address names. Anything else leads to the most reviewed product. */
export function parseRoute(hash: string, pageCount: number): Route {
  const [view, ...rest] = hash.slice(1).split("/");
  const places = [...new Set(rest.map(Number))].filter((n) => Number.isInteger(n) && n >= 0 && n < pageCount);
  if (view === "products") return { view, places: [] };
  if (view === "compare" && places.length > 1) return { view, places };
  return { view: "product", places: [places[0] ?? 0] };
}
