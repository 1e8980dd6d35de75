import { isPersonal, isTextHeader, namedRole } from "../columns/names.js";
import { listKeys } from "../data/headers.js";
import { maxNesting } from "../limits.js";

type Fields = Record<string, unknown>;

/** Whether a value is an object with fields, and not a list, a date or bytes. */
export function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

const hasText = (record: Fields): boolean =>
  Object.keys(record).some((key) => typeof record[key] === "string" && isTextHeader(key, []));

/** Whether the list under `key` of `owner` holds reviews, and not the pictures of, or replies to, one review. */
export function isReviewList(key: string, owner: Fields): boolean {
  if (/^reviews?$/i.test(key)) return true;
  return (/reviews$/i.test(key) || listKeys.has(key.toLowerCase())) && !hasText(owner);
}

/** The fields by which the owner of a list of reviews names its product, unless that owner is a person. */
export function productFields(owner: Fields): Fields {
  const entries = Object.entries(owner).filter(([, value]) => typeof value !== "object");
  const personal = entries.some(([key]) => isPersonal(key));
  const isAboutProduct = (name: string): boolean => /^(product|category)/.test(namedRole(name)?.role ?? "");
  return Object.fromEntries(
    entries.flatMap(([key, value]) => {
      const name = isAboutProduct(key) || personal ? key : `product.${key}`;
      return isAboutProduct(name) ? [[name, value]] : [];
    }),
  );
}

/** The reviews listed anywhere inside `owner`, each with its product's fields; undefined if it has no such list. */
function listedIn(owner: Fields, anyList: boolean, depth: number): Fields[] | undefined {
  let found: Fields[] | undefined;
  for (const key in owner) {
    const value = owner[key];
    if (typeof value !== "object" || depth > maxNesting) continue;
    const isList = Array.isArray(value) && (isReviewList(key, owner) || (anyList && isRecord(value[0])));
    const inner = isList
      ? value.flatMap((item) => reviewsIn(item, depth + 1))
      : isRecord(value) && !hasText(owner) && listedIn(value, anyList, depth + 1);
    if (inner && inner.length > 0) found = found ? found.concat(inner) : inner;
  }
  if (!found) return undefined;
  const product = productFields(owner);
  return found.map((review) => ({ ...product, ...review }));
}

/** Whether an item of a list is a row of cells, and not a list of records. */
export function isCells(item: unknown): item is unknown[] {
  return Array.isArray(item) && item.length > 1 && !item.some(isRecord) && !item.every(Array.isArray);
}

/** A row of cells as a record. `headers` is whatever stands under "columns" beside the rows, as pandas writes it. */
export function recordOfCells(cells: unknown[], headers?: unknown): Fields {
  const headerAt = (index: number): unknown => (Array.isArray(headers) ? headers[index] : undefined);
  return Object.fromEntries(
    cells.map((cell, index) => [typeof headerAt(index) === "string" ? headerAt(index) : `column ${index + 1}`, cell]),
  );
}

/** The review records in one item of a list: the item itself, or those it wraps, as a page or a product does. */
export function reviewsIn(item: unknown, depth = 0): Fields[] {
  if (isRecord(item)) return listedIn(item, false, depth) ?? [item];
  if (isCells(item)) return [recordOfCells(item)];
  if (Array.isArray(item) && depth < maxNesting) return item.flatMap((inner) => reviewsIn(inner, depth + 1));
  return [typeof item === "string" ? { text: item } : {}];
}

/** The records of a table that is stored by column, as pandas writes it: `{"text": {"0": "…"}, "stars": {"0": 5}}`. */
function byColumn(document: Fields): Fields[] | undefined {
  const columns = Object.entries(document).map(([header, cells]) => [header, Object(cells) as Fields] as const);
  const keys = Object.keys(columns[0]?.[1] ?? {});
  const isColumn = (cells: unknown): boolean =>
    typeof cells === "object" && Object.keys(cells ?? {}).length === keys.length;
  if (!columns.some(([header]) => isTextHeader(header, [])) || !Object.values(document).every(isColumn))
    return undefined;
  return /^\d+$/.test(keys[0])
    ? keys.map((key) => Object.fromEntries(columns.map(([header, cells]) => [header, cells[key]])))
    : undefined;
}

/** The records of a whole document that has no list under a usual name: any list, records by key, or itself. */
export function recordsOfDocument(document: Fields): unknown[] {
  if (hasText(document)) return [document];
  const values = Object.values(document);
  const byKey = values.length > 1 && values.every((value) => isRecord(value) && hasText(value));
  if (byKey) return values;
  return listedIn(document, true, 0) ?? byColumn(document) ?? [document];
}
