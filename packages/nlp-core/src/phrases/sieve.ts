import type { Document } from "../text/document.js";
import { type FormValues, notesOf, perForm } from "../text/forms.js";
import type { Form } from "../text/lexicon.js";
import { type PhraseTable, sieves, spellingsOf } from "./table.js";

// An entry has one of 16 bits, which its first word needs and its next listed word offers. Many entries share a bit, so
// a token may pass the sieve and match nothing, but none that matches is held back.

/** The bit of an entry of one word. */
export const ALONE = 1;
/** The bit of an entry that has no word to wait for. */
const ANYTHING = 2;
/** Every token offers these, and so does the end of the text. */
const ALWAYS = ALONE | ANYTHING;
const NEXT_BITS = 9;
const GAP_BITS = 5;
const FIRST_NEXT_BIT = 4;
const FIRST_GAP_BIT = FIRST_NEXT_BIT << NEXT_BITS;
const ACROSS_GAP = ((1 << GAP_BITS) - 1) * FIRST_GAP_BIT;
const EVERY_BIT = 0xffff;

/** For each form, the bits that it needs in the high half of a number, and those that it offers in the low. */
function createSieve<Value>(table: PhraseTable<Value>): FormValues {
  // A hyphen is passed over in a match, so anything may lie beyond it.
  const bits = new Map([["-", EVERY_BIT]]);
  const add = (word: string, bit: number): unknown => bits.set(word, (bits.get(word) ?? 0) | bit);
  let number = 0;
  table.forEach(({ all }, first) => {
    number++;
    for (const { rest } of all) {
      const hasGap = rest.length > 0 && rest[0] === "*";
      const awaited = rest.at(hasGap ? 1 : 0) ?? "*";
      if (awaited === "*") add(first, (hasGap ? ANYTHING : ALONE) << 16);
      else {
        const bit = hasGap ? FIRST_GAP_BIT << (number % GAP_BITS) : FIRST_NEXT_BIT << (number % NEXT_BITS);
        add(first, bit << 16);
        for (const word of spellingsOf(awaited)) add(word, bit);
      }
    }
  });
  return perForm(({ word, lemma }) => ALWAYS | (bits.get(word) ?? 0) | (bits.get(lemma) ?? 0));
}

/**
 * For each form, the bits of the entries that may begin there: 0 for most, and `ALONE` where none has a second word.
 * The table's next call overwrites them.
 */
export function sift<Value>(table: PhraseTable<Value>, forms: Form[]): Int32Array {
  let sieve = sieves.get(table);
  if (!sieve) {
    sieve = createSieve(table);
    sieves.set(table, sieve);
  }
  const bits = sieve(forms);
  // The four tokens that a word can be, after the widest gap or none.
  let next = ALWAYS;
  let second = 0;
  let third = 0;
  let fourth = 0;
  for (let at = forms.length - 1; at >= 0; at--) {
    const own = bits[at];
    bits[at] = (own >>> 16) & (next | ((second | third | fourth) & ACROSS_GAP));
    fourth = third;
    third = second;
    second = next;
    next = own;
  }
  return bits;
}

/** The few tokens of a document at which an entry may begin, in order. `matchPhrase` finds nothing at any other. */
export function phraseStarts<Value>(table: PhraseTable<Value>, document: Document): number[] {
  const { forms } = notesOf(document);
  const passed = sift(table, forms);
  const starts: number[] = [];
  for (let at = 0; at < forms.length; at++) if (passed[at] !== 0) starts.push(at);
  return starts;
}
