import type { JSX } from "preact";
import { counted } from "../../../figures.js";
import type { ProductPage } from "../../contents.js";
import { DivergingBars, DivergingKey, longestSide } from "../charts/bars.js";
import { Stars } from "../charts/stars.js";
import { Lead } from "../explorer/lead.js";
import { percent, productName } from "../format.js";
import { useFirst } from "../more.js";
import { linkTo } from "../route.js";
import { rowsOf } from "./rows.js";

const featuresAtOnce = 25;

/** Products side by side, by feature. Bars are shares of each product's reviews, so unequal products compare fairly. */
export function Comparison({ pages, places }: { pages: ProductPage[]; places: number[] }): JSX.Element {
  const [shown, more] = useFirst(rowsOf(pages), featuresAtOnce);
  const shares = pages.map(({ features, reviewCount }) => Math.max(0, ...features.map(longestSide)) / reviewCount);
  const fullShare = Math.max(...shares) || 1;

  return (
    <>
      <h1>{pages.length} products side by side</h1>
      <p class="note">
        The share of each product's reviews that complain of a feature or praise it, including the features under it.
      </p>
      <div class="card scrolls">
        <table class="comparison" style={{ "--products": pages.length }}>
          <thead>
            <tr>
              <td class="corner" />
              {pages.map((page, index) => (
                <th key={page.id} scope="col">
                  <a href={linkTo("product", [places[index]])}>{productName(page)}</a>
                  <Lead page={page} filter={{}} class="note">
                    {page.insights.ratings && (
                      <>
                        <Stars rating={page.insights.ratings.mean} /> {page.insights.ratings.mean.toFixed(1)} ·{" "}
                      </>
                    )}
                    {counted(page.reviewCount, "review")}
                  </Lead>
                  <DivergingKey />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ name, cells }) => (
              <tr key={name}>
                <th scope="row" class="name">
                  {name}
                </th>
                {pages.map((page, index) => (
                  <td key={page.id}>
                    {cells[index] ? (
                      <DivergingBars
                        page={page}
                        feature={cells[index]}
                        full={fullShare * page.reviewCount}
                        format={(count) => percent(count / page.reviewCount)}
                      />
                    ) : (
                      <span class="note">not mentioned</span>
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {more}
      </div>
    </>
  );
}
