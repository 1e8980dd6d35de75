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

/** How far an adjective is followed to its noun, in tokens. It also keeps the work linear in a sentence's length. */
const REACH = 8;

/** Whether a token is a common or proper noun. */
export const isNoun = (token: Token | undefined): boolean => token?.tag === "NOUN" || token?.tag === "PROPN";

const isJoiner = ({ word, tag }: Token): boolean => tag === "CCONJ" || word === ",";

/** The head of the noun phrase that follows an adjective: "case" in "small, black carrying case". */
function nounAfter(tokens: Token[], at: number, end: number): number | undefined {
  let next = at;
  while (next < end && (tokens[next].tag === "ADJ" || (isJoiner(tokens[next]) && tokens[next + 1]?.tag === "ADJ")))
    next++;
  if (next === end || !isNoun(tokens[next])) return undefined;
  while (next + 1 < end && isNoun(tokens[next + 1])) next++;
  return next;
}

/** The subject of the verb at `verb`: "buttons" in "the buttons on the side are". */
function subjectBefore(tokens: Token[], verb: number, start: number): number | undefined {
  let at = verb - 1;
  while (at >= start && ["AUX", "ADV", "PART"].includes(tokens[at].tag)) at--;
  if (at < start || !(isNoun(tokens[at]) || tokens[at].tag === "PRON")) return undefined;
  if (["that", "which"].includes(tokens[at].word) && at > start && isNoun(tokens[at - 1])) return at - 1;
  let before = at - 1;
  while (before > start && ["DET", "ADJ", "NOUN", "PROPN", "PRON"].includes(tokens[before].tag)) before--;
  return before > start && tokens[before].tag === "ADP" && isNoun(tokens[before - 1]) ? before - 1 : at;
}

/** The index of the token before the adverbs, hedges and joined adjectives that lead up to `from`. */
function skipModifiers(tokens: Token[], from: number, start: number): number {
  let at = from - 1;
  while (at >= start) {
    const token = tokens[at];
    if (at > start && HEDGES.has(`${tokens[at - 1].word} ${token.word}`)) at -= 2;
    else if (token.tag === "ADV" || token.tag === "ADJ" || isJoiner(token) || DEGREE_WORDS.has(token.lemma)) at--;
    else break;
  }
  return at;
}

/** What the words at `span` describe, or nothing where they are not used as an adjective ("a light came on"). */
export function describe(tokens: Token[], span: Span, sentence: Span): Description | undefined {
  const start = Math.max(sentence.from, span.from - REACH);
  const previous = span.from > start ? tokens[span.from - 1] : undefined;
  const graded = previous !== undefined && DEGREE_WORDS.has(previous.lemma);
  const noun = nounAfter(tokens, span.to, Math.min(sentence.to, span.to + REACH));
  if (noun !== undefined) return { subject: noun, stated: graded };

  const anchor = skipModifiers(tokens, span.from, start);
  if (anchor >= start && (LINKING_VERBS.has(tokens[anchor].lemma) || LINKING_VERBS.has(tokens[anchor].word))) {
    // "The light is blue light": an adjective right before it makes the word a noun.
    if (previous?.tag === "ADJ" && !graded && isNoun(tokens[span.from])) return undefined;
    return { subject: subjectBefore(tokens, anchor, Math.max(sentence.from, anchor - REACH)), stated: true };
  }
  const listed = previous === undefined || isJoiner(previous) || previous.tag === "PUNCT";
  if (anchor < start || listed)
    return isNoun(tokens[span.from]) && !graded && !endsPhrase(tokens[span.to]) ? undefined : { stated: true };
  if (tokens[anchor].tag === "VERB" || !(graded || tokens[anchor].tag === "PRON")) return undefined;
  return { subject: isNoun(tokens[anchor]) || tokens[anchor].tag === "PRON" ? anchor : undefined, stated: true };
}

const endsPhrase = (token: Token | undefined): boolean => !token || token.tag === "PUNCT" || token.tag === "CCONJ";
