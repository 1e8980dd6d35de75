import model from "wink-eng-lite-web-model";
import winkNLP, { type WinkMethods } from "wink-nlp";
import { splitClauses } from "./clauses.js";
import type { Document, Tag, Token } from "./document.js";
import { splitSentences } from "./sentences.js";

let nlp: WinkMethods | undefined;

/** Splits a text into tokens, sentences and clauses, and gives each token its lemma, tag and offsets. */
export function tag(text: string): Document {
  nlp ??= winkNLP(model, ["pos"]);
  const lower = text.replace(/[A-Z]+/g, (run) => run.toLowerCase()).replaceAll("’", "'");
  const read = nlp.readDoc(lower).tokens();
  const [words, lemmas, tags] = [read.out(), read.out(nlp.its.lemma as typeof nlp.its.value), read.out(nlp.its.pos)];
  const tokens: Token[] = [];
  let end = 0;
  for (const [i, word] of words.entries()) {
    const start = lower.indexOf(word, end);
    if (start < 0 || !word.trim()) continue;
    end = start + word.length;
    tokens.push({ word, lemma: (lemmas[i] ?? word).toLowerCase(), tag: tags[i] as Tag, start, end });
  }
  const sentences = splitSentences(text, tokens);
  return { text, tokens, sentences, clauses: splitClauses(tokens, sentences) };
}
