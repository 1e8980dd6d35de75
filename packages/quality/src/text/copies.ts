import { agree, BANDS, bandOf } from "./fingerprint.js";

/** How `findCopies` marks the likeliest original among near-duplicates. A text that has none is marked 0. */
export const ORIGINAL = 1;
/** How it marks the others. */
export const COPY = 2;

/**
 * Marks the texts that have near-duplicates, in linear time. Near-duplicates almost always have one band of their
 * fingerprints in common, so each text is compared only with the one that holds its slot for that band.
 *
 * @param fingerprints Three numbers for each text; NaN for a text to leave out.
 * @param merits The original is taken to be the text with the most, and then the earliest.
 */
export function findCopies(fingerprints: Float64Array, merits: readonly number[]): number[] {
  const marks = merits.map(() => 0);
  if (merits.length < 2) return marks;
  const holders = new Int32Array(4 * merits.length + 1);
  for (let band = 0; band < BANDS; band++) {
    holders.fill(-1);
    for (let text = 0; text < merits.length; text++) {
      if (Number.isNaN(fingerprints[3 * text])) continue;
      const slot = bandOf(fingerprints, 3 * text, band) % holders.length;
      const holder = holders[slot];
      holders[slot] = text;
      if (holder < 0 || !agree(fingerprints, 3 * holder, fingerprints, 3 * text)) continue;
      const [original, copy] = merits[text] > merits[holder] ? [text, holder] : [holder, text];
      holders[slot] = original;
      marks[original] ||= ORIGINAL;
      marks[copy] = COPY;
    }
  }
  return marks;
}
