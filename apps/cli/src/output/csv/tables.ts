import { round } from "../../analysis/insights/round.js";
import type { ProductAnalysis } from "../../analysis/reduce.js";
import type { Cell } from "./line.js";

/** One of the files that `--csv` writes. */
export interface Table {
  file: string;
  /** Those after the first, which is always the product's id. */
  columns: string[];
  rows(product: ProductAnalysis): Iterable<Cell[]>;
}

const features: Table = {
  file: "features.csv",
  columns: [
    ...["product_name", "product_reviews", "feature", "parent", "aliases"],
    ...["own_reviews", "own_positive", "own_negative", "total_reviews", "total_positive", "total_negative"],
    ...["stars_lost", "stars_lost_low", "stars_lost_high", "rising_since", "positive_quote", "negative_quote"],
  ],
  rows: ({ result }) =>
    result.features.map(({ name, parent, aliases, own, total, quotes }) => {
      const lost = result.insights.fixFirst.find(({ feature }) => feature === name)?.starsLost;
      const rise = result.insights.rising.find(({ feature }) => feature === name);
      return [
        ...[result.name, result.reviewCount, name, parent, aliases.join(", ")],
        ...[own.reviews, own.positive, own.negative, total.reviews, total.positive, total.negative],
        ...[lost?.estimate, lost?.low, lost?.high, rise?.since, quotes?.positive?.text, quotes?.negative?.text],
      ];
    }),
};

const mentions: Table = {
  file: "mentions.csv",
  columns: [
    ...["review", "rating", "date", "feature", "polarity", "implicit", "confidence"],
    ...["field", "start", "end", "words", "sentence"],
  ],
  *rows({ reviews }) {
    for (let index = 0; index < reviews.length; index++) {
      const record = reviews.record(index);
      if (record.mentions.length === 0) continue;
      const review = reviews.review(index);
      for (const { feature, polarity, implicit, confidence, field, start, end, ...place } of record.mentions) {
        const text = review[field] ?? "";
        yield [
          ...[review.id, review.rating, review.date, feature, polarity, implicit, round(confidence)],
          ...[field, start, end, text.slice(start, end), text.slice(place.sentenceStart, place.sentenceEnd)],
        ];
      }
    }
  },
};

const picks: Table = {
  file: "picks.csv",
  columns: ["rank", "review", "rating", "date", "quality", "adds_praise", "adds_complaints", "title", "text"],
  rows: ({ result, reviews }) =>
    result.selected.map(({ index, quality, adds }, place) => {
      const { id, rating, date, title, text } = reviews.review(index);
      const added = ["positive", "negative"].map((side) =>
        adds.flatMap(({ feature, polarity }) => (polarity === side ? [feature] : [])).join(", "),
      );
      return [place + 1, id, rating, date, round(quality), ...added, title, text];
    }),
};

/** The tables, each a row per feature, mention or pick. */
export const tables = [features, mentions, picks];
