import { danglers, links, rivals, suppositions, turns } from "./data/quote-words.js";
import type { MentionRecord } from "./record.js";

/** The most characters in a quote: two lines of a terminal. */
export const LONGEST_QUOTE = 160;
/** With fewer words, a piece of a sentence seldom says anything alone. */
const FEWEST_WORDS = 3;

const anyOf = (phrases: string[]): string => `\\b(?:${phrases.join("|")})\\b(?!['’-])`;
const turn = new RegExp(`(?<!\\b(?:nothing|anything|all|help) )${anyOf(turns)}|;|\\s[-–—]+\\s|--|\\.{2,}|…`, "gi");
const pause = /[,:()](?!\d)/g;
const looseStart = new RegExp(
  `^(?:[\\s,.:;*•>)+–—-]|\\d[.)](?!\\d)|${anyOf(links)}(?!\\s(?:far|much|many|made|built)))+`,
  "i",
);
const looseEnd = /(?:[\s,:;(–—-]|\band)+$/;

/** What is left of a quote's worth for each flaw. The first two can make it say what the writer does not think. */
const flaws: [flaw: RegExp, factor: number][] = [
  [new RegExp(`${anyOf(suppositions)}|\\?`, "i"), 0.3],
  [new RegExp(anyOf(rivals), "i"), 0.35],
  [/https?:|www\.|[@<>[\]{}|\\�]|&#?\w+;/, 0.3],
  [new RegExp(`^${anyOf(danglers)}`, "i"), 0.6],
  [/^[^(]*\)|\([^)]*$|^[^"]*"[^"]*$/, 0.6],
  [/[A-Z]{4}|[!?]{2}|[a-z][.,][A-Za-z]/, 0.75],
  [/^[^A-Z]/, 0.85],
  [/[^.!]$/, 0.9],
];

/** The part of a text between the boundaries on either side of a span. */
function narrow(text: string, start: number, end: number, boundary: RegExp): [from: number, to: number] {
  let from = 0;
  for (const { index, 0: found } of text.matchAll(boundary)) {
    if (index >= end) return [from, index];
    if (index + found.length <= start) from = index + found.length;
  }
  return [from, text.length];
}

/**
 * The writer's words around a mention, cut down to what bears on it, and how well they stand alone, from 0 to 1.
 * Nothing is added or reworded.
 */
export function excerptOf(field: string, mention: MentionRecord): { text: string; fitness: number } {
  // Only this much of an endless sentence can matter.
  const offset = Math.max(mention.sentenceStart, mention.start - 2 * LONGEST_QUOTE);
  let text = field.slice(offset, Math.min(mention.sentenceEnd, mention.end + 2 * LONGEST_QUOTE));
  let [start, end] = [mention.start - offset, mention.end - offset];
  let fitness = 1;
  for (const boundary of [turn, pause]) {
    const [from, to] = narrow(text, start, end, boundary);
    [text, start, end] = [text.slice(from, to), start - from, end - from];
    if (text.length <= LONGEST_QUOTE) break;
    // A cut at a comma may part the feature from what is said of it.
    fitness *= 0.5;
  }
  const skipped = Math.min(start, looseStart.exec(text)?.[0].length ?? 0);
  text = text.slice(skipped).replace(/\s+/g, " ").replace(looseEnd, "");
  if (text.length > LONGEST_QUOTE) return { text, fitness: 0 };

  const words = text.split(" ").length;
  if (words < FEWEST_WORDS) fitness *= words === 1 ? 0.2 : 0.5;
  for (const [flaw, factor] of flaws) if (flaw.test(text)) fitness *= factor;
  return { text, fitness };
}
