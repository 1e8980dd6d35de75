import { Fingerprints, fingerprint } from "./fingerprints.js";

/** Characters from which two people are unlikely to write the same text: about fifteen words. */
const longText = 80;

/** Characters from which an id is a platform's own, and so means the same review in any file. */
const longId = 10;

/** What tells one review from another. */
export interface Identity {
  /** The file's own id for it, or "". */
  id: string;
  text: string;
  title?: string;
  product?: string;
}

/** Remembers the reviews of a run, in a few numbers each, to spot repeats and keep ids unique. */
export class Register {
  private readonly reviews = new Fingerprints();
  private readonly ids = new Fingerprints();

  /**
   * Records a review and says whether it came before. `declared` means that the header says "review id":
   * under a plain "id", a number may be a row count that starts again, so it needs the same text as well.
   */
  isRepeat({ id, text, title = "", product = "" }: Identity, file: string, declared: boolean): boolean {
    const words = text || title;
    const keys: number[] = [];
    if (words.length >= longText) keys.push(fingerprint(product, words));
    if (id) {
      const mayBeCount = !declared && /^[\d.E+]+$/.test(id);
      const local = mayBeCount || id.length < longId;
      if (!mayBeCount) keys.push(local ? fingerprint("in", file, product, id) : fingerprint(id));
      if (local && words.length < longText) keys.push(fingerprint(product, id, words));
    }
    return keys.filter((key) => !this.reviews.add(key)).length > 0;
  }

  /** `wanted` if no review has that id yet, else `wanted` with the place that sets it apart. */
  uniqueId(wanted: string, place: string): string {
    let id = wanted;
    while (!this.ids.add(fingerprint(id))) id += `@${place}`;
    return id;
  }
}
