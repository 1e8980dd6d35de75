import { scaleLinear } from "d3-scale";
import type { JSX } from "preact";
import { counted } from "../../../figures.js";
import type { ProductPage } from "../../contents.js";
import { Lead } from "../explorer/lead.js";
import { useFirst } from "../more.js";
import { Section } from "../section.js";

const title = "What to fix first";
const firstFixes = 5;

/** Features by the stars that their complaints cost, each with its interval. */
export function FixFirst({ page }: { page: ProductPage }): JSX.Element {
  const fixes = page.insights.fixFirst;
  const [shown, more] = useFirst(fixes, firstFixes, Infinity);
  if (fixes.length === 0) {
    return (
      <Section title={title} kind="wide">
        <p class="note">Not enough evidence: no single complaint can be shown to lower the rating.</p>
      </Section>
    );
  }
  const x = scaleLinear([0, Math.max(...fixes.map(({ starsLost }) => starsLost.high))], ["0%", "100%"]);
  const digits = shown.some(({ starsLost }) => starsLost.estimate < 0.02) ? 3 : 2;

  return (
    <Section
      title={title}
      kind="wide fixes negative"
      note="Stars lost from the average rating, allowing for complaints made together. Lines are 95% intervals."
    >
      <ol>
        {shown.map(({ feature, complaints, starsPerComplaint, starsLost: { estimate, low, high } }) => (
          <li key={feature}>
            <Lead page={page} filter={{ feature, polarity: "negative", own: true, stars: "any" }} class="finding">
              <span>
                <strong class="name">{feature}</strong>
                <span class="note">
                  {counted(complaints, "complaint")}, {starsPerComplaint.estimate.toFixed(1)} ★ each
                </span>
              </span>
              <svg class="interval" aria-hidden="true">
                <rect width={x(estimate)} height="100%" rx="2" />
                <line x1={x(low)} x2={x(high)} y1="50%" y2="50%" />
                <circle cx={x(estimate)} cy="50%" r="3.5" />
              </svg>
              <span class="figure">
                <strong>−{estimate.toFixed(digits)} ★</strong>
                <span class="note">
                  {low.toFixed(digits)} to {high.toFixed(digits)}
                </span>
              </span>
            </Lead>
          </li>
        ))}
      </ol>
      {more}
    </Section>
  );
}
