import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../errors.js";
import type { Output } from "../output.js";
import { createWholeFile } from "../write-file.js";
import { lineOf } from "./line.js";
import { tables } from "./tables.js";

/** Without it, Excel reads UTF-8 as the system's own code page. */
const byteOrderMark = "\uFEFF";

/** The files that `createCsvOutput` writes. */
export function csvPaths(folder: string): string[] {
  return tables.map(({ file }) => join(folder, file));
}

/** Writes features, mentions and picks as tables, a row at a time, into a folder that is made if need be. */
export function createCsvOutput(folder: string): Output {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (cause) {
    throw new InputError("cannot-write", `Cannot make the folder ${folder}. Give --csv another folder.`, { cause });
  }
  const files = csvPaths(folder).map(createWholeFile);
  tables.forEach(({ columns }, index) => {
    files[index].write(byteOrderMark + lineOf(["product", ...columns]));
  });

  return {
    add(product) {
      tables.forEach((table, index) => {
        for (const row of table.rows(product)) files[index].write(lineOf([product.result.id, ...row]));
      });
    },
    finish() {
      for (const file of files) file.commit();
    },
  };
}
