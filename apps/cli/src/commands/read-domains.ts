import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import type { SavedDomains } from "../domain/domain.js";
import { parseDomains } from "../domain/parse.js";
import { readSaved } from "../input/saved.js";

/** JSON as a person edits it: deleting the last feature leaves a comma. A mistake is told by its line. */
function parseEdited(text: string): unknown {
  const errors: ParseError[] = [];
  const json: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors.length === 0) return json;
  const [{ error, offset }] = errors;
  const line = text.slice(0, offset).split("\n").length;
  const problem = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  throw new SyntaxError(`line ${line} is not valid JSON (${problem}). Correct it, or save the domains again.`);
}

/** Reads a file that `--save-domain` wrote and a user may have edited. */
export function readDomains(path: string): SavedDomains {
  return readSaved(path, {
    code: "bad-domain",
    maker: "--save-domain",
    parse: (text) => parseDomains(parseEdited(text)),
  });
}
