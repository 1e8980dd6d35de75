import { entriesOf, type Span, type Token } from "@reviewsift/nlp-core";
import { nounClasses } from "@reviewsift/nlp-core/knowledge";
import type { CueContext } from "./cue.js";
import { abstractions, bodyParts, objects, people, sights } from "./data/grammar.js";
import { describe, isNoun, nounBefore } from "./description.js";

const OBJECTS = new Set(entriesOf(objects));
const BODY_PARTS = new Set(entriesOf(bodyParts));
const SIGHTS = new Set(entriesOf(sights));
const NOT_OBJECTS = new Set([...entriesOf(abstractions), ...entriesOf(people)]);

// Reviews are about manufactured things, so that sense is likelier there than the dictionary's counts say, and
// likelier still where something is stated of it: figures of speech are mostly labels ("a big hit").
const LEAST_ARTIFACT_SHARE = { labelled: 0.3, stated: 0.02 };

/** Whether a noun or pronoun may stand for a physical product or a part of one. Unknown words are mostly brands. */
function isObject(tokens: Token[], at: number, stated = false): boolean {
  const { word, lemma, tag } = tokens[at];
  if (NOT_OBJECTS.has(lemma) || NOT_OBJECTS.has(word)) return false;
  if (tag === "PRON") return true;
  const classes = nounClasses(lemma);
  // "The waist is tight" is about a garment, "my waist is small" is not.
  if (tokens[at - 1]?.word === "my" && classes.some(({ name }) => name === "body")) return false;
  const least = LEAST_ARTIFACT_SHARE[stated ? "stated" : "labelled"];
  return (
    OBJECTS.has(lemma) ||
    classes.length === 0 ||
    classes.some(({ name, share }) => name === "artifact" && share >= least)
  );
}

/** A sentence in which cues are looked for. */
export interface Setting {
  tokens: Token[];
  sentence: Span;
  /** Whether the token at an index names the product as a whole. */
  isProduct: (at: number) => boolean;
}

/** Whether the words at `span` are said of the writer's body: "my hair broke off", "leaves my skin shiny". */
export function isAboutBody({ from }: Span, { tokens, sentence }: Setting): boolean {
  const noun = nounBefore(tokens, from, sentence);
  if (noun === undefined || !BODY_PARTS.has(tokens[noun].lemma)) return false;
  // In "the strap in my hair broke" the body is only the place.
  const governor = tokens[noun - 1]?.tag === "PRON" ? noun - 2 : noun - 1;
  return tokens[governor]?.tag !== "ADP" && tokens[governor]?.tag !== "DET";
}

/** Whether the words at `span` stand in the context that their cue needs. */
export function holds(context: CueContext, span: Span, { tokens, sentence, isProduct }: Setting): boolean {
  const description = describe(tokens, span, sentence);
  const subject = description?.subject;
  const ofObject = subject === undefined || isProduct(subject) || isObject(tokens, subject, description?.stated);
  switch (context) {
    case "object":
      return description !== undefined && ofObject;
    case "stated":
      return description?.stated === true && ofObject;
    case "visible":
      return ofObject || SIGHTS.has(tokens[subject].lemma);
    case "unnamed":
      if (span.to - span.from > 1) return true;
      return (
        description !== undefined &&
        ofObject &&
        (subject === undefined || !isNoun(tokens[subject]) || isProduct(subject))
      );
  }
}
