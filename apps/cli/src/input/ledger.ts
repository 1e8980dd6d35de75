import { InputError } from "../errors.js";
import type { InputSummary } from "../result/input.js";

type Reason = keyof InputSummary["skipped"];
type TableSummary = NonNullable<InputSummary["files"]>[number];

/** Each reason for skipping a row in words, to follow a count. */
export const skipReasons: Record<Reason, string> = {
  empty: "empty",
  duplicate: "repeated",
  language: "not in English",
  totals: "with totals",
  header: "with the header again",
  malformed: "with more cells than the header",
};

/** Accounts for every table and every row of a run. */
export class Ledger {
  private readonly skipped: InputSummary["skipped"] = {};
  private readonly tables: TableSummary[] = [];
  private readonly notices: string[] = [];

  /** Counts a row that is not used. */
  skip(reason: Reason): void {
    this.skipped[reason] = (this.skipped[reason] ?? 0) + 1;
  }

  /** Notes a table that is not used. */
  passOver(name: string, because: string): void {
    this.notices.push(`${name} was left out: ${because}.`);
  }

  /** Records a table that was read to its end. */
  add(table: TableSummary, notices: string[]): void {
    this.tables.push(table);
    this.notices.push(...notices.map((notice) => `${table.name}: ${notice}`));
  }

  /** The summary of the run. Throws if it gave no review. */
  summary(paths: string[]): InputSummary {
    const { tables, notices } = this;
    const names = paths.map((path) => (path === "-" ? "standard input" : path)).join(", ");
    if (tables.length === 0) {
      const cause =
        notices.length > 1
          ? `no reviews were found.\n${notices.join("\n")}\n`
          : "the file is empty, or has only a header. ";
      throw new InputError(
        "empty-file",
        `${names}: ${cause}Check the export, or name the text with --column text=NAME.`,
      );
    }
    const reasons = (Object.keys(skipReasons) as Reason[]).filter((reason) => this.skipped[reason]);
    const skipped = Object.fromEntries(reasons.map((reason) => [reason, this.skipped[reason]]));
    const rows = tables.reduce((sum, table) => sum + table.rows, 0);
    const reviews = reasons.reduce((left, reason) => left - (this.skipped[reason] ?? 0), rows);
    if (reviews === 0) {
      const counts = reasons.map((reason) => `${this.skipped[reason]} ${skipReasons[reason]}`).join(", ");
      const advice = skipped.language
        ? "Only English is analysed: translate them first."
        : "If the text is in another column, name it with --column text=NAME.";
      throw new InputError("no-reviews", `${names}: no row holds a usable review (${counts}). ${advice}`);
    }
    const [{ columns, ratingScale }] = tables;
    const layouts = new Set(tables.map((table) => JSON.stringify([table.columns, table.ratingScale])));
    return {
      rows,
      reviews,
      skipped,
      columns,
      ...(ratingScale && { ratingScale }),
      ...(layouts.size > 1 && { files: tables }),
      ...(notices.length > 0 && { notices }),
    };
  }
}
