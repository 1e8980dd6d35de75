import { senses } from "../knowledge/senses.js";
import { valenceAt } from "../opinions/lexicon.js";
import type { Token } from "../text/document.js";
import { nouns } from "./vocabulary.js";

/** An adjective mostly used in such a sense names a kind ("Thai", "optical") and not a quality. */
const MIN_RELATIONAL_SHARE = 0.4;

/** Whether a token is a noun that could be part of a feature's name. */
export function isNoun({ tag, word }: Token): boolean {
  return (tag === "NOUN" || tag === "PROPN") && word.length > 1;
}

/** Whether there is a token at `at` and only a space parts it from the one before. */
export function isJoined(text: string, tokens: Token[], at: number): boolean {
  return (
    at > 0 && at < tokens.length && tokens[at].start === tokens[at - 1].end + 1 && text[tokens[at - 1].end] !== "\n"
  );
}

/** Where the phrase that ends in the noun at `at` begins, no earlier than `limit`: at "fried" in "the fried sea bass". */
export function startOfPhrase(text: string, tokens: Token[], at: number, limit: number): number {
  for (let from = at; from > limit; from--) {
    if (!isJoined(text, tokens, from)) return from;
    const before = tokens[from - 1];
    if (!isNoun(before) || nouns.empty.has(before.lemma)) return namesKind(tokens, from - 1) ? from - 1 : from;
  }
  return limit;
}

/** Whether a word says which kind a noun is, and not how good it is: "Thai food", "fried rice". */
function namesKind(tokens: Token[], at: number): boolean {
  const { tag, word } = tokens[at];
  if (tag !== "ADJ" || valenceAt(tokens, at) !== 0) return false;
  if (word.endsWith("ed")) return true;
  return senses(word, "ADJ").some(({ className, share }) => className === "pertainym" && share > MIN_RELATIONAL_SHARE);
}
