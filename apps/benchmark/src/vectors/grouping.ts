import { senses } from "@reviewsift/nlp-core/knowledge";
import { contextRelation } from "@reviewsift/taxonomy";
import { mean } from "simple-statistics";

const NEIGHBOURS = 10;

/** The WordNet class, such as "NOUN.food", that holds most of a word's uses, if one does. */
export function classOf(word: string): string | undefined {
  const shares = new Map<string, number>();
  for (const { tag, className, share } of senses(word)) {
    const name = `${tag}.${className}`;
    shares.set(name, (shares.get(name) ?? 0) + share);
  }
  return [...shares].find(([, share]) => share > 0.5)?.[0];
}

/** The percentage of each word's ten nearest neighbours among `words` that are of its own class. */
export function groupingScore(words: string[], vectors: number[][]): number {
  const classes = words.map(classOf);
  const agreement = vectors.map((vector, word) => {
    const nearest = vectors
      .map((other, index) => ({ index, closeness: contextRelation(vector, other) }))
      .filter(({ index }) => index !== word)
      .sort((a, b) => b.closeness - a.closeness)
      .slice(0, NEIGHBOURS);
    return nearest.filter(({ index }) => classes[index] === classes[word]).length / NEIGHBOURS;
  });
  return 100 * mean(agreement);
}
