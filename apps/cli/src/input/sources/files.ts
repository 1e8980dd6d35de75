import { createReadStream, type Stats } from "node:fs";
import { stat } from "node:fs/promises";
import { addAbortSignal, type Readable } from "node:stream";
import { UsageError } from "../../errors.js";
import { type ReadOptions, roles } from "../options.js";
import type { Table, TableOptions } from "../table.js";
import { explained, explaining } from "./failure.js";
import { tablesIn } from "./unpack.js";

function checkArguments(paths: string[], columns: NonNullable<ReadOptions["columns"]>): void {
  if (paths.length === 0 || paths.some((path) => typeof path !== "string")) {
    throw new UsageError("no-file", 'Name at least one review file, or "-" for standard input.');
  }
  if (paths.indexOf("-") !== paths.lastIndexOf("-")) {
    throw new UsageError("repeated-stdin", 'Standard input can be read only once. Give "-" once.');
  }
  for (const [role, names] of Object.entries(columns)) {
    if (!roles.some((known) => known === role)) {
      throw new UsageError("unknown-role", `"${role}" is not a column role. Use one of ${roles.join(", ")}.`);
    }
    if (role !== "text" && Array.isArray(names) && names.length > 1) {
      throw new UsageError("repeated-role", `Only one column can be the ${role}. Name one.`);
    }
  }
}

async function statOf(path: string): Promise<Stats | undefined> {
  if (path === "-") return undefined;
  return stat(path).catch((error) => Promise.reject(explained(path, error)));
}

/** Every table in the given files, one at a time. A file is closed when the next is asked for or the loop ends. */
export async function* openTables(
  paths: string[],
  { columns = {}, signal, onProgress }: ReadOptions,
  unit: TableOptions["unit"],
): AsyncGenerator<Table> {
  checkArguments(paths, columns);
  // A mistyped last path should not cost the reading of all the others.
  const stats: (Stats | undefined)[] = [];
  for (const path of paths) stats.push(await statOf(path));
  const total = stats.reduce((sum, entry) => sum + (entry?.size ?? 0), 0);
  let done = 0;
  const onBytes = (count: number): void => {
    done += count;
    if (done < total) onProgress?.(done / total);
  };
  async function* counted(stream: Readable): AsyncGenerator<Buffer> {
    for await (const chunk of stream) {
      onBytes(chunk.length);
      yield chunk;
    }
  }

  const options = { headers: Object.values(columns).flat().filter(Boolean), unit };
  for (const [index, path] of paths.entries()) {
    signal?.throwIfAborted();
    const name = path === "-" ? "standard input" : path;
    const stream = path === "-" ? process.stdin : createReadStream(path, { highWaterMark: 256 * 1024 });
    if (signal) addAbortSignal(signal, stream);
    const source = { name, bytes: counted(stream), path: stats[index]?.isFile() ? path : undefined, onBytes };
    try {
      for await (const table of abortable(explaining(name, tablesIn(source, options)), signal)) {
        yield { ...table, batches: abortable(explaining(table.name, table.batches), signal) };
      }
    } finally {
      stream.destroy();
    }
  }
  onProgress?.(1);
}

/** The same stream, ending with the signal's own reason once it is aborted. */
async function* abortable<T>(stream: AsyncIterable<T>, signal?: AbortSignal): AsyncGenerator<T> {
  try {
    for await (const item of stream) {
      signal?.throwIfAborted();
      yield item;
    }
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  }
}
