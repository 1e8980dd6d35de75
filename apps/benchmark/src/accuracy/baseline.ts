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
const leastCount = 10;

function polarityOf({ text, tokens }: Document, { from, to }: Span): string {
  const { compound } = SentimentIntensityAnalyzer.polarity_scores(text.slice(tokens[from].start, tokens[to - 1].end));
  if (Math.abs(compound) < neutralWithin) return "neutral";
  return compound > 0 ? "positive" : "negative";
}

/** The usual first attempt: every frequent noun is a feature, and has the polarity that VADER gives its clause. */
export function frequentNounsWithVader(rows: GoldRow[]): Findings {
  const documents = rows.map(({ text }) => tag(text));
  const nouns = documents.map(({ tokens }) => tokens.filter((token) => token.tag === "NOUN").map(({ lemma }) => lemma));
  const frequent = new Set(frequentWords(nouns, leastCount));
  return new Map(
    documents.map((document, index) => [
      rows[index].id,
      document.clauses.flatMap((clause) =>
        document.tokens
          .slice(clause.from, clause.to)
          .filter((token) => token.tag === "NOUN" && frequent.has(token.lemma))
          .map(({ word }) => ({ term: word, polarity: polarityOf(document, clause) })),
      ),
    ]),
  );
}
