import { trainTopics } from "../topics/lda.js";
import { topicRelation } from "../topics/topic-relation.js";
import { contextRelation } from "../vectors/context-relation.js";
import { epochsFor } from "../vectors/epochs.js";
import { trainVectors } from "../vectors/word2vec.js";
import { partOf } from "../work.js";
import type { TreeInput, TreeNode, TreeOptions } from "./tree.js";

/**
 * The construction of Zhang, Weng and Ni (2019): the first of `names` is the root, and each
 * later one goes under the earlier one to which it is most related. Quadratic in the names.
 */
export function attachToMostRelated(names: string[], relation: (a: string, b: string) => number): TreeNode[] {
  return names.map((name, rank) => {
    let parent: string | null = null;
    let best = -Infinity;
    for (const earlier of names.slice(0, rank)) {
      const strength = relation(name, earlier);
      if (strength > best) [parent, best] = [earlier, strength];
    }
    return { name, parent };
  });
}

/** The paper's tree of features that come most mentioned first, related by topic and by context. */
export async function learnPaperTree({ features, documents }: TreeInput, options: TreeOptions): Promise<TreeNode[]> {
  const { topicEngine = trainTopics, vectorEngine = trainVectors } = options;
  const { topicCount, topicThreshold = 1 / features.length } = options;
  const names = new Set(features.map(({ name }) => name));

  // The paper's topics are distributions over features alone; its vectors see every word.
  const mentions = documents.map((sentences) => sentences.flat().filter((term) => names.has(term)));
  // With long steps, this tree varies more with the seed.
  const topics = await topicEngine(mentions, { topicCount, overshoot: false, ...partOf(options, 0, 0.1) });
  const text = documents.flat();
  const vectors = await vectorEngine(text, { minCount: 1, epochs: epochsFor(text), ...partOf(options, 0.1, 1) });

  return attachToMostRelated([...names], (a, b) => {
    const [topicsA, topicsB, vectorA, vectorB] = [topics.get(a), topics.get(b), vectors.get(a), vectors.get(b)];
    return (
      (topicsA && topicsB ? topicRelation(topicsA, topicsB, topicThreshold) : 0) +
      (vectorA && vectorB ? contextRelation(vectorA, vectorB) : 0)
    );
  });
}
