import type { ModelHead } from "../model/head.js";
import type { Scorers } from "./scorers.js";

/** The scorers of one category, and the weights that blend their margins into log-odds. */
export interface Classifier extends Scorers {
  blend: number[];
}

/** A model of the `stacked` method. */
export interface StackedModel extends ModelHead {
  method: "stacked";
  settings: {
    /** A category is reported from this probability up. */
    threshold: number;
    seed: number;
  };
  /** The encoder's vector for a fixed text, by which it is known under any name. */
  encoderProbe?: number[];
  /** What the `bag` and `peak` weights stand for, in their order. */
  terms: string[];
  /** One for each category, in their order. */
  classifiers: Classifier[];
}
