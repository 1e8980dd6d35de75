import { Parser } from "htmlparser2";
import { InputError } from "../../errors.js";
import { maxNesting, maxRowLength, overLimit } from "../limits.js";
import type { Table, TableOptions } from "../table.js";
import { feedParser } from "./feed.js";
import { recordTable, tooDeep } from "./records.js";

interface Passage {
  id?: string;
  text: string;
  categories?: string[];
}

/** Reads SemEval's XML of 2014 to 2016. A row is a sentence, or a whole review if asked for and the file has them. */
export function readSemEval(name: string, text: AsyncIterable<string>, { unit }: TableOptions): Table {
  async function* batches(): AsyncGenerator<Passage[]> {
    const passages: Passage[] = [];
    const open: string[] = [];
    let current: { passage: Passage; depth: number } | undefined;
    let found = false;
    const parser = new Parser(
      {
        onopentag(tag, attributes) {
          if (open.push(tag) > maxNesting) throw tooDeep(name);
          if (tag === "sentence" || (tag === "review" && unit === "review")) {
            current ??= { passage: { id: attributes.rid ?? attributes.id, text: "" }, depth: open.length };
          }
          if (!current) return;
          const { passage } = current;
          if (tag === "text" && passage.text) passage.text += "\n";
          if (attributes.category) passage.categories = [...(passage.categories ?? []), attributes.category];
        },
        ontext(piece) {
          if (!current || open.at(-1) !== "text") return;
          current.passage.text += piece;
          found = true;
        },
        onclosetag() {
          if (current?.depth === open.length) {
            passages.push(current.passage);
            current = undefined;
          }
          open.pop();
        },
      },
      { xmlMode: true, lowerCaseTags: true },
    );

    yield* feedParser(text, { write: (chunk) => parser.write(chunk), items: passages }, maxRowLength, () =>
      overLimit(name, "one element", maxRowLength, "characters", "Check that it is SemEval XML."),
    );
    if (open.length > 0) throw new Error(`it ends inside <${open.at(-1)}>`);
    if (!found) {
      const cause = "this XML has no <sentence> or <review> with a <text>, as SemEval's has";
      throw new InputError("unsupported-format", `${name}: ${cause}. Export the reviews as CSV or JSON.`);
    }
  }
  return recordTable(name, batches());
}
