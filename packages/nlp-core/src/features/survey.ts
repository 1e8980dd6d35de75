import { nounClasses } from "../knowledge/senses.js";
import type { Document, Token } from "../text/document.js";
import { isJudgedVerb } from "./judgement.js";
import { isJoined, isNoun } from "./noun-phrases.js";
import { addUsage, type Usage, usageAt } from "./usage.js";
import { nouns } from "./vocabulary.js";

/** How a sample uses a verb. */
export interface VerbUsage {
  count: number;
  judged: number;
  /** Its "-ing" form, if the sample has it. */
  gerund?: string;
}

/** The words of a sample that could name features. */
export interface Survey {
  /** Nouns, and the phrases that end in them. The last word of each is a lemma. */
  terms: Map<string, Usage>;
  verbs: Map<string, VerbUsage>;
  /** How often each adjective or participle stands before a noun. */
  adjectives: Map<string, number>;
  /** The plural of each noun that the sample has in the plural. */
  plurals: Map<string, string>;
  tokenCount: number;
  /** Whether dishes and ingredients are what the sample is about, and not what the product is used on. */
  isAboutFood: boolean;
}

/** Longer runs of nouns are lists that lost their commas. */
const MAX_WORDS = 3;

/** Reviews of restaurants and hotels are well above this, and those of goods and apps well below. */
const MIN_FOOD_SHARE = 0.03;

/** Counts how a sample uses each noun, noun phrase and verb, in one pass. */
export function survey(documents: Document[]): Survey {
  const found: Survey = {
    terms: new Map(),
    verbs: new Map(),
    adjectives: new Map(),
    plurals: new Map(),
    tokenCount: 0,
    isAboutFood: false,
  };
  for (const { text, tokens, sentences } of documents) {
    found.tokenCount += tokens.length;
    for (const { from, to } of sentences) countSentence(found, text, tokens.slice(from, to));
  }
  return { ...found, isAboutFood: foodShare(found.terms) >= MIN_FOOD_SHARE };
}

/** The part of all judgements of nouns that fall on something to eat or drink. */
function foodShare(terms: Map<string, Usage>): number {
  let [food, total] = [0, 0];
  for (const [term, { judged }] of terms) {
    if (judged === 0 || term.includes(" ")) continue;
    food += judged * (nounClasses(term).find(({ name }) => name === "food")?.share ?? 0);
    total += judged;
  }
  return total === 0 ? 1 : food / total;
}

function countSentence(found: Survey, text: string, sentence: Token[]): void {
  const hasSmallLetters = sentence.some(({ word, start }) => word[0] >= "a" && text[start] === word[0]);
  for (let from = 0, to = 1; from < sentence.length; from = to++) {
    if (sentence[from].tag === "VERB") countVerb(found, sentence, from);
    if (!isNoun(sentence[from]) || isUnit(sentence, from)) continue;
    while (isJoined(text, sentence, to) && isNoun(sentence[to])) to++;
    const first = isJoined(text, sentence, from) && qualifies(sentence, from - 1) ? from - 1 : from;
    if (first < from) found.adjectives.set(sentence[first].word, (found.adjectives.get(sentence[first].word) ?? 0) + 1);

    const head = sentence[to - 1];
    if (head.word !== head.lemma && head.word.endsWith("s")) found.plurals.set(head.lemma, head.word);

    // "Low heat settings" counts for "setting", "heat setting" and "low heat setting".
    const usage = usageAt(sentence, { from, to });
    let term = "";
    for (let at = to - 1; at >= Math.max(first, to - MAX_WORDS); at--) {
      const { word, lemma, tag, start } = sentence[at];
      term = term ? `${word} ${term}` : lemma;
      usage.whole = Number(at === from);
      usage.qualified = Number(at < from);
      usage.cased = Number((hasSmallLetters && at > 0) || tag === "PROPN");
      usage.capitalised = usage.cased && Number(text[start] !== word[0] && text[start + 1] === word[1]);
      const total = found.terms.get(term);
      if (total) addUsage(total, usage);
      else found.terms.set(term, { ...usage });
    }
  }
}

function countVerb({ verbs }: Survey, sentence: Token[], at: number): void {
  const { word, lemma } = sentence[at];
  const usage = verbs.get(lemma) ?? { count: 0, judged: 0 };
  if (usage.count++ === 0) verbs.set(lemma, usage);
  if (isJudgedVerb(sentence, at)) usage.judged++;
  if (word !== lemma && word.endsWith("ing")) usage.gerund ??= word;
}

/** The "year" of "a 2 year warranty" is no part of a name. */
function isUnit(sentence: Token[], at: number): boolean {
  return at > 0 && sentence[at - 1].tag === "NUM" && nouns.empty.has(sentence[at].lemma);
}

/** An adjective or participle can be part of a name: "hard drive", "the operating system". */
function qualifies(sentence: Token[], at: number): boolean {
  const { tag, word, lemma } = sentence[at];
  return tag === "ADJ" || (tag === "VERB" && word !== lemma && at > 0 && sentence[at - 1].tag === "DET");
}
