import { checkDocument } from "../arguments.js";
import type { Document, Token } from "../text/document.js";
import { complaints, mildComplaints, strongComplaints } from "./data/complaints.js";
import { plainExpressions } from "./data/plain.js";
import { duties, faintPraise, mildPraise, praise, strongPraise } from "./data/praise.js";
import { scales } from "./data/scales.js";
import * as shifters from "./data/shifters.js";
import { isModifier } from "./grammar.js";
import { createPhraseTable, entriesOf, matchPhrase, type PhraseMatch, type PhraseTable } from "./phrases.js";

/** What a word does to the opinion words after it; data/shifters.ts describes each. */
export type Shift = "denial" | "remedy" | "wish" | "expectation" | "condition" | "excess" | "hedge";

/** What the lexicon knows of a word or idiom. */
export interface Sense {
  /** About 1 for praise and -1 for complaint, less for a word that only leans one way. */
  valence: number;
  /** The valence for particular things, where it depends on what is described. */
  byThing?: Map<string, number>;
  /** The valence that a domain gives it for particular features, which comes before all else. */
  given?: Map<string, number>;
  /** True for a word that evaluates with no firm sign of its own, so that the review around it may lend one. */
  open?: boolean;
  /** True for what a product is simply meant to do, which says little until it is denied. */
  duty?: boolean;
  /** True for an expression that is listed only to keep its words from counting: "happy hour". */
  plain?: boolean;
  shift?: Shift;
}

function scaleSenses(): [string, Sense][] {
  return scales.flatMap(({ more, less, wanted, unwanted, lean }) =>
    [more, less].map((words, side): [string, Sense] => {
      const sign = side === 0 ? 1 : -1;
      const byThing = new Map<string, number>();
      for (const thing of entriesOf(wanted)) byThing.set(thing, sign);
      for (const thing of entriesOf(unwanted)) byThing.set(thing, -sign);
      return [words, { valence: sign * lean, byThing, open: Math.abs(lean) < 0.5 }];
    }),
  );
}

let table: PhraseTable<Sense> | undefined;

function lexicon(): PhraseTable<Sense> {
  table ??= createPhraseTable<Sense>([
    [faintPraise, { valence: 0.1 }],
    [duties, { valence: 0.45, duty: true }],
    [mildPraise, { valence: 0.6 }],
    [mildComplaints, { valence: -0.6 }],
    [praise, { valence: 1 }],
    [complaints, { valence: -1 }],
    [strongPraise, { valence: 1.3 }],
    [strongComplaints, { valence: -1.3 }],
    ...scaleSenses(),
    [`${plainExpressions}, ${shifters.invitations}`, { valence: 0, plain: true }],
    [`not, ${shifters.absences}`, { valence: 0, shift: "denial" }],
    [shifters.remedies, { valence: 0, shift: "remedy" }],
    [shifters.wishes, { valence: 0, shift: "wish" }],
    [shifters.expectations, { valence: 0, shift: "expectation" }],
    [shifters.conditions, { valence: 0, shift: "condition" }],
    [shifters.excesses, { valence: 0, shift: "excess" }],
    [shifters.hedges, { valence: 0, shift: "hedge" }],
  ]);
  return table;
}

/** Endings that keep a word's sign, with what they replaced: "happily", "terribly", "rudeness". */
const DERIVATIONS: [ending: RegExp, stem: string][] = [
  [/i(ly|ness|er|est)$/, "y"],
  [/bly$/, "ble"],
  [/ically$/, "ic"],
  [/(ly|ness|er|est)$/, ""],
  [/(r|st)$/, ""],
  [/(.)\1(er|est)$/, "$1"],
  [/(.)\1{2,}/g, "$1"],
  [/(.)\1{2,}/g, "$1$1"],
];
const COMPARED = /e(?:r|st)$/;

/** A loop and not a regular expression, since this is asked of most words. */
function isStretched(word: string): boolean {
  for (let at = 2; at < word.length; at++) {
    const code = word.charCodeAt(at);
    if (code === word.charCodeAt(at - 1) && code === word.charCodeAt(at - 2)) return true;
  }
  return false;
}

function isDerived(token: Token): boolean {
  const { word } = token;
  if (word.length <= 4) return false;
  return (
    word.endsWith("ly") || word.endsWith("ness") || isStretched(word) || (isModifier(token) && COMPARED.test(word))
  );
}

/** The sense of the longest listed word or idiom that begins at token `at` and ends by token `end`. */
function senseAt(tokens: Token[], at: number, end: number): PhraseMatch<Sense> | undefined {
  const match = matchPhrase(lexicon(), tokens, at, end);
  if (match || !isDerived(tokens[at])) return match;
  for (const [ending, stem] of DERIVATIONS) {
    const phrase = tokens[at].word.replace(ending, stem);
    const entry = lexicon().get(phrase)?.others.at(-1);
    if (entry?.rest.length === 0 && !entry.value.shift) return { phrase, value: entry.value, to: at + 1 };
  }
  return undefined;
}

/**
 * How the word or idiom that begins at token `at` evaluates, before negation and the like: about 1 for praise, about
 * -1 for complaint, about half that for a word that only leans one way, and 0 for any other.
 */
export function valenceAt(tokens: Token[], at: number): number {
  return senseAt(tokens, at, tokens.length)?.value.valence ?? 0;
}

/** What the lexicon makes of a document: at each token, the word or idiom that begins there, if any. */
export type Reading = (PhraseMatch<Sense> | undefined)[];

// Looking words up is half of all the work on polarity, and learning, judging and counting each need it.
const readings = new WeakMap<Document, Reading>();

/** Looks a document up in the lexicon, once. Words inside an idiom are not looked up themselves. */
export function readingOf(document: Document): Reading {
  const known = readings.get(document);
  if (known) return known;
  const { tokens, sentences } = document;
  const reading: Reading = new Array(tokens.length);
  for (const { from, to } of sentences) {
    for (let at = from; at < to; at = reading[at]?.to ?? at + 1) reading[at] = senseAt(tokens, at, to);
  }
  readings.set(document, reading);
  return reading;
}

/** How many words and idioms of a document plainly praise or complain. */
export function countOpinionWords(document: Document): number {
  checkDocument(document);
  let count = 0;
  for (const match of readingOf(document)) {
    if (match && Math.abs(match.value.valence) >= 1) count++;
  }
  return count;
}
