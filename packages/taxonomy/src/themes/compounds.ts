import { type Likeness, overlap, type Profile } from "./likeness.js";

/** How much a compound takes after itself, the part that it is mainly about, and the other. */
const BLEND = { own: 0.5, main: 0.35, minor: 0.15 };

/** The features, where there are any, that the two ends of a compound name. Each is a position in the features. */
export type Parts = [main: number | undefined, minor: number | undefined];

/**
 * The parts of each name, the longest on either side. The main one is the last, as in "night light",
 * unless the compound is more of a kind with the first, as "battery life" is.
 */
export function partsOf(names: string[], kinds: Profile[]): Parts[] {
  const positions = new Map(names.map((name, position) => [name, position]));
  const firstKnown = (phrases: string[][]): number | undefined =>
    phrases.map((words) => positions.get(words.join(" "))).find((position) => position !== undefined);
  return names.map((name, position) => {
    const words = name.split(" ");
    const last = firstKnown(words.slice(1).map((_, cut) => words.slice(cut + 1)));
    const first = firstKnown(words.slice(1).map((_, cut) => words.slice(0, -cut - 1)));
    // An end that is no feature still leads where the other shares under half of the compound's kinds.
    const kinship = (part?: number): number =>
      overlap(kinds[position], kinds[part ?? position]) / (part === undefined ? 2 : 1);
    return kinship(first) > kinship(last) ? [first, last] : [last, first];
  });
}

/** Makes each compound like whatever its parts are like. */
export function blendParts(likeness: Likeness, parts: Parts[]): Likeness {
  return likeness.map((own, position) => {
    const [main, minor] = parts[position].map((part = position) => likeness[part]);
    return own.map((value, column) => BLEND.own * value + BLEND.main * main[column] + BLEND.minor * minor[column]);
  });
}
