import { badArgument } from "../arguments.js";
import { matchPhrase } from "../phrases/match.js";
import { sift } from "../phrases/sieve.js";
import { addPhrase, createPhraseTable, type PhraseTable } from "../phrases/table.js";
import type { Document, Token } from "../text/document.js";
import type { Notes } from "../text/forms.js";
import type { Evaluation } from "./evaluations.js";
import { isNoun } from "./grammar.js";
import { type Reading, readingOf, senseOf } from "./lexicon.js";
import { type OpinionWord, SIGNS, type Target } from "./polarity.js";
import { firstEndingAfter } from "./spans.js";

/** The signs given for one word: for any feature, and for particular ones. */
interface GivenSigns {
  general?: number;
  byFeature: Map<string, number>;
}

const PRIORS = { positive: senseOf({ valence: SIGNS.positive }), negative: senseOf({ valence: SIGNS.negative }) };

/** Given opinion words, ready to be matched. */
export type GivenWords = PhraseTable<GivenSigns>;

/** Checks and indexes opinion words. Of two entries for the same word and feature, the later counts. */
export function indexWords(words: OpinionWord[]): GivenWords {
  const signs = new Map<string, GivenSigns>();
  for (const [index, { word, feature, polarity }] of words.entries()) {
    if (typeof word !== "string" || !word.trim() || !Object.hasOwn(SIGNS, polarity)) {
      const message = `Opinion word ${index + 1} needs a word and a polarity of "positive", "negative" or "neutral".`;
      throw badArgument("invalid-opinion-word", message);
    }
    const phrase = word.trim().toLowerCase().replace(/\s+/g, " ");
    const given: GivenSigns = signs.get(phrase) ?? { byFeature: new Map() };
    if (feature === undefined) given.general = SIGNS[polarity];
    else given.byFeature.set(feature, SIGNS[polarity]);
    signs.set(phrase, given);
  }
  const table: GivenWords = createPhraseTable([]);
  for (const [phrase, given] of signs) addPhrase(table, phrase, given);
  return table;
}

/**
 * A document's senses from three sources. The longest match wins; for the same words, given opinion words come before
 * the sign that a target brings with it, and that before the lexicon.
 */
export function sensesOf(document: Document, notes: Notes, givenWords: GivenWords, targets: Target[]): Reading {
  const { tokens, sentences } = document;
  const listed = readingOf(document, notes);
  const senses = listed.slice();
  for (const { from, to, prior } of targets) {
    if (!prior || prior === "neutral") continue;
    const match = listed[from];
    // An idiom of the lexicon knows better than a target of the same words: "save your money".
    const idiom = match !== undefined && match.to > from + 1 && Math.abs(match.value.valence) >= 1;
    const wins = to >= (match?.to ?? from) + Number(idiom);
    senses[from] = wins ? { phrase: tokens[from].lemma, value: PRIORS[prior], to } : match;
  }
  const mayBeGiven = sift(givenWords, notes.forms);
  for (let at = 0; at < tokens.length; at++) {
    if (mayBeGiven[at] === 0) continue;
    const given = matchPhrase(givenWords, tokens, at, sentences[firstEndingAfter(sentences, at)].to);
    const match = senses[at];
    if (!given || given.to < (match?.to ?? at)) continue;
    const { general, byFeature } = given.value;
    const sense = senseOf(general === undefined && match?.to === given.to ? match.value : { valence: general ?? 0 });
    sense.given = byFeature;
    senses[at] = { phrase: given.phrase, value: sense, to: given.to };
  }
  return senses;
}

/**
 * The valence of an evaluation's words when they are said of a target: "long" praises a cord and faults a wait.
 * `tone`, from -1 to 1, is how the review as a whole leans, which words with no firm sign follow.
 */
export function valenceFor(tokens: Token[], { sense, from, to }: Evaluation, target: Target, tone: number): number {
  const given = sense.given?.get(target.feature);
  if (given !== undefined) return given;
  const { byThing } = sense;
  // What the word stands next to comes first: "the dryer has a long cord", "the battery drains fast".
  const particular =
    (isNoun(tokens[to]) && to !== target.from ? byThing?.get(tokens[to].lemma) : undefined) ??
    (tokens[from - 1]?.tag === "VERB" ? byThing?.get(tokens[from - 1].lemma) : undefined) ??
    byThing?.get(target.feature) ??
    byThing?.get(tokens[target.to - 1].lemma);
  return particular ?? (sense.open ? sense.valence + 0.6 * tone : sense.valence);
}
