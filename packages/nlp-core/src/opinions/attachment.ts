import type { Span, Token } from "../text/document.js";
import { type Distances, distanceBetween } from "./distance.js";
import type { Evaluation } from "./evaluations.js";
import { isComparative, isNoun, POSSESSIVES, SETTINGS } from "./grammar.js";
import type { Target } from "./polarity.js";

/** What grammar adds to the distance between an evaluation and a target. Tuned on development data. */
export const DETOUR = {
  /** The target's own words, where they imply the feature: "overpriced". */
  ownWords: -1,
  /** Part of the target's name, which is seldom meant as an opinion: "noise level". */
  ownName: 0.9,
  /** An adjective in the target's noun phrase. */
  attribute: -0.5,
  /** What is said of the target as a subject, however long that subject is. */
  predicate: -0.3,
  /** The target only sets the scene: "great wine at dinner". */
  setting: 0.6,
  settingAfter: 0.1,
  /** An adjective of another noun, before or after the target. */
  otherNounBefore: 0.3,
  otherNounAfter: 0.1,
  /** The target is what something else beats: "better than the old cord". */
  standard: 0.35,
};

/** Nothing farther than this can decide a verdict. */
const HORIZON = 3;
/** Bounds the work for a target in an endless run of opinion words. */
const MOST_EACH_WAY = 12;
/** Longer than nearly any run of determiners and modifiers before a noun. */
const LONGEST_PHRASE = 5;
const LONGEST_SUBJECT = 12;

/** An evaluation that may be about a target. */
export interface Attachment {
  evaluation: Evaluation;
  /** About 1 for a neighbour, falling with distance. Below 0 where the target is the loser of a comparison. */
  weight: number;
}

function isPremodifier(token: Token): boolean {
  const { tag, word } = token;
  return tag === "DET" || tag === "ADJ" || tag === "NUM" || isNoun(token) || POSSESSIVES.has(word);
}

/** The index of the token before a target's noun phrase: "at" in "at the long bar". */
function governorOf(tokens: Token[], { from }: Span): number {
  let at = from - 1;
  while (at >= Math.max(0, from - LONGEST_PHRASE) && isPremodifier(tokens[at])) at--;
  return at;
}

/** The index of the "is" of which a target may be the subject, or -1. */
function copulaOf(tokens: Token[], { to }: Span): number {
  for (let at = to; at < Math.min(tokens.length, to + LONGEST_SUBJECT); at++) {
    const { lemma, tag, word } = tokens[at];
    if (lemma === "be") return at;
    if (tag === "PRON" || tag === "SCONJ" || (tag === "PUNCT" && word !== "," && word !== "-")) break;
  }
  return -1;
}

/** The index of the first evaluation that ends after token `at`. */
function firstAfter(evaluations: Evaluation[], at: number): number {
  let [low, high] = [0, evaluations.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (evaluations[middle].to > at) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The evaluations near a target, each weighted by how likely it is to be about it. */
export function attach(tokens: Token[], distances: Distances, evaluations: Evaluation[], target: Target): Attachment[] {
  const governor = governorOf(tokens, target);
  const governing = tokens[governor]?.word;
  const setting = SETTINGS.has(governing);
  const copula = setting || tokens[governor]?.tag === "VERB" ? -1 : copulaOf(tokens, target);

  function detour({ from, to, stance }: Evaluation): number {
    if (to > target.from && from < target.to) {
      const named = !target.implicit && stance === "asserted" && from >= target.from && to <= target.to;
      return named ? DETOUR.ownName : DETOUR.ownWords;
    }
    const before = to <= target.from;
    if (before && from > governor) return DETOUR.attribute;
    const scene = setting ? (before ? DETOUR.setting : DETOUR.settingAfter) : 0;
    if (copula >= 0 && from > copula && from <= copula + 4) return DETOUR.predicate;
    if (tokens[to - 1].tag !== "ADJ" || !isNoun(tokens[to])) return scene;
    return scene + (before ? DETOUR.otherNounBefore : DETOUR.otherNounAfter);
  }

  const attachments: Attachment[] = [];
  const middle = firstAfter(evaluations, target.from);
  for (const evaluation of evaluations.slice(Math.max(0, middle - MOST_EACH_WAY), middle + MOST_EACH_WAY)) {
    const distance = distanceBetween(distances, evaluation, target);
    if (distance > HORIZON) continue;
    const beaten = governing === "than" && evaluation.from < governor && isComparative(tokens, evaluation.from);
    const weight = beaten ? -Math.exp(-distance - DETOUR.standard) : Math.exp(-distance - detour(evaluation));
    attachments.push({ evaluation, weight });
  }
  return attachments;
}
