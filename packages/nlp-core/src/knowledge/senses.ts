import { words } from "../generated/words.js";
import type { Tag } from "../text/document.js";
import { lexicographerFiles } from "./data/wordnet-names.js";
import { lookUp, readFrequency, readNumber, widths } from "./table.js";

/** One meaning of a word. */
export interface Sense {
  /** The same for every word that has this meaning. It may change between versions of the package. */
  id: number;
  tag: Tag;
  /** The broad class of the meaning: "artifact", "food", "person", "time", "motion" and so on. */
  className: string;
  /** The part of the word's uses that have this meaning, above 0 and up to 1. */
  share: number;
}

const files = lexicographerFiles
  .map((file) => file.split(".") as [Tag, string])
  .map(([senseTag, className]) => ({ senseTag, className }));

/**
 * The meanings of a lower-case lemma or two-word compound, most common first; with a tag, only those
 * of that part of speech. The shares add up to 1. Names of people and places are left out.
 */
export function senses(lemma: string, tag?: Tag): Sense[] {
  const record = lookUp(words, lemma);
  const found: Sense[] = [];
  let total = 0;
  for (let at = 0; at < record.length; at += 2 + widths.sense) {
    const { senseTag, className } = files[readNumber(record, at)];
    if (tag !== undefined && tag !== senseTag) continue;
    const frequency = readFrequency(record, at + 1);
    total += frequency;
    found.push({ id: readNumber(record, at + 2, widths.sense), tag: senseTag, className, share: frequency });
  }
  for (const sense of found) sense.share /= total;
  return found;
}

/** Whether the dictionary has this lemma, as a noun, verb, adjective or adverb, or as the one that `tag` asks for. */
export function isWord(lemma: string, tag?: Tag): boolean {
  return senses(lemma, tag).length > 0;
}

/**
 * What kinds of thing a noun names ("person", "time", "artifact", "food", "attribute" and 21 more), each
 * with its share of the noun's uses, largest first. Empty for an unknown word.
 */
export function nounClasses(lemma: string): { name: string; share: number }[] {
  const shares = new Map<string, number>();
  for (const { className, share } of senses(lemma, "NOUN")) shares.set(className, (shares.get(className) ?? 0) + share);
  return Array.from(shares, ([name, share]) => ({ name, share })).sort((a, b) => b.share - a.share);
}
