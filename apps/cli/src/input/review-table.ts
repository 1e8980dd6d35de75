import { basename } from "node:path";
import type { Review } from "../review.js";
import { type Mapping, mapColumns, noTextColumn } from "./columns/mapping.js";
import type { Ledger } from "./ledger.js";
import type { ReadOptions } from "./options.js";
import { RowReader } from "./row-reader.js";
import { flawOf } from "./screening/furniture.js";
import { LanguageScreen } from "./screening/language.js";
import type { Register } from "./screening/register.js";
import { surveyTable } from "./survey.js";
import type { Row, Table } from "./table.js";

/** What the tables of one run share. */
export interface Run {
  columns: ReadOptions["columns"];
  severalFiles: boolean;
  ledger: Ledger;
  register: Register;
  onReview: (review: Review) => void;
}

/** Whether a table that sits among others in an archive or workbook is one of reviews, and not notes or a catalogue. */
function holdsReviews({ text, rating }: Mapping, given: ReadOptions["columns"]): boolean {
  return text.length > 0 && Boolean(given?.text || rating || text.some(({ naming }) => naming?.rank === 0));
}

/** Lets JSON fields that first appear after the survey fill the roles that are still open. */
function mapLateColumns(mapping: Mapping, table: Table, rows: Row[], given: ReadOptions["columns"]): void {
  const late = mapColumns(table, rows, { ...given, text: mapping.text.map(({ header }) => header) });
  Object.assign(mapping, { ...late, ...mapping });
}

/** What a review's language is judged by. A title helps where the text is short. */
function wordsOf({ text, title }: Review): string {
  return title && text.length < 100 ? `${text}\n${title}` : text;
}

/** Hands on the reviews of one table, and enters each of its other rows in the ledger. */
export async function readReviewTable(table: Table, run: Run): Promise<void> {
  const { columns: given, ledger, register } = run;
  const { name } = table;
  const survey = await surveyTable(table, given);
  const { mapping, sample, batches } = survey;
  if (sample.length === 0) return ledger.passOver(name, "it has no rows");
  if (table.sibling && !holdsReviews(mapping, given)) return ledger.passOver(name, "no column is named as review text");
  if (mapping.text.length === 0) throw noTextColumn(table);

  const reader = new RowReader(name, mapping);
  reader.calibrate(sample.splice(0));
  const languages = new LanguageScreen();
  const declared = Boolean(given?.id) || mapping.id?.naming?.rank === 0;
  const prefix = run.severalFiles || table.sibling ? `${basename(name)}:` : "";
  const handOn = (review: Review, place: string): void => {
    review.id = register.uniqueId(review.id || place, place);
    run.onReview(review);
  };
  let { width } = survey;
  let number = 0;
  for await (const rows of batches) {
    if (table.columns.length > width) mapLateColumns(mapping, table, rows, given);
    width = table.columns.length;
    reader.calibrate(rows);
    for (const row of rows) {
      number++;
      const review = flawOf(row, table.columns) ?? reader.read(row, number);
      if (typeof review === "string") ledger.skip(review);
      else if (!review.text && !review.title) ledger.skip("empty");
      else if (register.isRepeat(review, name, declared)) ledger.skip("duplicate");
      else {
        const english = languages.isEnglish(wordsOf(review));
        if (english === true || (await english)) handOn(review, prefix + number);
        else ledger.skip("language");
      }
    }
  }
  const columns = reader.columns();
  ledger.add({ name, rows: number, columns, ...(columns.rating && { ratingScale: reader.scale }) }, reader.finish());
}
