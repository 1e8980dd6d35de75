import { createFeatureFinder, type Feature, tag } from "@reviewsift/nlp-core";
import { createCueFinder } from "./find-cues.js";
import { attributes } from "./knowledge.js";
import { learnCues } from "./learn-cues.js";

/** Learns from some reviews. `implied` gives what a further text implies, as "words > feature". */
export function learnFrom(texts: string[], own: (string | Feature)[] = []) {
  const features = [...attributes, ...own.map((name) => (typeof name === "string" ? { name, aliases: [] } : name))];
  const findNamed = createFeatureFinder(features);
  const examples = texts.map((text) => tag(text)).map((document) => ({ document, matches: findNamed(document) }));
  const cues = learnCues(examples);
  const find = createCueFinder(cues, features);
  function implied(text: string): string[] {
    const document = tag(text);
    return find(document, findNamed(document)).map(
      ({ from, to, feature }) => `${text.slice(document.tokens[from].start, document.tokens[to - 1].end)} > ${feature}`,
    );
  }
  return { examples, cues, find, implied };
}
