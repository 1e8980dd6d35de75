import { isWord, nounClasses } from "../knowledge/senses.js";
import type { Survey } from "./survey.js";
import type { Usage } from "./usage.js";
import { nouns } from "./vocabulary.js";

// From reading the rarer features found for a dozen kinds of product.
/** In fewer tokens than this, about five reviews, there is no telling a passing remark from a feature. */
const FEW_REVIEWS = 300;
/** A noun with fewer mentions needs one that says something of it. */
const RARE = 3;
/** A noun that is a place this many times as often as it is discussed is where the product is used: "on hard floors". */
const PLACE_RATIO = 2;
/** With a smaller share of mentions after "the", an unknown word is a name. */
const MIN_DEFINITE_SHARE = 0.1;

/** Whether a noun is listed as something that buyers judge in this kind of sample. */
export function isAspect(noun: string, { isAboutFood }: Survey): boolean {
  return nouns.aspects.has(noun) || (isAboutFood && nouns.hospitality.has(noun));
}

/** Whether a noun only comes up in passing, or is a brand in small letters. */
export function isStray(noun: string, usage: Usage, found: Survey): boolean {
  const { count, definite, setting } = usage;
  const { tokenCount, isAboutFood, plurals } = found;
  if (tokenCount < FEW_REVIEWS) return false;
  // Whatever a diner names, however briefly, is on the menu.
  if (isAboutFood && nounClasses(noun).some(({ name }) => name === "food")) return false;
  const discussed = usage.judged + usage.leading;
  if (isAspect(noun, found)) return count === 1 && discussed === 0;
  if (definite < MIN_DEFINITE_SHARE * count && !plurals.has(noun) && !isWord(noun)) return true;
  if (count < RARE) return discussed === 0;
  // The places of a restaurant or hotel are its own: "at the bar".
  return !isAboutFood && setting > count / 2 && setting >= PLACE_RATIO * discussed;
}
