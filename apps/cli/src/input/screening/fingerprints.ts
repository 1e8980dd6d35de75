/**
 * A 53-bit hash of several texts, never 0. Among three million, the chance that any two are equal is 1 in 2,000.
 * A row needs several, mostly of short ids, for which a call into `node:crypto` costs more than the hash.
 */
export function fingerprint(...texts: string[]): number {
  let low = 0x9e3779b9 | 0;
  let high = 0x7f4a7c15;
  for (const text of texts) {
    // Two characters a step. The last step holds the length, so that ("ab", "c") and ("a", "bc") differ.
    const { length } = text;
    for (let index = 0; index <= length; index += 2) {
      const first = index < length ? text.charCodeAt(index) : 0;
      const code = first | ((index + 1 < length ? text.charCodeAt(index + 1) : ~length) << 16);
      // Two lanes with MurmurHash3's multipliers; the shifts bring high bits back down.
      low = Math.imul(low ^ code, 0x85ebca6b);
      low ^= low >>> 15;
      high = Math.imul(high ^ code, 0xc2b2ae35);
      high ^= high >>> 13;
    }
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0) || 1;
}

/** A set of fingerprints at 11 to 21 bytes each, outside the JavaScript heap, where a `Set` takes about 50. */
export class Fingerprints {
  private slots = new Float64Array(1024);
  private size = 0;

  /** Adds a fingerprint, and says whether it was new. */
  add(print: number): boolean {
    const mask = this.slots.length - 1;
    let slot = print & mask;
    for (; this.slots[slot] !== 0; slot = (slot + 1) & mask) if (this.slots[slot] === print) return false;
    this.slots[slot] = print;
    if (++this.size > this.slots.length * 0.75) this.grow();
    return true;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Float64Array(old.length * 2);
    this.size = 0;
    for (const print of old) if (print !== 0) this.add(print);
  }
}
