import { type AsyncBuffer, asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { maxWholeBytes } from "../limits.js";
import { type Source, tooLargeToHold, wholeOf } from "../sources/source.js";
import type { Table } from "../table.js";
import { recordTable } from "./records.js";

/** Bytes that a decoded value takes at the least, however well it was packed: a pointer. */
const bytesPerValue = 8;

async function openFile(source: Source): Promise<AsyncBuffer> {
  return source.path ? asyncBufferFromFile(source.path) : new Uint8Array(await wholeOf(source)).buffer;
}

/** Reads a Parquet file, one row group at a time. */
export function readParquet(source: Source): Table {
  async function* batches(): AsyncGenerator<unknown[]> {
    const file = await openFile(source);
    const metadata = await parquetMetadataAsync(file);
    let rowStart = 0;
    for (const group of metadata.row_groups) {
      const values = group.columns.reduce((sum, column) => sum + Number(column.meta_data?.num_values ?? 0), 0);
      if (Number(group.total_byte_size) + values * bytesPerValue > maxWholeBytes) {
        throw tooLargeToHold(source.name, "an unpacked row group");
      }
      const rowEnd = rowStart + Number(group.num_rows);
      const records = await parquetReadObjects({ file, metadata, compressors, rowStart, rowEnd });
      while (records.length > 0) yield records.splice(0, 1000);
      if (source.path) source.onBytes?.((file.byteLength * (rowEnd - rowStart)) / Number(metadata.num_rows));
      rowStart = rowEnd;
    }
  }
  return recordTable(source.name, batches());
}
