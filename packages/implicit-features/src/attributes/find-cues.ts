import {
  addPhrase,
  createPhraseTable,
  type Document,
  type Feature,
  type FeatureMatch,
  matchPhrase,
  phraseStarts,
  type Target,
  type Token,
} from "@reviewsift/nlp-core";
import { holds, isAboutBody } from "./context.js";
import { type Cue, checkCue } from "./cue.js";
import { idioms } from "./data/grammar.js";

/** Finds the features that a document implies, given those that it names. */
export type CueFinder = (document: Document, explicit: FeatureMatch[]) => Target[];

/** For each token, the feature that it is part of the name of. */
export function namesByToken(tokens: Token[], matches: FeatureMatch[]): (string | undefined)[] {
  const names = new Array<string | undefined>(tokens.length);
  for (const { from, to, feature } of matches) for (let at = from; at < to; at++) names[at] = feature;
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

  return (document, explicit) => {
    const { tokens, sentences, clauses } = document;
    const names = namesByToken(tokens, explicit);
    const isProduct = (at: number): boolean => products.has(names[at] ?? "");
    const targets: Target[] = [];
    let sentence = 0;
    let clause = 0;
    let free = 0;
    let mentioned: Set<string> | undefined;
    for (const from of phraseStarts(table, document)) {
      while (sentences[sentence].to <= from) sentence++;
      while (clauses[clause].to <= from) {
        clause++;
        free = clauses[clause].from;
        mentioned = undefined;
      }
      let match = from < free ? undefined : matchPhrase(table, tokens, from, sentences[sentence].to);
      if (!match) continue;
      // A gap must not stretch over an idiom: "looking for a good case" is no "look * good".
      if (match.phrase.includes("*")) match = matchPhrase(idiomTable, tokens, from, match.to) ?? match;
      const cue = match.value;
      const to = endOf(tokens, match.to);
      free = to;
      const span = { from, to };
      const setting = { tokens, sentence: sentences[sentence], isProduct };
      if (!cue || (cue.context && !holds(cue.context, span, setting)) || isAboutBody(span, setting)) continue;
      mentioned ??= new Set(names.slice(clauses[clause].from, clauses[clause].to).filter((name) => name !== undefined));
      const { feature, confidence, polarity: prior } = cue;
      if (!mentioned.has(feature)) targets.push({ from, to, feature, confidence, implicit: true, prior });
      mentioned.add(feature);
    }
    return targets;
  };
}
