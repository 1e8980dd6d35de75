// Writes the tagger's lexicon into src/generated. The words, their tags and their irregular forms are those of
// wink-nlp's English model; how often a word has each tag comes from WordNet.
import { mkdirSync, writeFileSync } from "node:fs";
import { recordMark, valueMark, writeFrequency, writeNumber } from "../src/knowledge/table.js";
import { type Role, roles } from "../src/text/data/grammar.js";
import { lemmatize, readWinkNotice, readWinkWords, type WinkWord } from "./read-wink.js";
import { readFrequencies, readNotice } from "./read-wordnet.js";

const WORDNET_PARTS = new Map(Object.entries({ NOUN: "n", VERB: "v", ADJ: "a", ADV: "r" }));

/** WordNet counts lemmas. Roughly this part of a lemma's uses has each form. */
const FORM_SHARES: Partial<Record<Role, number>> = { noun: 0.7, nouns: 0.3, verb: 0.3, verbs: 0.1, ed: 0.4, ing: 0.15 };

/** WordNet's corpus is old and small, so wink's first choice gets a fixed part of the probability. */
const USUAL_TAG_SHARE = 0.3;

const counts = new Map<string, number>();
for (const [sense, count] of readFrequencies()) {
  const key = sense.replace(/\d+$/, "");
  counts.set(key, (counts.get(key) ?? 0) + count);
}
const countOf = (lemma: string, tag: string): number => counts.get(`${lemma} ${WORDNET_PARTS.get(tag)}`) ?? 0;

const words = readWinkWords();
const tagsOf = new Map(words.map(({ word, tags }) => [word, tags]));
const isLemma = (word: string, tag: string): boolean =>
  word.length > 1 && (!!tagsOf.get(word)?.includes(tag) || countOf(word, tag) > 0);

function lemmaOf(word: string, tag: string): string {
  const lemma = lemmatize(word, tag, isLemma);
  // "Data" and "media" are no longer felt as plurals, and "gas" and "feed" only look inflected.
  const standsAlone = (tag === "NOUN" && /([ai]|ss)$/.test(word)) || countOf(word, tag) > 3 * countOf(lemma, tag);
  return standsAlone ? word : lemma;
}

function roleOf(word: string, lemma: string, tag: string): Role {
  if (tag === "ADJ") return "adjective";
  if (tag === "ADV") return "adverb";
  if (tag === "NOUN") return word === lemma ? "noun" : "nouns";
  if (word === lemma) return "verb";
  if (word.endsWith("ing")) return "ing";
  return word.endsWith("s") ? "verbs" : "ed";
}

/** Each reading as its role, its percentage of the word's uses, and its lemma unless that is the word itself. */
function record({ word, spelling, tags, usualTag }: WinkWord): string {
  // wink lists only the tags that it has seen, by which "frets" is never a noun.
  const readings = [...WORDNET_PARTS.keys()]
    .filter((tag) => tags.includes(tag) || (tag === "NOUN" && countOf(lemmaOf(spelling, tag), tag) > 0))
    .map((tag) => {
      const lemma = lemmaOf(spelling, tag);
      const role = roleOf(spelling, lemma, tag);
      return { tag, lemma, role, count: (countOf(lemma, tag) + 0.3) * (FORM_SHARES[role] ?? 1) };
    });
  const total = readings.reduce((sum, { count }) => sum + count, 0);
  const value = readings.map(({ tag, lemma, role, count }) => {
    const share = ((1 - USUAL_TAG_SHARE) * count) / total + (tag === usualTag ? USUAL_TAG_SHARE : 0);
    return writeNumber(roles.indexOf(role)) + writeFrequency(100 * share + 1) + (lemma === word ? "" : lemma);
  });
  return value.length > 0 ? word + valueMark + value.join(" ") + recordMark : "";
}

const records = words.sort((a, b) => (a.word < b.word ? -1 : 1)).map(record);
const folder = new URL("../src/generated/", import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(
  new URL("lexicon.ts", folder),
  `/*! @license\n${readWinkNotice()}\n\n${readNotice()}\n*/\n` +
    `export const lexicon: string = ${JSON.stringify(recordMark + records.join(""))};\n`,
);
