import { links } from "../generated/links.js";
import { linkSymbols } from "./data/wordnet-names.js";
import { type Relative, reachable, relatives } from "./synsets.js";
import { lookUp, readNumber, widths, writeNumber } from "./table.js";

/** A kind of link between two senses. */
export type Link = keyof typeof linkSymbols;

const linkNames = Object.keys(linkSymbols) as Link[];

/** The ids of the senses that links of the given kinds lead to from a sense. */
export function linkedSenses(id: number, kinds: readonly Link[]): number[] {
  const record = lookUp(links, writeNumber(id, widths.sense));
  const found: number[] = [];
  for (let at = 0; at < record.length; at += 1 + widths.sense) {
    if (kinds.includes(linkNames[readNumber(record, at)])) found.push(readNumber(record, at + 1, widths.sense));
  }
  return found;
}

/** The kinds of a noun, up to `depth` steps away, heaviest first: "beverage" gives "coffee" and "espresso". */
export function hyponyms(lemma: string, depth = Infinity): Relative[] {
  return relatives(lemma, "NOUN", (id) => reachable(id, (parent) => linkedSenses(parent, ["hyponym"]), depth).keys());
}

/**
 * Words one link away from a lemma, heaviest first. By default these are its forms in other parts of speech
 * ("delivery", "deliver"), an attribute's values ("weight", "heavy") and similar adjectives.
 */
export function related(lemma: string, kinds: readonly Link[] = ["derived", "attribute", "similar"]): Relative[] {
  return relatives(lemma, undefined, (id) => linkedSenses(id, kinds));
}
