import { createRequire } from "node:module";
import { type Document, type Span, tag } from "@reviewsift/nlp-core";
import { frequentWords } from "../harness/tagged-reviews.js";
import type { GoldRow } from "./gold.js";
import type { Findings } from "./mentions.js";

interface Vader {
  SentimentIntensityAnalyzer: { polarity_scores(text: string): { compound: number } };
}

const { SentimentIntensityAnalyzer }: Vader = createRequire(import.meta.url)("vader-sentiment");
/** The bound of neutrality that VADER's authors give. */
const neutralWithin = 0.05;
const leastCount = 3;

function textOf({ text, tokens }: Document, { from, to }: Span): string {
  return text.slice(tokens[from].start, tokens[to - 1].end);
}

function polarityOf(clause: string): string {
  const { compound } = SentimentIntensityAnalyzer.polarity_scores(clause);
  if (Math.abs(compound) < neutralWithin) return "neutral";
  return compound > 0 ? "positive" : "negative";
}

/** Each run of nouns in a document, with its lemmas as one key and the clause that holds it. */
function nounRuns({ tokens, clauses }: Document): (Span & { key: string; clause: Span })[] {
  const isNoun = (at: number): boolean => tokens[at].tag === "NOUN";
  return clauses.flatMap((clause) => {
    const runs: (Span & { key: string; clause: Span })[] = [];
    for (let from = clause.from, to = from; from < clause.to; from = ++to) {
      while (to < clause.to && isNoun(to)) to++;
      const key = tokens
        .slice(from, to)
        .map(({ lemma }) => lemma)
        .join(" ");
      if (to > from) runs.push({ from, to, key, clause });
    }
    return runs;
  });
}

/** The usual first attempt: every frequent run of nouns is a feature, with the polarity that VADER gives its clause. */
export function frequentNounsWithVader(rows: GoldRow[]): Findings {
  const documents = rows.map(({ text }) => tag(text));
  const runs = documents.map(nounRuns);
  const frequent = new Set(
    frequentWords(
      runs.map((each) => each.map(({ key }) => key)),
      leastCount,
    ),
  );
  return new Map(
    documents.map((document, index) => [
      rows[index].id,
      runs[index]
        .filter(({ key }) => frequent.has(key))
        .map((run) => ({
          term: textOf(document, run).toLowerCase(),
          polarity: polarityOf(textOf(document, run.clause)),
        })),
    ]),
  );
}
