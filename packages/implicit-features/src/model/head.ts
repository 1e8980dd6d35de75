/** The format that this release writes. It reads this one and every earlier one. */
export const formatVersion = 1;

/** What a model of any method has. */
export interface ModelHead {
  formatVersion: typeof formatVersion;
  categories: string[];
  /** The name of the encoder that the model needs, if it needs one. */
  encoder?: string;
}
