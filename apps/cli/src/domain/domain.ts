import type { Model } from "@reviewsift/implicit-features";
import type { z } from "zod";
import { InputError } from "../errors.js";
import type { LearnOptions } from "./options.js";
import type { domainSchema, featureSchema, savedDomainsSchema } from "./schema.js";

/** A feature with its place in the tree and the words that name and imply it. */
export type DomainFeature = z.infer<typeof featureSchema>;
/** What was learned about one kind of product. */
export type Domain = z.infer<typeof domainSchema>;
/** A feature before it has a parent. */
export type VocabularyFeature = Omit<DomainFeature, "parent">;
/** A domain without its tree, which is all that extraction needs of it. */
export type Vocabulary = Omit<Domain, "features"> & { features: VocabularyFeature[] };
/** The domains of a run, as `--save-domain` writes them. */
export type SavedDomains = z.infer<typeof savedDomainsSchema>;

/** The root of a product that has no word for itself. */
export const anyProduct = "product";

/** The saved domain for a category: its own, else the one that names no category, else the only one if none is asked. */
export function domainFor(category: string | undefined, { domains }: SavedDomains): Domain {
  const domain =
    domains.find((each) => each.category === category) ??
    domains.find((each) => each.category === undefined) ??
    (category === undefined && domains.length === 1 ? domains[0] : undefined);
  if (domain) return domain;
  const wanted = category === undefined ? "reviews without a category" : `the category "${category}"`;
  const known = domains.map((each) => `"${each.category}"`).join(", ");
  throw new InputError(
    "no-domain-for-category",
    `The saved domains cover ${known}, but not ${wanted}. Learn them again from this file, or remove "category" from the one that should apply to the rest.`,
  );
}

/** The domain with each of a model's categories as a feature, under the root where it was not one already. */
export function withCategoriesOf(model: Model | undefined, domain: Domain): Domain {
  const names = new Set(domain.features.map(({ name }) => name));
  const parent = domain.features.find((feature) => feature.parent === null)?.name ?? null;
  const missing = (model?.categories ?? []).filter((name) => !names.has(name));
  return { ...domain, features: [...domain.features, ...missing.map((name) => ({ name, parent, aliases: [] }))] };
}

/** Refuses a domain without the encoder that it was learned with, and an encoder that nothing would use. */
export function checkEncoder({ encoder: needed }: Vocabulary, { encoder, model }: LearnOptions): void {
  if (needed === encoder?.name || (needed === undefined && model?.encoder !== undefined)) return;
  const message = needed
    ? `This domain was learned with the encoder ${needed}. Run it with: --encoder ${needed}`
    : "This domain was learned without an encoder. Leave out --encoder, or learn it again with --encoder --save-domain FILE.";
  throw new InputError("wrong-encoder", message);
}
