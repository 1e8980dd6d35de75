import { isWord } from "../knowledge/senses.js";
import { strengthOf } from "./judgement.js";
import { findProducts, isPresented } from "./products.js";
import { featureScore, nounShare } from "./score.js";
import type { Survey } from "./survey.js";
import { isName, type Usage } from "./usage.js";
import { headOf, nouns, splitFirst, synonymGroups } from "./vocabulary.js";

/** A term that will become a feature or an alias of one. */
export interface Candidate {
  count: number;
  /** From 0 to 1: how sure it is that the term names a feature. */
  certainty: number;
  product: boolean;
}

/** Candidates by their terms. */
export type Candidates = Map<string, Candidate>;

const LISTED_TERMS = new Set(synonymGroups.flat());

/** Log-odds above this make a term no surer. */
const CERTAIN = 2;

// From reading the phrases found for a dozen kinds of product.
const MIN_PHRASE_MENTIONS = 3;
const MIN_SHARE_OF_HEAD = 0.02;
const MIN_ASSOCIATION = 0.1;
const MOSTLY = 0.4;
const OFTEN = 0.2;

/** The nouns and fixed phrases of a sample that name a feature or the product. */
export function findCandidates(found: Survey): Candidates {
  const products = findProducts(found.terms);
  const candidates: Candidates = new Map();
  for (const [term, usage] of found.terms) {
    if (term.includes(" ") || nounShare(term) === 0) continue;
    const product = products.has(term);
    const score = product ? CERTAIN : featureScore(term, usage, found);
    if (score > 0) candidates.set(term, { count: usage.count, certainty: Math.min(1, score / CERTAIN), product });
  }
  for (const [term, usage] of found.terms) {
    if (!term.includes(" ") || !isFixedPhrase(term, usage, found) || !namesFeature(term, usage, candidates, found))
      continue;
    const { certainty = 0.5, product = false } = candidates.get(headOf(term)) ?? {};
    candidates.set(term, { count: usage.count, certainty, product });
  }
  return candidates;
}

/** Whether words go together as one name, by the dictionary or by how often the sample joins them. */
function isFixedPhrase(phrase: string, usage: Usage, { terms, adjectives }: Survey): boolean {
  const { count, judged, qualified, whole } = usage;
  const [first, rest] = splitFirst(phrase);
  const restCount = terms.get(rest)?.count ?? 0;
  const isRepeated = count >= MIN_PHRASE_MENTIONS && (judged > 0 || !rest.includes(" "));
  if (qualified < MOSTLY * count) {
    const isCommon = isRepeated && (count >= MIN_SHARE_OF_HEAD * restCount || judged >= MIN_PHRASE_MENTIONS);
    const isOnlyUse = count === restCount && judged > 0;
    return ((isCommon || isOnlyUse) && whole > MOSTLY * count) || isListed(phrase);
  }
  // An adjective is mostly a passing remark. "Hard drive" is a name and "great deal" is not, though both are listed.
  if (strengthOf(first, "ADJ") > 0) return isRepeated && count > MOSTLY * restCount && isListed(phrase);
  return (isRepeated && count ** 2 >= MIN_ASSOCIATION * restCount * (adjectives.get(first) ?? 0)) || isListed(phrase);
}

function namesFeature(phrase: string, usage: Usage, candidates: Candidates, found: Survey): boolean {
  const [first, rest] = splitFirst(phrase);
  const head = headOf(phrase);
  if (isName(usage) && !isListed(phrase)) return false;
  if (candidates.get(head)?.product) return isPresented(usage);
  if (candidates.get(first)?.product) return candidates.has(rest);
  // "Product quality" and "quality sound" say no more than their heads.
  if (nouns.anyProduct.has(first) || nouns.facets.has(first) || usage.owned > MOSTLY * usage.count) return false;
  if (candidates.has(head)) return true;
  const isCompleted = nouns.completers.has(head) && !nouns.empty.has(first) && nounShare(first) > OFTEN;
  if (isCompleted) return isListed(phrase) || candidates.has(first) || usage.judged > OFTEN * usage.count;
  return !nouns.empty.has(head) && isListed(phrase) && featureScore(phrase, usage, found) > 0;
}

function isListed(phrase: string): boolean {
  return LISTED_TERMS.has(phrase) || isWord(phrase, "NOUN");
}
