import { readFileSync } from "node:fs";
import { InputError } from "../errors.js";

/** A kind of file that an earlier run saved. */
interface SavedKind<Content> {
  /** The code of any error from `parse` that has none. */
  code: string;
  /** The command or flag that makes such a file. */
  maker: string;
  parse(text: string): Content;
}

/** Reads a saved model or domain. Every error names the file. */
export function readSaved<Content>(path: string, kind: SavedKind<Content>): Content {
  try {
    return kind.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (cause) {
    const { code = kind.code, message, syscall } = cause as NodeJS.ErrnoException;
    const problem = code === "ENOENT" ? `there is no such file. Make one with ${kind.maker}.` : message;
    throw new InputError(syscall ? "cannot-read" : code, `${path}: ${problem}`, { cause });
  }
}
