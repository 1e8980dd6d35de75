import type { Document, Tag } from "@reviewsift/nlp-core";
import { type Baseline, bestOf, PairCounts } from "./baseline.js";

/** The category of each noun that counts as an explicit feature. */
export type Explicit = Map<string, string>;

/** A method that learns from explicit features alone, and gives the category that a sentence with none implies. */
export type Inference = (documents: Document[], explicit: Explicit) => (document: Document) => string | undefined;

// A noun is an explicit feature if it is this frequent, and this many of its sentences have one category.
const [leastUses, leastShare] = [5, 0.7];

/** The lemmas of a document that have one of the tags. */
export function lemmasOf({ tokens }: Document, ...tags: Tag[]): string[] {
  return tokens.filter(({ tag }) => tags.includes(tag)).map(({ lemma }) => lemma);
}

/** The words that carry meaning, which the related work calls notional. */
export function notionalWords(document: Document): string[] {
  return lemmasOf(document, "NOUN", "PROPN", "VERB", "ADJ", "ADV");
}

/** The explicit features that a document names. */
export function featuresOf(document: Document, explicit: Explicit): string[] {
  return lemmasOf(document, "NOUN").filter((noun) => explicit.has(noun));
}

/** The categories of those features. */
export function categoriesOf(document: Document, explicit: Explicit): string[] {
  return [...new Set(featuresOf(document, explicit).map((noun) => explicit.get(noun) as string))];
}

/** Which features each adjective modifies. With no parser, that is the nearest one in its clause. */
export function countModifiers(documents: Document[], explicit: Explicit): PairCounts {
  const counts = new PairCounts();
  for (const { tokens, clauses } of documents) {
    for (const clause of clauses.map(({ from, to }) => tokens.slice(from, to))) {
      const features = clause.filter(({ lemma, tag }) => tag === "NOUN" && explicit.has(lemma));
      for (const { lemma, start } of clause.filter(({ tag }) => tag === "ADJ")) {
        const [nearest] = features.toSorted((a, b) => Math.abs(a.start - start) - Math.abs(b.start - start));
        if (nearest) counts.add([lemma], [nearest.lemma]);
      }
    }
  }
  return counts;
}

/**
 * The related work infers a noun, where this data has categories. So the labels serve only to put frequent nouns
 * into categories. A sentence gets those of the nouns that it names, or else the one that the method infers.
 */
export function fromExplicit(inference: Inference): Baseline {
  return (documents, labels) => {
    const counts = new PairCounts();
    for (const [row, document] of documents.entries()) counts.add(lemmasOf(document, "NOUN"), labels[row]);
    const explicit: Explicit = new Map();
    for (const noun of counts.keys().filter((noun) => counts.uses(noun) >= leastUses)) {
      const category = bestOf(counts.with(noun));
      if (category && counts.share(noun, category) >= leastShare) explicit.set(noun, category);
    }
    const infer = inference(documents, explicit);
    return (document) => {
      const named = categoriesOf(document, explicit);
      return named.length > 0 ? named : [infer(document) ?? []].flat();
    };
  };
}
