import { InputError } from "../../errors.js";
import { maxRowLength, overLimit } from "../limits.js";
import type { Row, Table } from "../table.js";
import { recordTable } from "./records.js";

/** Reads each line that is not blank with `parse`, which is also given the line's number. */
async function* parseLines<T>(
  name: string,
  text: AsyncIterable<string>,
  parse: (line: string, number: number) => T,
): AsyncGenerator<T[]> {
  let pending = "";
  let number = 0;
  const parseAll = (lines: string[]): T[] =>
    lines.flatMap((line) => (++number && line.trim() ? [parse(line, number)] : []));
  for await (const chunk of text) {
    const lines = chunk.split("\n");
    lines[0] = pending + lines[0];
    if (lines[0].length > maxRowLength) {
      throw overLimit(`${name}, line ${number + 1}`, "the line", maxRowLength, "characters", "Shorten or remove it.");
    }
    pending = lines.pop() as string;
    const parsed = parseAll(lines);
    if (parsed.length > 0) yield parsed;
  }
  if (pending.trim()) yield parseAll([pending]);
}

/** Reads text that has a review a line. */
export function readPlainText(name: string, text: AsyncIterable<string>): Table {
  return { name, columns: ["text"], batches: parseLines(name, text, (line): Row => [line]) };
}

/** A field whose number has more digits than a double keeps, as the ids of some platforms do. */
const longNumber = /(?<!\\)(":\s*)(\d{16,})(?=\s*[,}])/g;

/** Reads text that has a JSON record a line. */
export function readJsonLines(name: string, text: AsyncIterable<string>): Table {
  const parse = (line: string, number: number): unknown => {
    try {
      return JSON.parse(line.replace(longNumber, '$1"$2"'));
    } catch {
      // The parser's own message quotes the line, which may hold a name or an e-mail address.
      const cause = line.trimEnd().endsWith("}") ? "is not valid JSON" : "is cut short, or is not JSON";
      const advice = "Export the file again, or mend or remove that line.";
      throw new InputError("damaged-file", `${name}, line ${number}: the record ${cause}. ${advice}`);
    }
  };
  return recordTable(name, parseLines(name, text, parse));
}
