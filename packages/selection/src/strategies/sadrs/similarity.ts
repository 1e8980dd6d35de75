import type { Table } from "../../opinions/table.js";
import { SelectionError } from "../../request/error.js";

/** The similarity of two things named by number. */
export type Similarity = (a: number, b: number) => number;

/** Up to this many reviews, the search meets each pair so often that remembering pays, and takes 0.5 MB at most. */
const MOST_REMEMBERED = 256;

function remembered(similarity: Similarity, size: number): Similarity {
  const rows = new Array<Float64Array | undefined>(size);
  return (a, b) => {
    rows[a] ??= new Float64Array(size).fill(-1);
    const row = rows[a];
    if (row[b] < 0) row[b] = similarity(a, b);
    return row[b];
  };
}

/** Equation 10 of Zhang, Weng and Ni (2019): the similarity of the features if the polarities agree, else 0. */
function opinionSimilarity(names: readonly string[], similarity: (a: string, b: string) => number): Similarity {
  const ofFeatures = remembered((a, b) => {
    const value = a === b ? 1 : similarity(names[a], names[b]);
    if (value >= 0 && value <= 1) return value;
    const message = `similarity("${names[a]}", "${names[b]}") must be from 0 to 1, not ${value}.`;
    throw new SelectionError("invalid-option", message);
  }, names.length);
  return (a, b) => ((a & 1) === (b & 1) ? ofFeatures(a >> 1, b >> 1) : 0);
}

/**
 * Equation 11: the mean similarity over all pairs of one opinion from each review; 0 if either has none.
 * It is worked out on demand from two sparse rows, where the paper builds the whole n × n matrix.
 */
export function reviewSimilarity(table: Table, similarity: (a: string, b: string) => number = () => 0): Similarity {
  const { starts, opinions } = table.rows;
  const ofOpinions = opinionSimilarity(table.features.names, similarity);
  const ofReviews: Similarity = (a, b) => {
    let sum = 0;
    for (let i = starts[a]; i < starts[a + 1]; i++) {
      for (let j = starts[b]; j < starts[b + 1]; j++) sum += ofOpinions(opinions[i], opinions[j]);
    }
    return sum === 0 ? 0 : sum / ((starts[a + 1] - starts[a]) * (starts[b + 1] - starts[b]));
  };
  return table.words.length <= MOST_REMEMBERED ? remembered(ofReviews, table.words.length) : ofReviews;
}
