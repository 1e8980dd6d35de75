import {
  addPhrase,
  createPhraseTable,
  type Document,
  type Feature,
  type FeatureMatch,
  matchPhrase,
  type Target,
  type Token,
} from "@reviewsift/nlp-core";
import { holds, isAboutBody } from "./context.js";
import { type Cue, checkCue } from "./cue.js";
import { idioms } from "./data/grammar.js";

/** Finds the features that a document implies, given those that it names. */
export type CueFinder = (document: Document, explicit: FeatureMatch[]) => Target[];

/** For each token, the feature that it is part of the name of. */
export function namesByToken(matches: FeatureMatch[]): Map<number, string> {
  const names = new Map<number, string>();
  for (const { from, to, feature } of matches) for (let at = from; at < to; at++) names.set(at, feature);
  return names;
}

/** The end of a cue's words. A currency sign takes in its amount. */
function endOf(tokens: Token[], to: number): number {
  return tokens[to - 1].tag === "SYM" && tokens[to]?.tag === "NUM" ? to + 1 : to;
}

/**
 * Makes a function that finds where cues imply their features, in order. A clause yields each feature at most
 * once, and not at all if it names the feature outright. `features` tells which words name the product itself.
 */
export function createCueFinder(cues: Cue[], features: Feature[] = []): CueFinder {
  const idiomTable = createPhraseTable([[idioms, undefined]]);
  const table = createPhraseTable<Cue | undefined>([[idioms, undefined]]);
  for (const cue of cues) {
    checkCue(cue);
    addPhrase(table, cue.phrase, cue);
  }
  const products = new Set(features.filter(({ product }) => product).map(({ name }) => name));

  return ({ tokens, sentences, clauses }, explicit) => {
    const names = namesByToken(explicit);
    const isProduct = (at: number): boolean => products.has(names.get(at) ?? "");
    const targets: Target[] = [];
    let sentence = 0;
    for (const clause of clauses) {
      while (sentences[sentence].to <= clause.from) sentence++;
      const setting = { tokens, sentence: sentences[sentence], isProduct };
      let mentioned: Set<string | undefined> | undefined;
      for (let from = clause.from; from < clause.to; from++) {
        let match = matchPhrase(table, tokens, from, setting.sentence.to);
        if (!match) continue;
        // A gap must not stretch over an idiom: "looking for a good case" is no "look * good".
        if (match.phrase.includes("*")) match = matchPhrase(idiomTable, tokens, from, match.to) ?? match;
        const cue = match.value;
        const to = endOf(tokens, match.to);
        const span = { from, to };
        if (cue && (!cue.context || holds(cue.context, span, setting)) && !isAboutBody(span, setting)) {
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
