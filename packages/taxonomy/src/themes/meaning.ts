import { sum } from "../arithmetic.js";
import type { TreeOptions } from "../tree/tree.js";
import { type Likeness, standardize, vectorLikeness } from "./likeness.js";

// Round figures, checked against groupings of the features of five kinds of product.
/** What is said of a feature outweighs its name, which an encoder reads out of context. */
const SNIPPET_WEIGHT = 8;
const SNIPPETS_PER_FEATURE = 12;
/** Terms on either side of a mention. A longer snippet is mostly about other things. */
const REACH = 5;
const MIN_SENTENCE_LENGTH = 3;

/** For each name, the words around its mentions in the shortest sentences, which are about little else. */
function snippetsOf(names: string[], sentences: string[][]): string[][] {
  const snippets = new Map(names.map((name) => [name, new Set<string>()]));
  const usable = sentences.filter(({ length }) => length >= MIN_SENTENCE_LENGTH);
  for (const terms of usable.sort((a, b) => a.length - b.length)) {
    for (const [at, term] of terms.entries()) {
      const own = snippets.get(term);
      if (own && own.size < SNIPPETS_PER_FEATURE)
        own.add(terms.slice(Math.max(0, at - REACH), at + REACH + 1).join(" "));
    }
  }
  return Array.from(snippets.values(), (own) => [...own]);
}

/** How alike an encoder finds the features: by their names, and for the core also by what is said of them. */
export async function meaningLikeness(
  names: string[],
  sentences: string[][],
  coreSize: number,
  encoder: NonNullable<TreeOptions["encoder"]>,
): Promise<Likeness> {
  const snippets = snippetsOf(names.slice(0, coreSize), sentences);
  const vectors = await encoder([...names, ...snippets.flat()]);
  let next = names.length;
  const blended = names.map((_, feature) => {
    const said = vectors.slice(next, next + (snippets[feature]?.length ?? 0));
    next += said.length;
    const weight = SNIPPET_WEIGHT / (said.length + 1);
    return vectors[feature].map((value, at) => value + weight * sum(said.map((vector) => vector[at])));
  });
  return standardize(vectorLikeness(blended, coreSize));
}
