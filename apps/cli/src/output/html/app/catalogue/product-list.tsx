import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted, figure } from "../../../figures.js";
import type { Contents } from "../../contents.js";
import { Stars } from "../charts/stars.js";
import { productName } from "../format.js";
import { useFirst } from "../more.js";
import { linkTo } from "../route.js";

const productsAtOnce = 50;

interface Props {
  contents: Contents;
  /** The places of the products ticked for comparison. */
  chosen: number[];
  onChoose(places: number[]): void;
}

function Limits({ contents: { productCount, products, pageCount } }: Pick<Props, "contents">): JSX.Element | null {
  if (pageCount === productCount) return null;
  return (
    <p class="note">
      To keep this file small, only the {figure(pageCount)} most reviewed have a page
      {products.length < productCount && `, and only ${figure(products.length)} are listed`}. For any other, make a
      report with <code>--product ID</code>.
    </p>
  );
}

/** Every product, to search, open or tick for comparison. */
export function ProductList({ contents, chosen, onChoose }: Props): JSX.Element {
  const [search, setSearch] = useState("");
  const words = search.toLowerCase().split(/\s+/);
  const found = [...contents.products.entries()].filter(([, { id, name = "" }]) =>
    words.every((word) => `${id} ${name}`.toLowerCase().includes(word)),
  );
  const [shown, more] = useFirst(found, productsAtOnce);
  const hasRatings = contents.products.some(({ rating }) => rating !== undefined);
  const toggle = (place: number): void =>
    onChoose(chosen.includes(place) ? chosen.filter((other) => other !== place) : [...chosen, place]);

  return (
    <>
      <h1>{counted(contents.productCount, "product")}</h1>
      <Limits contents={contents} />
      <search class="toolbar">
        <input
          type="search"
          aria-label="Search products"
          placeholder="Search by name or id"
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <span class="note" role="status">
          {search && `${figure(found.length)} found`}
        </span>
        {chosen.length > 0 && (
          <button type="button" class="more" onClick={() => onChoose([])}>
            Untick all
          </button>
        )}
        {chosen.length > 1 ? (
          <a class="button primary" href={linkTo("compare", chosen)}>
            Compare {chosen.length} products
          </a>
        ) : (
          <span class="note">Tick two or more to compare them</span>
        )}
      </search>
      <div class="card">
        <table class="products">
          <thead>
            <tr>
              <td />
              <th>Product</th>
              <th class="figure">Reviews</th>
              {hasRatings && <th>Rating</th>}
              <th class="optional">Most praised</th>
              <th class="optional">Top complaint</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(([place, product]) => (
              <tr key={place}>
                <td class="tick-box">
                  <input
                    type="checkbox"
                    aria-label={`Compare ${productName(product)}`}
                    disabled={place >= contents.pageCount}
                    checked={chosen.includes(place)}
                    onChange={() => toggle(place)}
                  />
                </td>
                <th scope="row">
                  <a href={place < contents.pageCount ? linkTo("product", [place]) : undefined}>
                    {productName(product)}
                  </a>
                  {product.name && <span class="note">{product.id}</span>}
                </th>
                <td class="figure">{figure(product.reviewCount)}</td>
                {hasRatings && (
                  <td class="rating">
                    {product.rating?.toFixed(1)} {product.rating && <Stars rating={product.rating} />}
                  </td>
                )}
                <td class="optional positive">{product.praise}</td>
                <td class="optional negative">{product.complaint}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {more}
      </div>
    </>
  );
}
