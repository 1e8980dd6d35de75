import { agree, BANDS, bandOf } from "./fingerprint.js";

/** What `findCopies` says of a text that has near-duplicates. One that has none is 0. */
export const FIRST = 1;
export const LATER = 2;

/**
 * Marks the texts that have near-duplicates, in linear time. Near-duplicates almost always have one band of their
 * fingerprints in common, so each text is compared only with the latest that fell in the same slot for that band.
 *
 * @param fingerprints Three numbers for each text; NaN for a text to leave out.
 */
export function findCopies(fingerprints: readonly number[]): Uint8Array {
  const count = fingerprints.length / 3;
  const marks = new Uint8Array(count);
  if (count < 2) return marks;
  const latest = new Int32Array(4 * count + 1);
  for (let band = 0; band < BANDS; band++) {
    latest.fill(-1);
    for (let text = 0; text < count; text++) {
      if (Number.isNaN(fingerprints[3 * text])) continue;
      const slot = bandOf(fingerprints, 3 * text, band) % latest.length;
      const earlier = latest[slot];
      latest[slot] = text;
      if (earlier < 0 || !agree(fingerprints, 3 * earlier, fingerprints, 3 * text)) continue;
      marks[earlier] ||= FIRST;
      marks[text] = LATER;
    }
  }
  return marks;
}
