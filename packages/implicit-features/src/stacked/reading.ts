import type { Token } from "@reviewsift/nlp-core";
import { dense, type Sparse } from "./sparse.js";
import { ownTerms, pairTerm, type Term } from "./terms.js";

/** A sentence as numbers, in each of the forms that the scorers take. */
export interface Reading {
  /** Every term of every word, word after word. */
  sequence: Sparse;
  /** Where each word's terms start in `sequence`, and then where the last one's end. */
  starts: Int32Array;
  /** Each distinct term once, scaled down for a long sentence. */
  bag: Sparse;
  /** The encoder's vector, where there is an encoder. */
  meaning?: Sparse;
}

/** The terms that have a number, and the sum of the squared values of all terms. */
interface Numbered {
  ids: number[];
  values: number[];
  /** Unknown terms count here too, or one known word among strangers would weigh as much as a sentence. */
  energy: number;
}

/** Enough for the everyday words of a language; a detector that runs for long starts afresh there. */
const rememberedWords = 50_000;
/** Bags are scaled to about the energy of a ten-word sentence. */
const bagEnergy = 30;

/** Each distinct entry with its largest value, times `scale`. `largest` is scratch space, all zero between calls. */
function bagOf({ ids, values }: Sparse, scale: number, largest: Float32Array): Sparse {
  const distinct: number[] = [];
  for (let at = 0; at < ids.length; at++) {
    if (largest[ids[at]] === 0) distinct.push(ids[at]);
    largest[ids[at]] = Math.max(largest[ids[at]], values[at]);
  }
  const bag = { ids: new Int32Array(distinct), values: new Float32Array(distinct.length) };
  for (let at = 0; at < distinct.length; at++) {
    bag.values[at] = scale * largest[distinct[at]];
    largest[distinct[at]] = 0;
  }
  return bag;
}

/**
 * Makes a function that turns a sentence's words and vector into a reading.
 * `idOf` numbers a term from 0 up, or gives nothing for one to leave out.
 */
export function createReader(
  idOf: (term: string) => number | undefined,
): (words: Token[], vector?: Float32Array) => Reading {
  const remembered = new Map<string, Numbered>();
  let scratch = new Float32Array();

  function append(terms: Term[], to: Numbered): Numbered {
    for (const [name, value] of terms) {
      const id = idOf(name);
      to.energy += value * value;
      if (id === undefined) continue;
      if (id >= scratch.length) scratch = new Float32Array(2 * id + 1);
      to.ids.push(id);
      to.values.push(value);
    }
    return to;
  }

  function numberedTerms(token: Token): Numbered {
    const key = `${token.word} ${token.lemma} ${token.tag}`;
    if (remembered.size >= rememberedWords) remembered.clear();
    const terms = remembered.get(key) ?? append(ownTerms(token), { ids: [], values: [], energy: 0 });
    remembered.set(key, terms);
    return terms;
  }

  return (words, vector) => {
    const all: Numbered = { ids: [], values: [], energy: 0 };
    const starts = new Int32Array(words.length + 1);
    for (let at = 0; at < words.length; at++) {
      const token = words[at];
      const { ids, values, energy } = numberedTerms(token);
      for (let term = 0; term < ids.length; term++) {
        all.ids.push(ids[term]);
        all.values.push(values[term]);
      }
      all.energy += energy;
      starts[at + 1] = append([pairTerm(words[at - 1], token)], all).ids.length;
    }
    const sequence = { ids: new Int32Array(all.ids), values: new Float32Array(all.values) };
    const bag = bagOf(sequence, Math.sqrt(bagEnergy / all.energy), scratch);
    return { sequence, starts, bag, meaning: vector && dense(vector) };
  };
}
