import { Tokenizer, TokenParser, TokenType } from "@streamparser/json";
import { InputError } from "../../errors.js";
import { maxJsonLength, maxNesting, overLimit } from "../limits.js";
import type { Row, Table, TableOptions } from "../table.js";
import { feedParser } from "./feed.js";
import { gridTable } from "./grid.js";
import { cellOf, recordTable, tooDeep } from "./records.js";
import { isCells, isRecord, isReviewList, productFields, recordOfCells, recordsOfDocument } from "./wrappers.js";

/** Keeps numbers as they are written, since an id may have more digits than a double. */
class ExactTokenizer extends Tokenizer {
  protected override parseNumber(digits: string): number {
    return (digits.length > 15 ? digits : Number(digits)) as number;
  }
}

/** A parser that hands over each item of the outermost list of reviews, and then forgets it. */
function createItemParser(onItem: (item: unknown) => void): TokenParser {
  const parser = new TokenParser({ separator: "" });
  // The list that is being read. `product` is absent if it is no list of reviews.
  let list: { items: unknown[]; product?: Record<string, unknown>; headers?: unknown } | undefined;
  let listed = false;
  parser.onValue = ({ value, parent, stack }) => {
    if (stack.length === 0) {
      if (!listed && isRecord(value)) for (const record of recordsOfDocument(value)) onItem(record);
      listed = false;
    }
    if (!Array.isArray(parent) || stack.some((level) => Array.isArray(level.value))) return;
    if (list?.items !== parent) {
      const { key, value: owner } = stack[stack.length - 1];
      const ofProducts = isRecord(value) && Array.isArray(value.reviews);
      const product = isRecord(owner) ? (ofProducts || isReviewList(String(key), owner)) && productFields(owner) : {};
      list = { items: parent, product: product || undefined, headers: isRecord(owner) ? owner.columns : undefined };
    }
    if (!list.product) return;
    parent.pop();
    listed = true;
    const item = list.headers && isCells(value) ? recordOfCells(value, list.headers) : value;
    onItem(isRecord(item) ? { ...list.product, ...item } : item);
  };
  return parser;
}

/** The items of the outermost lists of reviews, a batch for each chunk of text. */
async function* itemsIn(name: string, text: AsyncIterable<string>): AsyncGenerator<unknown[]> {
  const items: unknown[] = [];
  const parser = createItemParser((item) => items.push(item));
  const tokenizer = new ExactTokenizer();
  let depth = 0;
  let offset = 0;
  tokenizer.onToken = (token) => {
    offset = token.offset;
    if (token.token === TokenType.LEFT_BRACE || token.token === TokenType.LEFT_BRACKET) depth++;
    if (token.token === TokenType.RIGHT_BRACE || token.token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > maxNesting) throw tooDeep(name);
    parser.write(token);
  };
  const damaged = (cause: string): InputError =>
    new InputError("damaged-file", `${name}, near byte ${offset}: the JSON ${cause}. Export or download it again.`);
  tokenizer.onError = (error) => {
    throw error instanceof InputError ? error : damaged("is not valid");
  };

  yield* feedParser(text, { write: (chunk) => tokenizer.write(chunk), items }, maxJsonLength, () =>
    overLimit(name, "one JSON record", maxJsonLength, "characters", "Export the reviews as a flat list."),
  );
  if (depth > 0) throw damaged("is cut short");
}

/** Reads JSON documents that are, or wrap, a list of reviews. */
export function readJson(name: string, text: AsyncIterable<string>): Table {
  return recordTable(name, itemsIn(name, text));
}

/** Reads a JSON list of rows that are lists of cells, as spreadsheet APIs give them. */
export function readJsonGrid(name: string, text: AsyncIterable<string>, options: TableOptions): Table {
  async function* rows(): AsyncGenerator<Row[]> {
    for await (const items of itemsIn(name, text)) yield items.map((item) => [item].flat().map(cellOf));
  }
  return gridTable(name, rows(), options);
}
