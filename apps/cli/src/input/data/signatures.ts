// How files that cannot be read begin, as Latin-1. Model-written from general knowledge.

const repack = "Unpack it first; only .gz and .zip are read packed.";
const exportTable = "Export the reviews as CSV, JSON or .xlsx.";

/** Formats that get their own name in the refusal. */
export const unreadableFormats = [
  { signature: /^\xd0\xcf/, kind: "an old .xls workbook, or one with a password", advice: "Save it as .xlsx or CSV." },
  { signature: /^%PDF-/, kind: "a PDF document", advice: exportTable },
  { signature: /^\{\\rtf/, kind: "a rich-text document", advice: exportTable },
  { signature: /^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/, kind: "an image", advice: exportTable },
  { signature: /^SQLite format 3/, kind: "an SQLite database", advice: exportTable },
  { signature: /^(BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!|\(\xb5\/\xfd)/, kind: "another kind of archive", advice: repack },
  { signature: /^.{257}ustar\W/s, kind: "a tar archive", advice: repack },
  {
    signature: /^\s*<(!doctype html|html|head)\b/i,
    kind: "a web page, perhaps a sign-in or error page saved in place of the export",
    advice: "Download the export again.",
  },
  {
    signature: /^version https:\/\/git-lfs/,
    kind: "a Git LFS pointer, not the data",
    advice: "Fetch the file with git lfs pull.",
  },
];
