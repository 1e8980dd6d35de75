import type { Review, Section } from "../../review.js";
import type { Column } from "../columns/column.js";
import type { Mapping } from "../columns/mapping.js";
import { nothingToList } from "../data/no-content.js";
import { maxReviewLength, overLimit } from "../limits.js";
import type { Row } from "../table.js";
import { cleanText, detached } from "./text.js";

const polarities = new Map<string | undefined, Section["polarity"]>([
  ["pros", "positive"],
  ["cons", "negative"],
]);

/** Whether a title is only a piece of the text, cut off, as shops make one for a reviewer who gave none. */
function isExcerpt(title: string, text: string): boolean {
  if (!title.endsWith("...") && !title.endsWith("…")) return false;
  return text.includes(title.replace(/^(\.\.\.|…) ?| ?(\.\.\.|…)$/g, ""));
}

/** Reads what a reviewer wrote: the title, and the text with any pros and cons. */
export class WordsReader {
  private readonly file: string;
  private readonly mapping: Pick<Mapping, "text" | "title">;
  private readonly used = new Set<Column | undefined>();

  constructor(file: string, mapping: Pick<Mapping, "text" | "title">) {
    this.file = file;
    this.mapping = mapping;
  }

  /** Gives a review the `text`, `sections` and `title` in a row. */
  fill(review: Review, row: Row, number: number): void {
    for (const column of this.mapping.text) {
      const polarity = polarities.get(column.naming?.role);
      const text = this.textIn(row, column, number);
      if (!text || (polarity && nothingToList.test(text))) continue;
      review.text = review.text ? `${review.text}\n${text}` : text;
      const end = review.text.length;
      if (polarity) review.sections = [...(review.sections ?? []), { start: end - text.length, end, polarity }];
    }
    const title = this.mapping.title && this.textIn(row, this.mapping.title, number);
    if (title && !isExcerpt(title, review.text)) review.title = title;
  }

  /** The headers of the columns that held anything. */
  columns(): { text: string[]; title?: string } {
    const { text, title } = this.mapping;
    const headers = text.filter((column) => this.used.has(column)).map(({ header }) => header);
    return { text: headers, ...(this.used.has(title) && { title: title?.header }) };
  }

  private textIn(row: Row, column: Column, number: number): string {
    const cell = row[column.index];
    if (!cell?.trim()) return "";
    if (cell.length > maxReviewLength) {
      throw overLimit(
        `${this.file}, row ${number}`,
        "the review",
        maxReviewLength,
        "characters",
        "Shorten or remove it.",
      );
    }
    this.used.add(column);
    return cleanText(detached(cell));
  }
}
