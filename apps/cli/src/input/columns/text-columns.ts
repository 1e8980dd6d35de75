import { InputError } from "../../errors.js";
import { hintWords } from "../data/headers.js";
import { votesInWords } from "../data/verdicts.js";
import { englishShare } from "../screening/language.js";
import { shareOf } from "../table.js";
import { isDate } from "../values/date.js";
import { type Column, isOpen } from "./column.js";

/** Values of a column that are looked at to tell prose. */
const sampled = 200;

const hasWords = (value: string): boolean => /[\p{L}\p{So}]/u.test(value) && !/^(true|false|\S+[@/]\S+)$/i.test(value);

/** A date, a rating or votes in a platform's stock words. */
const isFormula = (value: string): boolean =>
  isDate(value) || votesInWords.test(value) || /^\d\S* out of \d+ stars$/.test(value);

/** Whether a column holds words, and not numbers, flags or addresses. An empty one may yet. */
export function holdsWords({ values }: Column): boolean {
  return values.length === 0 || shareOf(values.slice(0, sampled), hasWords) >= 0.3;
}

/** How much a column says: the everyday English words of its different values. Names and codes have next to none. */
export function amountOfProse({ values }: Column): number {
  const distinct = [...new Set(values.slice(0, sampled))].map((value) => value.slice(0, 500)).filter(hasWords);
  const amounts = distinct.map((value) => (isFormula(value) ? 0 : englishShare(value) * value.split(" ").length));
  return shareOf(amounts, Boolean) < 0.4 ? 0 : amounts.reduce((sum, amount) => sum + amount, 0);
}

/** A `--column` flag as it can be pasted into a shell. */
export function flagFor(role: string, header: string): string {
  return `--column ${role}=${/^[\w.-]+$/.test(header) ? header : `'${header.replaceAll("'", "'\\''")}'`}`;
}

/** The candidate that says the most. Throws if another, with other values, says over half as much. */
function fullest(file: string, candidates: Column[]): Column | undefined {
  const [best, ...others] = candidates
    .map((column) => ({ column, amount: amountOfProse(column) }))
    .sort((a, b) => b.amount - a.amount);
  const rival = others.find(
    ({ column, amount }) => amount > best.amount / 2 && column.values.join() !== best.column.values.join(),
  );
  if (!rival) return best?.column;
  const [a, b] = [best.column, rival.column].sort((x, y) => x.index - y.index).map((column) => column.header);
  const choice = `Choose with ${flagFor("text", a)} or ${flagFor("text", b)}, or give both to join them.`;
  throw new InputError("ambiguous-column", `${file}: "${a}" and "${b}" could each be the review text. ${choice}`);
}

/** The columns of a review's own words: its main text, then any pros and cons. Empty if there are none. */
export function findTextColumns(file: string, columns: Column[]): Column[] {
  const named = (role: string): Column[] =>
    columns.filter((column) => column.naming?.role === role && holdsWords(column));
  const sides = [...named("pros"), ...named("cons")];
  const texts = named("text");
  const filled = texts.filter((column) => column.values.length > 0);
  const surest = Math.min(...filled.map((column) => column.naming?.rank ?? 0));
  const hasSides = sides.some((column) => column.values.length > 0);

  // "Note" is French for a rating, but not above sentences.
  const mayBeText = (column: Column): boolean => isOpen(column) || column.naming?.role === "rating";
  const prose = columns.filter((column) => mayBeText(column) && amountOfProse(column) > 0);
  const unknown = prose.filter(({ words }) => words.length > 4 || !/^(product|item)$/.test(words[0] ?? ""));
  const hinted = prose.filter(({ words }) => words.some((word) => hintWords.text.has(word)));
  const sure = filled.filter((column) => column.naming?.rank === surest);
  // A header such as "description" yields to one that mentions a review. Beside a known, empty text column, or beside
  // pros and cons, other prose is something else.
  const groups = [surest > 1 ? hinted : [], sure, texts, hasSides ? [] : unknown];
  const main = fullest(file, groups.find((group) => group.length > 0) ?? []);
  return main ? [main, ...sides] : sides;
}
