import { danglers, links, rivals, suppositions, turns } from "./data/quote-words.js";
import type { MentionRecord } from "./record.js";

/** The most characters in a quote: two lines of a terminal. */
export const LONGEST_QUOTE = 160;
/** With fewer words, a piece of a sentence seldom says anything alone. */
const FEWEST_WORDS = 3;

const anyOf = (phrases: string[]): string => `\\b(?:${phrases.join("|")})\\b(?!['’-])`;
const turn = new RegExp(
  `${anyOf(turns)}(?<!\\b(?:nothing|anything|all|help) ${anyOf(turns)})|;|\\s[-–—]+\\s|--|\\.{2,}|…`,
  "gi",
);
const pause = /[,:()](?!\d)/g;
const looseStart = new RegExp(
  `^(?:[\\s,.:;*•>)+–—-]|\\d[.)](?!\\d)|${anyOf(links)}(?!\\s(?:far|much|many|made|built)))+`,
  "i",
);
const looseEnd = /(?:[\s,:;(–—-]|\band)+$/;
/** Most sentences end so, and need no search for a loose end. */
const firmEnds = new Set(".!?");
const otherSpace = /\s{2,}|[^\S ]/g;

/** What is left of a quote's worth for each flaw. The first two can make it say what the writer does not think. */
const flaws: { sign: RegExp; factor: number }[] = [
  { sign: new RegExp(`${anyOf(suppositions)}|\\?`, "i"), factor: 0.3 },
  { sign: new RegExp(anyOf(rivals), "i"), factor: 0.35 },
  { sign: /https?:|www\.|[@<>[\]{}|\\�]|&#?\w+;/, factor: 0.3 },
  { sign: new RegExp(`^${anyOf(danglers)}`, "i"), factor: 0.6 },
  { sign: /^[^(]*\)|\([^)]*$|^[^"]*"[^"]*$/, factor: 0.6 },
  { sign: /[A-Z]{4}|[!?]{2}|[a-z][.,][A-Za-z]/, factor: 0.75 },
  { sign: /^[^A-Z]/, factor: 0.85 },
  { sign: /[^.!]$/, factor: 0.9 },
];

/** The part of a text between the boundaries on either side of a span. */
function narrow(text: string, start: number, end: number, boundary: RegExp): { start: number; end: number } {
  let from = 0;
  boundary.lastIndex = 0;
  for (let found = boundary.exec(text); found; found = boundary.exec(text)) {
    if (found.index >= end) return { start: from, end: found.index };
    if (boundary.lastIndex <= start) from = boundary.lastIndex;
  }
  return { start: from, end: text.length };
}

/**
 * The writer's words around a mention, cut down to what bears on it, and how well they stand alone, from 0 to 1.
 * Nothing is added or reworded.
 */
export function excerptOf(field: string, mention: MentionRecord): { text: string; fitness: number } {
  // Only this much of an endless sentence can matter.
  const offset = Math.max(mention.sentenceStart, mention.start - 2 * LONGEST_QUOTE);
  let text = field.slice(offset, Math.min(mention.sentenceEnd, mention.end + 2 * LONGEST_QUOTE));
  let start = mention.start - offset;
  let fitness = 1;
  for (const boundary of [turn, pause]) {
    const part = narrow(text, start, start + mention.end - mention.start, boundary);
    text = text.slice(part.start, part.end);
    start -= part.start;
    if (text.length <= LONGEST_QUOTE) break;
    // A cut at a comma may part the feature from what is said of it.
    fitness *= 0.5;
  }
  const skipped = Math.min(start, looseStart.exec(text)?.[0].length ?? 0);
  text = text.slice(skipped).replace(otherSpace, " ");
  if (!firmEnds.has(text.slice(-1))) text = text.replace(looseEnd, "");
  if (text.length > LONGEST_QUOTE) return { text, fitness: 0 };

  const words = text.split(" ", FEWEST_WORDS).length;
  if (words < FEWEST_WORDS) fitness *= words === 1 ? 0.2 : 0.5;
  for (const { sign, factor } of flaws) if (sign.test(text)) fitness *= factor;
  return { text, fitness };
}
