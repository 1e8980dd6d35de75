import { checkDocument, checkFeature, checkList } from "../arguments.js";
import type { Document, Token } from "../text/document.js";
import { notesOf, perForm } from "../text/forms.js";
import type { Feature, FeatureMatch } from "./feature.js";
import { isJudgedVerb } from "./judgement.js";
import { isJoined, isNoun, startOfPhrase } from "./noun-phrases.js";
import { createTermTable, longestTerm, type Term, type TermTable } from "./term-table.js";
import { cues, nouns } from "./vocabulary.js";

// A judgement, not a measurement: the further the words are from a listed term, the more often they are misread.
const CONFIDENCE = { term: 1, verb: 0.8, modifier: 0.7 };
/** Enough tokens for "with black tights and a jacket". */
const LONGEST_COMPANION = 6;

/**
 * A function that finds where a document names any of the features: in order, and never overlapping.
 *
 * A match covers a whole noun phrase, so "backup battery" and "battery charger" each mention "battery" once unless
 * they are listed themselves. An alias such as "to ship" matches the verb where it is judged: "shipped quickly".
 */
export function createFeatureFinder(features: Feature[]): (document: Document) => FeatureMatch[] {
  checkList("features", features, checkFeature);
  const table = createTermTable(features);
  const { root, verbs } = table;
  const openersOf = perForm(({ word, lemma }) =>
    Number(root.next.has(word) || root.next.has(lemma) || verbs.has(lemma)),
  );
  return (document) => {
    checkDocument(document);
    const { tokens } = document;
    const openers = openersOf(notesOf(document).forms);
    const matches: FeatureMatch[] = [];
    let free = 0;
    for (let at = 0; at < tokens.length; at = Math.max(at + 1, free)) {
      if (openers[at] === 0) continue;
      const term = longestTerm(table, document, at);
      const match =
        term && !isIdiom(tokens, term) ? phraseMatch(table, document, term, free) : verbMatch(table, tokens, at);
      if (!match) continue;
      if (!(match.product && isCompanion(tokens, match))) matches.push(match);
      free = match.to;
    }
    return matches;
  };
}

function isIdiom(tokens: Token[], { from, to }: Term): boolean {
  if (from === 0 || to > from + 1) return false;
  const before = from > 1 && tokens[from - 1].word === "the" ? `${tokens[from - 2].word}-the` : tokens[from - 1].word;
  return cues.idioms.has(`${before}-${tokens[from].word}`);
}

/** Whether a product is only something to use this one with: "with a denim jacket", but not "happy with this jacket". */
function isCompanion(tokens: Token[], { from }: FeatureMatch): boolean {
  for (let at = from - 1; at >= Math.max(0, from - LONGEST_COMPANION); at--) {
    const { word, tag } = tokens[at];
    if (cues.companions.has(word)) return true;
    if (!(cues.indefinites.has(word) || tag === "ADJ" || tag === "CCONJ" || isNoun(tokens[at]))) break;
  }
  return false;
}

function verbMatch({ verbs }: TermTable, tokens: Token[], at: number): FeatureMatch | undefined {
  const feature = tokens[at].tag === "VERB" ? verbs.get(tokens[at].lemma) : undefined;
  if (!feature || !isJudgedVerb(tokens, at)) return undefined;
  return { feature: feature.name, from: at, to: at + 1, confidence: CONFIDENCE.verb };
}

/**
 * The whole phrase around a term, from token `free` on. It is about its last term ("hotel staff") unless that is a
 * mere facet ("screen quality"). A product's name takes in no other words, which are mostly its brand or model.
 */
function phraseMatch(table: TermTable, document: Document, term: Term, free: number): FeatureMatch {
  const { text, tokens } = document;
  let { feature, to } = term;
  let confidence = CONFIDENCE.term;
  while (isJoined(text, tokens, to)) {
    const next = longestTerm(table, document, to);
    const { lemma } = tokens[to];
    if (next && !next.feature.product) {
      if (feature.product || !nouns.facets.has(lemma)) feature = next.feature;
      to = next.to;
      confidence = CONFIDENCE.term;
    } else if (
      !next &&
      !feature.product &&
      isNoun(tokens[to]) &&
      (!nouns.empty.has(lemma) || nouns.completers.has(lemma))
    ) {
      to++;
      confidence = CONFIDENCE.modifier;
    } else break;
  }
  if (feature.product) return { feature: feature.name, from: term.from, to, confidence, product: true };
  return { feature: feature.name, from: startOfPhrase(text, tokens, term.from, free), to, confidence };
}
