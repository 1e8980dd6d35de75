import { matchPhrase } from "../phrases/match.js";
import { sift } from "../phrases/sieve.js";
import { createPhraseTable } from "../phrases/table.js";
import type { Document, Span, Token } from "../text/document.js";
import { notesOf } from "../text/forms.js";
import { consHeadings, prosHeadings } from "./data/shifters.js";
import { type Section, SIGNS } from "./polarity.js";

const HEADINGS = createPhraseTable([
  [prosHeadings, 1],
  [consHeadings, -1],
]);

/** A list has ended where the writer returns to whole sentences, which are longer than this many tokens. */
const LONGEST_ITEM = 8;

function isItem(tokens: Token[], { from, to }: Span): boolean {
  return tokens[from - 1]?.word === ":" || (to - from <= LONGEST_ITEM && tokens[from].tag !== "PRON");
}

/** The lists that a text itself heads with "Pros:" or "Cons:". */
function signsUnderHeadings(document: Document): number[] {
  const { tokens, sentences } = document;
  const mayHead = sift(HEADINGS, notesOf(document).forms);
  const signs: number[] = [];
  let sign = 0;
  for (const sentence of sentences) {
    if (!isItem(tokens, sentence)) sign = 0;
    for (let at = sentence.from; at < sentence.to; at++) {
      const heading = mayHead[at] === 0 ? undefined : matchPhrase(HEADINGS, tokens, at, sentence.to);
      if (heading && tokens[heading.to]?.word === ":") sign = heading.value;
      signs.push(sign);
    }
  }
  return signs;
}

/** For each token, 1 among the pros, -1 among the cons and 0 elsewhere. Empty for a text that can have neither. */
export function sectionSigns(document: Document, sections: Section[] = []): number[] {
  if (sections.length === 0) return document.text.includes(":") ? signsUnderHeadings(document) : [];
  return document.tokens.map(
    (token) =>
      SIGNS[sections.find(({ start, end }) => start <= token.start && token.start < end)?.polarity ?? "neutral"],
  );
}
