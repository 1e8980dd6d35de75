import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Timeline } from "../../../../result/insights.js";
import { counted, figure } from "../../../figures.js";
import type { ProductPage } from "../../contents.js";
import { PeriodChart } from "../charts/period-chart.js";
import { percent } from "../format.js";
import { Section } from "../section.js";

interface Props {
  page: ProductPage;
  timeline: Timeline;
}

function RatingOverTime({ page, timeline }: Props): JSX.Element {
  const { periods, unit } = timeline;
  const y = scaleLinear([1, 5], [100, 0]);
  const points = periods.flatMap(({ rating }, index): [number, number][] => (rating ? [[index + 0.5, y(rating)]] : []));
  const describe = (index: number): string => {
    const { rating, reviews } = periods[index];
    return `${rating ? `${rating.toFixed(1)} ★` : "No rating"} in ${counted(reviews, "review")}`;
  };
  return (
    <Section title="Rating over time" note={`The average of each ${unit}.`}>
      <PeriodChart {...{ page, timeline, y, describe }} filter={{}} formatTick={(stars) => `${stars} ★`}>
        <path class="line" d={line()(points) ?? ""} />
        <path class="line dots" d={points.map((point) => `M${point}h0`).join("")} />
      </PeriodChart>
    </Section>
  );
}

function FeatureOverTime({ page, timeline }: Props): JSX.Element {
  const { periods, features, unit } = timeline;
  const [chosen, choose] = useState((page.insights.rising[0] ?? page.insights.complaints[0])?.feature);
  const { feature, positive, negative } = features.find((series) => series.feature === chosen) ?? features[0];
  const [up, down] = [positive, negative].map((counts) => counts.map((count, index) => count / periods[index].reviews));
  const y = scaleLinear([-Math.max(...down), Math.max(...up)], [100, 0]).nice(4);
  const describe = (index: number): string =>
    `${figure(positive[index])} praise and ${figure(negative[index])} complain, of ${counted(periods[index].reviews, "review")}`;

  return (
    <Section
      title="Features over time"
      note={`The share of each ${unit}'s reviews that praise it (up) or complain (down).`}
      action={
        <select aria-label="Feature to chart" value={feature} onChange={(event) => choose(event.currentTarget.value)}>
          {features.map((series) => (
            <option key={series.feature} value={series.feature}>
              {series.feature}
            </option>
          ))}
        </select>
      }
    >
      <PeriodChart {...{ page, timeline, y, describe }} filter={{ feature }} formatTick={(v) => percent(Math.abs(v))}>
        {periods.map(({ from }, index) => (
          <g key={from}>
            <rect class="positive" x={index + 0.15} width="0.7" y={y(up[index])} height={y(0) - y(up[index])} />
            <rect class="negative" x={index + 0.15} width="0.7" y={y(0)} height={y(-down[index]) - y(0)} />
          </g>
        ))}
      </PeriodChart>
    </Section>
  );
}

/** The rating and any one feature, period by period. */
export function OverTime(props: Props): JSX.Element {
  return (
    <div class="over-time">
      {props.timeline.features.length > 0 && <FeatureOverTime {...props} />}
      {props.page.insights.ratings && <RatingOverTime {...props} />}
    </div>
  );
}
