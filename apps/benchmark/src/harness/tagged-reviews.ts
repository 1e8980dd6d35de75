import { type Document, tag } from "@reviewsift/nlp-core";
import { sourceReviews } from "../speed/corpus.js";
import type { Context } from "./suite.js";

/** The reviews that a speed suite works on, tagged. A quick run takes the first 2,000. */
export async function taggedReviews(context: Context): Promise<Document[]> {
  return (await sourceReviews(context)).slice(0, context.quick ? 2_000 : undefined).map(({ text }) => tag(text));
}

/** The words that occur at least `minCount` times in `texts`, the most frequent first. */
export function frequentWords(texts: string[][], minCount: number): string[] {
  const counts = new Map<string, number>();
  for (const word of texts.flat()) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts]
    .filter(([, count]) => count >= minCount)
    .sort((a, b) => b[1] - a[1])
    .map(([word]) => word);
}
