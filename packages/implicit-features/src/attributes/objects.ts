import { entriesOf, type Token } from "@reviewsift/nlp-core";
import { nounClasses } from "@reviewsift/nlp-core/knowledge";
import { abstractions, objects, people } from "./data/grammar.js";

const OBJECTS = new Set(entriesOf(objects));
const NOT_OBJECTS = new Set([...entriesOf(abstractions), ...entriesOf(people)]);

/** Reviews are about manufactured things, so that sense is likelier there than the dictionary's counts say. */
const LEAST_ARTIFACT_SHARE = 0.3;

/** Whether a noun or pronoun may stand for a physical product or a part of one. Unknown words are mostly brands. */
export function isObject(tokens: Token[], at: number): boolean {
  const { word, lemma, tag } = tokens[at];
  if (NOT_OBJECTS.has(lemma) || NOT_OBJECTS.has(word)) return false;
  if (tag === "PRON") return true;
  const classes = nounClasses(lemma);
  const isOwnBody = tokens[at - 1]?.word === "my" && classes.some(({ name }) => name === "body");
  if (OBJECTS.has(lemma)) return !isOwnBody;
  return (
    classes.length === 0 || classes.some(({ name, share }) => name === "artifact" && share >= LEAST_ARTIFACT_SHARE)
  );
}
