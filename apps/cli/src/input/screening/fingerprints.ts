import { hash } from "node:crypto";

/** 53 bits of a text's hash, never 0. Among three million, the chance that any two are equal is 1 in 2,000. */
export function fingerprint(text: string): number {
  const digest = hash("sha256", text, "binary");
  let print = digest.charCodeAt(0) & 31;
  for (let index = 1; index < 7; index++) print = print * 256 + digest.charCodeAt(index);
  return print || 1;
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
