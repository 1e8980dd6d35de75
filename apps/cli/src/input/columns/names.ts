import { headersByRole, neutralWords, personWords } from "../data/headers.js";
import { wordSet } from "../data/words.js";

/** What a header can say its column is. Finer than the roles that a user names. */
export type NamedRole = keyof typeof headersByRole;

/** A header's meaning. Rank 0 is the surest. */
export interface Naming {
  role: NamedRole;
  rank: number;
}

const namings = new Map<string, Naming>(
  (Object.keys(headersByRole) as NamedRole[]).flatMap((role) =>
    headersByRole[role].flatMap((group, rank) => [...wordSet(group)].map((key) => [key, { role, rank }] as const)),
  ),
);

/** Longer than any header, so that a review is never split into words as if it might be one. */
const longestHeader = 200;

/** A header's words in lower case, without accents or a remark in brackets: "reviewText (EN)" gives review, text. */
export function wordsOf(header: string): string[] {
  const plain = header
    .slice(0, longestHeader)
    .normalize("NFD")
    .replace(/\p{M}|(?<=.)\(.*\)/gu, "");
  return (
    plain
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(/\p{L}+|\d+/gu) ?? []
  );
}

/** The role that a header is known to name, if any. */
export function namedRole(header: string): Naming | undefined {
  const words = wordsOf(header);
  const core = words.filter((word) => !neutralWords.has(word));
  return namings.get(words.join("")) ?? namings.get(core.join(""));
}

/** Whether two headers are the same but for letter case, spaces and punctuation. */
export function sameHeader(a: string, b: string): boolean {
  const key = (header: string): string => header.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  return key(a) !== "" && key(a) === key(b);
}

/** Whether a cell is a header that we know or one of the `given`. */
export function isKnownHeader(cell: string, given: string[]): boolean {
  if (cell.length > longestHeader) return false;
  return (namedRole(cell) !== undefined && !/[.!]\s*$/.test(cell)) || given.some((header) => sameHeader(header, cell));
}

/** Whether a cell surely names a review's text, or is one of the `given` headers. */
export function isTextHeader(cell: string, given: string[]): boolean {
  const naming = namedRole(cell);
  return (naming?.role === "text" && naming.rank === 0) || given.some((header) => sameHeader(header, cell));
}

/** Whether a header is about a person. */
export function isPersonal(header: string): boolean {
  return wordsOf(header).some((word) => personWords.has(word));
}
