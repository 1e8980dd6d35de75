import type { Encoder, Model } from "@reviewsift/implicit-features";
import type { TreeOptions } from "@reviewsift/taxonomy";

/** A sentence encoder, with the name that models and domains know it by. */
export interface NamedEncoder {
  name: string;
  encode: Encoder;
}

/** How domains are learned. */
export interface LearnOptions extends Pick<TreeOptions, "topicEngine" | "vectorEngine"> {
  /** Follow the papers at every stage, in place of the methods that measure best. */
  paper?: boolean;
  /** A trained category detector, whose categories join the features. */
  model?: Model;
  /** A sentence encoder, which each stage takes as more evidence. */
  encoder?: NamedEncoder;
  /** Seeds every random step. The default is fixed, so runs repeat. */
  seed?: number;
  signal?: AbortSignal;
}
