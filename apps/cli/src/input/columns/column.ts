import { identityWords, otherWords, personWords, quantityWords } from "../data/headers.js";
import { emailAddress, honorific, merchantReply } from "../data/people.js";
import { type Row, shareOf, valuesOf } from "../table.js";
import { type Naming, namedRole, wordsOf } from "./names.js";

/** What is known of a column from its header and a sample of its cells. */
export interface Column {
  index: number;
  header: string;
  words: string[];
  naming?: Naming;
  /** The sampled cells that hold something. */
  values: string[];
}

/** The header as it should be understood, where the headers beside it change its meaning. */
function inContext(header: string, headers: { nested: boolean; schemaOrg: boolean; atWork: boolean }): string {
  // Beside `reviews.text`, as Datafiniti writes it, a plain `id` or `name` is the product's.
  if (headers.nested && /^(id|name|title)$/i.test(header)) return `product ${header}`;
  if (headers.schemaOrg && header === "name") return "title";
  // Beside an employer and the review's own title, as in reviews of business software, this one is the reviewer's job.
  if (headers.atWork && /^title$/i.test(header)) return "reviewer title";
  return header;
}

/** Describes each column of a table from a sample of its rows. */
export function describeColumns(headers: string[], sample: Row[]): Column[] {
  const context = {
    nested: headers.some((header) => header.startsWith("reviews.")),
    schemaOrg: headers.includes("reviewBody") && headers.some((header) => /^(@type|author)\b/.test(header)),
    atWork:
      headers.some((header) => /^(company|employer|organi[sz]ation)$/i.test(header)) &&
      headers.map(namedRole).some((naming) => naming?.role === "title" && naming.rank === 0),
  };
  return headers.map((header, index) => {
    const meant = inContext(header, context);
    return { index, header, words: wordsOf(meant), naming: namedRole(meant), values: valuesOf(sample, index) };
  });
}

const isPhrase = (value: string): boolean => value.split(" ", 3).length === 3;

/** Whether a header is unknown, and has no word that makes it a reply, a total, a name or the like. */
export function isOpen({ naming, words, values }: Column): boolean {
  if (naming || (words.length > 0 && words.every((word) => personWords.has(word)))) return false;
  // A survey's question may have any word in it.
  if (words.length > 4 && words.some((word) => word.startsWith("you"))) return true;
  if (words.some((word) => otherWords.has(word) || identityWords.has(word))) return false;
  return !words.some((word) => quantityWords.has(word)) || shareOf(values.slice(0, 200), isPhrase) >= 0.5;
}

/** Whether a column's cells show that it is about the reviewers or by the merchant, whatever its header says. */
export function isPrivate({ values }: Column): boolean {
  const share = (pattern: RegExp): number =>
    shareOf(values.slice(0, 200), (value) => pattern.test(value.slice(0, 500).trim()));
  // One column may hold addresses for some reviewers and codes for the rest.
  return share(emailAddress) >= 0.2 || share(honorific) >= 0.5 || share(merchantReply) >= 0.5;
}

/** The share of a column's values that differ from each other. */
export function variety({ values }: Column): number {
  return new Set(values).size / (values.length || 1);
}

/** The mean number of characters in a column's values. */
export function meanLength({ values }: Column): number {
  return values.reduce((sum, value) => sum + value.length, 0) / (values.length || 1);
}
