import type { ShownMention } from "../../contents.js";

/** A run of text, with the mentions that mark it. */
export interface Piece {
  text: string;
  mentions: ShownMention[];
}

/** Cuts a stretch of text at its mentions. Those that overlap share a piece, so no word is lost or shown twice. */
export function piecesOf(text: string, mentions: ShownMention[], from: number, to: number): Piece[] {
  const spans: { start: number; end: number; mentions: ShownMention[] }[] = [];
  for (const mention of mentions.toSorted(([, , , , a], [, , , , b]) => a - b)) {
    const [, , , , start, end] = mention;
    if (start < from || end > to) continue;
    const last = spans.at(-1);
    if (last && start < last.end) {
      last.end = Math.max(last.end, end);
      last.mentions.push(mention);
    } else {
      spans.push({ start, end, mentions: [mention] });
    }
  }
  const pieces = spans.flatMap((span, index) => [
    { text: text.slice(spans[index - 1]?.end ?? from, span.start), mentions: [] },
    { text: text.slice(span.start, span.end), mentions: span.mentions },
  ]);
  return [...pieces, { text: text.slice(spans.at(-1)?.end ?? from, to), mentions: [] }];
}
