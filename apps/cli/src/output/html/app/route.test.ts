import { expect, it } from "vitest";
import { linkTo, parseRoute } from "./route.js";

it("reads back its own links", () => {
  expect(parseRoute(linkTo("compare", [2, 0]), 3)).toEqual({ view: "compare", places: [2, 0] });
  expect(parseRoute(linkTo("product", [1]), 3)).toEqual({ view: "product", places: [1] });
  expect(parseRoute(linkTo("products"), 3)).toEqual({ view: "products", places: [] });
});

it.each(["", "#nonsense", "#product/3", "#product/-1", "#compare/0/0"])("leads %j to the first product", (hash) => {
  expect(parseRoute(hash, 3)).toEqual({ view: "product", places: [0] });
});
