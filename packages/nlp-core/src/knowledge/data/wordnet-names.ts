// Origin: the lexnames(5WN) and wninput(5WN) manual pages of WordNet 3.1.

/** WordNet's lexicographer files, by number: the part of speech, then the broad class of meaning. */
export const lexicographerFiles: readonly string[] = `
  ADJ.all ADJ.pertainym ADV.all NOUN.top NOUN.act NOUN.animal NOUN.artifact NOUN.attribute NOUN.body
  NOUN.cognition NOUN.communication NOUN.event NOUN.feeling NOUN.food NOUN.group NOUN.location NOUN.motive
  NOUN.object NOUN.person NOUN.phenomenon NOUN.plant NOUN.possession NOUN.process NOUN.quantity NOUN.relation
  NOUN.shape NOUN.state NOUN.substance NOUN.time VERB.body VERB.change VERB.cognition VERB.communication
  VERB.competition VERB.consumption VERB.contact VERB.creation VERB.emotion VERB.motion VERB.perception
  VERB.possession VERB.social VERB.stative VERB.weather ADJ.participle`
  .trim()
  .split(/\s+/);

/** The links that are kept besides hypernyms, each with WordNet's symbols for it. */
export const linkSymbols = {
  /** A kind of it: "pasta" from "dish". */
  hyponym: "~",
  /** A part of it: "sleeve" from "garment". */
  part: "%p",
  /** What it is a part of. */
  whole: "#p",
  /** The same idea in another part of speech: "deliver" from "delivery". */
  derived: "+ \\",
  /** From an attribute to its values and back: "heavy" and "light" from "weight". */
  attribute: "=",
  /** An adjective close to it: "hefty" from "heavy". */
  similar: "&",
  /** Its opposite. */
  antonym: "!",
} as const;
