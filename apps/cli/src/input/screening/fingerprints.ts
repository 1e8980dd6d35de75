/** A 53-bit hash, never 0. Among two million, the chance that any two are equal is about 1 in 4,500. */
export function fingerprint(text: string, seed = 0): number {
  let low = seed ^ 0x9e3779b9;
  let high = Math.floor(seed / 2 ** 32) ^ text.length;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    // Two lanes with MurmurHash3's multipliers; the shifts bring high bits back down.
    low = Math.imul(low ^ code, 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high ^ code, 0xc2b2ae35);
    high ^= high >>> 13;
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
