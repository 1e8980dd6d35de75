import { senses } from "../knowledge/senses.js";
import { valenceAt } from "../opinions/lexicon.js";
import type { Span, Tag, Token } from "../text/document.js";
import { entryOf } from "../text/lexicon.js";
import { cues, nounOfVerb } from "./vocabulary.js";

/** The valence of a word that leans one way, such as "soft". */
const LEANING = 0.5;

const isOpinion = (tokens: Token[], at: number): boolean => Math.abs(valenceAt(tokens, at)) >= LEANING;

const opensObject = (token: Token | undefined): boolean => token?.tag === "NOUN" || cues.owners.has(token?.word ?? "");

/** "Love the lid" judges the lid. A verb that is mostly an adjective only acts on its object: "cleans the sofa". */
function isVerbOfFeeling(tokens: Token[], at: number): boolean {
  return tokens[at].tag === "VERB" && isOpinion(tokens, at) && senses(tokens[at].lemma)[0]?.tag !== "ADJ";
}

/** How strongly a word praises or complains by itself: 0 for a plain word, about 1 for a clear one. */
export function strengthOf(word: string, tag: Tag): number {
  const lemma = entryOf(word).readings.find((reading) => reading.tag === tag)?.lemma ?? word;
  return Math.abs(valenceAt([{ word, lemma, tag, start: 0, end: word.length }], 0));
}

/** Whether the words around a noun phrase pass judgement on it: "great lid", "love the lid", "the lid is flimsy". */
export function isJudgedNoun(tokens: Token[], { from, to }: Span): boolean {
  let before = from - 1;
  for (; before >= 0 && tokens[before].tag === "ADJ"; before--) if (isOpinion(tokens, before)) return true;
  const hasArticle = before > 0 && tokens[before].tag === "DET";
  const governor = hasArticle ? before - 1 : before;
  if (hasArticle && tokens[before].word === "the" && isVerbOfFeeling(tokens, governor)) return true;
  if (governor >= 0 && tokens[governor].tag === "ADP") {
    // "Trouble with the lid" and "no fan of the lid" judge it, and "the lid of the box is flimsy" does not judge the box.
    if (governor === 0) return false;
    return tokens[governor].word === "with" ? isOpinion(tokens, governor - 1) : tokens[governor - 1].lemma === "fan";
  }
  let isLinked = false;
  for (let after = to; after < tokens.length; after++) {
    const { tag, lemma } = tokens[after];
    if (tag !== "NOUN" && cues.linkingVerbs.has(lemma)) isLinked = true;
    else if (tag === "ADJ") return isLinked || isOpinion(tokens, after);
    else if (tag === "VERB") return isOpinion(tokens, after);
    else if (tag !== "ADV" && tag !== "AUX" && lemma !== "not") break;
  }
  return false;
}

/** Whether a verb is judged: "fits perfectly", "is well designed", "easy to clean", "does not charge". */
export function isJudgedVerb(tokens: Token[], at: number): boolean {
  if (at >= 2) {
    const [first, second] = [tokens[at - 2], tokens[at - 1]];
    if (second.word === "to" && cues.effortAdjectives.has(first.lemma)) return true;
    if (second.lemma === "not" && nounOfVerb.has(tokens[at].lemma)) return !cues.people.has(tokens[at - 3]?.word);
    if (first.tag === "AUX" && second.tag === "ADV" && isOpinion(tokens, at - 1)) return true;
  }
  for (let after = at + 1; after < tokens.length; after++) {
    const { tag, word } = tokens[after];
    // An adjective with an object after it is a verb or an attribute: "blow dry my hair", "makes good coffee".
    const isManner = tag === "ADV" || (tag === "ADJ" && !opensObject(tokens[after + 1]));
    if (isManner && isOpinion(tokens, after)) return true;
    if (tag !== "ADV" && word !== "me" && word !== "up") break;
  }
  return false;
}
