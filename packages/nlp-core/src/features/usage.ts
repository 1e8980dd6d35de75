import type { Span, Token } from "../text/document.js";
import { isJudgedNoun } from "./judgement.js";
import { cues } from "./vocabulary.js";

/** Many reviewers type names in small letters, and under a tenth capitalise ordinary nouns. */
const MAX_CAPITALISED_SHARE = 0.4;

const VERBS = new Set(["VERB", "AUX"]);

/** How a term is used. Each field counts mentions. */
export interface Usage {
  count: number;
  /** "Great lid", "the lid is flimsy". */
  judged: number;
  /** "The lid". */
  definite: number;
  /** At the start of a clause, as its topic: "the lid has", "tiny buttons". */
  leading: number;
  /** "My hair". */
  owned: number;
  /** "This dryer", "bought a dryer". */
  presented: number;
  /** "On the wall", "at a salon". */
  setting: number;
  /** "In fact", "from Sony". */
  bare: number;
  /** "A slice of". */
  partitive: number;
  /** Where a capital would mean something: inside a sentence that has small letters too. */
  cased: number;
  capitalised: number;
  /** As a whole run of nouns, and not the end of a longer one. */
  whole: number;
  /** With an adjective or participle as its first word. */
  qualified: number;
}

/** Whether a term is mostly written with a capital, as brands and people are. */
export function isName({ capitalised, cased, definite }: Usage): boolean {
  return capitalised > MAX_CAPITALISED_SHARE * cased && (capitalised > 1 || definite === 0);
}

function opensClause(sentence: Token[], at: number): boolean {
  return at === 0 || sentence[at - 1].tag === "PUNCT" || sentence[at - 1].tag === "CCONJ";
}

/** How the noun phrase at `span` of one sentence is used, as a count of one. The last four fields are left at 0. */
export function usageAt(sentence: Token[], span: Span): Usage {
  const { from, to } = span;
  let before = from - 1;
  while (before >= 0 && (sentence[before].tag === "ADJ" || sentence[before].tag === "ADV")) before--;
  const opener = before >= 0 ? sentence[before] : undefined;
  const isDetermined = before > 0 && (opener?.tag === "DET" || opener?.tag === "PRON");
  const governor = (isDetermined ? sentence[before - 1] : opener)?.lemma ?? "";
  const word = opener?.word ?? "";
  const head = sentence[to - 1];
  const isPartitive = to < sentence.length && sentence[to].word === "of";
  // "This" before a plural is a mistagged verb: "this place rocks".
  const isPointedAt = word === "these" || (word === "this" && head.word === head.lemma);
  const isBought = opener?.tag === "DET" && cues.buyingVerbs.has(governor);
  const isSubject = word === "the" && opensClause(sentence, before) && VERBS.has(sentence[to]?.tag);
  return {
    count: 1,
    judged: Number(isJudgedNoun(sentence, span)),
    definite: Number(cues.definites.has(word)),
    leading: Number(isSubject || (before < 0 && from > 0)),
    owned: Number(cues.owners.has(word)),
    presented: Number(!isPartitive && (isPointedAt || isBought)),
    setting: Number(cues.places.has(governor)),
    bare: Number(before === from - 1 && opener?.tag === "ADP" && head.word === head.lemma),
    partitive: Number(isPartitive),
    cased: 0,
    capitalised: 0,
    whole: 0,
    qualified: 0,
  };
}

/** Adds the counts of `more` to `total`. The fields are named one by one because a loop over them is far slower. */
export function addUsage(total: Usage, more: Usage): void {
  total.count += more.count;
  total.judged += more.judged;
  total.definite += more.definite;
  total.leading += more.leading;
  total.owned += more.owned;
  total.presented += more.presented;
  total.setting += more.setting;
  total.bare += more.bare;
  total.partitive += more.partitive;
  total.cased += more.cased;
  total.capitalised += more.capitalised;
  total.whole += more.whole;
  total.qualified += more.qualified;
}
