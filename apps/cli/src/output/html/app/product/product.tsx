import type { JSX } from "preact";
import type { ProductPage } from "../../contents.js";
import { FeatureTree } from "./feature-tree.js";
import { FixFirst } from "./fix-first.js";
import { Heading } from "./heading.js";
import { Headlines } from "./headlines.js";
import { OverTime } from "./over-time.js";
import { Picks } from "./picks.js";
import { Rising } from "./rising.js";

/** One product: the answers first, then the detail. */
export function Product({ page }: { page: ProductPage }): JSX.Element {
  const { ratings, timeline } = page.insights;
  return (
    <>
      <Heading page={page} />
      <div class="overview">
        <div class="answers">
          <Headlines page={page} polarity="positive" />
          <Headlines page={page} polarity="negative" />
          {ratings && <FixFirst page={page} />}
          {timeline && <Rising page={page} timeline={timeline} />}
        </div>
        <Picks page={page} />
        <FeatureTree page={page} />
      </div>
      {timeline && <OverTime page={page} timeline={timeline} />}
    </>
  );
}
