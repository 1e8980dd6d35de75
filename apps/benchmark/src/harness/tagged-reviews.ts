import { type Document, tag } from "@reviewsift/nlp-core";
import { readReviews } from "reviewsift";
import type { Context } from "./suite.js";

/** The tagged reviews of the user's own file, or else of the hair dryer file. A quick run takes the first 2,000. */
export async function taggedReviews({ file, data, quick }: Context): Promise<Document[]> {
  const { reviews } = await readReviews(file ?? data("reviews/hair_dryer.xlsx"));
  return reviews.slice(0, quick ? 2_000 : undefined).map(({ text }) => tag(text));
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
