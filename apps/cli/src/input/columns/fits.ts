import { hintWords, reviewKinds } from "../data/headers.js";
import { fullName } from "../data/people.js";
import { votesInWords } from "../data/verdicts.js";
import { englishShare } from "../screening/language.js";
import { type Row, shareOf } from "../table.js";
import { isDate } from "../values/date.js";
import { parseRating } from "../values/rating.js";
import { cleanText } from "../values/text.js";
import { parseVotes } from "../values/votes.js";
import { type Column, isOpen, variety } from "./column.js";
import { isPersonal } from "./names.js";
import { amountOfProse, holdsWords } from "./text-columns.js";

/** The roles that one column fills. */
export type SingleRole =
  "title" | "rating" | "scale" | "helpful" | "date" | "product" | "productName" | "category" | "id";

/** What has been settled when a role is looked for. */
export interface Settled {
  sample: Row[];
  text: Column[];
  product?: Column;
}

/** How well a column fits a role: the lower the better, and undefined if it does not. */
type Fit = (column: Column, settled: Settled) => number | undefined;

// Ranks below every known header's.
const byHint = 10;
const byContents = 20;

const mostly = ({ values }: Column, test: (value: string) => unknown, share = 0.5): boolean =>
  shareOf(values.slice(0, 200), test) >= share;

/** The column's rank, if its header names `role` and its values, if any, pass `test`. */
function named(column: Column, role: string, test: (value: string) => unknown = () => true): number | undefined {
  const fits = column.naming?.role === role && (column.values.length === 0 || mostly(column, test, 0.3));
  return fits ? column.naming?.rank : undefined;
}

/** For an unknown header: `byHint` if it has one of the `hints` and passes `test`, `byContents` if it is `evident`. */
function guessed(
  column: Column,
  hints: Set<string>,
  test: (value: string) => unknown,
  evident: () => boolean,
): number | undefined {
  if (!isOpen(column) || !mostly(column, test, 0.9)) return undefined;
  const personal = isPersonal(column.header);
  if (column.words.some((word) => hints.has(word))) return personal ? byHint + 1 : byHint;
  return !personal && evident() ? byContents : undefined;
}

/** The share of rows that agree in column `of` with the first row that has their value in column `by`. */
function agreement(sample: Row[], by: (row: Row) => string | undefined, of: (row: Row) => string | undefined): number {
  const firsts = new Map<string | undefined, string | undefined>();
  const rows = sample.filter((row) => by(row) && of(row));
  for (const row of rows) if (!firsts.has(by(row))) firsts.set(by(row), of(row));
  return rows.length === 0 ? 1 : shareOf(rows, (row) => firsts.get(by(row)) === of(row));
}

/** A `title` that repeats a few names is the product's, as scrapers of games, films and shops write it. */
function isProductTitle(column: Column): boolean {
  if (column.words.join() !== "title" || column.values.length < 20 || variety(column) > 0.1) return false;
  return !mostly(column, (value) => !cleanText(value) || englishShare(value) >= 0.3, 0.3);
}

/** Stars, or whole numbers up to five that lean high as ratings do and are no row count. */
function looksLikeRatings(column: Column): boolean {
  if (mostly(column, (value) => parseRating(value)?.outOf === 5 && /\D\D|[★⭐/]/u.test(value))) return true;
  const counts = column.values.every((value, index) => Number(value) === index + 1);
  return (
    !counts &&
    mostly(column, (value) => /^[1-5]([.,][05])?$/.test(value), 1) &&
    mostly(column, (value) => value >= "3", 0.4)
  );
}

const isVotes = (value: string): boolean => parseVotes(value) !== undefined;

/** For each role, in the order they are settled, how well a column fits it. */
export const fits: Record<SingleRole, Fit> = {
  product(column) {
    const rank = named(column, "product");
    if (rank !== undefined) return rank;
    if (column.naming?.role === "productName") return byHint + column.naming.rank;
    const asins = isOpen(column) && mostly(column, (value) => /^B0[\dA-Z]{8}$/.test(value));
    const asked = /^(which|what) (product|item|model) (did|do|are|have) you\b/.test(column.words.join(" "));
    return asins || (asked && variety(column) <= 0.5) || isProductTitle(column) ? byContents : undefined;
  },
  productName(column, { product }) {
    if (product?.naming?.role === "productName" || !product) return undefined;
    return isProductTitle(column) ? byContents : named(column, "productName");
  },
  category(column, { sample, product }) {
    const isKind = (value: string): boolean =>
      !reviewKinds.has(value.toLowerCase()) && /\p{L}/u.test(value) && value.split(/[,;\n]/).length < 3;
    const rank = named(column, "category");
    if (rank === undefined || !mostly(column, isKind, 0.8)) return undefined;
    const perProduct =
      !product ||
      agreement(
        sample,
        (row) => row[product.index],
        (row) => row[column.index],
      ) >= 0.9;
    return perProduct ? rank : undefined;
  },
  id(column, { sample, text }) {
    const rank = named(column, "id");
    if (rank === undefined || mostly(column, (value) => fullName.test(value))) return undefined;
    // An id that many different texts share is a product's or a person's. One that says "review" is doubted less.
    const words = (row: Row): string => text.map(({ index }) => row[index]).join("");
    return agreement(sample, (row) => row[column.index], words) >= (rank === 0 ? 0.5 : 0.75) ? rank : undefined;
  },
  title(column, { text }) {
    if (column.naming?.role === "title") return holdsWords(column) ? column.naming.rank : undefined;
    const beside =
      text.every(({ naming }) => !naming) && isOpen(column) && !isPersonal(column.header) && variety(column) > 0.5;
    return beside &&
      amountOfProse(column) > 0 &&
      mostly(column, englishShare, 0.8) &&
      mostly(column, (value) => value.length < 80, 0.9)
      ? byContents
      : undefined;
  },
  rating(column, { sample, product }) {
    if (named(column, "recommended", parseRating) !== undefined) return byHint + 2;
    const rank =
      named(column, "rating", parseRating) ??
      guessed(column, hintWords.rating, parseRating, () => looksLikeRatings(column));
    if (rank === undefined) return undefined;
    // One that never varies within a product may be its average or a hotel's class, so it loses a tie.
    const productOf = (row: Row): string | undefined => (product ? row[product.index] : "all");
    return agreement(sample, productOf, (row) => row[column.index]) === 1 ? rank + 0.5 : rank;
  },
  scale: (column) => named(column, "scale", (value) => Number(value) > 1),
  helpful(column) {
    const evident = (): boolean => mostly(column, (value) => votesInWords.test(value));
    return named(column, "helpful", isVotes) ?? guessed(column, hintWords.helpful, isVotes, evident);
  },
  date(column) {
    const evident = (): boolean =>
      mostly(column, (value) => /^1\d{9}(\d{3})?$|\D.*\D/.test(value) && /\d{4}/.test(value));
    return named(column, "date", isDate) ?? guessed(column, hintWords.date, isDate, evident);
  },
};
