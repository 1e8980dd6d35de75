import type { Likeness } from "./likeness.js";

/** The features named by the end and by the start of a compound: "life" and "battery" for "battery life". */
export interface Parts {
  head?: number;
  modifier?: number;
}

/** A compound is usually a kind of its head, but often enough about its modifier, as "battery life" is. */
const BLEND = { own: 0.4, head: 0.35, modifier: 0.25 };

/** The parts of each name, as indices into `names`. The longest part wins on each side. */
export function partsOf(names: string[]): Parts[] {
  const indices = new Map(names.map((name, index) => [name, index]));
  const firstKnown = (phrases: string[][]): number | undefined =>
    phrases.map((words) => indices.get(words.join(" "))).find((index) => index !== undefined);
  return names.map((name) => {
    const words = name.split(" ");
    return {
      head: firstKnown(words.slice(1).map((_, cut) => words.slice(cut + 1))),
      modifier: firstKnown(words.slice(1).map((_, cut) => words.slice(0, -cut - 1))),
    };
  });
}

/** Makes each compound like whatever its parts are like. */
export function blendParts(likeness: Likeness, parts: Parts[]): Likeness {
  return likeness.map((own, index) => {
    const { head = index, modifier = index } = parts[index];
    return own.map(
      (value, column) =>
        BLEND.own * value + BLEND.head * likeness[head][column] + BLEND.modifier * likeness[modifier][column],
    );
  });
}
