import { basename } from "node:path";
import { InputError } from "../errors.js";
import { noTextColumn } from "./columns/mapping.js";
import { sameHeader } from "./columns/names.js";
import { labelHeaders } from "./data/headers.js";
import type { ReadOptions } from "./options.js";
import { openTables } from "./sources/files.js";
import { surveyTable } from "./survey.js";
import { cleanLabel, detached } from "./values/text.js";
import { WordsReader } from "./values/words.js";

/** A sentence to train on or to detect categories in. `categories` is absent if its file has no labels. */
export interface Sentence {
  id: string;
  text: string;
  categories?: string[];
}

/** The labels in a list, or in a cell such as "food, price", "food|price" or "['food', 'price']". */
function labelsIn(cell: string): string[] {
  const parts = cell.includes("\n") ? cell.split("\n") : cell.replace(/^\s*\[|\]\s*$/g, "").split(/[,;|]/);
  const labels = parts.map((part) => detached(cleanLabel(part).replace(/^(["'])(.*)\1$/, "$2")));
  return [...new Set(labels.filter(Boolean))];
}

/**
 * Reads every row that has text, in any language and with repeats kept. Labels come from SemEval XML, from a
 * `categories` column, or from the column given as `category`.
 */
export async function readSentences(paths: string | string[], options: ReadOptions = {}): Promise<Sentence[]> {
  const files = [paths].flat();
  const sentences: Sentence[] = [];
  for await (const table of openTables(files, options, "sentence")) {
    const { mapping, sample, batches } = await surveyTable(table, options.columns);
    if (sample.length === 0 || (table.sibling && mapping.text.length === 0)) continue;
    if (mapping.text.length === 0) throw noTextColumn(table);
    // Sentences of one review may share its id, so a plain `id` column is kept even then.
    const columnOf = (names: string[]): number | undefined =>
      names.map((name) => table.columns.findIndex((header) => sameHeader(header, name))).find((index) => index >= 0);
    const ids = mapping.id?.index ?? (options.columns?.id === undefined ? columnOf(["id"]) : undefined);
    const reader = new WordsReader(table.name, { text: mapping.text });
    const prefix = files.length > 1 || table.sibling ? `${basename(table.name)}:` : "";
    let number = 0;
    for await (const rows of batches) {
      const labels = columnOf([options.columns?.category ?? labelHeaders].flat());
      for (const row of rows) {
        number++;
        const sentence: Sentence = { id: detached(cleanLabel(row[ids ?? -1] ?? "")) || prefix + number, text: "" };
        reader.fill(sentence, row, number);
        if (labels !== undefined) sentence.categories = labelsIn(row[labels] ?? "");
        if (sentence.text) sentences.push(sentence);
      }
    }
  }
  if (sentences.length > 0) return sentences;
  throw new InputError("empty-file", `${files.join(", ")}: no row has any text. Check the export.`);
}
