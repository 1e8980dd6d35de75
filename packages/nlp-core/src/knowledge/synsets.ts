import { synsets } from "../generated/synsets.js";
import { words } from "../generated/words.js";
import type { Tag } from "../text/document.js";
import { senses } from "./senses.js";
import { keyAt, lookUp, readNumber, widths, writeNumber } from "./table.js";

/** A word that is linked to another. */
export interface Relative {
  word: string;
  /** How much of the words' use the link covers, above 0 and up to 1. A link between rare senses weighs little. */
  weight: number;
}

/** The words that have a sense, the most usual first, and the ids of the senses that it is a kind of. */
export function describeSense(id: number): { words: string[]; parents: number[] } {
  const record = lookUp(synsets, writeNumber(id, widths.sense));
  const sense = { words: [] as string[], parents: [] as number[] };
  const wordsStart = 1 + readNumber(record, 0) * widths.sense;
  for (let at = 1; at < wordsStart; at += widths.sense) sense.parents.push(readNumber(record, at, widths.sense));
  for (let at = wordsStart; at < record.length; at += widths.wordOffset) {
    sense.words.push(keyAt(words, readNumber(record, at, widths.wordOffset)));
  }
  return sense;
}

/** Every sense within `depth` steps of `start`, with the fewest steps that reach it. */
export function reachable(start: number, step: (id: number) => number[], depth: number): Map<number, number> {
  const distances = new Map([[start, 0]]);
  for (const [id, distance] of distances) {
    if (distance === depth) break;
    for (const next of step(id)) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  distances.delete(start);
  return distances;
}

const heaviestFirst = (a: Relative, b: Relative): number => b.weight - a.weight;

/** The other words of the senses that `follow` leads to, weighed by how usual the sense is at both ends. */
export function relatives(lemma: string, tag: Tag | undefined, follow: (id: number) => Iterable<number>): Relative[] {
  const weights = new Map<string, number>();
  for (const source of senses(lemma, tag)) {
    for (const id of follow(source.id)) {
      for (const word of describeSense(id).words) {
        const share = senses(word, tag).find((sense) => sense.id === id)?.share ?? 0;
        weights.set(word, Math.min(1, (weights.get(word) ?? 0) + source.share * share));
      }
    }
  }
  weights.delete(lemma);
  return Array.from(weights, ([word, weight]) => ({ word, weight })).sort(heaviestFirst);
}

/** Words that share a meaning with a lemma, heaviest first. */
export function synonyms(lemma: string, tag?: Tag): Relative[] {
  return relatives(lemma, tag, (id) => [id]);
}

/**
 * What a noun is a kind of, up to `depth` steps away, nearest first: "pasta" gives "dish", then "food".
 * The weight is the share of the noun's uses for which that holds.
 */
export function hypernyms(lemma: string, depth = Infinity): (Relative & { distance: number })[] {
  const found = new Map<string, Relative & { distance: number }>();
  for (const { id, share } of senses(lemma, "NOUN")) {
    const counted = new Set([lemma]);
    for (const [ancestor, distance] of reachable(id, (child) => describeSense(child).parents, depth)) {
      for (const word of describeSense(ancestor).words) {
        if (counted.has(word)) continue;
        counted.add(word);
        const known = found.get(word) ?? { word, weight: 0, distance };
        found.set(word, { word, weight: known.weight + share, distance: Math.min(known.distance, distance) });
      }
    }
  }
  return [...found.values()].sort((a, b) => a.distance - b.distance || heaviestFirst(a, b));
}
