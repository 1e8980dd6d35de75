import type { JSX } from "preact";
import type { Timeline } from "../../../../result/insights.js";
import { counted } from "../../../figures.js";
import type { ProductPage } from "../../contents.js";
import { Sparkline } from "../charts/sparkline.js";
import { Lead } from "../explorer/lead.js";
import { day, percent } from "../format.js";
import { useFirst } from "../more.js";
import { Section } from "../section.js";

const firstRises = 5;

/** The complaints that have become more common. */
export function Rising({ page, timeline }: { page: ProductPage; timeline: Timeline }): JSX.Element {
  const [shown, more] = useFirst(page.insights.rising, firstRises, Infinity);
  const note =
    shown.length > 0
      ? "The share of reviews that complain, before and since. Only rises that chance does not explain."
      : "No complaint has risen by more than chance would explain.";
  return (
    <Section title="Rising complaints" kind="wide negative" note={note}>
      <ol>
        {shown.map(({ feature, since, before, recent, complaints }) => (
          <li key={feature}>
            <Lead page={page} filter={{ feature, polarity: "negative", own: true, from: since }} class="finding">
              <span>
                <strong class="name">{feature}</strong>
                <span class="note">since {day(since)}</span>
              </span>
              <Sparkline complaints={complaints} periods={timeline.periods} />
              <span class="figure">
                <strong>
                  {percent(before.complaints / before.reviews)} → {percent(recent.complaints / recent.reviews)}
                </strong>
                <span class="note">{counted(recent.complaints, "complaint")}</span>
              </span>
            </Lead>
          </li>
        ))}
      </ol>
      {more}
    </Section>
  );
}
