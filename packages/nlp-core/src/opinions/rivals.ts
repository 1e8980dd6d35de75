import { nounClasses } from "../knowledge/senses.js";
import type { Document, Span, Token } from "../text/document.js";
import type { Evaluation } from "./evaluations.js";
import { CONTRASTS, isComparative, isNoun, RIVALS } from "./grammar.js";
import type { Target } from "./polarity.js";
import { firstEndingAfter } from "./spans.js";

/** The tokens after "old" in "my old, cheap travel hair dryer". */
const LONGEST_NAME = 5;
/** Most words for goods have this share of their uses as such; "daughter", "order" and "eye" have less. */
const MIN_ARTIFACT_SHARE = 0.3;

function isArtifact(token: Token): boolean {
  const classes = isNoun(token) ? nounClasses(token.lemma) : [];
  return classes.some(({ name, share }) => name === "artifact" && share > MIN_ARTIFACT_SHARE);
}

/** The name of another product, if the word at `mark` makes it one: "my old dryer", "other brands". */
function rivalName(tokens: Token[], mark: number, targets: Target[]): Span | undefined {
  const isOwned = RIVALS.owners.has(tokens[mark - 1]?.word);
  const isOrdinal = RIVALS.ordinals.has(tokens[mark].word);
  // "The other one" is mostly half of a pair, and "an old hotel" the one under review.
  if (!isOwned && (isOrdinal ? tokens[mark - 1]?.word === "the" : tokens[mark].lemma === "old")) return undefined;
  let to: number | undefined;
  for (let at = mark + 1; at < Math.min(tokens.length, mark + 1 + LONGEST_NAME); at++) {
    const token = tokens[at];
    const target = targets[firstEndingAfter(targets, at)];
    const isProduct = RIVALS.standIns.has(token.lemma) || (target?.product && target.from <= at);
    // "My old kettle" needs no other sign, but "my last room" may well be in the hotel under review.
    if (isProduct || (isOwned && (token.tag === "PROPN" || (!isOrdinal && isArtifact(token))))) to = at + 1;
    else if (to !== undefined || !(isNoun(token) || token.tag === "ADJ" || (token.word === "," && at === mark + 1)))
      break;
  }
  return to === undefined ? undefined : { from: isOwned ? mark - 1 : mark, to };
}

/** Whether the words after a name go on about it, as they do after a subject or with "which". */
function isTopic(tokens: Token[], { from, to }: Span): boolean {
  const before = tokens[tokens[from - 1]?.tag === "DET" ? from - 2 : from - 1];
  const isObject = before?.tag === "ADP" || before?.tag === "VERB" || RIVALS.comparers.has(before?.word);
  return !isObject || RIVALS.relatives.has(tokens[to]?.word);
}

/** Whether the writer turns from another product to this one, or to themselves, at a token. */
function turnsBack(tokens: Token[], at: number): boolean {
  const { word } = tokens[at];
  if (word === "i") return !isNoun(tokens[at - 1]) && !RIVALS.relatives.has(tokens[at - 1].word);
  return CONTRASTS.has(word) || RIVALS.returns.has(word);
}

/** The stretches of a document that are about another product, in order. */
export function findRivals({ tokens, sentences }: Document, targets: Target[]): Span[] {
  const spans: Span[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const { tag, word } = tokens[at];
    const span = tag === "ADJ" && RIVALS.marks.has(word) ? rivalName(tokens, at, targets) : undefined;
    if (!span) continue;
    const end = isTopic(tokens, span) ? sentences[firstEndingAfter(sentences, at)].to : span.to;
    while (span.to < end && !turnsBack(tokens, span.to)) span.to++;
    spans.push(span);
    at = span.to - 1;
  }
  return spans;
}

/** Whether some words begin within one of the stretches about another product. */
export function isOfRival(rivals: Span[], { from }: Span): boolean {
  return rivals[firstEndingAfter(rivals, from)]?.from <= from;
}

/**
 * The evaluations that bear on the product under review. What is said of another one does not ("my old dryer weighed a
 * ton"), unless it compares the two ("my old dryer was quieter"), and then it counts the other way.
 */
export function withoutRivals(tokens: Token[], rivals: Span[], evaluations: Evaluation[]): Evaluation[] {
  if (rivals.length === 0) return evaluations;
  return evaluations.flatMap((evaluation): Evaluation[] => {
    if (!isOfRival(rivals, evaluation)) return [evaluation];
    const { stance, from } = evaluation;
    const compares = stance === "asserted" && isComparative(tokens, from) && !RIVALS.marks.has(tokens[from].word);
    return compares ? [{ ...evaluation, stance: "reversed" }] : [];
  });
}
