import type { Detection, Evaluation, Measures } from "@reviewsift/implicit-features";
import { counted, figure } from "../output/figures.js";
import { printable } from "../output/printable.js";
import { hanging, type Screen } from "../output/terminal/screen.js";

/** A sentence with its row's id and what was found in it. */
export interface DetectedSentence {
  id: string;
  text: string;
  categories: Detection[];
}

/** A longer id goes on a line of its own. */
const idWidth = 8;

/** Rows under a header, the first column to the left and the others to the right. */
function table(screen: Screen, rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  const [header, ...lines] = rows.map((row) =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]))).join("  "),
  );
  return [screen.dim(header), ...lines];
}

const percent = (fraction: number): string => (100 * fraction).toFixed(1);

/** A sentence, and under it each category with its score and the words behind it. */
export function sentenceLines(screen: Screen, { id, text, categories }: DetectedSentence): string[] {
  const label = printable(id);
  const fits = label.length < idWidth;
  const found = categories.flatMap(({ name, score, evidence }) => {
    const words = printable([...new Set(evidence.map(({ word }) => word))].join(", "));
    return hanging(
      screen,
      "",
      idWidth,
      `→ ${screen.bold(printable(name))} ${score.toFixed(2)}${words && ` (${words})`}`,
    );
  });
  return [
    ...(fits ? [] : [screen.dim(label)]),
    ...hanging(screen, fits ? label : "", idWidth, printable(text)),
    ...found,
  ];
}

/** How many sentences have each category, and how many have none. */
export function summaryLines(screen: Screen, counts: Map<string, number>, none: number, total: number): string[] {
  const rows = [...[...counts].sort((a, b) => b[1] - a[1]), ["(none)", none] as const];
  const cells = rows.map(([name, count]) => [printable(name), figure(count), `${percent(count / total)}%`]);
  return [
    "",
    screen.bold(counted(total, "sentence")),
    ...table(screen, [["category", "sentences", "share"], ...cells]),
  ];
}

/** Precision, recall and F1 in percent, by category and over all. */
export function evaluationLines(screen: Screen, { categories, overall }: Evaluation): string[] {
  const row = (name: string, { precision, recall, f1, support }: Measures): string[] => [
    printable(name),
    ...[precision, recall, f1].map(percent),
    figure(support),
  ];
  return table(screen, [
    ["category", "precision", "recall", "F1", "labels"],
    ...categories.map((category) => row(category.name, category)),
    row("all (micro-average)", overall),
  ]);
}
