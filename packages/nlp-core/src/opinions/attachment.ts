import type { Document, Span, Token } from "../text/document.js";
import { type Distances, distanceBetween } from "./distance.js";
import type { Evaluation } from "./evaluations.js";
import { isComparative, isNoun, POSSESSIONS, POSSESSIVES, SETTINGS } from "./grammar.js";
import type { Target } from "./polarity.js";
import { firstEndingAfter } from "./spans.js";

/** What grammar adds to the distance between an evaluation and a target. Tuned on development data. */
const DETOUR = {
  /** The target's own words, where they imply the feature: "overpriced". */
  ownWords: -1,
  /** Part of the target's name, which is seldom meant as an opinion: "noise level". */
  ownName: 0.9,
  /** A word in the target's noun phrase, or the one that it hangs on: "soft strap", "love the strap". */
  attribute: -0.5,
  /** Ahead, past the verb or preposition that the target hangs on: "great wine at dinner". */
  pastGovernor: 0.8,
  /** Back to a target that only sets the scene: "the wine at dinner was great". */
  pastSetting: 0.45,
  /** A word that describes or governs some other noun. */
  otherNoun: 0.2,
  /** Both at once: "a great place for lunch". */
  otherNounInSetting: 1.8,
};

/** Nothing farther than this can decide a verdict. */
const HORIZON = 3;
/** Bounds the work for a target in an endless run of opinion words. */
const MOST_EACH_WAY = 12;
/** Longer than nearly any run of determiners and modifiers before a noun. */
const LONGEST_PHRASE = 5;

/** How a target stands in its sentence, which is the same for every evaluation around it. */
interface Standing extends Span {
  implicit: boolean;
  /** The index of the token before its noun phrase, or -1. */
  governor: number;
  /** Whether that token makes it a place or time. */
  isSetting: boolean;
}

function isPremodifier(token: Token): boolean {
  const { tag, word } = token;
  return tag === "DET" || tag === "ADJ" || tag === "NUM" || isNoun(token) || POSSESSIVES.has(word);
}

/** The index of the token before a target's noun phrase: "at" in "at the long bar". */
function governorOf(tokens: Token[], from: number): number {
  let at = from - 1;
  while (at >= Math.max(0, from - LONGEST_PHRASE) && isPremodifier(tokens[at])) {
    // A noun before an adjective ends another phrase: "great sound terrible fit".
    if (isNoun(tokens[at]) && tokens[at + 1].tag === "ADJ") break;
    at--;
  }
  return at;
}

function standingOf(tokens: Token[], { from, to, implicit = false }: Target): Standing {
  const governor = governorOf(tokens, from);
  return { from, to, implicit, governor, isSetting: governor >= 0 && SETTINGS.has(tokens[governor].word) };
}

/** Whether a target is a place or time, or is only moved to one: both nouns of "I put the lid in the drawer". */
function isIncidental(tokens: Token[], { to, governor, isSetting }: Standing): boolean {
  return isSetting || (governor >= 0 && tokens[governor].tag === "VERB" && SETTINGS.has(tokens[to]?.word));
}

/** Whether a target gets the opposite of an evaluation: "better than the cord", "love the taste, not the price". */
function isSetAgainst(tokens: Token[], { from }: Evaluation, governor: number): boolean {
  if (from >= governor) return false;
  const { word } = tokens[governor];
  return word === "than"
    ? isComparative(tokens, from)
    : word === "not" && [",", "but"].includes(tokens[governor - 1].word);
}

function detourOf(tokens: Token[], { from, to, stance }: Evaluation, target: Standing): number {
  const { governor, isSetting } = target;
  if (to > target.from && from < target.to) {
    const named = !target.implicit && stance === "asserted" && from >= target.from && to <= target.to;
    return named ? DETOUR.ownName : DETOUR.ownWords;
  }
  const ahead = to <= target.from;
  if (ahead && to > governor) return DETOUR.attribute;
  const otherNoun =
    (tokens[to - 1].tag === "ADJ" && isNoun(tokens[to])) || tokens[to]?.tag === "DET" ? DETOUR.otherNoun : 0;
  if (!ahead) return otherNoun + (isSetting ? DETOUR.pastSetting : 0);
  const actedOn = tokens[governor]?.tag === "VERB" && !POSSESSIONS.has(tokens[governor].lemma) && stance !== "wished";
  if (isSetting && otherNoun) return DETOUR.otherNounInSetting;
  return otherNoun + (isSetting || actedOn ? DETOUR.pastGovernor : 0);
}

/**
 * Calls `visit` with each evaluation near a target, and a weight for how likely it is to be about it: about 1 for a
 * neighbour, falling with distance, and below 0 where the target is set against what it evaluates.
 */
export function attach(
  { tokens, sentences }: Document,
  distances: Distances,
  evaluations: Evaluation[],
  target: Target,
  visit: (evaluation: Evaluation, weight: number) => void,
): void {
  const standing = standingOf(tokens, target);
  // A pronoun in the next sentence does not mean something that was only named in passing.
  const end = isIncidental(tokens, standing) ? sentences[firstEndingAfter(sentences, standing.from)].to : tokens.length;
  const middle = firstEndingAfter(evaluations, standing.from);
  const last = Math.min(evaluations.length, middle + MOST_EACH_WAY);
  for (let index = Math.max(0, middle - MOST_EACH_WAY); index < last; index++) {
    const evaluation = evaluations[index];
    const distance = distanceBetween(distances, evaluation, standing);
    if (distance > HORIZON || evaluation.from >= end) continue;
    const weight = Math.exp(-distance - detourOf(tokens, evaluation, standing));
    visit(evaluation, isSetAgainst(tokens, evaluation, standing.governor) ? -weight : weight);
  }
}
