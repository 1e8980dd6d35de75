import { InputError } from "../errors.js";
import type { InputSummary } from "../result/input.js";
import type { Review, Section } from "../review.js";
import type { Column } from "./columns/column.js";
import type { SingleRole } from "./columns/fits.js";
import type { Mapping } from "./columns/mapping.js";
import { nothingToList } from "./data/no-content.js";
import { maxReviewLength, overLimit } from "./limits.js";
import { type Row, valuesOf } from "./table.js";
import { findDateOrder, parseDate } from "./values/date.js";
import { findScale, parseRating, starsOf, strayRatings } from "./values/rating.js";
import { cleanLabel, cleanText, detached } from "./values/text.js";
import { parseVotes } from "./values/votes.js";

const polarities = new Map<string | undefined, Section["polarity"]>([
  ["pros", "positive"],
  ["cons", "negative"],
]);

/** The roles in the order that the summary lists them. */
const reported: SingleRole[] = ["title", "rating", "helpful", "date", "product", "productName", "category", "id"];

/** Different cells of one column whose reading is remembered. Ratings, days and products repeat all the time. */
const remembered = 20_000;

/** Turns the rows of one table into reviews, and keeps track of what it could not read. */
export class RowReader {
  readonly mapping: Mapping;
  /** The best rating on the file's scale, once it has shown any. */
  scale?: number;
  private order: ReturnType<typeof findDateOrder>;
  private readonly file: string;
  private readonly tallies = new Map<Column, { filled: number; unread: number; known: Map<string, unknown> }>();
  private offScale = 0;

  constructor(file: string, mapping: Mapping) {
    this.file = file;
    this.mapping = mapping;
  }

  /** Decides the rating scale and the order of dates from these rows, unless earlier ones have. */
  calibrate(rows: Row[]): void {
    const { rating, date } = this.mapping;
    const ratings = rating && !this.scale ? valuesOf(rows, rating.index) : [];
    if (rating && ratings.length > 0)
      this.scale = findScale(rating.header, ratings, rating.naming?.role === "recommended");
    if (date && !this.tallies.has(date)) this.order ??= findDateOrder(valuesOf(rows, date.index));
  }

  /** The review in a row. Its id is "" if the file gives none, and its text is "" if there is nothing to read. */
  read(row: Row, number: number): Review {
    const review: Review = { id: detached(cleanLabel(this.cell(row, this.mapping.id))), text: "" };
    const sections: Section[] = [];
    for (const column of this.mapping.text) {
      const polarity = polarities.get(column.naming?.role);
      const text = this.words(row, column, number);
      if (!text || (polarity && nothingToList.test(text))) continue;
      if (review.text) review.text += "\n";
      if (polarity) sections.push({ start: review.text.length, end: review.text.length + text.length, polarity });
      review.text += text;
    }
    review.text = detached(review.text);
    const title = this.words(row, this.mapping.title, number);
    if (title && !repeatsText(title, review.text)) review.title = detached(title);
    this.fill(review, row, "product", readLabel);
    this.fill(review, row, "productName", readName);
    this.fill(review, row, "category", readName);
    this.fill(review, row, "rating", this.readRating);
    this.fill(review, row, "helpful", parseVotes);
    this.fill(review, row, "date", this.readDate);
    if (sections.length > 0) review.sections = sections;
    return review;
  }

  /** The headers of the columns that held anything. */
  columns(): InputSummary["columns"] {
    const used = (column?: Column): column is Column => column !== undefined && this.tallies.has(column);
    const columns: InputSummary["columns"] = { text: this.mapping.text.filter(used).map(({ header }) => header) };
    for (const role of reported) if (used(this.mapping[role])) columns[role] = this.mapping[role].header;
    return columns;
  }

  /** What the user should know once all rows are read. Throws if the later ratings belie the scale. */
  finish(): string[] {
    const { rating, date } = this.mapping;
    if (rating && this.offScale > 1 + 2 * strayRatings * (this.tallies.get(rating)?.filled ?? 0)) {
      const cause = `"${rating.header}" begins as ratings out of ${this.scale}, but ${this.offScale} later ones are higher`;
      const advice = 'Put the scale in the header, as in "rating (out of 10)", or leave it out with --column rating=';
      throw new InputError("mixed-rating-scales", `${this.file}: ${cause}. ${advice}`);
    }
    const notices = [...this.mapping.notices];
    for (const [column, { filled, unread }] of this.tallies) {
      if (unread === 0) continue;
      const count = `${unread} of ${filled} values in "${column.header}"`;
      const bothWays = column === date && this.order === "open";
      const cause = bothWays ? "could have the day or the month first (write them as YYYY-MM-DD)" : "could not be read";
      notices.push(`${count} ${cause}, and count as unknown.`);
    }
    return notices;
  }

  private cell(row: Row, column?: Column): string {
    const cell = column && row[column.index]?.trim();
    if (!column || !cell) return "";
    const tally = this.tallies.get(column);
    if (tally) tally.filled++;
    else this.tallies.set(column, { filled: 1, unread: 0, known: new Map() });
    return cell;
  }

  private words(row: Row, column: Column | undefined, number: number): string {
    const cell = this.cell(row, column);
    if (cell.length <= maxReviewLength) return cell && cleanText(cell);
    throw overLimit(
      `${this.file}, row ${number}`,
      "the review",
      maxReviewLength,
      "characters",
      "Shorten or remove it.",
    );
  }

  private fill<R extends Exclude<SingleRole, "id" | "title">>(
    review: Review,
    row: Row,
    role: R,
    parse: (cell: string) => Review[R],
  ): void {
    const column = this.mapping[role];
    const cell = this.cell(row, column);
    const tally = column && cell && this.tallies.get(column);
    if (!tally) return;
    let value = tally.known.get(cell) as Review[R];
    if (value === undefined) {
      value = parse(cell);
      if (value !== undefined && tally.known.size < remembered && cell.length < 300)
        tally.known.set(detached(cell), value);
    }
    if (value !== undefined) review[role] = value;
    else if (cleanLabel(cell)) tally.unread++;
  }

  private readonly readRating = (cell: string): number | undefined => {
    const rating = parseRating(cell);
    if (!rating || !this.scale) return undefined;
    if (!rating.outOf && rating.value > this.scale) this.offScale++;
    return starsOf(rating, this.scale);
  };

  private readonly readDate = (cell: string): string | undefined =>
    parseDate(cell, this.order === "open" ? undefined : this.order);
}

const readLabel = (cell: string): string | undefined => detached(cleanLabel(cell)) || undefined;
const readName = (cell: string): string | undefined => readLabel(cleanText(cell));

/** Whether a title is only the start of the text, cut off, as shops make one for a reviewer who gave none. */
function repeatsText(title: string, text: string): boolean {
  if (!title.endsWith("...") && !title.endsWith("…")) return false;
  return text.includes(title.replace(/^(\.\.\.|…) ?| ?(\.\.\.|…)$/g, ""));
}
