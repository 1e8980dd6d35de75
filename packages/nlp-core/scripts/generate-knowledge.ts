// Writes WordNet into src/generated as the three tables that src/knowledge reads. They are separate
// modules so that a bundle holds only those that it uses.
import { mkdirSync, writeFileSync } from "node:fs";
import { linkSymbols } from "../src/knowledge/data/wordnet-names.js";
import { recordMark, valueMark, widths, writeFrequency, writeNumber } from "../src/knowledge/table.js";
import { readFrequencies, readNotice, readSynsets, type Synset } from "./read-wordnet.js";

type TableRecord = [key: string, value: string];

const folder = new URL("../src/generated/", import.meta.url);
const notice = readNotice();
const synsets = readSynsets();
const ids = new Map(synsets.map(({ key }, id) => [key, writeNumber(id, widths.sense)]));

/** Writes a table of sorted records, and returns where each key starts in it. */
function writeTable(name: string, records: TableRecord[]): Map<string, number> {
  const offsets = new Map<string, number>();
  let table = recordMark;
  for (const [key, value] of records.filter(([, value]) => value !== "")) {
    offsets.set(key, table.length);
    table += key + valueMark + value + recordMark;
  }
  const source = `/*! @license\n${notice}\n*/\nexport const ${name}: string = ${JSON.stringify(table)};\n`;
  writeFileSync(new URL(`${name}.ts`, folder), source);
  return offsets;
}

/** For each word, its senses from the most frequent down: lexicographer file, frequency, id. */
function wordRecords(): TableRecord[] {
  const frequencies = readFrequencies();
  const uses = synsets.flatMap(({ key, file, words }) =>
    words.map((word) => ({ word, key, file, frequency: frequencies.get(`${word} ${key}`) ?? 0 })),
  );
  const records = new Map<string, string>();
  for (const { word, key, file, frequency } of uses.sort((a, b) => b.frequency - a.frequency)) {
    records.set(word, (records.get(word) ?? "") + writeNumber(file) + writeFrequency(frequency) + ids.get(key));
  }
  return [...records].sort(([a], [b]) => (a < b ? -1 : 1));
}

function targets({ pointers }: Synset, symbols: string): string[] {
  const wanted = pointers.filter(({ symbol }) => symbols.split(" ").includes(symbol));
  return [...new Set(wanted.flatMap(({ key }) => ids.get(key) ?? []))];
}

/** The number of a sense's hypernyms, their ids, then the offsets of its words. */
function synsetValue(synset: Synset, wordOffsets: Map<string, number>): string {
  const parents = targets(synset, "@");
  const words = synset.words.map((word) => writeNumber(wordOffsets.get(word) ?? -1, widths.wordOffset));
  return [writeNumber(parents.length), ...parents, ...words].join("");
}

/** The kind and target of each of a sense's other links. */
function linkValue(synset: Synset): string {
  return Object.values(linkSymbols)
    .flatMap((symbols, kind) => targets(synset, symbols).map((id) => writeNumber(kind) + id))
    .join("");
}

const bySense = (valueFor: (synset: Synset) => string): TableRecord[] =>
  synsets.map((synset, id) => [writeNumber(id, widths.sense), valueFor(synset)]);

mkdirSync(folder, { recursive: true });
const wordOffsets = writeTable("words", wordRecords());
writeTable(
  "synsets",
  bySense((synset) => synsetValue(synset, wordOffsets)),
);
writeTable("links", bySense(linkValue));
