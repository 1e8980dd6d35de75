import type { Token } from "@reviewsift/nlp-core";
import { dense, type Sparse } from "./sparse.js";
import { ownTerms, pairTerm } from "./terms.js";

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

/** Enough for the everyday words of a language; a detector that runs for long starts afresh there. */
const rememberedWords = 50_000;
/** Bags are scaled to about the squared length of a ten-word sentence. */
const bagEnergy = 30;

/**
 * Makes a function that turns a sentence's words and vector into a reading.
 * `idOf` numbers a term, or gives nothing for one to leave out.
 */
export function createReader(
  idOf: (term: string) => number | undefined,
): (words: Token[], vector?: Float32Array) => Reading {
  const remembered = new Map<string, [id: number | undefined, value: number][]>();

  function numberedTerms(token: Token): [id: number | undefined, value: number][] {
    const key = `${token.word} ${token.lemma} ${token.tag}`;
    let terms = remembered.get(key);
    if (!terms) {
      if (remembered.size >= rememberedWords) remembered.clear();
      terms = ownTerms(token).map(([name, value]) => [idOf(name), value]);
      remembered.set(key, terms);
    }
    return terms;
  }

  return (words, vector) => {
    const [ids, values, starts]: number[][] = [[], [], [0]];
    const bag = new Map<number, number>();
    // Unknown terms count towards the length too, or one known word among strangers would weigh as a sentence.
    let energy = 0;
    function add(id: number | undefined, value: number): void {
      energy += value * value;
      if (id === undefined) return;
      ids.push(id);
      values.push(value);
      if (value > (bag.get(id) ?? 0)) bag.set(id, value);
    }
    for (const [at, token] of words.entries()) {
      for (const [id, value] of numberedTerms(token)) add(id, value);
      const [pair, value] = pairTerm(words[at - 1], token);
      add(idOf(pair), value);
      starts.push(ids.length);
    }
    const scale = Math.sqrt(bagEnergy / energy);
    return {
      sequence: { ids: new Int32Array(ids), values: new Float32Array(values) },
      starts: new Int32Array(starts),
      bag: { ids: new Int32Array([...bag.keys()]), values: new Float32Array([...bag.values()]).map((v) => v * scale) },
      meaning: vector && dense(vector),
    };
  };
}
