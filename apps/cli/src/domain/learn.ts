import { learnDomainCues } from "./cues.js";
import { anyProduct, type Domain, type DomainFeature, type Vocabulary, type VocabularyFeature } from "./domain.js";
import { learnDomainFeatures } from "./features.js";
import { createMarker } from "./marker.js";
import { learnDomainOpinions } from "./opinion-words.js";
import type { LearnOptions } from "./options.js";
import type { MarkedPassage, Passage } from "./passage.js";
import { learnDomainTree } from "./tree.js";

/** What a sample has taught, before the tree. */
export interface Lesson {
  vocabulary: Vocabulary;
  marked: MarkedPassage[];
}

/** Learns what customers discuss about one kind of product, and in which words. */
export async function learnVocabulary(
  passages: Passage[],
  options: LearnOptions,
  enter: (stage: string) => Promise<void>,
): Promise<Lesson> {
  await enter("learning features");
  const named = await learnDomainFeatures(passages, options);
  await enter("learning implied features");
  const cues = options.paper ? [] : await learnDomainCues(passages, named, options);

  const features = new Map<string, VocabularyFeature>();
  function featureCalled(name: string): VocabularyFeature {
    const feature = features.get(name) ?? { name, aliases: [] };
    features.set(name, feature);
    return feature;
  }
  // The name is listed among the aliases so that a feature that the user renames keeps its mentions.
  for (const feature of named) features.set(feature.name, { ...feature, aliases: [feature.name, ...feature.aliases] });
  // The tree needs a root, which the paper takes from the features that there are.
  if (!named.some(({ product }) => product || options.paper)) featureCalled(anyProduct);
  for (const category of options.model?.categories ?? []) featureCalled(category);
  for (const { feature: name, ...cue } of cues) {
    const feature = featureCalled(name);
    feature.cues = [...(feature.cues ?? []), cue];
  }

  await enter("learning opinion words");
  const mark = await createMarker([...features.values()], options);
  const marked = await mark(passages);
  const { opinionWords, polarityAxes } = await learnDomainOpinions(marked, options);
  const vocabulary: Vocabulary = {
    encoder: options.encoder?.name,
    features: [...features.values()],
    opinionWords: [],
    polarityAxes,
  };
  for (const { feature, ...word } of opinionWords) {
    const holder = feature === undefined ? vocabulary : featureCalled(feature);
    holder.opinionWords = [...(holder.opinionWords ?? []), word];
  }
  return { vocabulary, marked };
}

/** Makes a domain of a lesson by giving each feature a parent. Those that the sample never mentions hang from the root. */
export async function arrange({ vocabulary, marked }: Lesson, options: LearnOptions): Promise<Domain> {
  const tree = await learnDomainTree(marked, vocabulary.features, options);
  const root = tree.find(({ parent }) => parent === null)?.name ?? anyProduct;
  const parents = new Map(tree.map(({ name, parent }) => [name, parent]));
  const known = vocabulary.features.some(({ name }) => name === root);
  const place = ({ name, ...words }: VocabularyFeature): DomainFeature => ({
    name,
    parent: name === root ? null : (parents.get(name) ?? root),
    ...words,
  });
  return {
    ...vocabulary,
    features: [...vocabulary.features, ...(known ? [] : [{ name: root, aliases: [] }])].map(place),
  };
}
