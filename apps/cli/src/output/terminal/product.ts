import type { Insights } from "../../result/insights.js";
import type { Coverage, Pick } from "../../result/picks.js";
import type { ProductResult } from "../../result/result.js";
import { counted, figure } from "../figures.js";
import { excerpt } from "./excerpt.js";
import { hanging, type Screen } from "./screen.js";
import { drawTree } from "./tree.js";

const labelColumn = 12;
const [mostHeadlines, mostAdded] = [5, 6];
/** A pick is there to be read, so only a review of several screens is cut. In characters. */
const longestText = 3000;

const percent = (share: number): string => `${Math.round(share * 100)}%`;
const stars = (rating: number): string => "★".repeat(Math.round(rating)).padEnd(5, "☆");

function drawHeadlines(screen: Screen, { praise, complaints, fixFirst, rising }: Insights): string[] {
  const rate = (stretch: { reviews: number; complaints: number }): string =>
    percent(stretch.complaints / stretch.reviews);
  const lists = {
    Loved: praise.map(({ feature, reviews }) => `${feature} (${figure(reviews)})`),
    Disliked: complaints.map(({ feature, reviews }) => `${feature} (${figure(reviews)})`),
    "Fix first": fixFirst
      .slice(0, 3)
      .map(({ feature, starsLost }) => `${feature} (costs ${starsLost.estimate.toFixed(2)} stars)`),
    Rising: rising.map(
      ({ feature, since, before, recent }) =>
        `${feature} complaints (${rate(before)} to ${rate(recent)} of reviews, since ${since})`,
    ),
  };
  return Object.entries(lists)
    .filter(([, items]) => items.length > 0)
    .flatMap(([label, items]) => {
      const shown = items.slice(0, mostHeadlines).map((item) => excerpt(item));
      return hanging(screen, label, labelColumn, shown.join(", "));
    });
}

function listOpinions(screen: Screen, opinions: Pick["adds"]): string {
  const sign = { positive: "+", negative: "−" };
  return opinions.map(({ feature, polarity }) => screen[polarity](sign[polarity] + excerpt(feature))).join(", ");
}

function drawPick(screen: Screen, { id, title, text, rating, pinned, adds }: Pick, index: number): string[] {
  const heading = [
    rating !== undefined && stars(rating),
    title && screen.bold(excerpt(title)),
    screen.dim(`(review ${excerpt(id)}${pinned ? ", pinned" : ""})`),
  ];
  const shown = excerpt(text, longestText) + (text.length > longestText ? " (--json has the rest)" : "");
  const more = adds.length > mostAdded ? ` and ${adds.length - mostAdded} more` : "";
  return [
    ...hanging(screen, `${index + 1}.`, 4, heading.filter(Boolean).join(" ")),
    ...(text ? hanging(screen, "", 4, shown) : []),
    ...hanging(screen, "    Adds", 10, listOpinions(screen, adds.slice(0, mostAdded)) + more || "no new opinion"),
    "",
  ];
}

function drawPicks(screen: Screen, selected: Pick[], { share, missing, notes }: Coverage): string[] {
  const opinionated = selected.some(({ adds }) => adds.length > 0);
  const heading = `${counted(selected.length, "review")} to read${opinionated ? `, covering ${percent(share)} of the opinions` : ""}`;
  return [
    screen.bold(heading),
    "",
    ...selected.flatMap((pick, index) => drawPick(screen, pick, index)),
    ...(missing.length > 0 ? hanging(screen, "Not covered", 13, listOpinions(screen, missing)) : []),
    ...notes.flatMap(({ message }) => hanging(screen, "Note", 10, excerpt(message, longestText))),
  ];
}

/** One product: its headline figures, its tree and its picks, as blocks of lines. */
export function drawProduct(screen: Screen, title: string, product: ProductResult): string[][] {
  const { ratings } = product.insights;
  const summary =
    counted(product.reviewCount, "review") + (ratings ? `, ${ratings.mean.toFixed(1)} stars out of 5` : "");
  return [
    [screen.dim("━".repeat(screen.width)), ...hanging(screen, "", 0, screen.bold(excerpt(title))), summary],
    drawHeadlines(screen, product.insights),
    drawTree(screen, product.features),
    drawPicks(screen, product.selected, product.coverage),
  ];
}
