import { lexicon } from "../generated/lexicon.js";
import { lookUp, readFrequency, readNumber } from "../knowledge/table.js";
import { inflections, listedWords, unknownWords } from "./data/function-words.js";
import { type Role, roles, tagOfRole } from "./data/grammar.js";
import type { Tag } from "./document.js";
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

/** All that is known of a word out of context. */
export interface Entry {
  word: string;
  /** At least one. */
  readings: Reading[];
  /** False where the readings were guessed from the word's shape. */
  known: boolean;
}

/** Well above the vocabulary that makes up 99% of running text; a full cache takes about 20 MB. */
const MAX_CACHED_WORDS = 50_000;

/** V8 stores a longer substring as a view, so caching one would keep its whole review in memory. */
const MAX_CACHED_LENGTH = 12;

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

const cache = new Map<string, Entry>();

/** The entry of a lower-case word. It depends on the word alone, so the cache never changes a result. */
export function entryOf(word: string): Entry {
  const cached = cache.get(word);
  if (cached) return cached;
  const readings = knownReadings(word) ?? inflectedReadings(word) ?? unstretchedReadings(word);
  const entry = { word, readings: readings ?? guessedReadings(word), known: readings !== undefined };
  if (cache.size >= MAX_CACHED_WORDS) cache.clear();
  if (word.length <= MAX_CACHED_LENGTH) cache.set(word, entry);
  return entry;
}
