import { decodeHTMLStrict } from "entities/decode";
import { blockTags, inlineTags } from "../data/markup.js";
import { boilerplateAfter, boilerplateBefore, boilerplateReach, placeholder } from "../data/no-content.js";

// A tag's attributes must have values, so that "<small but ok>" is text. Every repeat is bounded, to stay linear.
const tag =
  /<\/?([a-z][a-z\d]{0,9})(?:\s{1,9}[\w:-]{1,40}=(?:"[^"<]{0,2000}"|'[^'<]{0,2000}'|[^\s"'<>]{0,2000})){0,20}\s{0,9}\/?>/gi;
const hidden = /<(script|style)\b[^<>]{0,200}>[^<]*<\/\1>|<!--[^<>]*-->/gi;
const productLink = /\[\[ASIN:\w+ ([^[\]]*)\]\]/g;

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
const escapeSequence = /\x1b(?:\[[\d;?]{0,40}[a-z]|\][^\x07\x1b]{0,2000}(?:\x07|\x1b\\))/gi;
const invisible = /[\p{Bidi_Control}\u00ad\u200b\ufeff]/gu;
const otherSpace = /[^\P{Cc}\n]|[^\S\n ]/gu;

/** Anything but printable ASCII and line breaks. */
const unusual = /[^ -~\n]/;

/** What any of the cleaning could change. Most reviews have none of it, and are scanned only this once. */
const needsWork = /[^ -%'-;=-Z\\-~]| {2}/;

function withoutMarkup(html: string): string {
  let text = html;
  // Twice, because exports often escape text that was already escaped.
  for (let round = 0; round < 2 && text.includes("&"); round++) text = decodeHTMLStrict(text);
  if (text.includes("[[")) text = text.replace(productLink, "$1");
  if (!text.includes("<")) return text;
  return text.replace(hidden, "").replace(tag, (whole, name: string) => {
    if (blockTags.has(name.toLowerCase())) return "\n";
    return inlineTags.has(name.toLowerCase()) ? "" : whole;
  });
}

/** Text without control characters, in which white space is one space or one line break. */
function tidied(raw: string): string {
  let text = raw;
  if (unusual.test(text)) {
    text = text
      .replace(escapeSequence, "")
      .replace(invisible, "")
      .replace(/\r/g, "\n")
      .replace(otherSpace, " ")
      .normalize();
  }
  if (text.includes("  ")) text = text.replace(/ {2,}/g, " ");
  if (text.includes("\n")) text = text.replace(/ ?\n[ \n]*/g, "\n");
  return text.trim();
}

function withoutBoilerplate(raw: string): string {
  const text = raw.replace(boilerplateBefore, "");
  // Given the whole text, a pattern for its end is tried at every character.
  const label = boilerplateAfter.exec(text.slice(-boilerplateReach))?.[0];
  return label ? text.slice(0, -label.length).trimEnd() : text;
}

/** V8 copies any piece of a string that is shorter than this. */
const shortestSlice = 13;

/** A copy that shares no memory with `text`. V8 keeps a whole chunk of the file alive for any slice of it. */
export function detached(text: string): string {
  return text.length < shortestSlice ? text : Buffer.from(text).toString();
}

/** A reviewer's own words in a cell: no markup, entities or control characters, and "" for a mere placeholder. */
export function cleanText(cell: string): string {
  const text = withoutBoilerplate(needsWork.test(cell) ? tidied(withoutMarkup(cell)) : cell.trim());
  return placeholder.test(text) || !/[^\s\p{P}]/u.test(text) ? "" : text;
}

/** Characters of an id or a name that are kept. The longest product titles have about 400. */
const longestLabel = 1000;

const plainCode = /^[a-z_-]*\d[\w-]*$/i;

/** An id or a name as one line, without the `="007"` or `'007` that keeps its zeros in a spreadsheet. */
export function cleanLabel(cell: string): string {
  const start = cell.slice(0, longestLabel);
  if (plainCode.test(start)) return start;
  const label = tidied(start)
    .replace(/^="(.*)"$|^'(\d+)$/, "$1$2")
    .replaceAll("\n", " ");
  return /^(null|nan|n\/a|#n\/a|none|undefined)$/i.test(label) ? "" : label;
}
