import { InputError } from "../../errors.js";

const systemCauses = new Map([
  ["ENOENT", ["file-not-found", "no such file. Check the path."]],
  ["ENOTDIR", ["file-not-found", "no such file. Check the path."]],
  ["EISDIR", ["not-a-file", "this is a folder. Name the files in it, as in FOLDER/*.csv."]],
  ["EACCES", ["file-not-readable", "permission denied. Make the file readable, or copy it."]],
]);

/** Turns what the system or a format's library threw into an error that names the file and what to do. */
export function explained(name: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { code = "", message } = error as NodeJS.ErrnoException;
  const [ownCode, cause] = systemCauses.get(code) ?? [
    "damaged-file",
    `the file is damaged or cut short (${message}). Export or download it again.`,
  ];
  return new InputError(ownCode, `${name}: ${cause}`, { cause: error });
}

/** The same stream, failing only with explained errors. */
export async function* explaining<T>(name: string, stream: AsyncIterable<T>): AsyncGenerator<T> {
  try {
    yield* stream;
  } catch (error) {
    throw explained(name, error);
  }
}
