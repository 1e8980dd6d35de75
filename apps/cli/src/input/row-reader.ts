import { InputError } from "../errors.js";
import type { InputSummary } from "../result/input.js";
import type { Review } from "../review.js";
import type { Mapping } from "./columns/mapping.js";
import { type Row, valuesOf } from "./table.js";
import { ColumnValues } from "./values/column-values.js";
import { findDateOrder, parseDate } from "./values/date.js";
import { findScale, parseRating, starsOf, strayRatings } from "./values/rating.js";
import { cleanLabel, cleanText, detached } from "./values/text.js";
import { parseVotes } from "./values/votes.js";
import { WordsReader } from "./values/words.js";

/** The fields of a review that are each one cell's value. */
const fields = ["rating", "helpful", "date", "product", "productName", "category"] as const;
type Field = (typeof fields)[number];

const readLabel = (cell: string): string | undefined => detached(cleanLabel(cell)) || undefined;
const readName = (cell: string): string | undefined => readLabel(cleanText(cell));

/** Turns the rows of one table into reviews, and keeps track of what it could not read. */
export class RowReader {
  /** The best rating on the file's scale, once it has shown any. */
  scale?: number;
  private order: ReturnType<typeof findDateOrder>;
  private offScale = 0;
  private hasIds = false;
  private readonly file: string;
  private readonly mapping: Mapping;
  private readonly words: WordsReader;
  private readonly values: Partial<Record<Field, ColumnValues<string | number>>> = {};

  // NFKC turns full-width digits into plain ones.
  private readonly parsers: Record<Field, (cell: string) => string | number | undefined> = {
    rating: (cell) => this.readRating(cell.normalize("NFKC")),
    helpful: (cell) => parseVotes(cell.normalize("NFKC")),
    date: (cell) => parseDate(cell.normalize("NFKC"), this.order === "open" ? undefined : this.order),
    product: readLabel,
    productName: readName,
    category: readName,
  };

  constructor(file: string, mapping: Mapping) {
    this.file = file;
    this.mapping = mapping;
    this.words = new WordsReader(file, mapping);
  }

  /** Gets ready for these rows: decides the rating scale and the order of dates, unless earlier rows have. */
  calibrate(rows: Row[]): void {
    for (const field of fields) {
      const column = this.mapping[field];
      if (column) this.values[field] ??= new ColumnValues(column, this.parsers[field]);
    }
    const { rating, scale, date } = this.mapping;
    this.scale ??= Number(scale?.values[0]) || undefined;
    if (rating && !this.scale) {
      const cells = valuesOf(rows, rating.index);
      if (cells.length > 0) this.scale = findScale(rating.header, cells, rating.naming?.role === "recommended");
    }
    if (date && !this.values.date?.filled) this.order ??= findDateOrder(valuesOf(rows, date.index));
  }

  /** The review in a row. Its id is "" if the file gives none, and its text is "" if there is nothing to read. */
  read(row: Row, number: number): Review {
    const id = (this.mapping.id && readLabel(row[this.mapping.id.index] ?? "")) ?? "";
    this.hasIds ||= id !== "";
    const review: Review = { id, text: "" };
    this.words.fill(review, row, number);
    for (const field of fields) {
      const value = this.values[field]?.of(row);
      if (value !== undefined) (review as Record<Field, unknown>)[field] = value;
    }
    return review;
  }

  /** The headers of the columns that held anything. */
  columns(): InputSummary["columns"] {
    const columns: InputSummary["columns"] = this.words.columns();
    for (const field of fields) if (this.values[field]?.filled) columns[field] = this.mapping[field]?.header;
    if (this.hasIds) columns.id = this.mapping.id?.header;
    return columns;
  }

  /** What the user should know once all rows are read. Throws if the later ratings belie the scale. */
  finish(): string[] {
    const { rating, date } = this.values;
    if (rating && this.offScale > 1 + 2 * strayRatings * rating.filled) {
      const cause = `"${rating.column.header}" is taken as out of ${this.scale}, but ${this.offScale} ratings are higher`;
      const advice = 'Put the scale in the header, as in "rating (out of 10)", or leave it out with --column rating=';
      throw new InputError("mixed-rating-scales", `${this.file}: ${cause}. ${advice}`);
    }
    const dateCause =
      this.order === "open" ? "could have the day or the month first (write them as YYYY-MM-DD)" : "name no day";
    const unread = Object.values(this.values).filter((values) => values.unread > 0);
    return this.mapping.notices.concat(
      unread.map((values) => {
        const cause = values === date ? dateCause : "could not be read";
        return `${values.unread} of ${values.filled} values in "${values.column.header}" ${cause}, and count as unknown.`;
      }),
    );
  }

  private readRating(cell: string): number | undefined {
    const rating = parseRating(cell);
    if (!rating || !this.scale) return undefined;
    if (!rating.outOf && rating.value > this.scale) this.offScale++;
    return starsOf(rating, this.scale);
  }
}
