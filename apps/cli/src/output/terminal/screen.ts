import type { WriteStream } from "node:tty";
import { createColors } from "picocolors";
import wrapAnsi from "wrap-ansi";

/** What the terminal view draws on. */
export interface Screen {
  width: number;
  bold(text: string): string;
  dim(text: string): string;
  /** Blue and yellow, which colour-blind readers can tell apart. */
  positive(text: string): string;
  negative(text: string): string;
}

/** The width where there is no terminal, and the widest that is comfortable to read. */
const [narrowest, widest] = [50, 100];

/** The screen of a stream. It has colour only on a terminal that shows it, and never under NO_COLOR. */
export function screenOf(stream: WriteStream): Screen {
  const { bold, dim, blue, yellow } = createColors(stream.isTTY === true && stream.hasColors());
  const width = Math.max(narrowest, Math.min(stream.columns || widest, widest));
  return { width, bold, dim, positive: blue, negative: yellow };
}

/** Text wrapped to the screen, beside a label that has a column of `indent` characters to itself. */
export function hanging(screen: Screen, label: string, indent: number, text: string): string[] {
  const lines = wrapAnsi(text, screen.width - indent, { hard: true }).split("\n");
  return lines.map((line, index) => (index === 0 ? screen.dim(label.padEnd(indent)) : " ".repeat(indent)) + line);
}
