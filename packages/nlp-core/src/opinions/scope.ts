import type { Span, Token } from "../text/document.js";
import {
  COPULAS,
  follows,
  isComparative,
  isModifier,
  isNoun,
  MODALS,
  SUPERLATIVE_DEGREES,
  UNREAL_VERBS,
} from "./grammar.js";
import type { Sense, Shift } from "./lexicon.js";
import type { Stance } from "./stance.js";

/** The shifts in force at some point of a sentence, each with the span of its words. */
export type Scope = Record<Shift, Shifter | undefined>;

/** The words of a shifter, and the token before which it has its effect. */
interface Shifter extends Span {
  until: number;
}

/** How many tokens a shift reaches over: "not" gets to the end of "not what I would really call quiet". */
const REACH: Record<Shift, number> = {
  denial: 6,
  remedy: 3,
  excess: 1,
  hedge: 1,
  wish: 12,
  expectation: 6,
  condition: 10,
};

/** Whether a shift is in force at token `at`. */
export function reaches(shifter: Shifter | undefined, at: number): boolean {
  return shifter !== undefined && at < shifter.until;
}

/** "Never had better" and "never been so happy" deny only that anything came close. */
function isUnsurpassed(scope: Scope, tokens: Token[], at: number): boolean {
  const { word } = tokens[scope.denial?.from ?? at];
  if (word !== "never" && word !== "nothing") return false;
  return isComparative(tokens, at) || (isModifier(tokens[at]) && follows(tokens, at, SUPERLATIVE_DEGREES, 2));
}

/** Whether a condition, up to token `at`, is contrary to fact. */
function isUnreal({ condition }: Scope, tokens: Token[], at: number): boolean {
  return tokens.slice(condition?.to, at).some(({ word }) => UNREAL_VERBS.has(word));
}

/** Whether a word is said to hold now, whatever came before: "I can say that it is faster". */
function isStated(tokens: Token[], at: number): boolean {
  return tokens.slice(Math.max(0, at - 3), at).some(({ word }) => word === "is" || word === "are");
}

/** What the shifts in force make of the opinion word at a span. The outermost wins: a wish, then a condition. */
export function stanceOf(scope: Scope, tokens: Token[], { from, to }: Span, sense: Sense): Stance {
  if (reaches(scope.wish, from)) return "wished";
  // "If it were softer" wishes, where "if it is soft" only supposes.
  if (reaches(scope.condition, from))
    return isComparative(tokens, from) && isUnreal(scope, tokens, from) ? "wished" : "supposed";

  const denied = reaches(scope.denial, from);
  const gradable = isModifier(tokens[from]) || tokens[from].tag === "VERB";
  if (gradable && reaches(scope.excess, from)) {
    if (denied) return "notExcessive";
    // "Too cute" only stresses, where "too fast" and "too easy to spill" find fault.
    return sense.valence >= 1 && !sense.byThing && tokens[to]?.word !== "to" ? "asserted" : "excessive";
  }
  if (gradable && tokens[to]?.word === "enough") return denied ? "wished" : "sufficient";

  // "Could be softer" finds fault, and "couldn't be softer" finds none.
  const comparative = isComparative(tokens, from);
  const imagined = comparative && follows(tokens, from, MODALS, 7) && !isStated(tokens, from);
  if (denied) return imagined || isUnsurpassed(scope, tokens, from) ? "asserted" : "denied";
  if (imagined && follows(tokens, from, COPULAS, 4)) return tokens[from].word === "worse" ? "supposed" : "wished";

  if (reaches(scope.remedy, from)) return "remedied";
  if (reaches(scope.expectation, from)) return comparative ? "wished" : "expected";
  return gradable && !comparative && !isNoun(tokens[to]) && reaches(scope.hedge, from) ? "hedged" : "asserted";
}

/** A scope with no shifter in force. */
export function emptyScope(): Scope {
  const none = undefined;
  return { denial: none, remedy: none, excess: none, hedge: none, wish: none, expectation: none, condition: none };
}

/** Puts a shifter in force. */
export function enter(scope: Scope, shift: Shift, from: number, to: number): void {
  scope[shift] = { from, to, until: to + REACH[shift] };
}
