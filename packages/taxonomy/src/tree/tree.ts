import type { TopicEngine } from "../topics/engine.js";
import type { VectorEngine } from "../vectors/engine.js";
import type { WorkOptions } from "../work.js";

/** One feature's place in a tree. The root's parent is null. */
export interface TreeNode {
  name: string;
  parent: string | null;
}

/** `"paper"` follows Zhang, Weng and Ni (2019); `"themes"` is this library's own. */
export type TreeMethod = "themes" | "paper";

/** A feature to place in a tree. */
export interface TreeFeature {
  name: string;
  /** How often it is mentioned. */
  count: number;
  /** A word for a whole product. Under `"themes"` it is a child of the root with no children of its own. */
  product?: boolean;
  /** An attribute that any product has, such as price. Under `"themes"` it never goes under a part. */
  general?: boolean;
}

/** What a tree is learned from. */
export interface TreeInput {
  features: TreeFeature[];
  /** Documents, of sentences, of terms. A mention of a feature is the one term that is its name. */
  documents: string[][][];
  /**
   * The root under `"themes"`, added if it is no feature. Default: the most mentioned product word, or
   * else feature. The paper's root is always the most mentioned feature.
   */
  root?: string;
}

/** How a tree is learned. */
export interface TreeOptions extends WorkOptions {
  /** Default `"themes"`. */
  method?: TreeMethod;
  /** Default: `trainTopics`. */
  topicEngine?: TopicEngine;
  /** Default: `trainVectors`. */
  vectorEngine?: VectorEngine;
  /** Default: 10 under `"paper"`, and from the number of features under `"themes"`. */
  topicCount?: number;
  /** Under `"paper"`, the probability σ above which a feature belongs to a topic. Default: 1 / features. */
  topicThreshold?: number;
  /**
   * General knowledge for `"themes"`: the kinds of thing that a name is, each weighted from 0 to 1, such as
   * food 1 for "pasta". Features of one kind draw together, and one that is named like a kind tends to head them.
   */
  kindsOf?: (name: string) => Map<string, number>;
  /** More knowledge for `"themes"`: a pretrained model's vector for each text, a name or a few words around one. */
  encoder?: (texts: string[]) => Promise<Float32Array[]>;
}
