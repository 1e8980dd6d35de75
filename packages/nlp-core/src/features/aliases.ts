import { isWord } from "../knowledge/senses.js";
import { synonyms } from "../knowledge/synsets.js";
import { entryOf } from "../text/lexicon.js";
import type { Candidates } from "./candidates.js";
import type { Link } from "./groups.js";
import { createSpeller } from "./spelling.js";
import { isName, type Usage } from "./usage.js";
import { headOf, meantBy, nouns, splitFirst, synonymGroups } from "./vocabulary.js";

type Terms = Map<string, Usage>;

/** A word is taken for a slip only where the one that was meant is this many times as common. */
const SLIP_RATIO = 1.5;

/** WordNet's weight for two words whose most usual senses are the same one. */
const MIN_SYNONYM_WEIGHT = 0.7;

const closedUp = (term: string): string => term.replace(/[ -]/, "");

/** Every pair of a sample's terms that name the same feature. At least one of each pair is a candidate. */
export function findAliases(candidates: Candidates, terms: Terms): Link[] {
  return [spacings, slips, listedSynonyms, dictionarySynonyms, longerNames].flatMap((find) => find(candidates, terms));
}

/** "Touch pad" and "touchpad". */
function spacings(candidates: Candidates, terms: Terms): Link[] {
  const links: Link[] = [];
  for (const term of terms.keys()) {
    const closed = closedUp(term);
    const usage = closed === term || nouns.empty.has(closed) ? undefined : terms.get(closed);
    if (usage && !isName(usage) && (candidates.has(closed) || candidates.has(term))) links.push([closed, term]);
  }
  return links;
}

/** "Warrenty" and "warranty"; "chord" and "cord". */
function slips(candidates: Candidates, terms: Terms): Link[] {
  const isSpelled = (word: string): boolean => entryOf(word).known || isWord(word);
  const countOf = (term: string): number => terms.get(term)?.count ?? 0;
  const words = [...candidates.keys()].filter((term) => !term.includes(" ") && countOf(term) > 1);
  const correct = createSpeller(words.sort((a, b) => countOf(b) - countOf(a)));
  const typos = [...terms]
    .filter(([term, usage]) => /^[a-z]+$/.test(term) && !isName(usage) && !isSpelled(term))
    .map(([typed]) => [typed, correct(typed)]);
  return [...typos, ...meantBy].flatMap(([typed = "", meant = ""]): Link[] =>
    terms.has(typed) && candidates.has(meant) && countOf(meant) >= SLIP_RATIO * countOf(typed) ? [[meant, typed]] : [],
  );
}

function listedSynonyms(candidates: Candidates, terms: Terms): Link[] {
  return synonymGroups.flatMap((listed) => {
    const group = listed.filter((term) => terms.has(term) || candidates.has(term));
    const anchor = group.find((term) => candidates.has(term));
    return anchor === undefined ? [] : group.map((term): Link => [anchor, term]);
  });
}

function dictionarySynonyms(candidates: Candidates): Link[] {
  return [...candidates.keys()].flatMap((term) =>
    synonyms(term, "NOUN")
      .filter(({ word, weight }) => weight >= MIN_SYNONYM_WEIGHT && candidates.has(word))
      // The dictionary has "tag" for "price tag", but a tag is seldom that.
      .filter(({ word }) => headOf(word) !== term && headOf(term) !== word)
      .map(({ word }): Link => [term, word]),
  );
}

/** "Sound quality" is "sound", and where the product is a dryer, "hair dryer" is "dryer" and "dryer cord" is "cord". */
function longerNames(candidates: Candidates, terms: Terms): Link[] {
  return [...candidates].flatMap(([term, { product, count }]): Link[] => {
    const head = headOf(term);
    const modifier = term.slice(0, -head.length - 1);
    // A "head phone" is a misspelt headphone, and no phone.
    if (head === term || (terms.get(closedUp(term))?.count ?? 0) > count) return [];
    if (product) return [[head, term]];
    const [first, rest] = splitFirst(term);
    if (candidates.get(first)?.product) return candidates.has(rest) ? [[rest, term]] : [];
    return nouns.facets.has(head) && candidates.get(modifier)?.product === false ? [[modifier, term]] : [];
  });
}
