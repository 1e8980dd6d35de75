import { entriesOf } from "../phrases/table.js";
import type { Token } from "../text/document.js";
import { perForm } from "../text/forms.js";
import * as rivals from "./data/rivals.js";
import * as shifters from "./data/shifters.js";

function setOf(list: string): Set<string> {
  return new Set(entriesOf(list));
}

// Each is described where it is listed, in data/.
const BACK_POINTERS = setOf(shifters.backPointers);
export const CONTRASTS = setOf(shifters.contrasts);
export const COPULAS = setOf(shifters.copulas);
export const DETERMINATIVES = setOf(shifters.determinatives);
export const INTENSIFIERS = setOf(shifters.intensifiers);
export const MODALS = setOf(shifters.modals);
export const POSSESSIONS = setOf(shifters.possessions);
export const POSSESSIVES = setOf(shifters.possessives);
export const SETTINGS = setOf(shifters.settings);
const SUBORDINATORS = setOf(shifters.subordinators);
export const SUPERLATIVE_DEGREES = setOf(shifters.superlativeDegrees);
export const UNREAL_VERBS = setOf(shifters.unrealVerbs);
export const RIVALS = {
  owners: setOf(rivals.owners),
  comparers: setOf(rivals.comparers),
  relatives: setOf(rivals.relatives),
  marks: setOf(rivals.marks),
  ordinals: setOf(rivals.ordinals),
  standIns: setOf(rivals.standIns),
  returns: setOf(rivals.returns),
};
const COMPARATIVES = setOf(shifters.comparatives);

const PAUSES = /^(?:[,;:()!?–—]|\.+|--+)$/;

/** The classes that are asked of every token, each a bit of `classesOf`. */
export const [CONTRAST, SUBORDINATOR, PAUSE, BACK_POINTER] = [1, 2, 4, 8];
export const classesOf = perForm(
  ({ word }) =>
    (CONTRASTS.has(word) ? CONTRAST : 0) |
    (SUBORDINATORS.has(word) ? SUBORDINATOR : 0) |
    (PAUSES.test(word) ? PAUSE : 0) |
    (BACK_POINTERS.has(word) ? BACK_POINTER : 0),
);

/** Whether there is a token, and it is a common or proper noun. */
export function isNoun(token: Token | undefined): boolean {
  return token?.tag === "NOUN" || token?.tag === "PROPN";
}

/** Whether there is a token, and it is an adjective or adverb. */
export function isModifier(token: Token | undefined): boolean {
  return token?.tag === "ADJ" || token?.tag === "ADV";
}

/** Whether the word at `at` compares: "softer", "more stable". */
export function isComparative(tokens: Token[], at: number): boolean {
  const { word, lemma } = tokens[at];
  if (COMPARATIVES.has(word) || tokens[at - 1]?.word === "more") return true;
  return isModifier(tokens[at]) && (word.endsWith("ier") || (word !== lemma && word.endsWith("er")));
}

/** Whether one of the `reach` tokens before `at` is, by its lemma, one of `words`, with no punctuation between. */
export function follows(tokens: Token[], at: number, words: Set<string>, reach: number): boolean {
  for (let before = at - 1; before >= Math.max(0, at - reach) && tokens[before].tag !== "PUNCT"; before--) {
    if (words.has(tokens[before].lemma)) return true;
  }
  return false;
}
