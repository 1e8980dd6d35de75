import model from "wink-eng-lite-web-model";
import winkNLP from "wink-nlp";

// Run by itself, this file is the process that only loads the tagger.
const nlp = winkNLP(model, ["sbd", "pos"]);

/** Has wink-nlp split and tag the texts, and gives their number of tokens. */
export function tagWithWink(texts: string[]): number {
  return texts.reduce((tokens, text) => tokens + nlp.readDoc(text).tokens().length(), 0);
}
