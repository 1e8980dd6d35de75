import { QualityError } from "../error.js";

/**
 * A sketch of a text's wording: one byte from each of 18 MinHashes of its word pairs, six bytes to a number. Two texts
 * agree in a byte about as often as they share word pairs (Broder 1997; Li and König 2010).
 */
export type Fingerprint = readonly [number, number, number];

const HASHES = 18;
/** Texts that share four in five word pairs reach this 99 times in 100; those that share one in five, almost never. */
const LEAST_AGREEMENT = 10;
/** Three bytes: half a number, small enough for bit operations. */
const BAND = 2 ** 24;
/** How many bands a fingerprint has. */
export const BANDS = 6;

/** The finaliser of MurmurHash3, which spreads every bit over the whole number. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

const multipliers = Int32Array.from({ length: HASHES }, (_, index) => mix(index + 1) | 1);

/** The fingerprint of a text, from the hashes of its words in order. */
export function fingerprintOf(words: readonly number[]): Fingerprint {
  const pairs: number[] = [];
  for (let at = 0; at < words.length; at++)
    pairs.push(mix((Math.imul(at > 0 ? words[at - 1] : 0, 31) + words[at]) | 0));
  const packed: [number, number, number] = [0, 0, 0];
  for (let hash = 0; hash < HASHES; hash++) {
    const multiplier = multipliers[hash];
    let least = 0x7fffffff;
    for (let at = 0; at < pairs.length; at++) {
      // The lesser of two, without the branch that a processor would keep guessing wrong.
      const value = Math.imul(pairs[at], multiplier);
      least ^= (least ^ value) & -Number(value < least);
    }
    packed[hash % 3] = packed[hash % 3] * 256 + (mix(least) & 255);
  }
  return packed;
}

/** Three bytes of the fingerprint that starts at `offset`. */
export function bandOf(fingerprints: ArrayLike<number>, offset: number, band: number): number {
  const packed = fingerprints[offset + (band >> 1)];
  const high = Math.floor(packed / BAND);
  return band & 1 ? high : packed - high * BAND;
}

/** Whether the fingerprints that start at two offsets are those of near-duplicates. */
export function agree(a: ArrayLike<number>, aOffset: number, b: ArrayLike<number>, bOffset: number): boolean {
  let same = 0;
  for (let band = 0; band < BANDS; band++) {
    const difference = bandOf(a, aOffset, band) ^ bandOf(b, bOffset, band);
    for (let shift = 0; shift < 24; shift += 8) if (((difference >> shift) & 255) === 0) same++;
  }
  return same >= LEAST_AGREEMENT;
}

/** Whether two texts have mostly the same wording, whatever their letter case and punctuation. */
export function areNearDuplicates(a: Fingerprint, b: Fingerprint): boolean {
  if (typeof a?.[0] !== "number" || typeof b?.[0] !== "number") {
    throw new QualityError("invalid-fingerprint", "Pass two fingerprints, such as measureText(text).fingerprint.");
  }
  return agree(a, 0, b, 0);
}
