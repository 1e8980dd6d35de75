import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { InputError } from "../../errors.js";
import { unreadableFormats } from "../data/signatures.js";
import { readText } from "../formats/text.js";
import { maxPacking, overLimit } from "../limits.js";
import { atLeast, peek } from "../peek.js";
import type { Table, TableOptions } from "../table.js";
import type { Source } from "./source.js";

/** Bytes from which the encoding is told: about a thousand reviews, for under a tenth of a second. */
const consumeSize = 256 * 1024;

/** A pipeline's error also reaches whoever reads its last stream, so its callback has nothing to do. */
const reportedByReader = (): void => {};

/** The tables in a source. Its first bytes say what it is, so a wrong file name does no harm. */
export async function* tablesIn(packed: Source, options: TableOptions, depth = 0): AsyncGenerator<Table> {
  const { name } = packed;
  if (depth > maxPacking) throw overLimit(name, "the packing", maxPacking, "archives deep", "Unpack it first.");
  const { head, all: bytes } = await peek(packed.bytes, atLeast(512));
  const start = Buffer.concat(head).toString("latin1", 0, 512);
  const source = { ...packed, bytes };

  const unreadable = unreadableFormats.find(({ signature }) => signature.test(start));
  if (unreadable) {
    throw new InputError("unsupported-format", `${name}: this is ${unreadable.kind}. ${unreadable.advice}`);
  }
  if (start.startsWith("\x1f\x8b")) {
    yield* tablesIn({ name, bytes: pipeline(bytes, createGunzip(), reportedByReader) }, options, depth + 1);
  } else if (start.startsWith("PK\x03\x04") || start.startsWith("PK\x05\x06")) {
    const { readZip } = await import("./zip.js");
    yield* readZip(source, options, (member) => tablesIn(member, options, depth + 1));
  } else if (start.startsWith("PAR1")) {
    const { readParquet } = await import("../formats/parquet.js");
    yield readParquet(source);
  } else {
    const { default: AutoDetectDecoderStream } = await import("autodetect-decoder-stream");
    yield await readText(
      name,
      pipeline(bytes, new AutoDetectDecoderStream({ consumeSize }), reportedByReader),
      options,
    );
  }
}
