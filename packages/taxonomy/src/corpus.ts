import { invalidArgument } from "./errors.js";

/** Texts with each word replaced by its index in `words`. */
export interface Corpus {
  /** In order of first use. */
  words: string[];
  /** How often each word occurs. */
  counts: number[];
  tokens: Uint32Array;
  /** Text i is the tokens from `starts[i]` up to `starts[i + 1]`. */
  starts: Uint32Array;
}

/** Numbers the words of `texts`, leaving out those that occur fewer than `minCount` times. */
export function encodeCorpus(texts: string[][], minCount = 1): Corpus {
  if (!Array.isArray(texts) || !texts.every(Array.isArray)) {
    throw invalidArgument("The texts", 'lists of words, such as [["long", "cord"]]');
  }
  const ids = new Map<string, number>();
  const counts: number[] = [];
  const tokens = new Uint32Array(texts.reduce((total, text) => total + text.length, 0));
  const starts = new Uint32Array(texts.length + 1);
  let length = 0;
  for (let index = 0; index < texts.length; index++) {
    for (const word of texts[index]) {
      let id = ids.get(word);
      if (id === undefined) {
        id = counts.push(0) - 1;
        ids.set(word, id);
      }
      counts[id]++;
      tokens[length++] = id;
    }
    starts[index + 1] = length;
  }
  const corpus = { words: [...ids.keys()], counts, tokens, starts };
  return minCount > 1 ? dropRareWords(corpus, minCount) : corpus;
}

function dropRareWords({ words, counts, tokens, starts }: Corpus, minCount: number): Corpus {
  let keptWords = 0;
  const newIds = Int32Array.from(counts, (count) => (count >= minCount ? keptWords++ : -1));
  let length = 0;
  for (let text = 1, token = 0; text < starts.length; text++) {
    for (; token < starts[text]; token++) {
      const id = newIds[tokens[token]];
      if (id >= 0) tokens[length++] = id;
    }
    starts[text] = length;
  }
  return {
    words: words.filter((_, id) => newIds[id] >= 0),
    counts: counts.filter((count) => count >= minCount),
    tokens: tokens.subarray(0, length),
    starts,
  };
}

/** Ranges of texts, as [from, to), of about `size` tokens each. */
export function batchesOf({ starts }: Corpus, size: number): [from: number, to: number][] {
  const batches: [number, number][] = [];
  for (let from = 0, to = 1; to < starts.length; to++) {
    if (starts[to] - starts[from] < size && to < starts.length - 1) continue;
    batches.push([from, to]);
    from = to;
  }
  return batches;
}
