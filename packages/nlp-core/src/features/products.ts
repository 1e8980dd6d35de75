import { nounClasses } from "../knowledge/senses.js";
import { isName, type Usage } from "./usage.js";
import { nouns } from "./vocabulary.js";

// From reading reviews of goods, apps and venues: a product's name has "this" or "bought a" before it in 10% to 50% of
// its mentions, and the name of a part in under 5%.
const MIN_PRESENTED_SHARE = 0.08;
const MIN_PRESENTED = 4;
/** A word with this part of all that a sample presents needs no other evidence, so that a few reviews are enough. */
const LEADING_SHARE = 0.1;
/** "In this segment" and "at this point" hardly occur without their preposition. */
const MAX_SETTING_SHARE = 0.8;

const PRODUCT_CLASSES = new Set(["artifact", "communication", "food", "substance", "group"]);
const MIN_CLASS_SHARE = 0.15;
const MAX_CODE_LENGTH = 4;

/** Whether reviewers speak of a term as the thing under review: "this dryer", "bought a dryer". */
export function isPresented({ presented, setting, count }: Usage): boolean {
  return presented > MIN_PRESENTED_SHARE * count && setting <= MAX_SETTING_SHARE * count + 1;
}

/** The nouns of a sample that name a kind of product as a whole. Brands, and "item" and its like, do not. */
export function findProducts(terms: Map<string, Usage>): Set<string> {
  const presented = [...terms].filter(
    ([term, usage]) => usage.presented > 0 && /^[\p{L}-]+$/u.test(term) && !nouns.empty.has(term),
  );
  const total = presented.reduce((sum, [, usage]) => sum + usage.presented, 0);
  const isProduct = ([noun, usage]: [string, Usage]): boolean => {
    if (
      !isPresented(usage) ||
      isName(usage) ||
      [nouns.aspects, nouns.hospitality, nouns.anyProduct].some((list) => list.has(noun))
    )
      return false;
    return usage.presented >= LEADING_SHARE * total || (usage.presented >= MIN_PRESENTED && canBeSold(noun));
  };
  const products = presented.filter(isProduct).map(([noun]) => noun);
  // A few reviews may never say "this hotel".
  return new Set(products.length > 0 ? products : [...nouns.commonProducts].filter((noun) => terms.get(noun)?.judged));
}

/** A word that the dictionary lacks passes ("smartwatch") unless it is as short as a model's code. */
function canBeSold(noun: string): boolean {
  const classes = nounClasses(noun);
  if (classes.length === 0) return noun.length > MAX_CODE_LENGTH;
  if (nouns.commonProducts.has(noun)) return true;
  return classes.some(({ name, share }) => PRODUCT_CLASSES.has(name) && share > MIN_CLASS_SHARE);
}
