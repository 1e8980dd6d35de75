import type { Document, FeatureMatch } from "@reviewsift/nlp-core";
import { describe, isNoun } from "./description.js";
import { namesByToken } from "./find-cues.js";

/** A review and the features that it names. */
export interface CueExample {
  document: Document;
  matches: FeatureMatch[];
}

/** One use of an adjective to judge something. */
export interface Judgement {
  adjective: string;
  /** Whether it is said of a noun, and not of a pronoun or nothing. */
  ofNoun: boolean;
  /** The feature that the noun names, if any. */
  feature?: string;
}

/** Every adjective that the reviews state or grade, but for those in a feature's name. */
export function* judgements(examples: CueExample[]): Generator<Judgement> {
  for (const { document, matches } of examples) {
    const { tokens } = document;
    const names = namesByToken(tokens, matches);
    for (const sentence of document.sentences) {
      for (let at = sentence.from; at < sentence.to; at++) {
        if (tokens[at].tag !== "ADJ" || names[at] !== undefined) continue;
        const { subject = -1, stated } = describe(tokens, { from: at, to: at + 1 }, sentence) ?? {};
        if (!stated) continue;
        // "My hair is thick" is about the writer.
        const feature = tokens[subject - 1]?.word === "my" ? undefined : names[subject];
        yield { adjective: tokens[at].lemma, ofNoun: isNoun(tokens[subject]), feature };
      }
    }
  }
}
