import { readFile } from "node:fs/promises";
import type { Readable } from "node:stream";
import { promisify } from "node:util";
import yauzl, { type Entry, type Options, type ZipFile } from "yauzl";
import { InputError } from "../../errors.js";
import { maxWholeBytes } from "../limits.js";
import type { Table, TableOptions } from "../table.js";
import { explaining } from "./failure.js";
import { type Source, tooLargeToHold, wholeOf } from "./source.js";
import { checkSpan } from "./workbook-size.js";

const clutter = /(^|\/)(__MACOSX\/|\.|~\$|(readme|licen[cs]e)[^/]*$)|\/$/i;
const tableName = /\.(csv|tsv|tab|json|jsonl|ndjson|xlsx|parquet|xml|txt|gz|zip)$/i;

function openZip(from: string | Buffer): Promise<ZipFile> {
  if (typeof from !== "string") return promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer)(from, {});
  return promisify<string, Options, ZipFile>(yauzl.open)(from, { autoClose: false });
}

function entriesOf(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  return new Promise((resolve, reject) => {
    zip.on("entry", (entry) => entries.push(entry));
    zip.on("end", () => resolve(entries)).on("error", reject);
  });
}

function openEntry(zip: ZipFile, entry: Entry): Promise<Readable> {
  return promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry);
}

/** Refuses a workbook that unpacks to too much. Unpacking each part proves the size that it declares. */
async function checkWorkbook(name: string, zip: ZipFile, entries: Entry[]): Promise<void> {
  const parts = entries.filter((entry) => /\.(xml|rels)$/.test(entry.fileName));
  const size = parts.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (size > maxWholeBytes) throw tooLargeToHold(name, "the unpacked workbook");
  async function* streams(): AsyncGenerator<Readable> {
    for (const entry of parts) yield await openEntry(zip, entry);
  }
  await checkSpan(name, streams());
}

/** The members that may hold reviews, in the order of their names. */
function membersOf(name: string, entries: Entry[]): Entry[] {
  if (entries.some(({ fileName }) => /^(mimetype|\[Content_Types\]\.xml|Index\/Document\.iwa)$/.test(fileName))) {
    const advice = "Save the reviews as .xlsx or CSV.";
    throw new InputError("unsupported-format", `${name}: this is an office document, but no .xlsx workbook. ${advice}`);
  }
  const files = entries.filter((entry) => !clutter.test(entry.fileName));
  const members = files.length === 1 ? files : files.filter((entry) => tableName.test(entry.fileName));
  if (members.length === 0) {
    throw new InputError("empty-file", `${name}: the archive holds no review file. Check what was packed.`);
  }
  if (members.some((entry) => entry.isEncrypted())) {
    throw new InputError("unsupported-format", `${name}: the archive has a password. Unpack it first.`);
  }
  return members.sort((a, b) => (a.fileName < b.fileName ? -1 : 1));
}

/** The tables of a zip file: the sheets of a workbook, or whatever `read` finds in each member of an archive. */
export async function* readZip(
  source: Source,
  options: TableOptions,
  read: (member: Source) => AsyncIterable<Table>,
): AsyncGenerator<Table> {
  const from = source.path ?? (await wholeOf(source));
  const zip = await openZip(from);
  try {
    const entries = await entriesOf(zip);
    if (entries.some((entry) => entry.fileName === "xl/workbook.xml")) {
      const checked = checkWorkbook(source.name, zip, entries);
      const [{ readWorkbook }] = await Promise.all([import("../formats/xlsx.js"), checked]);
      yield* readWorkbook(source.name, typeof from === "string" ? await readFile(from) : from, options);
      return;
    }
    const members = membersOf(source.name, entries);
    const several = members.length > 1;
    for (const entry of members) {
      const name = several ? `${source.name}/${entry.fileName}` : source.name;
      const stream = await openEntry(zip, entry);
      async function* bytes(): AsyncGenerator<Buffer> {
        for await (const chunk of stream) {
          if (source.path) source.onBytes?.((chunk.length * entry.compressedSize) / entry.uncompressedSize);
          yield chunk;
        }
      }
      try {
        for await (const table of explaining(name, read({ name, bytes: bytes() }))) {
          yield { ...table, sibling: several || table.sibling };
        }
      } finally {
        stream.destroy();
      }
    }
  } finally {
    zip.close();
  }
}
