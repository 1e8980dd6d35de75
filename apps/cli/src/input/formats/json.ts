import { Tokenizer, TokenParser, TokenType } from "@streamparser/json";
import { InputError } from "../../errors.js";
import { maxJsonLength, maxNesting, overLimit } from "../limits.js";
import type { Table } from "../table.js";
import { recordTable, tooDeep } from "./records.js";
import { isRecord, isReviewList, recordsOfDocument } from "./wrappers.js";

/** Keeps numbers as they are written, since an id may have more digits than a double. */
class ExactTokenizer extends Tokenizer {
  protected override parseNumber(digits: string): number {
    return (digits.length > 15 ? digits : Number(digits)) as number;
  }
}

/** A parser that hands over each item of the outermost list of reviews, and then forgets it. */
function createItemParser(onItem: (item: unknown) => void): TokenParser {
  const parser = new TokenParser({ separator: "" });
  let listed = false;
  parser.onValue = ({ value, parent, stack }) => {
    if (stack.length === 0) {
      if (!listed && isRecord(value)) recordsOfDocument(value).forEach(onItem);
      listed = false;
    }
    if (!Array.isArray(parent) || stack.some((level) => Array.isArray(level.value))) return;
    const { key, value: owner } = stack[stack.length - 1];
    if (isRecord(owner) && !isReviewList(String(key), owner)) return;
    parent.pop();
    listed = true;
    // The item stays wrapped in its owner's fields, which may name the product.
    onItem(isRecord(owner) ? { ...owner, [String(key)]: [value] } : value);
  };
  return parser;
}

/** Reads JSON documents that are, or wrap, a list of reviews. */
export function readJson(name: string, text: AsyncIterable<string>): Table {
  async function* batches(): AsyncGenerator<unknown[]> {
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

    let held = 0;
    for await (const chunk of text) {
      tokenizer.write(chunk);
      held = items.length > 0 ? 0 : held + chunk.length;
      if (held > maxJsonLength) {
        throw overLimit(name, "one JSON record", maxJsonLength, "characters", "Export the reviews as a flat list.");
      }
      yield items.splice(0);
    }
    if (depth > 0) throw damaged("is cut short");
  }
  return recordTable(name, batches());
}
