import type { Document, Token } from "../text/document.js";
import { complaints, mildComplaints, strongComplaints } from "./data/complaints.js";
import { plainExpressions } from "./data/plain.js";
import { duties, mildPraise, praise, strongPraise } from "./data/praise.js";
import { createPhraseTable, matchPhrase, type PhraseTable } from "./phrases.js";

let table: PhraseTable<number> | undefined;

function lexicon(): PhraseTable<number> {
  table ??= createPhraseTable([
    [duties, 0.3],
    [mildPraise, 0.5],
    [mildComplaints, -0.5],
    [praise, 1],
    [complaints, -1],
    [strongPraise, 1.3],
    [strongComplaints, -1.3],
    [plainExpressions, 0],
  ]);
  return table;
}

/**
 * How the word or idiom that begins at token `at` evaluates, before negation and the like: about 1 for praise, about
 * -1 for complaint, half that for a word that only leans one way, and 0 for any other.
 */
export function valenceAt(tokens: Token[], at: number): number {
  return matchPhrase(lexicon(), tokens, at, tokens.length)?.value ?? 0;
}

/** How many words and idioms of a document praise or complain. */
export function countOpinionWords({ tokens }: Document): number {
  let count = 0;
  for (let at = 0; at < tokens.length; ) {
    const match = matchPhrase(lexicon(), tokens, at, tokens.length);
    if (match && Math.abs(match.value) >= 1) count++;
    at = match?.to ?? at + 1;
  }
  return count;
}
