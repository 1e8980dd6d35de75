import type { Feature } from "./features/feature.js";
import type { Document, Span } from "./text/document.js";

/** An error that the caller can fix: `code` is stable, and the message says what to do. */
export function badArgument(code: string, message: string): TypeError {
  return Object.assign(new TypeError(message), { code });
}

/** Throws unless this is a list whose every item passes `check`. */
export function checkList<Item>(name: string, items: Item[], check: (item: Item) => void): void {
  if (!Array.isArray(items)) throw badArgument("not-list", `${name} must be a list. Put a single one in a list.`);
  for (const item of items) check(item);
}

/** Throws unless this is a tagged text. */
export function checkDocument(document: Document): void {
  if (!Array.isArray(document?.tokens)) throw badArgument("not-document", "Pass a document, as `tag(text)` gives.");
}

/** Throws unless this is a document, with targets that lie in it. */
export function checkTargets(document: Document, targets: Span[]): void {
  checkDocument(document);
  checkList("targets", targets, (target) => {
    if (target?.from >= 0 && target.from < target.to && target.to <= document.tokens.length) return;
    throw badArgument("invalid-target", "A target needs `from` and `to` within its document's tokens.");
  });
}

/** Throws unless this is a feature. */
export function checkFeature(feature: Feature): void {
  if (typeof feature?.name === "string" && Array.isArray(feature.aliases)) return;
  throw badArgument("invalid-feature", 'A feature needs a name and aliases, such as { name: "lid", aliases: [] }.');
}
