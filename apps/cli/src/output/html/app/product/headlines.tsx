import type { JSX } from "preact";
import { counted } from "../../../figures.js";
import type { ProductPage } from "../../contents.js";
import { Bar } from "../charts/bars.js";
import { Lead } from "../explorer/lead.js";
import { percent } from "../format.js";
import { Section } from "../section.js";

const sides = {
  positive: { list: "praise", title: "What they love", none: "No feature stands out for praise." },
  negative: { list: "complaints", title: "What they complain about", none: "No complaint about a feature was found." },
} as const;

/** The main praise or the main complaints, each with its count and a quote. */
export function Headlines({ page, polarity }: { page: ProductPage; polarity: keyof typeof sides }): JSX.Element {
  const { list, title, none } = sides[polarity];
  const { praise, complaints } = page.insights;
  // Both lists share a scale, so that their bars can be compared.
  const most = Math.max(...[...praise, ...complaints].map(({ reviews }) => reviews));
  return (
    <Section title={title} kind={`headlines ${polarity}`} note={page.insights[list].length === 0 && none}>
      <ol>
        {page.insights[list].map(({ feature, reviews }) => {
          const quote = page.features.find(({ name }) => name === feature)?.quotes?.[polarity];
          return (
            <li key={feature}>
              <Lead page={page} filter={{ feature, polarity, own: true }} class="row">
                <strong class="name">{feature}</strong>
                <span class="note">
                  {counted(reviews, "review")} · {percent(reviews / page.reviewCount)}
                </span>
              </Lead>
              <span class="track">
                <Bar share={reviews / most} />
              </span>
              {quote && <q>{quote.text}</q>}
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
