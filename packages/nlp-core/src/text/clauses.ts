import { clauseOpeners } from "./data/function-words.js";
import type { Span, Token } from "./document.js";
import { perForm } from "./forms.js";
import type { Form } from "./lexicon.js";
import { wordsOf } from "./word-list.js";

const OPENERS = new Set(wordsOf(clauseOpeners));
const BREAKS = new Set([";", "...", "—"]);
const JOINTS = new Set([
  ",",
  ":",
  "(",
  ")",
  "-",
  "–",
  "and",
  "&",
  "or",
  "yet",
  "so",
  "while",
  "when",
  "since",
  "though",
]);

const conjunctionsOf = perForm(({ word }) => Number(OPENERS.has(word) || JOINTS.has(word)));

/** What a run of tokens holds. */
interface Contents {
  verb: boolean;
  noun: boolean;
  adjective: boolean;
}

/**
 * The clauses of each sentence. "But", "because" and their like always open one. A comma or "and" does so only where
 * both sides say something, so "great screen, poor battery" has two and "the food and service were good" has one.
 */
export function splitClauses(tokens: Token[], forms: Form[], sentences: Span[]): Span[] {
  const conjunctions = conjunctionsOf(forms);
  const clauses: Span[] = [];
  for (const sentence of sentences) {
    let from = sentence.from;
    let left: Contents = { verb: false, noun: false, adjective: false };
    for (let at = from; at < sentence.to; ) {
      const to = endOfPiece(tokens, conjunctions, at, sentence.to);
      const right = contentsOf(tokens, at, to);
      if (at > from && opensClause(tokens, at, left, right)) {
        clauses.push({ from, to: at });
        from = at;
        left = right;
      } else {
        left = {
          verb: left.verb || right.verb,
          noun: left.noun || right.noun,
          adjective: left.adjective || right.adjective,
        };
      }
      at = to;
    }
    clauses.push({ from, to: sentence.to });
  }
  return clauses;
}

/** The next place where a clause could begin: after a mark, or before a conjunction. */
function endOfPiece(tokens: Token[], conjunctions: Int32Array, from: number, end: number): number {
  for (let at = from + 1; at < end; at++) {
    const last = tokens[at - 1];
    if (last.tag !== "PUNCT" && conjunctions[at] === 0) continue;
    const { tag, word } = tokens[at];
    if (tag === "PUNCT" || tag === "SYM") continue;
    if (last.tag === "PUNCT" && (BREAKS.has(last.word) || (JOINTS.has(last.word) && !isHyphen(tokens, at - 1))))
      return at;
    if (tag === "NOUN" || last.tag === "CCONJ") continue;
    const isDegree = word === "so" && tokens[at + 1]?.tag !== "PRON";
    if (OPENERS.has(word) || (JOINTS.has(word) && !isDegree)) return at;
  }
  return end;
}

function isHyphen(tokens: Token[], at: number): boolean {
  const { word, start, end } = tokens[at];
  return word === "-" && end - start === 1 && tokens[at - 1]?.end === start && tokens[at + 1].start === end;
}

function contentsOf(tokens: Token[], from: number, to: number): Contents {
  const contents = { verb: false, noun: false, adjective: false };
  for (let at = from; at < to; at++) {
    const { tag, word } = tokens[at];
    if (tag === "NOUN" || tag === "PROPN") contents.noun = true;
    else if (tag === "ADJ") contents.adjective = true;
    else if (tag === "AUX" || tag === "VERB") contents.verb ||= !word.endsWith("ing") && tokens[at - 1]?.word !== "to";
  }
  return contents;
}

function opensClause(tokens: Token[], at: number, left: Contents, right: Contents): boolean {
  const last = tokens[at - 1];
  if (OPENERS.has(tokens[at].word) || BREAKS.has(last.word)) return true;
  if (!left.verb && !(left.adjective && left.noun)) return false;
  if (right.verb) return true;
  if (!right.noun) return false;
  // A noun cannot continue a list of adjectives: "the room was small and the food and service were good".
  const endsInAdjective = tokens[last.tag === "PUNCT" ? at - 2 : at - 1].tag === "ADJ";
  return right.adjective ? last.tag === "PUNCT" || !left.verb : endsInAdjective && left.verb;
}
