import type { InputSummary } from "../../result/input.js";
import { counted } from "../figures.js";
import type { Run } from "../output.js";
import { printable } from "../printable.js";
import { hanging, type Screen } from "./screen.js";

function describeColumns({ columns, ratingScale = 5 }: Pick<InputSummary, "columns" | "ratingScale">): string {
  const scale = ratingScale === 1 ? " (yes or no)" : ` (out of ${ratingScale})`;
  return Object.entries(columns)
    .map(
      ([role, headers]) =>
        `${role}=${[headers].flat().join("+")}${role === "rating" && ratingScale !== 5 ? scale : ""}`,
    )
    .join(", ");
}

/** What was read, and the columns that were used. */
export function drawReading(screen: Screen, { input, files }: Run): string[] {
  const names = files.map((file) => (file === "-" ? "standard input" : file)).join(", ");
  const columns = input.files?.map((file) => `${file.name}: ${describeColumns(file)}`) ?? [describeColumns(input)];
  return [
    ...hanging(screen, "Read", 9, printable(`${counted(input.reviews, "review")} from ${names}`)),
    ...columns.flatMap((line) => hanging(screen, "Columns", 9, printable(line))),
  ];
}
