import type { SavedDomains } from "./domain.js";

/** Indented JSON for a person to edit: a list of words, or a cue, takes one line. */
function layOut(value: unknown, indent: string): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  const parts = entries.map(([key, item]) => (isList ? "" : `"${key}": `) + layOut(item, `${indent}  `));
  const [open, close] = isList ? "[]" : "{}";
  const holdsObjects = (item: unknown): boolean => Array.isArray(item) && typeof item[0] === "object";
  const flat = !holdsObjects(value) && !entries.some(([, item]) => holdsObjects(item));
  if (flat) return open + parts.join(", ") + close;
  return `${open}\n${parts.map((part) => `${indent}  ${part}`).join(",\n")}\n${indent}${close}`;
}

/** The text of a domains file. */
export function formatDomains(domains: SavedDomains): string {
  return `${layOut(domains, "")}\n`;
}
