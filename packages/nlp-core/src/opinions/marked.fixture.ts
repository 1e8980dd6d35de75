import { tag } from "../text/tag.js";
import type { Polarity, Target } from "./polarity.js";

const MARKS = { "+": "positive", "-": "negative", "=": "neutral" } as const;

/**
 * Reads a text whose targets are marked with their right polarity: "[cord-]" names a feature, and
 * "[heavy-|weight|-]" implies one, with the sign that the word has by itself.
 */
export function readMarked(marked: string) {
  const pattern = /\[([^\]|]+)([-+=])(?:\|(\w+)\|([-+]?))?\]/g;
  const document = tag(marked.replace(pattern, "$1"));
  const targets: Target[] = [];
  const expected: Polarity[] = [];
  for (const { 1: words, 2: mark, 3: implied, 4: prior, index } of marked.matchAll(pattern)) {
    const start = marked.slice(0, index).replace(pattern, "$1").length;
    const from = document.tokens.findIndex((token) => token.start >= start);
    const to = document.tokens.findLastIndex((token) => token.start < start + words.length) + 1;
    const feature = implied ?? words.toLowerCase();
    targets.push({ from, to, feature, confidence: 1, implicit: Boolean(implied), prior: MARKS[prior as "+"] });
    expected.push(MARKS[mark as "+"]);
  }
  return { document, targets, expected };
}
