import { lexicon } from "../generated/lexicon.js";
import { lookUp, readFrequency, readNumber } from "../knowledge/table.js";
import { bareContractions, inflections, listedWords, unknownWords } from "./data/function-words.js";
import { type Role, roles, tagOfRole } from "./data/grammar.js";
import type { Tag } from "./document.js";
import { hashOf, ownCopy, WordCache } from "./word-cache.js";
import { wordsOf } from "./word-list.js";

/** One way to read a word. */
export interface Reading {
  /** An index into `roles`. */
  role: number;
  tag: Tag;
  lemma: string;
  /** The logarithm of how often the word is read this way. */
  prior: number;
}

/** A word with one of its lemmas. */
export interface Form {
  /** Never 0, and not that of any other word and lemma. It depends on what was read before, so no result may. */
  id: number;
  word: string;
  lemma: string;
}

/** All that is known of a word out of context. */
export interface Entry {
  word: string;
  /** At least one. */
  readings: (Reading & Form)[];
  /** False where the readings were guessed from the word's shape. */
  known: boolean;
  /** How many letters belong to the first of two words run together, as in "dont"; otherwise 0. */
  cut: number;
}

function reading(role: Role, lemma: string, percent: number): Reading {
  return { role: roles.indexOf(role), tag: tagOfRole[role], lemma, prior: Math.log(percent / 100) };
}

const listed = new Map<string, Reading[]>();
for (const role of roles) {
  for (const item of listedWords[role] ? wordsOf(listedWords[role]) : []) {
    const [spelling, percent = 100] = item.split(":");
    const [word, lemma = word] = spelling.split("=");
    listed.set(word, [...(listed.get(word) ?? []), reading(role, lemma, Number(percent))]);
  }
}

function knownReadings(word: string): Reading[] | undefined {
  if (listed.has(word)) return listed.get(word);
  const record = lookUp(lexicon, word);
  if (!record) return undefined;
  return record
    .split(" ")
    .map((item) => reading(roles[readNumber(item, 0)], item.slice(2) || word, readFrequency(item, 1)));
}

/** "Goooood" is read as "good" and "loooove" as "love". */
function unstretchedReadings(word: string): Reading[] | undefined {
  const stretch = /([a-z])\1{2,}/g;
  if (word.search(stretch) < 0) return undefined;
  const [single, double] = [word.replace(stretch, "$1"), word.replace(stretch, "$1$1")];
  return listed.get(double) ?? listed.get(single) ?? knownReadings(double) ?? knownReadings(single);
}

/** The lexicon lacks many regular forms of words that it has: "dries", "detangled". */
function inflectedReadings(word: string): Reading[] | undefined {
  for (const [ending, replacement, forms] of inflections) {
    const bases = ending.test(word) ? knownReadings(word.replace(ending, replacement)) : undefined;
    const readings = bases?.flatMap((base) => {
      const role = forms[roles[base.role]];
      return role ? { ...base, role: roles.indexOf(role) } : [];
    });
    if (readings?.length) return readings;
  }
  return undefined;
}

function guessedReadings(word: string): Reading[] {
  const percentages = unknownWords.find(([ending]) => ending.test(word))?.[1] ?? {};
  return roles.flatMap((role) => {
    const lemma = role === "nouns" || role === "verbs" ? word.slice(0, -1) : word;
    return percentages[role] ? reading(role, lemma, percentages[role]) : [];
  });
}

let formCount = 0;

/** A number for a form. */
export function newFormId(): number {
  formCount = (formCount % 2 ** 30) + 1;
  return formCount;
}

const CUTS = new Map(wordsOf(bareContractions).map((cut) => [cut.replace("|", ""), cut.indexOf("|")]));

function createEntry(word: string): Entry {
  const known = knownReadings(word) ?? inflectedReadings(word) ?? unstretchedReadings(word);
  const readings: Entry["readings"] = [];
  for (const { role, tag, lemma, prior } of known ?? guessedReadings(word)) {
    const id = readings.find((earlier) => earlier.lemma === lemma)?.id ?? newFormId();
    readings.push({ id, word, lemma: lemma === word ? word : ownCopy(lemma), role, tag, prior });
  }
  return { word, readings, known: known !== undefined, cut: CUTS.get(word) ?? 0 };
}

/** The entries of lower-case words. Each depends on its word alone, so the cache never changes a result. */
export const entries = new WordCache(createEntry);

/** The entry of a lower-case word. */
export function entryOf(word: string): Entry {
  return entries.get(word, 0, word.length, hashOf(word));
}
