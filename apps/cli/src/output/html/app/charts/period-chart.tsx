import type { ScaleLinear } from "d3-scale";
import type { ComponentChildren, JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Timeline } from "../../../../result/insights.js";
import { type Exploration, Explore } from "../explorer/lead.js";
import { periodName, unitName } from "../format.js";

/** As many dates as fit under a chart on a phone. */
const mostLabels = 4;

interface Props extends Exploration {
  timeline: Timeline;
  /** From a value to a distance below the top of the plot, which is 100 high and one unit wide for each period. */
  y: ScaleLinear<number, number>;
  formatTick(value: number): string;
  /** The figures of a period, in words. */
  describe(period: number): string;
  /** The marks, in SVG. */
  children: ComponentChildren;
}

/** Axes for marks over time. Each period is a button, and the arrow keys move between them. */
export function PeriodChart({ page, filter, timeline, y, formatTick, describe, children }: Props): JSX.Element {
  const { periods, unit } = timeline;
  const explore = useContext(Explore);
  const [current, setCurrent] = useState(periods.length - 1);
  const step = Math.ceil(periods.length / mostLabels);

  function move(event: JSX.TargetedKeyboardEvent<HTMLButtonElement>): void {
    const { previousElementSibling, nextElementSibling } = event.currentTarget;
    const next = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
    if (next instanceof HTMLElement) next.focus();
  }

  return (
    <figure class="chart">
      <figcaption class="note">
        <strong>{periodName(periods[current], unit)}</strong> {describe(current)}
      </figcaption>
      <div class="plot">
        {y.ticks(4).map((tick) => (
          <span key={tick} class="tick" style={{ top: `${y(tick)}%` }} data-label={formatTick(tick)} />
        ))}
        <svg viewBox={`0 0 ${periods.length} 100`} preserveAspectRatio="none" aria-hidden="true">
          {children}
        </svg>
        <div class="periods">
          {periods.map((period, index) => (
            <button
              key={period.from}
              type="button"
              tabIndex={index === current ? 0 : -1}
              aria-label={`${periodName(period, unit)}: ${describe(index)}`}
              data-label={index % step === step >> 1 ? unitName(period.to, unit) : undefined}
              onFocus={() => setCurrent(index)}
              onPointerEnter={() => setCurrent(index)}
              onKeyDown={move}
              onClick={() => explore({ page, filter: { ...filter, from: period.from, to: period.to } })}
            />
          ))}
        </div>
      </div>
    </figure>
  );
}
