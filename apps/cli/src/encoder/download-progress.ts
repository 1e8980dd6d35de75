import type { ProgressCallback } from "@huggingface/transformers";
import { printable } from "../output/printable.js";

/** Shows the download of a model's weights: one line that counts up on a terminal, a line a quarter in a log. */
export function downloadProgress(
  name: string,
  stream: { isTTY?: boolean; write(text: string): unknown },
): ProgressCallback {
  const step = stream.isTTY ? 1 : 25;
  let shown: number | undefined;

  return (event) => {
    if (event.status !== "progress" || !event.file.includes(".onnx")) return;
    const percent = Math.floor(event.progress / step) * step;
    // A file that is already on disk reports once, as complete.
    if (percent === (shown ?? 100)) return;
    shown = percent;
    const line = `Downloading ${printable(name)} (${Math.round(event.total / 1e6)} MB, once): ${percent}%`;
    stream.write(stream.isTTY && percent < 100 ? `${line}\r` : `${line}\n`);
  };
}
