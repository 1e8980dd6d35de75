import type { Document } from "../text/document.js";
import { findAliases } from "./aliases.js";
import { type Candidate, type Candidates, findCandidates } from "./candidates.js";
import type { Feature } from "./feature.js";
import { groupsOf, type Link } from "./groups.js";
import { isPresented } from "./products.js";
import { survey } from "./survey.js";
import type { Usage } from "./usage.js";
import { findVerbFeatures } from "./verbs.js";
import { nouns } from "./vocabulary.js";

type Learned = Feature & Candidate;

/** Beyond these, more features add next to no mentions and make a domain hard to read. A catalogue needs more. */
const MAX_FEATURES = { first: 250, eachFurther: 25, all: 600 };

/**
 * A word with this part of all mentions of products is taken to be what every review is about. A business needs less,
 * because its reviews also speak of the hotel or mall that it stands in, but must be called that more than "place".
 */
const SOLE_SHARE = { goods: 0.9, business: 0.7 };

/** The features that reviewers pass judgement on, with their aliases, then the known ones. */
export function evaluatedFeatures(documents: Document[], known: Feature[]): Feature[] {
  const found = survey(documents);
  const candidates = findCandidates(found);
  const usesOf = (term: string): number => found.terms.get(term)?.count ?? 0;
  const countOf = (term: string): number => candidates.get(term)?.count ?? usesOf(term);
  const admit = (term: string, mentions: number): void => {
    candidates.set(term, { product: false, ...candidates.get(term), count: countOf(term) + mentions, certainty: 1 });
  };

  const verbs = findVerbFeatures(found.verbs, candidates);
  for (const { noun, count } of verbs) admit(noun, count);
  const fixed = known.map((feature) => ({ ...feature, aliases: [...feature.aliases] }));
  const owners = new Map(fixed.flatMap((feature) => [feature.name, ...feature.aliases].map((term) => [term, feature])));
  for (const term of owners.keys()) admit(term, 0);

  const links = [...verbs.map(({ noun, verb }): Link => [noun, `to ${verb}`]), ...findAliases(candidates, found.terms)];
  const learned: Learned[] = [];
  for (const group of groupsOf([...candidates.keys()], links)) {
    // A noun that reviewers use makes a better name than one made from a verb: "airflow", not "blowing".
    const terms = group.sort((a, b) => usesOf(b) - usesOf(a) || countOf(b) - countOf(a));
    const owner = terms.map((term) => owners.get(term)).find(Boolean);
    if (owner) owner.aliases.push(...terms.filter((term) => !owners.has(term)));
    else learned.push(merged(terms, candidates));
  }
  const kept = bestAttested(learned);
  for (const { name, aliases } of kept) {
    const plural = found.plurals.get(name);
    if (plural && !found.terms.has(plural)) aliases.unshift(plural);
  }
  const generic = [...nouns.anyProduct].filter((noun) => !owners.has(noun));
  return [...withGenericNames(kept, generic, found.terms), ...fixed];
}

/** Every product, and as many of the other features as that many products call for. */
function bestAttested(learned: Learned[]): Learned[] {
  const further = Math.max(0, learned.filter(({ product }) => product).length - 1);
  const limit = Math.min(MAX_FEATURES.all, MAX_FEATURES.first + MAX_FEATURES.eachFurther * further);
  return learned
    .sort((a, b) => b.count * b.certainty - a.count * a.certainty)
    .filter(({ product }, rank) => product || rank < limit);
}

/** One feature of terms that mean the same, named by the first. */
function merged([name, ...aliases]: string[], candidates: Candidates): Learned {
  const members = [name, ...aliases].flatMap((term) => candidates.get(term) ?? []);
  const count = members.reduce((sum, member) => sum + member.count, 0);
  const certainty = Math.max(...members.map((member) => member.certainty));
  return { name, aliases, count, certainty, product: members[0].product };
}

/**
 * "This item" and its like are aliases of the product where the sample has one, and the feature "product" where it
 * names none. Among several products they could mean any, and are left out, but for "this place": a business often
 * has no other word for itself.
 */
function withGenericNames(learned: Learned[], generic: string[], terms: Map<string, Usage>): Feature[] {
  const used = generic.filter((noun) => {
    const usage = terms.get(noun);
    return usage && (noun === "product" || isPresented(usage));
  });
  const products = learned.filter(({ product }) => product);
  const total = products.reduce((sum, { count }) => sum + count, 0);
  const isBusiness = used.includes("place");
  const least = isBusiness
    ? Math.max(SOLE_SHARE.business * total, terms.get("place")?.count ?? 0)
    : SOLE_SHARE.goods * total;
  const sole = products.find(({ count }) => count >= least || count === total);
  sole?.aliases.push(...used);
  const features = learned.map(
    ({ name, aliases, product }): Feature => ({ name, aliases, ...(product && { product }) }),
  );
  const words = isBusiness ? used.filter((noun) => nouns.anyBusiness.has(noun)) : used;
  if (sole || words.length === 0 || (products.length > 0 && !isBusiness)) return features;
  const name = isBusiness ? "place" : "product";
  return [...features, { name, aliases: words.filter((noun) => noun !== name), product: true }];
}
