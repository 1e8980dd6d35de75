import { barX, barY } from "@observablehq/plot";
import type { Section } from "../harness/suite.js";
import type { Corpus } from "./corpus.js";

/** From the paper's second footnote; the first is what is left of 100. */
const publishedShares = [32.6, 52.6, 12.4, 2.3, 0.1];

/** Figures 1 and 2: how the labels are spread over the sentences. */
export function labelFigures({ categories, labels, counts }: Corpus): Section[] {
  const percent = (count: number): number => (100 * count) / labels.length;
  const sizes = publishedShares.map((published, features) => ({
    features,
    "% of sentences": percent(counts.filter((count) => count === features).length),
    published,
  }));
  const frequencies = categories.map((feature, at) => ({
    feature,
    sentences: labels.filter((own) => own.includes(at)).length,
  }));
  const names = labels
    .filter(({ length }) => length > 0)
    .map((own) =>
      own
        .map((at) => categories[at])
        .sort()
        .join(" + "),
    );
  const combinations = [...new Set(names)]
    .map((features) => ({ features, "% of sentences": percent(names.filter((name) => name === features).length) }))
    .sort((a, b) => b["% of sentences"] - a["% of sentences"]);
  return [
    {
      title: "Figure 1a: features per sentence",
      rows: sizes,
      plot: { marks: [barY(sizes, { x: "features", y: "% of sentences" })] },
    },
    {
      title: "Figure 1b: sentences per feature",
      method: "The paper's text gives 432 for ambience.",
      rows: frequencies,
      plot: { marks: [barY(frequencies, { x: "feature", y: "sentences" })] },
    },
    {
      title: "Figure 2: features together",
      method: "The paper's text gives a little over 4% for food with price, and about the same for food with service.",
      rows: combinations,
      plot: { marginLeft: 200, marks: [barX(combinations, { y: "features", x: "% of sentences", sort: { y: "-x" } })] },
    },
  ];
}
