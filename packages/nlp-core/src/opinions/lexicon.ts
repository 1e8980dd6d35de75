import { checkDocument } from "../arguments.js";
import { matchPhrase, type PhraseMatch } from "../phrases/match.js";
import { ALONE, sift } from "../phrases/sieve.js";
import { createPhraseTable, entriesOf, type PhraseTable } from "../phrases/table.js";
import type { Document, Token } from "../text/document.js";
import { type Notes, notesOf, perForm } from "../text/forms.js";
import { complaints, mildComplaints, strongComplaints } from "./data/complaints.js";
import { plainExpressions } from "./data/plain.js";
import { duties, faintPraise, mildPraise, praise, strongPraise } from "./data/praise.js";
import { scales } from "./data/scales.js";
import * as shifters from "./data/shifters.js";
import { isModifier } from "./grammar.js";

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

/** A sense with every field, in one order: the engine reads a field far faster where all objects have one shape. */
export function senseOf({ valence, byThing, given, open, duty, plain, shift }: Sense): Sense {
  return { valence, byThing, given, open, duty, plain, shift };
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
  if (table) return table;
  const lists: [string, Sense][] = [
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
  ];
  table = createPhraseTable(lists.map(([list, sense]) => [list, senseOf(sense)]));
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

const DERIVED = /ly$|ness$|(.)\1\1/s;

/** The listed word from which another is derived, if there is one. */
function stemOf(word: string): { phrase: string; value: Sense } | undefined {
  if (word.length <= 4 || !(DERIVED.test(word) || COMPARED.test(word))) return undefined;
  for (const [ending, stem] of DERIVATIONS) {
    const phrase = word.replace(ending, stem);
    const entry = lexicon().get(phrase)?.open.at(-1);
    if (entry?.rest.length === 0 && !entry.value.shift) return { phrase, value: entry.value };
  }
  return undefined;
}

const stemsOf = perForm(({ word }) => Number(stemOf(word) !== undefined));

/** The sense that the word at `at` has from its stem. Only an adjective or adverb can be a comparative. */
function derivedSense(tokens: Token[], at: number): PhraseMatch<Sense> | undefined {
  const { word } = tokens[at];
  const stem = isModifier(tokens[at]) || DERIVED.test(word) ? stemOf(word) : undefined;
  return stem && { phrase: stem.phrase, value: stem.value, to: at + 1 };
}

/**
 * How the word or idiom that begins at token `at` evaluates, before negation and the like: about 1 for praise, about
 * -1 for complaint, about half that for a word that only leans one way, and 0 for any other.
 */
export function valenceAt(tokens: Token[], at: number): number {
  const match = matchPhrase(lexicon(), tokens, at, tokens.length) ?? derivedSense(tokens, at);
  return match?.value.valence ?? 0;
}

/** What the lexicon makes of a document: at each token, the word or idiom that begins there, if any. */
export type Reading = (PhraseMatch<Sense> | undefined)[];

/** Looks a document up in the lexicon, once. Words inside an idiom are not looked up themselves. */
export function readingOf({ tokens, sentences }: Document, notes: Notes): Reading {
  if (notes.reading) return notes.reading as Reading;
  const { forms } = notes;
  const table = lexicon();
  const listed = sift(table, forms);
  const derived = stemsOf(forms);
  const reading: Reading = new Array(tokens.length);
  for (const { from, to } of sentences) {
    for (let at = from; at < to; at++) {
      let match = listed[at] === 0 ? undefined : matchPhrase(table, tokens, at, listed[at] === ALONE ? at + 1 : to);
      if (derived[at] !== 0) match ??= derivedSense(tokens, at);
      if (!match) continue;
      reading[at] = match;
      at = match.to - 1;
    }
  }
  notes.reading = reading;
  return reading;
}

/** How many words and idioms of a document plainly praise or complain. */
export function countOpinionWords(document: Document): number {
  checkDocument(document);
  let count = 0;
  const reading = readingOf(document, notesOf(document));
  for (let at = 0; at < reading.length; at++) {
    const match = reading[at];
    if (match && Math.abs(match.value.valence) >= 1) count++;
  }
  return count;
}
