import type { JSX } from "preact";
import type { ProductPage } from "../../contents.js";
import { Lead } from "../explorer/lead.js";
import { percent } from "../format.js";
import { useFirst } from "../more.js";
import { Legend } from "../review/marked.js";
import { ReviewView } from "../review/review.js";
import { Section } from "../section.js";

const firstOpinions = 6;
/** Characters at which the picks outgrow the answers beside them. */
const longPicks = 1400;

interface OpinionsProps {
  page: ProductPage;
  label: string;
  opinions: ProductPage["picks"][number]["adds"];
}

function Opinions({ page, label, opinions }: OpinionsProps): JSX.Element | null {
  const [shown, more] = useFirst(opinions, firstOpinions, Infinity);
  if (opinions.length === 0) return null;
  return (
    <p class="opinions note">
      {label}
      {shown.map(({ feature, polarity }) => (
        <Lead key={polarity + feature} page={page} filter={{ feature, polarity, own: true }} class={`chip ${polarity}`}>
          {polarity === "positive" ? "+" : "−"} {feature}
        </Lead>
      ))}
      {more}
    </p>
  );
}

/** The few reviews that say it all. */
export function Picks({ page }: { page: ProductPage }): JSX.Element | null {
  const { picks, coverage } = page;
  if (picks.length === 0) return null;
  const length = picks.reduce((sum, { text }) => sum + text.length, 0);
  return (
    <Section
      title={picks.length === 1 ? "The review to read" : `The ${picks.length} reviews to read`}
      kind={length > longPicks ? "picks long" : "picks"}
      note={
        <>
          {picks.some(({ adds }) => adds.length > 0) &&
            `${picks.length === 1 ? "It covers" : "They cover"} ${percent(coverage.share)} of all opinions. `}
          <Legend />
        </>
      }
    >
      {picks.map((pick) => (
        <ReviewView key={pick} review={pick}>
          <Opinions page={page} label="Adds" opinions={pick.adds} />
        </ReviewView>
      ))}
      <Opinions page={page} label="Left out" opinions={coverage.missing} />
    </Section>
  );
}
