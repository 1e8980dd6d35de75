import { z } from "zod";
import { InputError } from "../errors.js";
import type { Domain, DomainFeature, SavedDomains } from "./domain.js";
import { savedDomainsSchema } from "./schema.js";

const invalid = (place: string, problem: string): InputError => new InputError("bad-domain", `${place}: ${problem}`);

/** Each feature by every word for it. A word that two features claim is an error: one of them would lose it unseen. */
function indexByWord(
  features: DomainFeature[],
  placeOf: (feature: DomainFeature) => string,
): Map<string, DomainFeature> {
  const owners = new Map<string, DomainFeature>();
  for (const feature of features) {
    for (const word of [feature.name, ...feature.aliases]) {
      const owner = owners.get(word.toLowerCase()) ?? feature;
      if (owner !== feature) {
        throw invalid(placeOf(feature), `"${word}" also belongs to ${placeOf(owner)}. Keep it in one of them.`);
      }
      owners.set(word.toLowerCase(), feature);
    }
  }
  return owners;
}

/** Checks that a domain's features form one tree. A parent may be given by an alias, so that a renamed one is found. */
function checkTree({ features }: Domain, place: string): void {
  const placeOf = (feature: DomainFeature): string =>
    `${place}.features[${features.indexOf(feature)}] ("${feature.name}")`;
  const owners = indexByWord(features, placeOf);
  const parents = new Map<DomainFeature, DomainFeature>();
  for (const feature of features) {
    if (feature.parent === null) continue;
    const parent = owners.get(feature.parent.toLowerCase());
    if (!parent) throw invalid(placeOf(feature), `its parent "${feature.parent}" is not a feature. Name one that is.`);
    feature.parent = parent.name;
    parents.set(feature, parent);
  }

  const rooted = new Set<DomainFeature>();
  for (const feature of features) {
    const path = new Set<DomainFeature>();
    for (let at: DomainFeature | undefined = feature; at && !rooted.has(at); at = parents.get(at)) {
      if (path.has(at)) {
        const cycle = [...path, at].slice([...path].indexOf(at)).map(({ name }) => `"${name}"`);
        throw invalid(placeOf(at), `the parents form a cycle, ${cycle.join(" → ")}. Give one of them another parent.`);
      }
      path.add(at);
    }
    for (const step of path) rooted.add(step);
  }

  const [root, second] = features.filter(({ parent }) => parent === null);
  if (second) throw invalid(placeOf(second), `"${root.name}" is already the root. Give this feature a parent.`);
}

/** A place in unchecked JSON, with the name of the feature there: nobody counts to the forty-first. */
function placeIn(json: unknown, path: PropertyKey[]): string {
  const [, domain, field, feature] = path;
  const name = field === "features" && (json as SavedDomains).domains[Number(domain)].features?.[Number(feature)]?.name;
  return (z.core.toDotPath(path) || "the top level") + (name ? ` ("${name}")` : "");
}

/** Checks the JSON of saved domains, edited or not. An error names the place and what to do. */
export function parseDomains(json: unknown): SavedDomains {
  const version = (json as Partial<SavedDomains> | null)?.formatVersion;
  if (typeof version === "number" && version > 1) {
    throw new InputError("newer-domain", `These domains have format ${version}, from a newer reviewsift. Upgrade it.`);
  }
  const { data, error } = savedDomainsSchema.safeParse(json, {
    error: ({ input }) => (input === undefined ? "This field is missing" : undefined),
  });
  if (error) {
    // A misspelt field also shows as a missing one; the misspelling is the cause.
    const issue = error.issues.find(({ code }) => code === "unrecognized_keys") ?? error.issues[0];
    throw invalid(placeIn(json, issue.path), `${issue.message}. Correct it, or save the domains again.`);
  }
  for (const [index, domain] of data.domains.entries()) {
    const first = data.domains.findIndex(({ category }) => category === domain.category);
    if (first < index) throw invalid(`domains[${index}]`, `domains[${first}] has the same category. Keep one.`);
    checkTree(domain, `domains[${index}]`);
  }
  return data;
}
