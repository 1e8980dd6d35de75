import { maxWholeBytes, overLimit } from "../limits.js";

/** The bytes of a file, of standard input or of something unpacked from them. */
export interface Source {
  name: string;
  bytes: AsyncIterable<Buffer>;
  /** Set where the bytes are a regular file, which can also be read out of order. */
  path?: string;
  /** Reports bytes that were read out of order, and so not through `bytes`. */
  onBytes?: (count: number) => void;
}

/** The refusal for something that cannot be streamed and is too large to hold. */
export function tooLargeToHold(name: string, what: string): Error {
  return overLimit(name, what, maxWholeBytes / 1e6, "MB", "Save it as CSV or JSON Lines, which have no size limit.");
}

/** All of a source's bytes at once, for a format that cannot be streamed. */
export async function wholeOf(source: Source): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of source.bytes) {
    size += chunk.length;
    if (size > maxWholeBytes) throw tooLargeToHold(source.name, "the file, which must be read whole,");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
