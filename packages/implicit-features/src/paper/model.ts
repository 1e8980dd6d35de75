import type { ModelHead } from "../model/head.js";
import type { WordClass } from "./cooccurrence.js";

/** A model of one of the three co-occurrence methods, which differ in when a sentence may get several categories. */
export interface CooccurrenceModel extends ModelHead {
  method: "paper" | "single" | "threshold";
  settings: {
    /** A category needs a score above this. */
    threshold: number;
    /** The parts of speech that are counted. */
    filter: WordClass[];
  };
  /** The `paper` method's classifier: the coefficients of Equation 2, and the log-odds to exceed. */
  several?: { coefficients: number[]; threshold: number };
  /** Each lemma with its share for each category. */
  words: [lemma: string, shares: number[]][];
}
