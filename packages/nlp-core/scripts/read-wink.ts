import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** A word of wink-nlp's English model. */
export interface WinkWord {
  word: string;
  /** The word itself, or the American spelling of a British one. */
  spelling: string;
  tags: string[];
  /** The tag that the model tries first, or "UNK". */
  usualTag: string;
}

/** The parts of the model that wink-nlp's own cache.js reads. Its published types leave them opaque. */
interface WinkModel {
  core(): {
    lexicon: Uint32Array;
    packing: { size: number; layout: Record<string, [column: number, mask: number, shift: number]> };
    features: { lexeme: { list: string[] }; posClusters: { list: Set<number>[] } };
    pos: { list: string[] };
  };
  addons: { lemmatize(word: string, tag: string, lexicon: { hasSamePOS: IsLemma }): string };
}

type IsLemma = (word: string, tag: string) => boolean;

const require = createRequire(import.meta.url);
const model: WinkModel = require("wink-eng-lite-web-model");

/** The model's lower-case words. */
export function readWinkWords(): WinkWord[] {
  const { lexicon, packing, features, pos } = model.core();
  const words = features.lexeme.list;
  const field = (index: number, name: string): number => {
    const [column, mask, shift] = packing.layout[name];
    return (lexicon[index * packing.size + column] & mask) >>> shift;
  };
  return words.flatMap((word, index) => {
    if (!/^[a-zà-ÿ]+(-[a-z]+)*$/.test(word) || field(index, "isContraction")) return [];
    const standard = field(index, "isSpellingMapped") ? field(index, "lemma") : index;
    const tags = Array.from(features.posClusters.list[field(standard, "lexemeCID")], (tag) => pos.list[tag]);
    return { word, spelling: words[standard], tags, usualTag: pos.list[field(standard, "pos")] };
  });
}

/** The dictionary form of a word, by the model's irregular forms and suffix rules. */
export function lemmatize(word: string, tag: string, isLemma: IsLemma): string {
  return model.addons.lemmatize(word, tag, { hasSamePOS: isLemma });
}

/** The model's copyright and licence, which must accompany every copy of its data. */
export function readWinkNotice(): string {
  return readFileSync(require.resolve("wink-eng-lite-web-model/LICENSE"), "utf8").trim();
}
