import { InputError, UsageError } from "../../errors.js";
import type { ReadOptions, Role } from "../options.js";
import type { Row, Table } from "../table.js";
import { type Column, describeColumns, isPrivate, meanLength } from "./column.js";
import { fits, type SingleRole } from "./fits.js";
import { sameHeader } from "./names.js";
import { findTextColumns, flagFor } from "./text-columns.js";

/** Which columns of a table fill which roles. `text` is empty if the table holds no reviews. */
export type Mapping = Partial<Record<SingleRole, Column>> & { text: Column[]; notices: string[] };

/** A table's headers for a message. A table may have thousands. */
function listOf({ columns }: Table): string {
  const shown = columns.slice(0, 40).map((header) => `"${header.slice(0, 60)}"`);
  return shown.join(", ") + (columns.length > shown.length ? ", …" : "");
}

/** The error for a table in which no text column was found. */
export function noTextColumn(table: Table): InputError {
  const advice = `Name it with --column text=NAME. The columns are ${listOf(table)}.`;
  return new InputError("no-text-column", `${table.name}: no column looks like review text. ${advice}`);
}

/** The columns that the user named for each role. An empty list means that the role is to be left out. */
function chosenColumns(table: Table, columns: Column[], given: ReadOptions["columns"] = {}): Map<string, Column[]> {
  const find = (role: string, name: string): Column[] => {
    const column =
      columns.find(({ header }) => header === name) ?? columns.find(({ header }) => sameHeader(header, name));
    if (column || table.sibling) return column ? [column] : [];
    const message = `${table.name}: there is no column "${name}" to use as the ${role}. Choose from ${listOf(table)}.`;
    throw new InputError("unknown-column", message);
  };
  const chosen = new Map<string, Column[]>();
  for (const [role, names] of Object.entries(given) as [Role, string | string[] | undefined][]) {
    if (names === undefined) continue;
    const wanted = [...new Set([names].flat())].filter(Boolean);
    if (role === "text" && wanted.length === 0) {
      throw new UsageError("no-text-column", "The text cannot be left out. Name its column: --column text=NAME.");
    }
    chosen.set(
      role,
      wanted.flatMap((name) => find(role, name)),
    );
  }
  return chosen;
}

/** Decides the role of each column from the user's choices, then the headers, then a sample of the rows. */
export function mapColumns(table: Table, sample: Row[], given: ReadOptions["columns"]): Mapping {
  const columns = describeColumns(table.columns, sample);
  const chosen = chosenColumns(table, columns, given);
  const taken = new Set([...chosen.values()].flat());
  const usable = columns.filter((column) => !isPrivate(column));
  const free = (): Column[] => usable.filter((column) => !taken.has(column));
  const mapping: Mapping = { text: chosen.get("text") ?? findTextColumns(table.name, free()), notices: [] };
  for (const column of mapping.text) taken.add(column);

  function bestFor(role: SingleRole): Column | undefined {
    // A column that is mostly empty in the sample is used only for want of a fuller one.
    const penalty = ({ values }: Column): number =>
      values.length === 0 ? 100 : values.length < sample.length / 2 ? 8 : 0;
    const [best, second] = free()
      .map((column) => ({ column, rank: (fits[role](column, { ...mapping, sample }) ?? Number.NaN) + penalty(column) }))
      .filter(({ rank }) => !Number.isNaN(rank))
      .sort((a, b) => a.rank - b.rank);
    if (!second || second.rank > best.rank || second.column.values.join() === best.column.values.join()) {
      return best?.column;
    }
    if (role === "productName") return best.column;
    // Between two known headers the first is a fair choice; between two guesses there is none.
    const used = best.column.naming ? best.column : undefined;
    const [a, b] = [best.column.header, second.column.header];
    const outcome = used ? `"${a}" is used` : "neither is used";
    const choice = `Choose with ${flagFor(role, a)} or ${flagFor(role, b)}.`;
    mapping.notices.push(`"${a}" and "${b}" could each be the ${role}; ${outcome}. ${choice}`);
    return used;
  }

  for (const role of Object.keys(fits) as SingleRole[]) {
    // The user's own product column may group by anything, so no other column is its name unless it is a known code.
    const unnamed = role === "productName" && chosen.has("product") && mapping.product?.naming?.role !== "product";
    const column = chosen.has(role) || unnamed ? chosen.get(role)?.[0] : bestFor(role);
    if (!column) continue;
    mapping[role] = column;
    taken.add(column);
  }
  const unread = free().find(
    ({ naming, values }) => naming?.role === "rating" && naming.rank === 0 && values.length > 0,
  );
  if (unread && !mapping.rating && !chosen.has("rating")) {
    mapping.notices.push(`"${unread.header}" is not used, as its values are not ratings such as 4 or 8/10.`);
  }
  // Some shops call the one-line verdict "review" and the review itself "summary".
  const [text] = mapping.text;
  const { title } = mapping;
  const open =
    title?.words.join() === "summary" && text?.naming?.role === "text" && !chosen.has("text") && !chosen.has("title");
  if (open && text.values.length > 0 && meanLength(title) > 2 * meanLength(text)) {
    mapping.text[0] = title;
    mapping.title = text;
  }
  return mapping;
}
