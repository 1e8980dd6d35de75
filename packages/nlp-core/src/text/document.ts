/** A Universal Dependencies part-of-speech tag. */
export type Tag =
  | "ADJ"
  | "ADP"
  | "ADV"
  | "AUX"
  | "CCONJ"
  | "DET"
  | "INTJ"
  | "NOUN"
  | "NUM"
  | "PART"
  | "PRON"
  | "PROPN"
  | "PUNCT"
  | "SCONJ"
  | "SYM"
  | "VERB"
  | "X";

/** A word, number, emoji or punctuation mark. */
export interface Token {
  /** The token in lower case, with a straight apostrophe. A run of one mark is one token: "!!!" is "!". */
  word: string;
  /** Its dictionary form in lower case; "n't" is "not". */
  lemma: string;
  tag: Tag;
  /** Index of its first character in the document's text. */
  start: number;
  /** Index just past its last character. */
  end: number;
}

/** A run of a document's tokens, from index `from` up to but not including `to`. */
export interface Span {
  from: number;
  to: number;
}

/** A text tagged once, which every later stage reads. */
export interface Document {
  text: string;
  tokens: Token[];
  /** In order; every token is in exactly one. */
  sentences: Span[];
  /** In order; every token is in exactly one, and none crosses a sentence. */
  clauses: Span[];
}
