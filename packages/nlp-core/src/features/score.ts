import { nounClasses } from "../knowledge/senses.js";
import { entryOf } from "../text/lexicon.js";
import { strengthOf } from "./judgement.js";
import { isAspect, isStray } from "./strays.js";
import type { Survey } from "./survey.js";
import { isName, type Usage } from "./usage.js";
import { nouns } from "./vocabulary.js";

// All weights are log-odds. They are round figures, chosen by reading the features found for a dozen kinds of product
// and checked against the SemEval-2014 training sets.
const WEIGHTS = {
  base: -1.5,
  logCount: 0.5,
  listedAspect: 2.5,
  opinionWord: -2,
  otherPartOfSpeech: -1,
  otherClass: -1.5,
  // For the share of a noun's mentions that have the usage.
  judged: 4,
  definite: 2,
  leading: 2,
  owned: -4,
  setting: -2.5,
  bare: -3,
  partitive: -2,
  capitalised: -3,
  // For a noun that is common and yet hardly ever judged, or hardly ever has "the".
  hardlyEver: -1.5,
};

/** By WordNet's class of the noun. */
const CLASS_WEIGHTS = new Map([
  ["food", 2.5],
  ["artifact", 1],
  ["substance", 1],
  ["plant", 1],
  ["animal", 0.5],
  ["attribute", 0],
  ["phenomenon", 0],
  ["communication", 0],
  ["possession", -0.5],
  ["act", -0.7],
  ["person", -1],
]);

/** Shares are taken as if there were this many more mentions, so that one mention proves little. */
const SMOOTHING = 2;
/** Being commoner than this is no further evidence: "wife" and "wall" are common too. */
const MAX_COUNT = 30;
/** In fewer tokens than this, about 80 reviews, even a real feature may come up once, so counts are scaled up. */
const SMALL_SAMPLE = 5000;
const HARDLY_EVER = { judged: 0.08, definite: 0.05 };
/** A listed aspect with this many mentions is a feature however it is used: "my account". */
const SURE_MENTIONS = 3;

/** The log-odds that a noun names a feature, from what kind of thing it is and how the sample uses it. */
export function featureScore(noun: string, usage: Usage, found: Survey): number {
  const { tokenCount, isAboutFood } = found;
  if (isStray(noun, usage, found)) return Number.NEGATIVE_INFINITY;
  const frequency = Math.min(MAX_COUNT, usage.count * Math.max(1, SMALL_SAMPLE / tokenCount));
  const score = WEIGHTS.base + WEIGHTS.logCount * Math.log(frequency) + usageScore(usage);
  if (isAspect(noun, found)) return Math.max(score + WEIGHTS.listedAspect, Number(usage.count >= SURE_MENTIONS));
  // Two letters with no article are mostly shorthand or another language.
  const isNoWord = /\d/.test(noun) || (noun.length <= 2 && usage.definite === 0);
  if (isNoWord || nouns.empty.has(noun) || nouns.anyProduct.has(noun) || isName(usage)) return Number.NEGATIVE_INFINITY;
  return score + meaningScore(noun, isAboutFood);
}

function usageScore(usage: Usage): number {
  const { count, judged, definite, leading, owned, setting, bare, partitive, capitalised, cased } = usage;
  const signs =
    WEIGHTS.judged * judged +
    WEIGHTS.definite * definite +
    WEIGHTS.leading * leading +
    WEIGHTS.owned * owned +
    WEIGHTS.setting * setting +
    WEIGHTS.bare * bare +
    WEIGHTS.partitive * partitive;
  const lacks = Number(judged + 1 < HARDLY_EVER.judged * count) + Number(definite + 1 < HARDLY_EVER.definite * count);
  return signs / (count + SMOOTHING) + (WEIGHTS.capitalised * capitalised) / (cased + 1) + WEIGHTS.hardlyEver * lacks;
}

function meaningScore(noun: string, isAboutFood: boolean): number {
  // The square root evens out WordNet's sense counts, by which a "table" is mostly a table of figures.
  let [sum, total] = [0, 0];
  for (const { name, share } of nounClasses(noun)) {
    const weight = name === "food" && !isAboutFood ? 0 : CLASS_WEIGHTS.get(name);
    sum += Math.sqrt(share) * (weight ?? WEIGHTS.otherClass);
    total += Math.sqrt(share);
  }
  const kind = total > 0 ? sum / total : 0;
  return kind + WEIGHTS.opinionWord * strengthOf(noun, "NOUN") + WEIGHTS.otherPartOfSpeech * (1 - nounShare(noun));
}

/** The part of a word's uses, in English at large, in which it is a noun. */
export function nounShare(word: string): number {
  const reading = entryOf(word).readings.find(({ tag }) => tag === "NOUN");
  return reading ? Math.exp(reading.prior) : 0;
}
