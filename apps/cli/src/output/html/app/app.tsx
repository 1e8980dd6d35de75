import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted, figure } from "../../figures.js";
import type { Contents, ProductPage } from "../contents.js";
import { Comparison } from "./catalogue/comparison.js";
import { ProductList } from "./catalogue/product-list.js";
import { Explorer } from "./explorer/explorer.js";
import { type Exploration, Explore } from "./explorer/lead.js";
import { productName } from "./format.js";
import { Product } from "./product/product.js";
import { linkTo, type Route } from "./route.js";

/** A route with the pages of its products. */
export interface View extends Route {
  pages: ProductPage[];
}

function Source({ contents: { files, rows, reviews, textColumns } }: { contents: Contents }): JSX.Element {
  return (
    <footer>
      <p>
        Made by reviewsift from {counted(reviews, "review")} in <bdi>{files.join(", ")}</bdi> (column{" "}
        <bdi>{textColumns.join(", ")}</bdi>){rows > reviews && `; ${counted(rows - reviews, "row")} skipped`}. Features
        and opinions are found by a program, and some will be wrong: read the sentences before acting on a number.
      </p>
    </footer>
  );
}

/** The whole report. */
export function App({ contents, view: { view, places, pages } }: { contents: Contents; view: View }): JSX.Element {
  const [exploration, explore] = useState<Exploration>();
  const [chosen, choose] = useState<number[]>([]);
  const title = view === "product" ? productName(pages[0]) : "Products";
  useEffect(() => {
    document.title = `${title}: what customers say`;
  }, [title]);

  return (
    <Explore.Provider value={explore}>
      <nav>
        <span class="brand">What customers say</span>
        {contents.products.length > 1 && view !== "products" && (
          <a class="button" href={linkTo("products")}>
            All {figure(contents.productCount)} products
          </a>
        )}
      </nav>
      <main tabIndex={-1}>
        {view === "product" && <Product key={places[0]} page={pages[0]} />}
        {view === "products" && <ProductList contents={contents} chosen={chosen} onChoose={choose} />}
        {view === "compare" && <Comparison pages={pages} places={places} />}
      </main>
      <Source contents={contents} />
      {exploration && pages.includes(exploration.page) && (
        <Explorer {...exploration} onClose={() => explore(undefined)} />
      )}
    </Explore.Provider>
  );
}
