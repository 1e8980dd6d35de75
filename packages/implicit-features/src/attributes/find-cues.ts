import {
  addPhrase,
  createPhraseTable,
  type Document,
  type Feature,
  type FeatureMatch,
  matchPhrase,
  type Span,
  type Target,
  type Token,
} from "@reviewsift/nlp-core";
import type { Cue } from "./cue.js";
import { idioms } from "./data/grammar.js";
import { describe, isNoun } from "./description.js";
import { isObject } from "./objects.js";

/** Finds the features that a document implies, given those that it names. */
export type CueFinder = (document: Document, explicit: FeatureMatch[]) => Target[];

/** For each token, the feature that it is part of the name of. */
export function namesByToken(matches: FeatureMatch[]): Map<number, string> {
  const names = new Map<number, string>();
  for (const { from, to, feature } of matches) for (let at = from; at < to; at++) names.set(at, feature);
  return names;
}

function holds(cue: Cue, tokens: Token[], span: Span, sentence: Span, isProduct: (at: number) => boolean): boolean {
  if (!cue.context) return true;
  const description = describe(tokens, span, sentence);
  const subject = description?.subject;
  if (cue.context === "unnamed") return subject === undefined || !isNoun(tokens[subject]) || isProduct(subject);
  if (!description || (cue.context === "stated" && !description.stated)) return false;
  return subject === undefined || isObject(tokens, subject);
}

/**
 * Makes a function that finds where cues imply their features, in order. A clause yields each feature at most
 * once, and not at all if it names the feature outright. `features` tells which words name the product itself.
 */
export function createCueFinder(cues: Cue[], features: Feature[] = []): CueFinder {
  const table = createPhraseTable<Cue | undefined>([[idioms, undefined]]);
  for (const cue of cues) addPhrase(table, cue.phrase, cue);
  const products = new Set(features.filter(({ product }) => product).map(({ name }) => name));

  return ({ tokens, sentences, clauses }, explicit) => {
    const names = namesByToken(explicit);
    const isProduct = (at: number): boolean => products.has(names.get(at) ?? "");
    const targets: Target[] = [];
    let sentence = 0;
    for (const clause of clauses) {
      while (sentences[sentence].to <= clause.from) sentence++;
      let mentioned: Set<string | undefined> | undefined;
      for (let from = clause.from; from < clause.to; from++) {
        const match = matchPhrase(table, tokens, from, sentences[sentence].to);
        if (!match) continue;
        const { value: cue, to } = match;
        if (cue && holds(cue, tokens, { from, to }, sentences[sentence], isProduct)) {
          mentioned ??= new Set(tokens.slice(clause.from, clause.to).map((_, i) => names.get(clause.from + i)));
          const { feature, confidence, polarity: prior } = cue;
          if (!mentioned.has(feature)) targets.push({ from, to, feature, confidence, implicit: true, prior });
          mentioned.add(feature);
        }
        from = to - 1;
      }
    }
    return targets;
  };
}
