import { extname } from "node:path";
import { InputError } from "../../errors.js";
import { atLeast, peek } from "../peek.js";
import type { Table, TableOptions } from "../table.js";
import { readJsonLines, readPlainText } from "./lines.js";

/** Characters from which the format is told: some hundred rows. */
const headLength = 128 * 1024;

const structured = new Set(["json", "jsonl", "ndjson", "xml", "xlsx", "parquet"]);
const jsonStart = /^(\{\s*["}]|\[\s*([{\]"]|\[\s*[["{\d]|$))/;
const jsonGridStart = /^\[\s*\[\s*["\d]/;
const jsonLinesStart = /^\{[^\n]*\}[ \t]*\n\s*\S/;
const xmlStart = /^<(\?xml|!--|!doctype|sentences|reviews)/i;

/** The same text with every line ending in "\n", the last one apart. */
async function* withPlainLineEnds(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const chunk of chunks) {
    const text: string = afterReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    afterReturn = text.endsWith("\r");
    yield text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
  }
}

/** Text has the odd control character; random bytes have one in ten. */
function isBinary(head: string): boolean {
  const controls = head.match(/[^\P{Cc}\t\n\f]/gu)?.length ?? 0;
  return controls > 16 && controls > head.length / 20;
}

/** The table in a text of any format, which its beginning decides. */
export async function readText(name: string, chunks: AsyncIterable<string>, options: TableOptions): Promise<Table> {
  const { head, all: text } = await peek(withPlainLineEnds(chunks), atLeast(headLength));
  const start = head.join("").trimStart();
  if (isBinary(start.slice(0, 4096))) {
    throw new InputError("binary-file", `${name}: this is binary data, not text. Export the reviews as CSV or JSON.`);
  }
  if (jsonLinesStart.test(start)) return readJsonLines(name, text);
  if (jsonGridStart.test(start)) return (await import("./json.js")).readJsonGrid(name, text, options);
  if (jsonStart.test(start)) return (await import("./json.js")).readJson(name, text);
  if (xmlStart.test(start)) return (await import("./semeval.js")).readSemEval(name, text, options);

  const named = extname(name.toLowerCase().replace(/\.(gz|zip)$/, "")).slice(1);
  const { findDialect } = await import("./dialect.js");
  const dialect = findDialect(start, options.headers, named === "csv" || named === "tsv");
  // Nearly any text passes for a table or a review a line, so only a header can overrule the file's name.
  if (start && !dialect?.headed && structured.has(named)) {
    const advice = "Export it again, or name it .txt if it has a review a line.";
    throw new InputError(
      "wrong-format",
      `${name}: it is named .${named}, but does not begin as such a file does. ${advice}`,
    );
  }
  return dialect ? (await import("./csv.js")).readCsv(name, text, dialect, options) : readPlainText(name, text);
}
