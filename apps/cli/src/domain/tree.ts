import { attributes } from "@reviewsift/implicit-features";
import type { Feature } from "@reviewsift/nlp-core";
import { learnTree, type TreeNode } from "@reviewsift/taxonomy";
import { anyProduct } from "./domain.js";
import { kindsOf } from "./kinds.js";
import type { LearnOptions } from "./options.js";
import type { MarkedPassage } from "./passage.js";

/** A passage as sentences of terms, a mention being its feature's name. */
function termsOf({ document: { tokens, sentences }, targets }: MarkedPassage): string[][] {
  let next = 0;
  return sentences.map(({ from, to }) => {
    const terms: string[] = [];
    for (let at = from; at < to; at++) {
      let named = false;
      for (const first = at; targets[next]?.from <= first; next++) {
        terms.push(targets[next].feature);
        if (!targets[next].implicit) [named, at] = [true, targets[next].to - 1];
      }
      if (!named && tokens[at].tag !== "PUNCT") terms.push(tokens[at].lemma);
    }
    return terms;
  });
}

/** The tree of the features that the sample mentions. The others hang from its root. */
export async function learnDomainTree(
  passages: MarkedPassage[],
  features: Feature[],
  { paper, topicEngine, vectorEngine, encoder, seed, signal }: LearnOptions,
): Promise<TreeNode[]> {
  const counts = new Map<string, number>();
  for (const { targets } of passages) {
    for (const { feature } of targets) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  }
  if (counts.size === 0) return [];
  const products = new Set(features.filter(({ product }) => product).map(({ name }) => name));
  const general = new Set(attributes.map(({ name }) => name));
  const mentioned = [...counts].map(([name, count]) => {
    return { name, count, product: products.has(name), general: general.has(name) };
  });
  const root = mentioned.some(({ product }) => product) ? undefined : anyProduct;
  return learnTree(
    { features: mentioned, documents: passages.map(termsOf), root },
    { method: paper ? "paper" : "themes", topicEngine, vectorEngine, kindsOf, encoder: encoder?.encode, seed, signal },
  );
}
