import type { Document, FeatureMatch, Tag, Token } from "@reviewsift/nlp-core";
import { createCueFinder } from "../attributes/find-cues.js";
import { type NamedCategory, readCategory } from "./category.js";
import { spreadMeaning } from "./meaning.js";
import { adaptSenses } from "./sense-weights.js";

/** A category that a word speaks of, and how surely. */
export type Leaning = Pick<FeatureMatch, "feature" | "confidence">;

/** Finds the words of a document that speak of categories. A match's feature is its category's name. */
export type ClueFinder = (document: Document) => FeatureMatch[];

const CONTENT_TAGS = new Map<Tag, Tag>([
  ["NOUN", "NOUN"],
  ["PROPN", "NOUN"],
  ["ADJ", "ADJ"],
  ["VERB", "VERB"],
]);

/** Below this, a dictionary link is more often a rare sense than a hint. */
const LEAST_CONFIDENCE = 0.2;
/** The dictionary is never as sure as a listed word. */
const MOST_CONFIDENCE = 0.85;

/** Whether a token can carry a topic. */
export const isContentWord = ({ tag }: Token): boolean => CONTENT_TAGS.has(tag);

/** Adds, to the clues that `find` gives, one for each other content word that has a leaning. */
export function withWords(find: ClueFinder, leaningOf: (token: Token) => Leaning | undefined): ClueFinder {
  return (document) => {
    const clues = find(document);
    const taken = new Uint8Array(document.tokens.length);
    for (const { from, to } of clues) taken.fill(1, from, to);
    for (const [from, token] of document.tokens.entries()) {
      const leaning = !taken[from] && isContentWord(token) ? leaningOf(token) : undefined;
      if (leaning) clues.push({ from, to: from + 1, ...leaning });
    }
    return clues;
  };
}

/** The clues that general knowledge gives: listed phrases, then dictionary relatives of the names and seeds. */
export function knownClues(categories: NamedCategory[], documents: Document[]): ClueFinder {
  const readings = categories.map(readCategory);
  // Of two categories that claim a phrase, the surer comes later and wins.
  const findCues = createCueFinder(readings.flatMap(({ cues }) => cues).sort((a, b) => a.confidence - b.confidence));
  const lookUp = adaptSenses(documents);
  const meanings = readings.map(({ roots }) => spreadMeaning(roots, lookUp));

  function leaningOf({ lemma, tag }: Token): Leaning | undefined {
    const senses = lookUp(lemma, CONTENT_TAGS.get(tag));
    const weights = meanings.map((meaning) =>
      senses.reduce((sum, { id, share }) => sum + share * (meaning.get(id) ?? 0), 0),
    );
    const best = Math.max(...weights);
    const confidence = Math.min(best, MOST_CONFIDENCE);
    return confidence < LEAST_CONFIDENCE ? undefined : { feature: categories[weights.indexOf(best)].name, confidence };
  }

  const leanings = new Map<string, Leaning | undefined>();
  return withWords(
    (document) => findCues(document, []),
    (token) => {
      const key = `${token.lemma}/${token.tag}`;
      if (!leanings.has(key)) leanings.set(key, leaningOf(token));
      return leanings.get(key);
    },
  );
}

/** The chance that at least one of a category's clues is right, taking them as independent. */
export function chanceOf(name: string, clues: FeatureMatch[]): number {
  return 1 - clues.reduce((wrong, { feature, confidence }) => (feature === name ? wrong * (1 - confidence) : wrong), 1);
}
