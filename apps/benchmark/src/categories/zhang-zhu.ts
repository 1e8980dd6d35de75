import { bestOf, PairCounts } from "./baseline.js";
import { countModifiers, featuresOf, type Inference, lemmasOf, notionalWords } from "./explicit.js";

/**
 * Zhang and Zhu (2013): the candidates are the features that the sentence's opinion words have modified elsewhere,
 * and the one that co-occurs most with all its notional words wins. There is no threshold.
 */
export const zhangZhu: Inference = (documents, explicit) => {
  const modified = countModifiers(documents, explicit);
  const together = new PairCounts();
  for (const document of documents) together.add(notionalWords(document), featuresOf(document, explicit));

  return (document) => {
    const candidates = new Set(lemmasOf(document, "ADJ").flatMap((word) => modified.with(word).map(([noun]) => noun)));
    const words = notionalWords(document);
    const best = bestOf(
      [...candidates].flatMap((noun) => words.map((word): [string, number] => [noun, together.share(word, noun)])),
    );
    return best && explicit.get(best);
  };
};
