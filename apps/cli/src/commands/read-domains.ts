import { readFileSync } from "node:fs";
import type { SavedDomains } from "../domain/domain.js";
import { parseDomains } from "../domain/parse.js";
import { InputError } from "../errors.js";

/** Reads a file that `--save-domain` wrote and a user may have edited. */
export function readDomains(path: string): SavedDomains {
  try {
    return parseDomains(JSON.parse(new TextDecoder().decode(readFileSync(path))));
  } catch (cause) {
    throw new InputError("bad-domain", `${path}: ${(cause as Error).message}`, { cause });
  }
}
