import { basename } from "node:path";
import type { InputSummary } from "../result/input.js";
import type { Review } from "../review.js";
import { type Mapping, mapColumns, noTextColumn } from "./columns/mapping.js";
import { Ledger } from "./ledger.js";
import type { ReadOptions } from "./options.js";
import { RowReader } from "./row-reader.js";
import { isHeaderRow, isTotalsRow } from "./screening/furniture.js";
import { isEnglishByDetector, isEnglishByWords } from "./screening/language.js";
import { Register } from "./screening/register.js";
import { openTables } from "./sources/files.js";
import { surveyTable } from "./survey.js";
import type { Row, Table } from "./table.js";

export type { InputSummary } from "../result/input.js";
export type { ReadOptions, Role } from "./options.js";
export { readSentences } from "./sentences.js";

/** What the tables of one run share. */
interface Run {
  options: ReadOptions;
  several: boolean;
  ledger: Ledger;
  register: Register;
  onReview: (review: Review) => void;
}

/** Whether a table that sits among others in an archive or workbook is one of reviews, and not notes or a catalogue. */
function holdsReviews({ text, rating }: Mapping, options: ReadOptions): boolean {
  return text.length > 0 && Boolean(options.columns?.text || rating || text.some(({ naming }) => naming?.rank === 0));
}

/** Why a row is no review at all, if it is not. */
function flawOf(row: Row, columns: string[]): "totals" | "header" | "malformed" | undefined {
  if (isTotalsRow(row)) return "totals";
  if (isHeaderRow(row, columns)) return "header";
  return row.length > columns.length && row.slice(columns.length).some((cell) => cell.trim()) ? "malformed" : undefined;
}

/** Surveys a table and makes its reader; undefined if it is to be passed over. */
async function prepare(table: Table, { options, ledger }: Run): Promise<[RowReader, AsyncIterable<Row[]>] | undefined> {
  const { mapping, sample, batches } = await surveyTable(table, options.columns);
  if (sample.length === 0) return ledger.passOver(table.name, "it has no rows");
  if (table.sibling && !holdsReviews(mapping, options))
    return ledger.passOver(table.name, "no column is named as review text");
  if (mapping.text.length === 0) throw noTextColumn(table);
  const reader = new RowReader(table.name, mapping);
  reader.calibrate(sample);
  return [reader, batches];
}

async function readTable(table: Table, run: Run): Promise<void> {
  const { options, ledger, register } = run;
  const [reader, batches] = (await prepare(table, run)) ?? [];
  if (!reader || !batches) return;
  const prefix = run.several || table.sibling ? `${basename(table.name)}:` : "";
  let width = table.columns.length;
  let number = 0;
  for await (const rows of batches) {
    if (table.columns.length > width) {
      // A JSON field that first appears now may fill a role that is still open.
      width = table.columns.length;
      const late = mapColumns({ ...table, sibling: true }, rows, {
        ...options.columns,
        text: reader.mapping.text.map(({ header }) => header),
      });
      Object.assign(reader.mapping, { ...late, ...reader.mapping });
    }
    reader.calibrate(rows);
    const declared = Boolean(options.columns?.id) || reader.mapping.id?.naming?.rank === 0;
    for (const row of rows) {
      number++;
      const flaw = flawOf(row, table.columns);
      if (flaw) {
        ledger.skip(flaw);
        continue;
      }
      const review = reader.read(row, number);
      const words = review.title && review.text.length < 100 ? `${review.text}\n${review.title}` : review.text;
      if (!words) ledger.skip("empty");
      else if (register.isRepeat(review, table.name, declared)) ledger.skip("duplicate");
      else if (!(isEnglishByWords(words) ?? (await isEnglishByDetector(words)))) ledger.skip("language");
      else {
        const place = `${prefix}${number}`;
        review.id = register.uniqueId(review.id || place, place);
        run.onReview(review);
      }
    }
  }
  const columns = reader.columns();
  ledger.add(
    { name: table.name, rows: number, columns, ...(columns.rating && { ratingScale: reader.scale }) },
    reader.finish(),
  );
}

/**
 * Reads review files ("-" is standard input) and calls `onReview` with each English review that has something to say,
 * once, in the files' order. Memory does not grow with their text. Rejects with an `InputError` if a file is damaged or
 * none holds a review; reviews handed over before then are not the whole.
 */
export async function streamReviews(
  paths: string[],
  options: ReadOptions,
  onReview: (review: Review) => void,
): Promise<InputSummary> {
  const run = { options, several: paths.length > 1, ledger: new Ledger(), register: new Register(), onReview };
  for await (const table of openTables(paths, options, "review")) await readTable(table, run);
  return run.ledger.summary(paths);
}

/**
 * Reads the reviews in one or more files of any supported format, finding their columns itself.
 * `input` names the columns used and accounts for every row.
 */
export async function readReviews(
  paths: string | string[],
  options: ReadOptions = {},
): Promise<{ reviews: Review[]; input: InputSummary }> {
  const reviews: Review[] = [];
  const input = await streamReviews([paths].flat(), options, (review) => reviews.push(review));
  return { reviews, input };
}
