import type { Document, Span } from "../text/document.js";
import { consHeadings, prosHeadings } from "./data/shifters.js";
import { createPhraseTable, matchPhrase } from "./phrases.js";
import type { Polarity, Section } from "./polarity.js";

const HEADINGS = createPhraseTable<Polarity>([
  [prosHeadings, "positive"],
  [consHeadings, "negative"],
]);

/** A list has ended where the writer returns to whole sentences, which are longer than this many tokens. */
const LONGEST_ITEM = 8;

function isItem({ tokens }: Document, { from, to }: Span): boolean {
  return to - from <= LONGEST_ITEM && tokens[from].tag !== "PRON";
}

/** The lists that a text itself heads with "Pros:" or "Cons:", in order, a section for each sentence of them. */
export function findSections(document: Document): Section[] {
  const { text, tokens, sentences } = document;
  const sections: Section[] = [];
  if (!text.includes(":")) return sections;
  let polarity: Polarity | undefined;
  for (const sentence of sentences) {
    const underHeading = tokens[sentence.from - 1]?.word === ":";
    if (!underHeading && !isItem(document, sentence)) polarity = undefined;
    let start = tokens[sentence.from].start;
    for (let at = sentence.from; at < sentence.to; at++) {
      const heading = matchPhrase(HEADINGS, tokens, at, sentence.to);
      if (!heading || tokens[heading.to]?.word !== ":") continue;
      if (polarity) sections.push({ start, end: tokens[at].start, polarity });
      [polarity, start] = [heading.value, tokens[at].start];
    }
    if (polarity) sections.push({ start, end: tokens[sentence.to - 1].end, polarity });
  }
  return sections;
}
