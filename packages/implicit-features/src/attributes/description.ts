import { entriesOf, type Span, type Token } from "@reviewsift/nlp-core";
import { degreeWords, hedges, linkingVerbs } from "./data/grammar.js";

/** How an adjective is used. */
export interface Description {
  /** Index of the noun or pronoun that it describes, where the sentence has one. */
  subject?: number;
  /** True where it is asserted or graded ("is light", "a very light case"), false for a bare label ("light switch"). */
  stated: boolean;
}

const LINKING_VERBS = new Set(entriesOf(linkingVerbs));
const DEGREE_WORDS = new Set(entriesOf(degreeWords));
const HEDGES = new Set(entriesOf(hedges));
const VERB_GROUP = new Set(["AUX", "ADV", "PART"]);
const NOUN_GROUP = new Set(["DET", "ADJ", "NOUN", "PROPN", "PRON"]);

/** How far an adjective is followed to its noun, in tokens. It also keeps the work linear in a sentence's length. */
const REACH = 8;

/** Whether a token is a common or proper noun. */
export const isNoun = (token: Token | undefined): boolean => token?.tag === "NOUN" || token?.tag === "PROPN";

const isNominal = (token: Token): boolean => isNoun(token) || token.tag === "PRON";
const isBreak = (token: Token | undefined): boolean => !token || token.tag === "PUNCT" || token.tag === "CCONJ";
const isJoiner = ({ word, tag }: Token): boolean => tag === "CCONJ" || word === ",";
const isModifier = (token: Token | undefined): boolean => token?.tag === "ADJ" || token?.tag === "ADV";

/** The head of the noun phrase that follows an adjective: "case" in "small, black carrying case". */
function nounAfter(tokens: Token[], from: number, end: number): number | undefined {
  let at = from;
  while (at < end && tokens[isJoiner(tokens[at]) ? at + 1 : at]?.tag === "ADJ") at++;
  if (at === end || !isNoun(tokens[at])) return undefined;
  while (at + 1 < end && isNoun(tokens[at + 1])) at++;
  return at;
}

/** The subject of the verb at `verb`: "buttons" in "the buttons on the side are". */
function subjectBefore(tokens: Token[], verb: number, start: number): number | undefined {
  let at = verb - 1;
  while (at >= start && VERB_GROUP.has(tokens[at].tag)) at--;
  if (at < start || !isNominal(tokens[at])) return undefined;
  if (tokens[at].tag === "PRON") {
    const isRelative = ["that", "which"].includes(tokens[at].word) && at > start && isNoun(tokens[at - 1]);
    return isRelative ? at - 1 : at;
  }
  let before = at - 1;
  while (before > start && NOUN_GROUP.has(tokens[before].tag)) before--;
  return before > start && tokens[before].tag === "ADP" && isNoun(tokens[before - 1]) ? before - 1 : at;
}

/** The index of the token before the adverbs, hedges and joined adjectives that lead up to `from`. */
function skipModifiers(tokens: Token[], from: number, start: number): number {
  let at = from - 1;
  while (at >= start) {
    const token = tokens[at];
    if (at > start && HEDGES.has(`${tokens[at - 1].word} ${token.word}`)) at -= 2;
    else if (isModifier(token) || isJoiner(token) || DEGREE_WORDS.has(token.lemma)) at--;
    else break;
  }
  return at;
}

/** Whether a word is plainly no adjective here. Tags alone cannot say: "light" in "it is light" is often a noun to them. */
function isOtherUse(tokens: Token[], { from, to }: Span): boolean {
  const token = tokens[from];
  const isInflected = (isNoun(token) || token.tag === "VERB") && /(s|ing|ed)$/.test(token.word);
  const grades = DEGREE_WORDS.has(token.word) && (isModifier(tokens[to]) || tokens[to]?.tag === "VERB");
  const opensCompound = tokens[to]?.word === "-" && tokens[to + 1]?.start === tokens[to - 1].end + 1;
  return (isInflected && token.word !== token.lemma) || grades || opensCompound;
}

/** The index of the noun that the words at `from` are said of, if it stands before them: "hair" in "hair is so shiny". */
export function nounBefore(tokens: Token[], from: number, sentence: Span): number | undefined {
  const start = Math.max(sentence.from, from - REACH);
  let at = skipModifiers(tokens, from, start);
  while (at >= start && (VERB_GROUP.has(tokens[at].tag) || LINKING_VERBS.has(tokens[at].lemma))) at--;
  return at >= start && isNoun(tokens[at]) && !isBreak(tokens[at + 1]) ? at : undefined;
}

/** What the words at `span` describe, or nothing where they are not used as an adjective ("a light came on"). */
export function describe(tokens: Token[], span: Span, sentence: Span): Description | undefined {
  if (isOtherUse(tokens, span)) return undefined;
  const start = Math.max(sentence.from, span.from - REACH);
  const previous = span.from > start ? tokens[span.from - 1] : undefined;
  const graded = previous !== undefined && DEGREE_WORDS.has(previous.lemma);
  const noun = nounAfter(tokens, span.to, Math.min(sentence.to, span.to + REACH));
  if (noun !== undefined) return { subject: noun, stated: graded };
  // A noun that follows an adjective or opens a longer phrase is one: "blue light", "Light came on".
  const standsAlone = previous?.tag !== "ADJ" && (!isBreak(previous) || isBreak(tokens[span.to]));
  if (isNoun(tokens[span.from]) && !graded && !standsAlone) return undefined;

  const at = skipModifiers(tokens, span.from, start);
  if (at < start) return { stated: true };
  const anchor = tokens[at];
  if (LINKING_VERBS.has(anchor.lemma) || LINKING_VERBS.has(anchor.word)) {
    return { subject: subjectBefore(tokens, at, Math.max(sentence.from, at - REACH)), stated: true };
  }
  if (isBreak(previous)) return { stated: true };
  // After a verb it is an adverb ("works fine"). After an object it may be a complement ("found the case too big").
  if (anchor.tag === "VERB" || !(graded || anchor.tag === "PRON")) return undefined;
  return { subject: isNominal(anchor) ? at : undefined, stated: true };
}
