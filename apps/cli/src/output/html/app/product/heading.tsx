import type { JSX } from "preact";
import type { Ratings } from "../../../../result/insights.js";
import { counted, figure } from "../../../figures.js";
import type { ProductPage } from "../../contents.js";
import { Bar } from "../charts/bars.js";
import { Stars } from "../charts/stars.js";
import { Lead } from "../explorer/lead.js";
import { day, productName } from "../format.js";

function RatingSpread({ page, ratings }: { page: ProductPage; ratings: Ratings }): JSX.Element {
  return (
    <section class="ratings" aria-label="Ratings">
      <Lead page={page} filter={{ stars: "any" }} class="mean">
        <strong>{ratings.mean.toFixed(1)}</strong>
        <Stars rating={ratings.mean} />
        <span class="note">{counted(ratings.reviews, "rating")}</span>
      </Lead>
      <div class="spread">
        {[5, 4, 3, 2, 1].map((stars) => (
          <Lead
            key={stars}
            page={page}
            filter={{ stars }}
            label={`${counted(stars, "star")}: ${counted(ratings.stars[stars - 1], "review")}`}
          >
            <span>{stars} ★</span>
            <Bar share={ratings.stars[stars - 1] / Math.max(...ratings.stars)} />
            {figure(ratings.stars[stars - 1])}
          </Lead>
        ))}
      </div>
    </section>
  );
}

/** The answers in a sentence each, for a reader who stops here. */
function Summary({ page }: { page: ProductPage }): JSX.Element {
  const { praise, complaints, fixFirst, rising } = page.insights;
  const answers = [
    ["Most praised", praise[0], { polarity: "positive" }],
    ["Top complaint", complaints[0], { polarity: "negative" }],
    ["Fix first", fixFirst[0], { polarity: "negative", stars: "any" }],
    ["Rising", rising[0], { polarity: "negative", from: rising[0]?.since }],
  ] as const;
  return (
    <dl class="summary">
      {answers.map(
        ([term, answer, filter]) =>
          answer && (
            <div key={term} class={filter.polarity}>
              <dt>{term}</dt>
              <dd>
                <Lead page={page} filter={{ ...filter, feature: answer.feature, own: true }} class="name">
                  {answer.feature}
                </Lead>
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** The product's name, what was read of it, and its ratings. */
export function Heading({ page }: { page: ProductPage }): JSX.Element {
  const { ratings, timeline } = page.insights;
  return (
    <header class="heading">
      <div>
        <h1>{productName(page)}</h1>
        <p class="note">
          <Lead page={page} filter={{}}>
            {counted(page.reviewCount, "review")}
          </Lead>
          {timeline &&
            ` · ${day(timeline.periods[0].from)} to ${day(timeline.periods[timeline.periods.length - 1].to)}`}
          {page.name && page.id !== "all" && ` · ${page.id}`}
          {page.reviews.length < page.reviewCount &&
            ` · Figures count them all; the sentences come from a sample of ${figure(page.reviews.length)}`}
        </p>
        <Summary page={page} />
      </div>
      {ratings && <RatingSpread page={page} ratings={ratings} />}
    </header>
  );
}
