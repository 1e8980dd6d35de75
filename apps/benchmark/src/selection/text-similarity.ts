import { tag } from "@reviewsift/nlp-core";

const contentTags = new Set(["NOUN", "PROPN", "ADJ", "VERB", "ADV"]);

function countTerms(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const token of tag(text).tokens) {
    if (contentTags.has(token.tag)) counts.set(token.lemma, (counts.get(token.lemma) ?? 0) + 1);
  }
  return counts;
}

/** The cosine of every pair of texts, as tf-idf vectors of their content words. */
export function cosineMatrix(texts: string[]): number[][] {
  const counts = texts.map(countTerms);
  const spread = new Map<string, number>();
  for (const term of counts.flatMap((terms) => [...terms.keys()])) spread.set(term, (spread.get(term) ?? 0) + 1);

  const vectors = counts.map((terms) => {
    const weights = [...terms].map(([term, count]) => count * (1 + Math.log(texts.length / (spread.get(term) ?? 1))));
    const length = Math.hypot(...weights);
    return new Map([...terms.keys()].map((term, at) => [term, weights[at] / length]));
  });
  return vectors.map((a) =>
    vectors.map((b) => {
      let dot = 0;
      for (const [term, weight] of a) dot += weight * (b.get(term) ?? 0);
      return a === b ? 1 : dot;
    }),
  );
}
