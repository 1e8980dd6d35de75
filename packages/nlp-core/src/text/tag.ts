import { badArgument } from "../arguments.js";
import { splitClauses } from "./clauses.js";
import type { Document } from "./document.js";
import { withForms } from "./forms.js";
import { chooseReadings } from "./readings.js";
import { splitSentences } from "./sentences.js";
import { tokenize } from "./tokenize.js";

const CAPITALISED = /^\p{Lu}\p{Ll}/u;

/**
 * Splits English text into tokens, sentences and clauses, and gives each token its lemma, tag and offsets.
 *
 * The time is linear in the text's length, and the result depends on nothing but the text. Letter case changes a tag
 * in one way only: a capitalised noun that the lexicon lacks is a proper noun.
 */
export function tag(text: string): Document {
  if (typeof text !== "string") {
    throw badArgument("not-text", `tag needs a string, not ${typeof text}. Pass one review's text.`);
  }
  const { tokens, entries } = tokenize(text);
  const readings = chooseReadings(entries);
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    const { tag, lemma } = readings[at];
    const isName = tag === "NOUN" && !entries[at].known && CAPITALISED.test(text.slice(token.start, token.end));
    token.tag = isName ? "PROPN" : tag;
    token.lemma = lemma;
  }
  const sentences = splitSentences(text, tokens);
  return withForms({ text, tokens, sentences, clauses: splitClauses(tokens, readings, sentences) }, readings);
}
