import { scaleLinear } from "d3-scale";
import { area, curveMonotoneX } from "d3-shape";
import type { JSX } from "preact";
import type { Period } from "../../../../result/insights.js";

/** The shape of a complaint over time, as a share of each period's reviews. */
export function Sparkline({ complaints, periods }: { complaints: number[]; periods: Period[] }): JSX.Element {
  const shares = complaints.map((count, index) => count / periods[index].reviews);
  const y = scaleLinear([0, Math.max(...shares) || 1], [1, 0]);
  const shape = area<number>((_, index) => index / (shares.length - 1), 1, y).curve(curveMonotoneX);
  return (
    <svg class="sparkline negative" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <path class="area" d={shape(shares) ?? ""} />
      <path class="line" d={shape.lineY1()(shares) ?? ""} />
    </svg>
  );
}
