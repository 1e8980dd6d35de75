import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Three subjects with no word in common. The first word of each is the most frequent. */
export const subjects = [
  ["battery", "charger", "battery life", "plug"],
  ["screen", "pixel", "glare", "constructor"],
  ["delivery", "courier", "parcel", "$(box) été"],
];

export const words = subjects.flat();

export const subjectOf = (word) => subjects.findIndex((subject) => subject.includes(word));

/** Sentences of six words, each about one subject. */
export function plantedSentences(count) {
  const random = xoroshiro128plus(7);
  return Array.from({ length: count }, (_, index) =>
    Array.from({ length: 6 }, () => subjects[index % 3][Math.max(0, uniformInt(random, -2, 3))]),
  );
}

/** The planted sentences as the input of a tree. */
export function plantedInput(count = 300) {
  const sentences = plantedSentences(count);
  const features = words.map((name) => ({ name, count: sentences.flat().filter((word) => word === name).length }));
  return { features, documents: sentences.map((sentence) => [sentence]) };
}
