import type { Document, Span, Token } from "../text/document.js";
import { BACK_POINTER, CONTRAST, isNoun } from "./grammar.js";

/** What it costs an opinion to cross each thing on the way to a target. Tuned on development data. */
const CROSSING = {
  word: 0.02,
  noun: 0.03,
  verb: 0.12,
  preposition: 0.12,
  punctuation: 0.15,
  contrast: 1.2,
  clause: 0.5,
  /** Into a clause about the writer: "the screen is great, and I put the lid away". */
  personalClause: 1.3,
  /** An opinion stays in its sentence, unless the next one goes on about the same thing. */
  sentence: 5,
  /** Back into a clause from one that goes on about the same thing: "…, which is great", "… but is loud". */
  continuedClause: 0.15,
  continuedContrast: 0.3,
  continuedSentence: 0.5,
};

/** How far each token of a document is from its start, as the running cost of crossing what lies before it. */
export interface Distances {
  /** For an evaluation that comes before its target. */
  ahead: number[];
  /** For one that comes after, which a pronoun can carry back. */
  back: number[];
}

function crossingCost({ word, tag }: Token): number {
  if (tag === "NOUN" || tag === "PROPN") return CROSSING.noun;
  // An emoji closes the remark that it follows.
  if (tag === "SYM" && word !== "$") return CROSSING.contrast;
  if (tag === "VERB") return CROSSING.verb;
  if (tag === "PUNCT") return word === "-" || word === ":" ? 0 : CROSSING.punctuation;
  return tag === "ADP" || tag === "SCONJ" ? CROSSING.preposition : CROSSING.word;
}

/** Whether the words from `from` on bring no subject of their own: they have a pronoun for one, or none at all. */
function continues(tokens: Token[], classes: Int32Array, from: number, to: number): boolean {
  let subjectless = true;
  for (let at = from; at < to; at++) {
    const { lemma, tag } = tokens[at];
    if (classes[at] & BACK_POINTER && !isNoun(tokens[at + 1])) return true;
    if (lemma === "be" && subjectless) return true;
    if (isNoun(tokens[at])) return false;
    if (tag === "PRON") subjectless = false;
  }
  return subjectless;
}

/** Whether the clause that begins at `from` has the writer as its subject. */
function isPersonal(tokens: Token[], from: number): boolean {
  const subject = tokens[tokens[from].tag === "PRON" ? from : from + 1]?.word;
  return subject === "i" || subject === "we";
}

/** No clause needs more tokens than this to show its subject. */
const OPENING = 8;

/** Measures a document once, so that the distance between any two of its tokens is a subtraction. */
export function measureDistances({ tokens, sentences, clauses }: Document, classes: Int32Array): Distances {
  const ahead = [0];
  const back = [0];
  let sentence = 0;
  for (const { from, to } of clauses) {
    const opensSentence = sentences[sentence]?.from === from;
    if (opensSentence) sentence++;
    const continued = continues(tokens, classes, from, Math.min(to, from + OPENING));
    const border = opensSentence ? CROSSING.sentence : CROSSING.clause;
    ahead[from] += !opensSentence && isPersonal(tokens, from) ? CROSSING.personalClause : border;
    back[from] += continued ? (opensSentence ? CROSSING.continuedSentence : CROSSING.continuedClause) : border;
    for (let at = from; at < to; at++) {
      const turns = classes[at] & CONTRAST;
      const cost = turns ? CROSSING.contrast : crossingCost(tokens[at]);
      const carried = turns && continues(tokens, classes, at + 1, Math.min(to, at + OPENING));
      ahead.push(ahead[at] + cost);
      back.push(back[at] + (carried ? CROSSING.continuedContrast : cost));
    }
  }
  return { ahead, back };
}

/** The cost of getting from an evaluation to a target; 0 where they overlap. */
export function distanceBetween({ ahead, back }: Distances, evaluation: Span, target: Span): number {
  if (evaluation.to <= target.from) return ahead[target.from] - ahead[evaluation.to - 1];
  return evaluation.from >= target.to ? back[evaluation.from] - back[target.to - 1] : 0;
}
