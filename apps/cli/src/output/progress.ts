import type { WriteStream } from "node:tty";

/** Shorter work shows no bar, and a bar is redrawn no more often than this. In milliseconds. */
const [patience, redrawEvery] = [400, 80];
const barWidth = 24;

/** A one-line progress bar. */
export interface ProgressBar {
  show(stage: string, fraction: number): void;
  clear(): void;
  /** Clears the bar for good. */
  close(): void;
}

/** A bar that draws only on a terminal, and only once the work has proved long. */
export function createProgressBar(stream: WriteStream): ProgressBar {
  let nextDraw = performance.now() + patience;
  let drawn = false;
  return {
    show(stage, fraction) {
      if (!stream.isTTY || performance.now() < nextDraw) return;
      nextDraw = performance.now() + redrawEvery;
      const done = Math.min(1, fraction);
      const bar = "█".repeat(Math.round(done * barWidth)).padEnd(barWidth, "░");
      stream.write(`\r${bar} ${`${Math.floor(done * 100)}%`.padStart(4)} ${stage}`);
      stream.clearLine(1);
      drawn = true;
    },
    clear() {
      if (!drawn) return;
      stream.cursorTo(0);
      stream.clearLine(1);
      drawn = false;
    },
    close() {
      this.clear();
      nextDraw = Infinity;
    },
  };
}
