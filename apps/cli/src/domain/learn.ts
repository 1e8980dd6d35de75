import { learnDomainCues } from "./cues.js";
import { anyProduct, type Domain, type DomainFeature } from "./domain.js";
import { learnDomainFeatures } from "./features.js";
import { createMarker } from "./marker.js";
import { learnDomainOpinions } from "./opinion-words.js";
import type { LearnOptions } from "./options.js";
import type { Passage } from "./passage.js";
import { learnDomainTree } from "./tree.js";

/** Learns what customers discuss about one kind of product, and in which words, from a sample of its reviews. */
export async function learnDomain(
  passages: Passage[],
  options: LearnOptions,
  enter: (stage: string) => Promise<void>,
): Promise<Domain> {
  await enter("learning features");
  const features = await learnDomainFeatures(passages, options);
  await enter("learning implied features");
  const cues = options.paper ? [] : await learnDomainCues(passages, features, options);
  const mark = await createMarker(features, cues, options);
  const marked = await mark(passages);
  await enter("learning opinion words");
  const { opinionWords, polarityAxes } = await learnDomainOpinions(marked, options);
  await enter("building the tree");
  const tree = await learnDomainTree(marked, features, options);

  const nodes = new Map<string, DomainFeature>();
  const root = tree.find(({ parent }) => parent === null)?.name ?? anyProduct;
  const place = (name: string, parent: string | null = name === root ? null : root): DomainFeature => {
    // The name is listed among the aliases so that a feature that the user renames keeps its mentions.
    const node = nodes.get(name) ?? { name, parent, aliases: [name] };
    nodes.set(name, node);
    return node;
  };
  place(root);
  for (const { name, parent } of tree) place(name, parent);
  for (const { name, aliases, product } of features) {
    Object.assign(place(name), { aliases: [name, ...aliases] }, product && { product });
  }
  for (const { feature, ...cue } of cues) {
    const node = place(feature);
    node.cues = [...(node.cues ?? []), cue];
  }
  const domain: Domain = {
    encoder: options.encoder?.name,
    features: [...nodes.values()],
    opinionWords: [],
    polarityAxes,
  };
  for (const { feature, ...word } of opinionWords) {
    const holder = feature === undefined ? domain : place(feature);
    holder.opinionWords = [...(holder.opinionWords ?? []), word];
  }
  return domain;
}
