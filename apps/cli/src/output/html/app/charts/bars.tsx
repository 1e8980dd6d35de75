import type { JSX } from "preact";
import { counted, figure } from "../../../figures.js";
import type { ProductPage, ShownFeature } from "../../contents.js";
import { Lead } from "../explorer/lead.js";

/** A bar that takes a share of the room it has. */
export function Bar({ share }: { share: number }): JSX.Element {
  return <span class="bar" style={{ "--share": share }} />;
}

/** The count of a feature's longer bar. The root has no bars, which would dwarf all others. */
export function longestSide({ parent, total }: ShownFeature): number {
  return parent === null ? 0 : Math.max(total.positive, total.negative);
}

interface Props {
  page: ProductPage;
  feature: ShownFeature;
  /** The count that fills a side. */
  full: number;
  format?: (count: number) => string;
}

/** Complaints to the left and praise to the right, of a feature and all under it. */
export function DivergingBars({ page, feature: { name, parent, total }, full, format = figure }: Props): JSX.Element {
  return (
    <span class="diverging" style={{ "--label": `${format(full).length + 1.5}ch` }}>
      {(["negative", "positive"] as const).map((polarity) => (
        <Lead
          key={polarity}
          page={page}
          filter={{ feature: name, polarity }}
          class={total[polarity] > 0 ? polarity : `${polarity} none`}
          label={`${name}: ${polarity} in ${counted(total[polarity], "review")}`}
        >
          <Bar share={parent === null ? 0 : total[polarity] / full} />
          {format(total[polarity])}
        </Lead>
      ))}
    </span>
  );
}

/** The heading over diverging bars. */
export function DivergingKey(): JSX.Element {
  return (
    <span class="diverging key">
      <span class="negative">Complaints</span>
      <span class="positive">Praise</span>
    </span>
  );
}
