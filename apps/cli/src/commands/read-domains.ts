import { readFileSync } from "node:fs";
import type { SavedDomains } from "../domain/domain.js";
import { parseDomains } from "../domain/parse.js";
import { InputError } from "../errors.js";

/** Reads a file that `--save-domain` wrote and a user may have edited. */
export function readDomains(path: string): SavedDomains {
  let text = "";
  try {
    text = new TextDecoder().decode(readFileSync(path));
    return parseDomains(JSON.parse(text));
  } catch (cause) {
    // An editor shows lines, where JSON.parse counts characters.
    const message = (cause as Error).message.replace(
      /in JSON at position (\d+).*/,
      (_, position) =>
        `at line ${text.slice(0, Number(position)).split("\n").length}. Correct it, or save the domains again.`,
    );
    throw new InputError("bad-domain", `${path}: ${message}`, { cause });
  }
}
