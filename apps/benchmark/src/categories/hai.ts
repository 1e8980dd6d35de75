import { bestOf, PairCounts } from "./baseline.js";
import { featuresOf, type Inference, lemmasOf } from "./explicit.js";

// The paper gives no limits for a rule; these are usual ones.
const [leastSupport, leastConfidence] = [3, 0.1];

/**
 * Hai, Chang and Kim (2011): association rules from opinion words to explicit features, then the features
 * clustered, here by category, so that the rules into one cluster add up.
 */
export const hai: Inference = (documents, explicit) => {
  const counts = new PairCounts();
  for (const document of documents) counts.add(lemmasOf(document, "ADJ"), featuresOf(document, explicit));
  const rulesOf = (word: string): [string, number][] =>
    counts
      .with(word)
      .filter(([noun, support]) => support >= leastSupport && counts.share(word, noun) >= leastConfidence)
      .map(([noun]) => [explicit.get(noun) as string, counts.share(word, noun)]);

  return (document) => bestOf(lemmasOf(document, "ADJ").flatMap(rulesOf));
};
