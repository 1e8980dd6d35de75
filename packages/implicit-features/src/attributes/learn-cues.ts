import { type Document, entriesOf } from "@reviewsift/nlp-core";
import { senses } from "@reviewsift/nlp-core/knowledge";
import { type CueExample, judgements } from "./adjectives.js";
import { bareWords, type Cue } from "./cue.js";
import { topics } from "./data/topics.js";
import { attributes, cuesOf, generalCues } from "./knowledge.js";

// Chosen by reading the cues learned from reviews of eight kinds of product.
/** The share of reviews that must hold a topic's signs. */
const TOPIC_SHARE = 0.1;
/** An adjective must describe its feature this often, and in this share of the uses where it describes a noun. */
const LEAST_USES = 4;
const LEAST_SHARE = 0.5;
/** It must also favour the feature this many times more than adjectives at large do, or "good" would imply the top one. */
const LEAST_LIFT = 3;

/** For each adjective, how often it is said of each feature, or of some other noun (`undefined`). */
function countDescriptions(examples: CueExample[]): Map<string, Map<string | undefined, number>> {
  const counts = new Map<string, Map<string | undefined, number>>();
  for (const { adjective, ofNoun, feature } of judgements(examples)) {
    if (!ofNoun) continue;
    const features = counts.get(adjective) ?? new Map<string | undefined, number>();
    counts.set(adjective, features.set(feature, (features.get(feature) ?? 0) + 1));
  }
  return counts;
}

/** Adjectives that this text reserves for one feature: where they stand alone, they imply it. */
function describingCues(examples: CueExample[]): Cue[] {
  const counts = countDescriptions(examples);
  const overall = new Map<string | undefined, number>();
  let total = 0;
  for (const [feature, count] of [...counts.values()].flatMap((features) => [...features])) {
    overall.set(feature, (overall.get(feature) ?? 0) + count);
    total += count;
  }
  return [...counts].flatMap(([adjective, features]): Cue[] => {
    const uses = [...features.values()].reduce((a, b) => a + b);
    const [feature, count] = [...features].reduce((a, b) => (b[1] > a[1] ? b : a));
    const share = count / (uses + 1);
    const lift = share / ((overall.get(feature) ?? 0) / total);
    if (feature === undefined || count < LEAST_USES || share < LEAST_SHARE || lift < LEAST_LIFT) return [];
    // Participles are tagged as adjectives too: "cannot be beat".
    if (senses(adjective)[0]?.tag === "VERB") return [];
    return [{ phrase: `${adjective}/ADJ`, feature, confidence: Math.round(100 * share) / 100, context: "unnamed" }];
  });
}

/** The cues of the fields that the text is in. Those whose feature it never discusses have none (""). */
function topicCues(examples: CueExample[]): Cue[] {
  const discussed = new Set(attributes.map(({ name }) => name));
  const reviewsWith = new Map(
    topics.flatMap(({ signs }) => entriesOf(signs)).map((sign) => [sign, new Set<Document>()]),
  );
  for (const { document, matches } of examples) {
    for (const { feature } of matches) discussed.add(feature);
    for (const { lemma } of document.tokens) reviewsWith.get(lemma)?.add(document);
  }
  return topics.flatMap((topic) => {
    const reviews = new Set(entriesOf(topic.signs).flatMap((sign) => [...(reviewsWith.get(sign) ?? [])]));
    if (reviews.size <= TOPIC_SHARE * examples.length) return [];
    return cuesOf(topic.features.find((feature) => discussed.has(feature)) ?? "", topic, "unnamed");
  });
}

/**
 * The cues for one kind of product: general knowledge of attributes, corrected for the fields that the reviews are
 * in, and the adjectives that these reviews reserve for one feature.
 */
export function learnCues(examples: CueExample[]): Cue[] {
  const cues = new Map<string, Cue>();
  // A later source overrides an earlier one.
  for (const cue of [...describingCues(examples), ...generalCues(), ...topicCues(examples)]) {
    cues.set(bareWords(cue), cue);
  }
  return [...cues.values()].filter(({ feature }) => feature !== "");
}
