import type { Span, Token } from "./document.js";

const OPENERS = new Set(["but", "although", "though", "however", "because", "while", "whereas"]);

/** The clauses of each sentence. */
export function splitClauses(tokens: Token[], sentences: Span[]): Span[] {
  const clauses: Span[] = [];
  for (const sentence of sentences) {
    let from = sentence.from;
    for (let at = from + 1; at < sentence.to; at++) {
      if (OPENERS.has(tokens[at].word) || tokens[at - 1].word === "," || tokens[at - 1].word === ";") {
        clauses.push({ from, to: at });
        from = at;
      }
    }
    clauses.push({ from, to: sentence.to });
  }
  return clauses;
}
