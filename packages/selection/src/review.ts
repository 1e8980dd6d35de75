/** The side that an opinion takes. */
export type Polarity = "positive" | "negative";

/** A feature, praised or criticised. */
export interface Opinion {
  feature: string;
  polarity: Polarity;
}

/** What one review says of one feature. */
export interface Mention {
  feature: string;
  /** A neutral mention is no opinion, and is ignored. */
  polarity: Polarity | "neutral";
  /** How likely it is that the review really holds this opinion, from 0 to 1. Default 1. */
  confidence?: number;
}

/** A review, as far as selection needs to know it. */
export interface Review {
  /** Needed only for `pin` and `exclude`. */
  id?: string;
  mentions: readonly Mention[];
  /** From 0 to 1. Default 1. */
  quality?: number;
  /** Its length. Needed for `maxWords`. */
  words?: number;
}

/** An array of reviews, or anything that fetches them by position, so that a million need not be objects at once. */
export interface ReviewList {
  readonly length: number;
  at(position: number): Review | undefined;
}

/** A feature's place in the feature tree. The root's parent is null. */
export interface TreeNode {
  name: string;
  parent: string | null;
  /** Whether it is a word for the product as a whole ("kettle", "item"). Default: true for the root alone. */
  whole?: boolean;
}
