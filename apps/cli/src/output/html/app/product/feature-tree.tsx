import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted, figure } from "../../../figures.js";
import type { ProductPage, ShownFeature } from "../../contents.js";
import { DivergingBars, DivergingKey, longestSide } from "../charts/bars.js";
import { Sparkline } from "../charts/sparkline.js";
import { Lead } from "../explorer/lead.js";
import { useFirst } from "../more.js";
import { Section } from "../section.js";

/** Rows under the root, and under any other feature, before the rarer ones are asked for. */
const firstThemes = 12;
const firstChildren = 6;
/** A feature with less than this share of its largest sibling's reviews would have no bar to see. */
const rareShare = 0.03;
/** A tree of no more rows than this is readable with every branch open. */
const smallTree = 25;
/** With fewer, a line of complaints over time is all spikes, which suggest a story that is not there. */
const complaintsPerPeriod = 2;

interface Props {
  page: ProductPage;
  feature: ShownFeature;
  depth: number;
  /** The count that fills a side of the bars. */
  full: number;
  expanded: boolean;
  startsOpen: boolean;
}

function Branch({ page, feature, depth, full, expanded, startsOpen }: Props): JSX.Element {
  const { name, total } = feature;
  const children = page.features.filter(({ parent }) => parent === name);
  const [open, setOpen] = useState(startsOpen);
  const common = children.filter((child) => child.total.reviews >= children[0].total.reviews * rareShare);
  const first = Math.min(common.length, depth === 0 ? firstThemes : firstChildren);
  const [shown, more] = useFirst(children, expanded ? Infinity : first, Infinity);
  const { timeline } = page.insights;
  const series = timeline?.features.find((candidate) => candidate.feature === name);
  const hasTrend = timeline && series && total.negative >= complaintsPerPeriod * timeline.periods.length;

  return (
    <li style={{ "--depth": depth }}>
      <div class={depth === 0 ? "branch root" : depth === 1 ? "branch theme" : "branch"}>
        <span class="label">
          {children.length > 0 && (
            <button
              type="button"
              class="toggle"
              aria-expanded={open}
              aria-label={`Features under ${name}`}
              onClick={() => setOpen(!open)}
            />
          )}
          <Lead page={page} filter={{ feature: name }} class="name">
            {name}
          </Lead>
          {!open && children.length > 0 && <span class="note hidden-count">+{children.length}</span>}
        </span>
        <Lead
          page={page}
          filter={{ feature: name }}
          class="count"
          label={`${name}: ${counted(total.reviews, "review")}`}
        >
          {figure(total.reviews)}
        </Lead>
        <DivergingBars page={page} feature={feature} full={full} />
        {hasTrend && <Sparkline complaints={series.negative} periods={timeline.periods} />}
      </div>
      {open && children.length > 0 && (
        <ul>
          {shown.map((child, index) => (
            <Branch
              key={child.name}
              {...{ page, full, expanded }}
              feature={child}
              depth={depth + 1}
              startsOpen={expanded || (depth === 0 && index === 0)}
            />
          ))}
          {more && <li class="rest">{more}</li>}
        </ul>
      )}
    </li>
  );
}

/** Every feature under its parent, with its praise and complaints. */
export function FeatureTree({ page }: { page: ProductPage }): JSX.Element | null {
  const [expanded, setExpanded] = useState(page.features.length <= smallTree);
  const root = page.features.find(({ parent }) => parent === null);
  if (!root || root.total.reviews === 0) return null;
  const full = Math.max(1, ...page.features.map(longestSide));

  return (
    <Section
      title="Every feature"
      kind={page.insights.timeline ? "tree dated" : "tree"}
      note="A feature's figures include those under it, and count a review once. Choose any name or number to read the sentences behind it."
      action={
        page.features.length > smallTree && (
          <button type="button" class="button" onClick={() => setExpanded(!expanded)}>
            {expanded ? "Show the main ones" : `Show all ${figure(page.features.length)}`}
          </button>
        )
      }
    >
      <div class="branch columns" aria-hidden="true">
        <span>Feature</span>
        <span class="count">Reviews</span>
        <DivergingKey />
        {page.insights.timeline && <span class="trend">Complaint trend</span>}
      </div>
      <ul key={expanded}>
        <Branch {...{ page, full, expanded }} feature={root} depth={0} startsOpen />
      </ul>
    </Section>
  );
}
