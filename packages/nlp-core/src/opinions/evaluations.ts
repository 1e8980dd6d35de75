import type { Span, Token } from "../text/document.js";
import { CONTRAST, INTENSIFIERS, isModifier, PAUSE, SUBORDINATOR } from "./grammar.js";
import { type Reading, type Sense, senseOf } from "./lexicon.js";
import { emptyScope, enter, reaches, type Scope, stanceOf } from "./scope.js";
import type { Stance } from "./stance.js";

/** A word or idiom that may evaluate something, with what the words around it make of it. */
export interface Evaluation extends Span {
  /** Its dictionary form. */
  phrase: string;
  sense: Sense;
  stance: Stance;
}

const UNKNOWN = senseOf({ valence: 0 });
/** "Very oaky" evaluates, though only the review around it can say which way. */
const GRADED = senseOf({ valence: 0, open: true });
/** What reviews say is missing or did not happen is mostly missed: "no USB port", "never arrived". */
const ABSENCE = senseOf({ valence: -0.6 });

/** A word that the lexicon lacks may evaluate if it is an adjective, or follows "too". */
function unlistedSense(scope: Scope, tokens: Token[], at: number): Sense | undefined {
  if (tokens[at].tag === "ADJ") return INTENSIFIERS.has(tokens[at - 1]?.word) ? GRADED : UNKNOWN;
  return scope.excess?.to === at && isModifier(tokens[at]) ? UNKNOWN : undefined;
}

/** Ends a denial. One that met no opinion word is itself a mild complaint. */
function closeDenial(scope: Scope, found: Evaluation[]): void {
  const { denial } = scope;
  scope.denial = undefined;
  if (!denial || scope.condition || scope.wish) return;
  let first = found.length;
  for (; first > 0 && found[first - 1].from >= denial.from; first--) {
    const { sense, stance, from } = found[first - 1];
    if (reaches(denial, from) && (sense.valence !== 0 || stance !== "denied")) return;
  }
  found.splice(first, 0, { from: denial.from, to: denial.to, phrase: "not", sense: ABSENCE, stance: "asserted" });
}

/** A denial is spent on the first opinion word, unless a second is joined to it: "not loud or heavy". */
function spendsDenial({ sense, to }: Evaluation, tokens: Token[]): boolean {
  const next = tokens[to];
  return (
    (sense.duty || Math.abs(sense.valence) >= 0.6) && next?.word !== "or" && next?.word !== "nor" && !isModifier(next)
  );
}

/** Of two opinion words in a row, the first may only grade the second: "terribly good", "great disappointment". */
function gradesNext(previous: Evaluation, next: Evaluation, tokens: Token[]): boolean {
  if (previous.to !== next.from || next.sense.valence === 0 || previous.sense === ABSENCE) return false;
  if (previous.sense.duty || (tokens[previous.from].tag === "ADV" && tokens[next.from].tag === "ADJ")) return true;
  return previous.sense.valence >= 0 && next.sense.valence <= -1;
}

function readSentence(
  tokens: Token[],
  classes: Int32Array,
  sentence: Span,
  reading: Reading,
  found: Evaluation[],
): void {
  // A question asserts no more than a condition does: "is the battery good?"
  const asks = tokens[sentence.from].tag === "AUX" && tokens[sentence.to - 1].word === "?";
  let scope = emptyScope();
  if (asks) enter(scope, "condition", sentence.from, sentence.from);
  for (let from = sentence.from, to = from; from < sentence.to; from = to) {
    const match = reading[from];
    const sense = match?.value ?? unlistedSense(scope, tokens, from);
    to = match?.to ?? from + 1;
    const ends = classes[from] & CONTRAST || (classes[from] & PAUSE && tokens[from].tag === "PUNCT");
    if (ends || classes[from] & SUBORDINATOR) closeDenial(scope, found);
    if (ends) scope = emptyScope();

    if (sense?.shift) {
      if (sense.shift === "denial") closeDenial(scope, found);
      if (sense.shift === "wish" && !scope.denial) found.push({ from, to, phrase: "wish", sense, stance: "wished" });
      enter(scope, sense.shift, from, to);
    } else if (sense && !sense.plain) {
      const stance = stanceOf(scope, tokens, { from, to }, sense);
      const evaluation = { from, to, phrase: match?.phrase ?? tokens[from].lemma, sense, stance };
      const previous = found.at(-1);
      if (previous && gradesNext(previous, evaluation, tokens)) found.pop();
      found.push(evaluation);
      if (spendsDenial(evaluation, tokens)) closeDenial(scope, found);
    }
  }
  closeDenial(scope, found);
}

/** Every evaluation of some sentences, in order, found in one pass. */
export function findEvaluations(
  tokens: Token[],
  classes: Int32Array,
  sentences: Span[],
  reading: Reading,
): Evaluation[] {
  const found: Evaluation[] = [];
  for (const sentence of sentences) readSentence(tokens, classes, sentence, reading, found);
  return found;
}
