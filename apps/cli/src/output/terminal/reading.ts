import type { InputSummary } from "../../result/input.js";
import { counted } from "../figures.js";
import type { Run } from "../output.js";
import { excerpt } from "./excerpt.js";
import { hanging, type Screen } from "./screen.js";

/** Room for the names of a few dozen files or columns. In characters. */
const longestLine = 1000;

function describeColumns({ columns, ratingScale = 5 }: Pick<InputSummary, "columns" | "ratingScale">): string {
  const scale = ratingScale === 1 ? " (yes or no)" : ` (out of ${ratingScale})`;
  return Object.entries(columns)
    .map(
      ([role, headers]) =>
        `${role === "productName" ? "named by " : `${role}=`}${[headers].flat().join("+")}${role === "rating" && ratingScale !== 5 ? scale : ""}`,
    )
    .join(", ");
}

/** What was read, and the columns that were used. */
export function drawReading(screen: Screen, { input, files }: Run): string[] {
  const names = files.map((file) => (file === "-" ? "standard input" : file)).join(", ");
  const columns = input.files?.map((file) => `${file.name}: ${describeColumns(file)}`) ?? [describeColumns(input)];
  return [
    ...hanging(screen, "Read", 9, excerpt(`${counted(input.reviews, "review")} from ${names}`, longestLine)),
    ...columns.flatMap((line) => hanging(screen, "Columns", 9, excerpt(line, longestLine))),
  ];
}
